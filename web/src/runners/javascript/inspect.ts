// Writes values as Node's `util.inspect` and `util.format` do, for the values that learners print.

interface Options {
  depth?: number | null;
  maxArrayLength?: number | null;
  breakLength?: number;
}

const CUSTOM = Symbol.for("nodejs.util.inspect.custom");
const ESCAPES: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t", "\\": "\\\\" };

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const isList = (value: object): value is unknown[] =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

function quoted(text: string): string {
  const mark = ["'", '"', "`"].find((mark) => !text.includes(mark)) ?? "'";
  const escaped = text.replace(/[\n\r\t\\]/g, (letter) => ESCAPES[letter]);
  return mark + escaped.replaceAll(mark, `\\${mark}`) + mark;
}

/** The text of a value that has no parts to show. */
function atom(value: unknown): string | undefined {
  if (typeof value === "string") return quoted(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function")
    return `[Function${value.name ? `: ${value.name}` : " (anonymous)"}]`;
  if (value instanceof Date) return value.toJSON() ?? "Invalid Date";
  if (value instanceof Error || value instanceof RegExp) return String(value);
  if (value !== Object(value)) return Object.is(value, -0) ? "-0" : String(value);
  return (value as { [CUSTOM]?(): string })[CUSTOM]?.();
}

/** Up to `most` items of a list. A run of holes counts as one. */
function itemsOf(list: unknown[], most: number, show: (item: unknown) => string): string[] {
  const items = [];
  let at = 0;
  while (at < list.length && items.length < most) {
    const start = at;
    while (at < list.length && !(at in list)) at++;
    items.push(at > start ? `<${counted(at - start, "empty item")}>` : show(list[at++]));
  }
  return at < list.length ? [...items, `... ${counted(list.length - at, "more item")}`] : items;
}

/** Sets many short items in columns, as a block that looks about square. */
function inColumns(items: string[], list: unknown[], room: number): string[] {
  const cells = items.filter((item) => !item.startsWith("... "));
  const widthOf = (cells: string[]) => Math.max(...cells.map((cell) => cell.length));
  const width = widthOf(cells) + 2;
  const total = cells.reduce((sum, cell) => sum + cell.length + 2, 0);
  if (3 * width >= room || (width > 8 && total <= 5 * width)) return items;
  const typical = Math.max(1, width - 3 - Math.sqrt(width - total / items.length));
  const square = Math.round(Math.sqrt((2.5 * cells.length) / typical));
  const count = Math.min(square, Math.floor(room / width), 12);
  if (count <= 1) return items;

  const areNumbers = items.every((_, at) => ["number", "bigint"].includes(typeof list[at]));
  const columnWidth = (column: number) => widthOf(cells.filter((_, at) => at % count === column));
  const rows = Array.from({ length: Math.ceil(cells.length / count) }, (_, row) => {
    const padded = cells.slice(row * count, (row + 1) * count).map((cell, column) => {
      const width = columnWidth(column);
      return areNumbers ? `${cell.padStart(width)}, ` : `${cell}, `.padEnd(width + 2);
    });
    return padded.join("").replace(/, *$/, "");
  });
  return [...rows, ...items.slice(cells.length)];
}

export function inspect(root: unknown, options: Options = {}): string {
  const { depth = 2, maxArrayLength = 100, breakLength = 80 } = options;
  /** How deep the last value with parts lay. One line holds at most three levels. */
  let lastLevel = 0;

  function show(value: unknown, parents: unknown[]): string {
    const text = atom(value);
    if (text !== undefined) return text;
    if (parents.includes(value)) return "[Circular]";
    const object = value as object;
    const kind = object.constructor?.name ?? "Object";
    const level = parents.length;
    if (!isEmpty(object)) {
      if (level > (depth ?? Infinity)) return `[${kind}]`;
      lastLevel = level;
    }

    const inner = (part: unknown) => show(part, [...parents, value]);
    const most = maxArrayLength ?? Infinity;
    let [open, close] = [kind === "Object" ? "{" : `${kind} {`, "}"];
    let parts: string[];
    if (isList(object)) {
      [open, close] = [kind === "Array" ? "[" : `${kind}(${object.length}) [`, "]"];
      parts = itemsOf(object, most, inner);
    } else if (object instanceof Set || object instanceof Map) {
      open = `${kind}(${object.size}) {`;
      const pair = (entry: unknown) => (entry as unknown[]).map(inner).join(" => ");
      parts = itemsOf([...object], most, object instanceof Map ? pair : inner);
    } else {
      parts = [];
    }
    // A list has other keys after a write to an index such as -1.
    const fields = Object.keys(object).filter((key) => !isList(object) || !/^\d+$/.test(key));
    for (const key of fields) {
      parts.push(
        `${/^[a-z_]\w*$/i.test(key) ? key : quoted(key)}: ${inner(Reflect.get(object, key))}`,
      );
    }
    if (parts.length === 0) return open + close;

    const room = breakLength - 2 * level;
    const isFlat = !parts.some((part) => part.includes("\n"));
    const mayGroup = isList(object) && isFlat && parts.length > 6 && breakLength < Infinity;
    const rows = mayGroup ? inColumns(parts, object, room) : parts;
    const line = `${open} ${parts.join(", ")} ${close}`;
    if (rows === parts && isFlat && lastLevel < level + 3 && line.length + 9 <= room) return line;
    return `${open}\n${rows.join(",\n").replace(/^/gm, "  ")}\n${close}`;
  }
  return show(root, []);
}

function isEmpty(object: object): boolean {
  return (
    Object.keys(object).length === 0 &&
    !Reflect.get(object, "size") &&
    !Reflect.get(object, "length")
  );
}

const plain = (value: unknown) => (typeof value === "string" ? value : inspect(value));
const numeric = (convert: (value: string) => number) => (value: unknown) =>
  inspect(typeof value === "bigint" ? value : convert(value as string));

const PLACEHOLDERS: Record<string, (value: unknown) => string> = {
  "%s": (value) => (typeof value === "string" ? value : inspect(value, { depth: 0 })),
  "%d": numeric(Number),
  "%i": numeric(parseInt),
  "%f": numeric(parseFloat),
  "%j": (value) => JSON.stringify(value),
  "%o": (value) => inspect(value, { depth: 4 }),
  "%O": (value) => inspect(value),
  "%c": () => "",
};

export function format(...values: unknown[]): string {
  const [first, ...rest] = values;
  if (typeof first !== "string" || rest.length === 0) return values.map(plain).join(" ");
  const filled = first.replace(/%[sdifjoOc%]/g, (mark) => {
    if (mark === "%%") return "%";
    return rest.length > 0 ? PLACEHOLDERS[mark](rest.shift()) : mark;
  });
  return [filled, ...rest.map(plain)].join(" ");
}
