// Holds a program to its memory limit, though only the browser knows what is garbage.
//
// Each time a quarter of the limit has been allocated, a new census starts. Each of the program's
// methods adds to it once, when it next starts or loops: all that its locals and the statics reach.

import { program } from "./classes.ts";
import { Halt } from "./endings.ts";
import type { Value } from "./types.ts";

/** No field has this name. It holds the last census that counted an object. */
export const MARK = "<census>";

/** An array's header is 16 bytes in Java, but a browser's is so large that it must count for more. */
const ARRAY_HEADER = 64;

export const meter = { census: 0, room: Infinity };
let limit = Infinity;
let counted = 0;

export function limitMemory(bytes: number): void {
  limit = bytes;
  counted = 0;
  meter.room = bytes / 4;
}

export const sizeOfObject = (fields: number): number => 12 + 4 * fields;

export const sizeOfArray = (length: number, elementSize = 8): number =>
  ARRAY_HEADER + length * elementSize;

export function demand(bytes: number): void {
  if (bytes > limit) throw new Halt("out-of-memory");
}

export function allocate(bytes: number): void {
  meter.room -= bytes;
  if (meter.room >= 0) return;
  demand(bytes);
  meter.census++;
  limitMemory(limit);
}

export function count(locals: Value[]): void {
  const statics = [...program.classes.values()].flatMap((type) => Object.values(type.statics));
  const waiting: Value[] = [];
  const reach = (value: Value): void => {
    if (!value?.class || value[MARK] === meter.census) return;
    value[MARK] = meter.census;
    waiting.push(value);
  };
  [...locals, ...statics].forEach(reach);
  for (let value = waiting.pop(); value; value = waiting.pop()) {
    if (value.class.element) counted += sizeOfArray(value.length, value.BYTES_PER_ELEMENT);
    else counted += sizeOfObject(value.class.instanceFields.length);
    demand(counted);
    if (!ArrayBuffer.isView(value))
      (Array.isArray(value) ? value : Object.values(value)).forEach(reach);
  }
}
