// What survives a reload. A browser may forbid storage or have it full; the page then works without.

/** A `tab` value ends with its tab. With `both`, a tab has its own, and a new tab takes the latest. */
const PLACES = {
  source: "both",
  language: "both",
  "failing-board": "browser",
  drafts: "browser",
  "class-running": "browser",
  result: "tab",
  "lesson-part": "tab",
};

type Key = keyof typeof PLACES;

function storagesOf(key: Key): Storage[] {
  const both = [sessionStorage, localStorage];
  return PLACES[key] === "both" ? both : [both[PLACES[key] === "tab" ? 0 : 1]];
}

export function load(key: Key): string | undefined {
  try {
    const values = storagesOf(key).map((storage) => storage.getItem(`bishops.${key}`));
    return values.find((value) => value !== null);
  } catch {
    return undefined;
  }
}

export function save(key: Key, value: string): void {
  try {
    for (const storage of storagesOf(key)) storage.setItem(`bishops.${key}`, value);
  } catch {}
}
