// Makes objects, arrays and strings, initializes classes, and calls Java from JavaScript.

import { arrayOf, type JavaClass, load, typeOf } from "./classes.ts";
import { UnsupportedUse } from "./endings.ts";
import { allocate, demand, MARK, sizeOfArray, sizeOfObject } from "./memory.ts";
import { literal, PRIMITIVES, type Value, zeroOf } from "./types.ts";

/** No field has this name. In a `java.lang.Class`, it holds the `JavaClass`. */
export const TYPE = "<type>";

export function initialize(type: JavaClass): void {
  if (type.isInitialized) return;
  type.isInitialized = true;
  try {
    if (type.superclass) initialize(type.superclass);
    type.methods.get("<clinit>()V")?.run();
  } catch (error) {
    // The library outlives a run, so it must not stay half done.
    type.isInitialized = false;
    if (error instanceof UnsupportedUse && !error.isNamed) error.what = dotted(type);
    const thrown: JavaClass | undefined = (error as Value).class;
    if (!thrown || thrown.extends(load("java/lang/Error"))) throw error;
    throw construct("java/lang/ExceptionInInitializerError", "(Ljava/lang/Throwable;)V", error);
  }
}

/** Its instances have all their fields from the start, so the browser gives them one fast layout. */
export function constructorOf(type: JavaClass): new () => Value {
  if (type.Instance) return type.Instance;
  const fields = type.instanceFields.map(
    ({ key, descriptor }) => `this[${JSON.stringify(key)}] = ${literal(zeroOf(descriptor))};`,
  );
  const body = `allocate(${sizeOfObject(fields.length)}); this["${MARK}"] = 0; ${fields.join("")}`;
  const Instance = new Function("allocate", `return function () { ${body} }`)(allocate);
  Instance.prototype = type.prototype;
  type.Instance = Instance;
  return Instance;
}

/** An object on which no constructor has run. */
export function blank(name: string): Value {
  return new (constructorOf(load(name)))();
}

export function construct(name: string, descriptor: string, ...values: Value[]): Value {
  const object = blank(name);
  call(name, `<init>${descriptor}`, object, ...values);
  return object;
}

/** Calls a static method, or an instance's with no regard to overriding. */
export function call(name: string, key: string, ...values: Value[]): Value {
  const type = load(name);
  initialize(type);
  return type.method(key).run(...values);
}

/** With no package, `name` is in `java.lang`. */
export function exception(name: string, message?: string): Value {
  const text = message === undefined ? null : toJava(message);
  return construct(name.includes("/") ? name : `java/lang/${name}`, "(Ljava/lang/String;)V", text);
}

export function fail(name: string, message?: string): never {
  throw exception(name, message);
}

export function newArray(type: JavaClass, length: number): Value {
  if (length < 0) fail("NegativeArraySizeException", String(length));
  const Typed = PRIMITIVES[type.element?.primitive ?? ""]?.array;
  allocate(sizeOfArray(length, Typed?.BYTES_PER_ELEMENT));
  if (Typed) return new Typed(length);
  const array: Value = new Array(length).fill(null);
  array.class = type;
  return array;
}

export function newArrays(type: JavaClass, lengths: number[]): Value {
  const negative = lengths.find((length) => length < 0);
  const [length, ...rest] = negative === undefined ? lengths : [negative];
  const array = newArray(type, length);
  if (!type.element || rest.length === 0) return array;
  const rows = lengths.slice(0, -1).reduce((product, next) => product * next);
  const Typed = PRIMITIVES[type.name.slice(lengths.length)]?.array;
  demand(rows * sizeOfArray(rest[rest.length - 1], Typed?.BYTES_PER_ELEMENT));
  for (let at = 0; at < length; at++) array[at] = newArrays(type.element, rest);
  return array;
}

export function arrayFrom(element: string, items: Value[]): Value {
  return Object.assign(items, { class: arrayOf(load(element)) });
}

/** A string keeps a byte for each character if it can, and else two. Its `coder` says which. */
export function toJava(text: string): Value {
  const units = new Uint16Array(text.length).map((_, at) => text.charCodeAt(at));
  const string = blank("java/lang/String");
  string.coder = Number(units.some((unit) => unit > 255));
  string.value = string.coder ? new Int8Array(units.buffer) : new Int8Array(units);
  return string;
}

export function fromJava({ value, coder }: Value): string {
  let text = "";
  for (const unit of new (coder ? Uint16Array : Uint8Array)(value.buffer)) {
    text += String.fromCharCode(unit);
  }
  return text;
}

const interned = new Map<string, Value>();

export function intern(text: string, string?: Value): Value {
  if (!interned.has(text)) interned.set(text, string ?? toJava(text));
  return interned.get(text);
}

export const dotted = (type: JavaClass): string => type.name.replaceAll("/", ".");

let ownLoader: Value;

/** The `java.lang.Class` of a type. */
export function mirrorOf(type: JavaClass): Value {
  ownLoader ??= blank("java/lang/ClassLoader");
  type.mirror ??= Object.assign(blank("java/lang/Class"), {
    [TYPE]: type,
    componentType: type.element ? mirrorOf(type.element) : null,
    classLoader: type.isOwn ? ownLoader : null,
  });
  return type.mirror;
}

/** A value of any type, as an object. */
export function box(value: Value, type: string): Value {
  if (!typeOf(type).primitive) return value;
  const name = `java/lang/${PRIMITIVES[type].box}`;
  return call(name, `valueOf(${type})L${name};`, value);
}
