// What translated code can call, by these names.

import type { JavaClass } from "./classes.ts";
import { dotted, fail } from "./objects.ts";
import type { Value } from "./types.ts";

export { unsupported } from "./endings.ts";
export { caught } from "./exceptions.ts";
export { count, meter } from "./memory.ts";
export { initialize, newArray, newArrays } from "./objects.ts";

export const { fround, imul } = Math;

export function outOfBounds(array: Value, index: number): never {
  fail("ArrayIndexOutOfBoundsException", `Index ${index} out of bounds for length ${array.length}`);
}

export function byZero(): never {
  fail("ArithmeticException", "/ by zero");
}

export function isInstance(value: Value, type: JavaClass): boolean {
  return value !== null && (value.class === type || value.class.extends(type));
}

export function checkCast(value: Value, type: JavaClass): Value {
  if (value === null || isInstance(value, type)) return value;
  const message = `class ${dotted(value.class)} cannot be cast to class ${dotted(type)}`;
  fail("ClassCastException", message);
}

export function checkStore(array: Value, value: Value): Value {
  const { element } = array.class;
  // Of the classes, only `Object` has no superclass.
  if (value === null || !element.superclass || isInstance(value, element)) return value;
  fail("ArrayStoreException", dotted(value.class));
}

export function toInt(value: number): number {
  return Math.max(-(2 ** 31), Math.min(value, 2 ** 31 - 1)) | 0;
}

export function toLong(value: number): bigint {
  if (value >= 2 ** 63) return 2n ** 63n - 1n;
  return Number.isNaN(value) ? 0n : BigInt(Math.trunc(Math.max(value, -(2 ** 63))));
}

export function longToFloat(value: bigint): number {
  if (value === BigInt.asIntN(53, value)) return fround(Number(value));
  // Rounding to a double first could round twice. So the lowest bits are folded into one.
  return fround(Number((value >> 11n) | (value & 2047n ? 1n : 0n)) * 2048);
}
