// Writes errors as Node does, since that is what the judge's diagnosis reads.

import type { Code } from "../interpreter.ts";

/** As many as Node prints. */
const MOST_FRAMES = 10;

/** Firefox's words and then Node's, for the errors that the diagnosis explains. */
const WORDINGS: [RegExp, string][] = [
  [/^InternalError: too much recursion/, "RangeError: Maximum call stack size exceeded"],
  [/^RangeError: invalid array length/, "RangeError: Invalid array length"],
  [/can't access property Symbol.iterator, .* is undefined$/, "undefined is not iterable"],
  [
    /can't access property "?(.*?)"?(?:, .* is| of) (undefined|null)$/,
    "Cannot read properties of $2 (reading '$1')",
  ],
  [/invalid assignment to const .*/, "Assignment to constant variable."],
  [/can't access lexical declaration ('.*')/, "Cannot access $1"],
  [/redeclaration of .* (\S+)$/, "Identifier '$1' has already been declared"],
  [/invalid assignment left-hand side/, "Invalid left-hand side in assignment"],
  [
    /missing \} (after function body|in compound statement)|expected .* got end of script/,
    "Unexpected end of input",
  ],
  [/unlabeled break must be inside .*/, "Illegal break statement"],
  [/continue must be inside loop/, "Illegal continue statement"],
  [/import declarations may only appear .*/, "Cannot use import statement outside a module"],
];

function headline(error: Error): string {
  return WORDINGS.reduce((text, [theirs, nodes]) => text.replace(theirs, nodes), String(error));
}

export function syntaxErrorText(error: Error, line: number, { name, source }: Code): string {
  const lines = source.split(/\r?\n/);
  // Firefox puts a brace that closes nothing on the line of the word before it.
  const next = lines.findIndex((text, at) => at >= line && text.trim() !== "");
  const isEarly = error.message === "expected expression, got '}'" && /^\s*\}/.test(lines[next]);
  const blamed = isEarly ? next + 1 : line;
  return `${name}:${blamed}\n${lines[blamed - 1] ?? ""}\n\n${headline(error)}\n`;
}

/** An uncaught error, with the frames that are in the program's `file`. */
export function crashText(error: unknown, file: string): string {
  if (!(error instanceof Error))
    return `Uncaught ${typeof error === "object" ? "object" : String(error)}`;
  const frames = String(error.stack)
    .split("\n")
    .flatMap((line) => {
      // Chromium writes `at name (place)` or `at place`, and Firefox `name@place`.
      const [, inChromium, inFirefox, place] =
        /^(?: +at (?:(.*) \()?|(.*)@)([^ ]+:\d+:\d+)\)?$/.exec(line) ?? [];
      if (!place?.startsWith(`${file}:`)) return [];
      const name = inChromium ?? inFirefox;
      return name && !/\beval$|<$/.test(name) ? `    at ${name} (${place})` : `    at ${place}`;
    });
  return [headline(error), ...frames.slice(0, MOST_FRAMES)].join("\n");
}
