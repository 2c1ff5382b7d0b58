// The library's native methods, and the few of its others that we replace. They are looked up by
// class and name, or by class, name and descriptor. A native method that is not here is unsupported.

import { type Implementation, load, program } from "./classes.ts";
import { Halt, unsupported } from "./endings.ts";
import { stackTraceOf } from "./exceptions.ts";
import { allocate, sizeOfArray } from "./memory.ts";
import { blank, call, construct, fail, fromJava, intern, newArray } from "./objects.ts";
import { checkStore, isInstance } from "./support.ts";
import type { Value } from "./types.ts";

/** By class, and then by method. Several methods can share one key, with spaces between them. */
export type Natives = Record<string, Record<string, Implementation>>;

export const nothing = (): null => null;
export const unsupportedMethod = (what: string) => () => unsupported(what);

/** No field has this name. */
const HASH = "<hash>";
let hashes = 0;

function identityHash(object: Value): number {
  if (object === null) return 0;
  object[HASH] ??= Math.imul(++hashes, 0x9e3779b1) >>> 1;
  return object[HASH];
}

function clone(object: Value): Value {
  if (object.class.element) {
    allocate(sizeOfArray(object.length, object.BYTES_PER_ELEMENT));
    const copy = object.slice();
    return Array.isArray(copy) ? Object.assign(copy, { class: object.class }) : copy;
  }
  if (!isInstance(object, load("java/lang/Cloneable"))) {
    fail("CloneNotSupportedException", object.class.name.replaceAll("/", "."));
  }
  const copy = blank(object.class.name);
  for (const { key } of object.class.instanceFields) copy[key] = object[key];
  return copy;
}

function copyArray(from: Value, start: number, to: Value, at: number, length: number): void {
  const source = from.class;
  const target = to.class;
  const holdObjects = Array.isArray(from) && Array.isArray(to);
  if (!holdObjects && !(source.element && source === target)) fail("ArrayStoreException");
  if (Math.min(start, at, length) < 0 || start + length > from.length || at + length > to.length) {
    fail("ArrayIndexOutOfBoundsException", "arraycopy: an index is out of bounds");
  }
  if (from === to) to.copyWithin(at, start, start + length);
  else if (source.extends(target)) for (let i = 0; i < length; i++) to[at + i] = from[start + i];
  else for (let i = 0; i < length; i++) to[at + i] = checkStore(to, from[start + i]);
}

export function runMain(name: string): void {
  const strings = newArray(load("[Ljava/lang/String;"), 0);
  call(name.replaceAll(".", "/"), "main([Ljava/lang/String;)V", strings);
}

const bits = new DataView(new ArrayBuffer(8));

/** Writes a value as one type, and reads it as another. */
function reinterpret(set: Implementation, get: Implementation): Implementation {
  return (value) => {
    set.call(bits, 0, value);
    return get.call(bits, 0);
  };
}

const host =
  (key: string): Implementation =>
  (...values) =>
    call("bishops/Host", key, ...values);
const locales = () =>
  call("bishops/Host", "locales()Lsun/util/locale/provider/LocaleProviderAdapter;");

/** We have only the root locale's data, whose numbers are written as in English and Korean. */
function bundle(name: Value, locale?: Value): Value {
  const language = locale ? fromJava(locale.baseLocale.language) : "";
  if (!["", "en", "ko"].includes(language)) unsupported("java.util.Locale");
  return construct(fromJava(name).replaceAll(".", "/"), "()V");
}

const FUNCTIONS = [
  ...["sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh"],
  ...["log", "log10", "log1p", "expm1", "sqrt", "pow", "floor", "ceil"],
];

export const LANGUAGE: Natives = {
  "java/lang/Object": { hashCode: identityHash, clone, "notify notifyAll": nothing },
  "java/lang/String": { intern: (string) => intern(fromJava(string), string) },
  "java/lang/StringUTF16": { isBigEndian: () => 0 },
  "java/lang/Float": {
    floatToRawIntBits: reinterpret(bits.setFloat32, bits.getInt32),
    intBitsToFloat: reinterpret(bits.setInt32, bits.getFloat32),
  },
  "java/lang/Double": {
    doubleToRawLongBits: reinterpret(bits.setFloat64, bits.getBigInt64),
    longBitsToDouble: reinterpret(bits.setBigInt64, bits.getFloat64),
  },
  "java/lang/StrictMath": Object.fromEntries(
    FUNCTIONS.map((name) => [name, Reflect.get(Math, name)]),
  ),
  "java/lang/Throwable": {
    "fillInStackTrace(I)Ljava/lang/Throwable;": (throwable) =>
      Object.assign(throwable, { backtrace: [] }),
    getOurStackTrace: stackTraceOf,
    // Only an exception that has been thrown knows where it is.
    getStackTrace: (throwable) =>
      throwable.backtrace?.length === 0 ? unsupported("getStackTrace") : stackTraceOf(throwable),
  },
  "java/lang/System": {
    arraycopy: copyArray,
    identityHashCode: identityHash,
    initProperties: host("addProperties(Ljava/util/Properties;)Ljava/util/Properties;"),
    currentTimeMillis: () => BigInt(Date.now()),
    nanoTime: () => BigInt(Math.round(performance.now() * 1e6)),
    "getenv(Ljava/lang/String;)Ljava/lang/String;": nothing,
    setSecurityManager: unsupportedMethod("System.setSecurityManager"),
  },
  "java/lang/Runtime": {
    "exit halt": (_, code) => {
      throw new Halt("exit", code & 255);
    },
    availableProcessors: () => 1,
    "freeMemory totalMemory maxMemory": () => 1n << 28n,
    gc: nothing,
    addShutdownHook: unsupportedMethod("Runtime.addShutdownHook"),
  },
  "java/lang/Terminator": { setup: nothing },
  "java/lang/ref/Reference": { "<clinit>": nothing },
  "java/security/AccessController": {
    doPrivileged: (action) => action.class.method("run()Ljava/lang/Object;").run(action),
    getContext: nothing,
  },
  "jdk/internal/misc/VM": {
    "initialize initializeOSEnvironment initializeFromArchive": nothing,
    getNanoTimeAdjustment: (seconds) => BigInt(Date.now()) * 10n ** 6n - seconds * 10n ** 9n,
  },
  "java/util/HashMap": {
    comparableClassFor: host("comparableClass(Ljava/lang/Object;)Ljava/lang/Class;"),
  },
  "java/util/ResourceBundle": { getBundle: bundle },
  "sun/util/resources/LocaleData": { getBundle: bundle },
  "sun/util/locale/provider/JRELocaleProviderAdapter": { getLanguageTagSet: nothing },
  "sun/util/locale/provider/LocaleProviderAdapter": { "forType getAdapter": locales },

  // The search for the line gives each copy of a program fresh statics, by a class loader.
  BishopsHarness: {
    runAfresh(name) {
      const main = fromJava(name);
      const copy = main.slice(0, main.indexOf("$") + 1);
      for (const type of program.classes.values()) if (type.name.startsWith(copy)) type.reset();
      runMain(main);
    },
  },
};
