// Node's `console`. The command has the real one.

import { crashText } from "./errors.ts";
import { format, inspect } from "./util.ts";

type Output = { write(text: string): void };

const now = performance.now.bind(performance);
const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

/** `file` is the program's, whose calls `trace` shows. */
export function makeConsole(stdout: Output, stderr: Output, file: string): object {
  let indent = "";
  const printTo =
    (stream: Output) =>
    (...values: unknown[]) => {
      stream.write(`${indent}${format(...values).replaceAll("\n", `\n${indent}`)}\n`);
    };
  const log = printTo(stdout);
  const error = printTo(stderr);
  const counts = new Map<string, number>();
  const starts = new Map<string, number>();

  function timeLog(label = "default", ...values: unknown[]): void {
    const start = starts.get(label);
    if (start === undefined) error(`Warning: No such label '${label}'`);
    else log("%s: %s", label, duration(now() - start), ...values);
  }
  function group(...values: unknown[]): void {
    if (values.length > 0) log(...values);
    indent += "  ";
  }
  return {
    ...{ log, info: log, debug: log, dirxml: log, error, warn: error },
    ...{ timeLog, group, groupCollapsed: group },
    groupEnd() {
      indent = indent.slice(2);
    },
    time(label = "default") {
      if (!starts.has(label)) starts.set(label, now());
    },
    timeEnd(label = "default") {
      timeLog(label);
      starts.delete(label);
    },
    count(label = "default") {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      log(`${label}: ${counts.get(label)}`);
    },
    countReset: (label = "default") => void counts.delete(label),
    assert(holds: unknown, ...[first, ...rest]: unknown[]) {
      if (!holds)
        error(first === undefined ? "Assertion failed" : `Assertion failed: ${first}`, ...rest);
    },
    trace: (...values: unknown[]) =>
      error(crashText(Object.assign(new Error(format(...values)), { name: "Trace" }), file)),
    dir: (value: unknown, options?: object) => log(inspect(value, options)),
    table: (data: unknown, keys?: string[]) =>
      log(isObject(data) ? boxed(cellsOf(data, keys)) : data),
    // Only a terminal is cleared.
    clear() {},
  };
}

function duration(milliseconds: number): string {
  if (milliseconds >= 1000) return `${(milliseconds / 1000).toFixed(3)}s`;
  return `${Number(milliseconds.toFixed(3))}ms`;
}

function cell(value: unknown): string {
  const isLarge = isObject(value) && !Array.isArray(value) && Object.keys(value).length > 2;
  return inspect(value, { depth: isLarge ? -1 : 0, maxArrayLength: 3, breakLength: Infinity });
}

/** The rows of a table, its heading first. */
function cellsOf(data: object, wanted?: string[]): string[][] {
  if (data instanceof Map || data instanceof Set) {
    const heading = ["(iteration index)", ...(data instanceof Map ? ["Key"] : []), "Values"];
    const rows = [...data].map((item, at) => [at, ...(data instanceof Map ? item : [item])]);
    return [heading, ...rows.map((row) => row.map(cell))];
  }
  const items = Object.values(data);
  // As the keys of an object, numbers come first and in order.
  const keys = Object.keys(Object.assign({}, ...items.filter(isObject)));
  const columns = wanted ?? keys;
  const hasValues = !wanted && !items.every(isObject);
  const rows = Object.entries(data).map(([index, item]) => [
    index,
    ...columns.map((key) => (isObject(item) && key in item ? cell(Reflect.get(item, key)) : "")),
    ...(hasValues ? [isObject(item) ? "" : cell(item)] : []),
  ]);
  return [["(index)", ...columns, ...(hasValues ? ["Values"] : [])], ...rows];
}

function boxed(rows: string[][]): string {
  const widths = rows[0].map((_, at) => Math.max(...rows.map((row) => row[at].length)));
  const rule = ([left, middle, right]: string) =>
    left + widths.map((width) => "─".repeat(width + 2)).join(middle) + right;
  const [heading, ...body] = rows.map(
    (row) => `│ ${row.map((text, at) => text.padEnd(widths[at])).join(" │ ")} │`,
  );
  return [rule("┌┬┐"), heading, rule("├┼┤"), ...body, rule("└┴┘")].join("\n");
}
