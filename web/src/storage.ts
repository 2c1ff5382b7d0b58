// What survives a reload. A browser may forbid storage or have it full; the page then works without.

type Key = "source" | "language" | "failing-board";

export function load(key: Key): string | undefined {
  try {
    return localStorage.getItem(`bishops.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function save(key: Key, value: string): void {
  try {
    localStorage.setItem(`bishops.${key}`, value);
  } catch {}
}
