// On Linux each argument of `printf` takes eight bytes, so `%lld` prints an `int`, and `%d` a
// `long long`. In wasm they print garbage. So such formats are mended, as clang's warnings suggest.

/** The options under which clang says how. */
export const FORMAT_WARNINGS = "-fsyntax-only -Wformat -fdiagnostics-parseable-fixits";

/** The types in a warning about `scanf` are pointers. */
const FIX =
  /specifies type '[^*\n]*\[-Wformat\]\n(?:(?!fix-it|.*warning:).*\n)*fix-it:"main\.\w+":\{(\d+):(\d+)-\1:(\d+)\}:"(%[-\d]*\w*[diu])"/g;
const OF_AN_INTEGER = /^%[-\d]*[lzjt]*[diu]$/;

/** Only a program with a type or a format wider than `int` can have such a fault. */
export function mayHaveWrongFormats(source: string): boolean {
  return source.includes("printf") && /%[-\d]*[lzj]|\blong\b|int64/.test(source);
}

export function withFormatsMended(source: string, warnings: string): string {
  const encoder = new TextEncoder();
  const decoder = new TextDecoder();
  const lines = source.split("\n");
  // By their places, as a template is warned of at each use. Columns count bytes, from 1.
  const fixes = new Map([...warnings.matchAll(FIX)].map((fix) => [`${fix[1]}:${fix[2]}`, fix]));
  for (const [, line, from, to, format] of [...fixes.values()].sort((a, b) => +b[2] - +a[2])) {
    const bytes = encoder.encode(lines[+line - 1]);
    const [before, old, after] = [[0, +from - 1], [+from - 1, +to - 1], [+to - 1]].map((ends) =>
      decoder.decode(bytes.subarray(...ends)),
    );
    if (OF_AN_INTEGER.test(old)) lines[+line - 1] = before + format + after;
  }
  return lines.join("\n");
}
