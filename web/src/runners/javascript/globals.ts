// A worker cannot make a new global object, so each run's changes to the one it has are undone.

/** The language's own globals, and the few of Node's that a browser has too. */
const STANDARD = `AggregateError Array ArrayBuffer Atomics BigInt BigInt64Array BigUint64Array
  Boolean DataView Date Error EvalError FinalizationRegistry Float32Array Float64Array Function
  Infinity Int16Array Int32Array Int8Array Intl Iterator JSON Map Math NaN Number Object Promise
  Proxy RangeError ReferenceError Reflect RegExp Set String Symbol SyntaxError TextDecoder
  TextEncoder TypeError URIError URL Uint16Array Uint32Array Uint8Array Uint8ClampedArray WeakMap
  WeakRef WeakSet WebAssembly atob btoa decodeURI decodeURIComponent encodeURI encodeURIComponent
  escape eval globalThis isFinite isNaN parseFloat parseInt performance structuredClone undefined
  unescape`.split(/\s+/);

// A program may replace any of these.
const { defineProperty, deleteProperty, getOwnPropertyDescriptor, isExtensible, ownKeys } = Reflect;
const { getPrototypeOf, is } = Object;

/**
 * Removes the browser's globals, since a program may use `name` or `close` as a variable that it
 * never declares. Gives the objects that remain for a program to change.
 */
export function keepOnlyStandardGlobals(): object[] {
  for (let scope = globalThis; scope !== Object.prototype; scope = getPrototypeOf(scope)) {
    for (const key of Object.getOwnPropertyNames(scope)) {
      if (!STANDARD.includes(key)) deleteProperty(scope, key);
    }
  }
  const values = STANDARD.map((key) => Reflect.get(globalThis, key));
  values.push(getPrototypeOf(Uint8Array));
  return values.flatMap((value) => [value, value?.prototype]).filter((one) => one === Object(one));
}

let isWatching = true;

/** Makes each of these globals report a program that reads it without having set it. */
export function watchGlobals(names: string[], onRead: (name: string) => void): void {
  for (const name of names.filter((name) => !(name in globalThis))) {
    const set = (value: unknown) => defineProperty(globalThis, name, { value, writable: true });
    const get = () => (isWatching ? onRead(name) : undefined);
    defineProperty(globalThis, name, { get, set, configurable: true });
  }
}

/** Calls our own code, to which a watched global is merely undefined. */
export function unwatched<Result>(call: () => Result): Result {
  const wasWatching = isWatching;
  isWatching = false;
  try {
    return call();
  } finally {
    isWatching = wasWatching;
  }
}

/** Gives a function that puts the objects back as they are now, and says whether it could. */
export function saveGlobals(objects: object[]): () => boolean {
  const saved = objects.map((object) => {
    const keys = ownKeys(object);
    return { object, keys, properties: keys.map((key) => getOwnPropertyDescriptor(object, key)) };
  });
  // The loops count, because the methods of arrays may be the very things to restore.
  return () => {
    let isRestored = true;
    for (let at = 0; at < saved.length; at++) {
      const { object, keys, properties } = saved[at];
      for (let index = 0; index < keys.length; index++) {
        const before = properties[index] as PropertyDescriptor;
        const after = getOwnPropertyDescriptor(object, keys[index]);
        if (after && is(after.value, before.value) && after.get === before.get) continue;
        isRestored &&= defineProperty(object, keys[index], before);
      }
    }
    for (let at = 0; at < saved.length && isRestored; at++) {
      const { object, keys } = saved[at];
      const present = ownKeys(object);
      const added =
        present.length > keys.length ? present.filter((key) => !keys.includes(key)) : [];
      isRestored = isExtensible(object) && added.every((key) => deleteProperty(object, key));
    }
    return isRestored;
  };
}
