// Threads, and the library's atomic operations. A thread runs to its end as soon as it is started,
// which suits those that learners start for a larger stack. One that must wait is unsupported.

import { UnsupportedUse, unsupported } from "./endings.ts";
import { asThrowable } from "./exceptions.ts";
import { type Natives, nothing } from "./natives.ts";
import { blank, call, construct, fromJava, initialize, TYPE, toJava } from "./objects.ts";
import { FIELD } from "./reflection.ts";
import { outOfBounds } from "./support.ts";
import type { Value } from "./types.ts";

const THREAD = "java/lang/Thread";
/** The values of a thread's `threadStatus`. */
const RUNNABLE = 5;
const TERMINATED = 2;

let current: Value;

/** No field has this name. In a thread, it holds those that it has started and not waited for. */
const UNJOINED = "<unjoined>";

/** What a thread prints while those would still be running depends on their race. */
export function checkForRace(): void {
  if (current[UNJOINED]?.size > 0)
    throw Object.assign(new UnsupportedUse("threads"), { isNamed: true });
}

const USUAL_STACK = 1n << 20n;

/** Whether a thread of this run overflowed after asking for a larger stack, which we cannot give. */
export const stack = { wasTooSmall: false };

/** A new main thread, in a group of its own. */
export function newMainThread(): Value {
  stack.wasTooSmall = false;
  // A thread takes its priority from the one that makes it.
  current = Object.assign(blank(THREAD), { priority: 5 });
  const group = construct("java/lang/ThreadGroup", "()V");
  call(
    THREAD,
    "<init>(Ljava/lang/ThreadGroup;Ljava/lang/String;)V",
    current,
    group,
    toJava("main"),
  );
  call("java/lang/ThreadGroup", "add(Ljava/lang/Thread;)V", group, current);
  return current;
}

/** Runs `body` as a thread, and says whether it ended without an exception. */
export function runAs(thread: Value, body: () => void): boolean {
  const outer = current;
  current = thread;
  thread.threadStatus = RUNNABLE;
  thread[UNJOINED] = new Set();
  try {
    body();
    return true;
  } catch (error) {
    const throwable = asThrowable(error);
    stack.wasTooSmall ||=
      throwable.class.name === "java/lang/StackOverflowError" && thread.stackSize > USUAL_STACK;
    call(THREAD, "dispatchUncaughtException(Ljava/lang/Throwable;)V", thread, throwable);
    return false;
  } finally {
    current = outer;
    thread.threadStatus = TERMINATED;
  }
}

type Key = string | number;

/** With one thread, plain reads and writes are atomic. */
const get = (object: Value, key: Key): Value => object[key];

function set(object: Value, key: Key, value: Value): Value {
  const old = object[key];
  object[key] = value;
  return old;
}

function exchange(object: Value, key: Key, expected: Value, value: Value): Value {
  return object[key] === expected ? set(object, key, value) : object[key];
}

function compareAndSet(object: Value, key: Key, expected: Value, value: Value): number {
  return Number(exchange(object, key, expected, value) === expected);
}

function add(object: Value, key: Key, more: Value): Value {
  const sum = object[key] + more;
  return set(object, key, typeof sum === "bigint" ? BigInt.asIntN(64, sum) : sum | 0);
}

type Operation = (object: Value, key: Key, ...values: Value[]) => Value;

/** To `Unsafe`, a field's offset is its place in this list, and an element's is its index. */
const keys: string[] = [];

function atOffset(operation: Operation) {
  return (_unsafe: Value, object: Value, offset: bigint, ...values: Value[]): Value => {
    if (object === null || ArrayBuffer.isView(object)) unsupported("Unsafe");
    return operation(
      object,
      Array.isArray(object) ? Number(offset) : keys[Number(offset)],
      ...values,
    );
  };
}

/** A `VarHandle` is the key of a field, or has none and is given an index. */
function byHandle(operation: Operation) {
  return ({ key }: Value, object: Value, ...values: Value[]): Value => {
    if (!key && values[0] >>> 0 >= object.length) outOfBounds(object, values[0]);
    return operation(object, key ?? values.shift(), ...values);
  };
}

const newHandle = (key?: string) => Object.assign(blank("java/lang/invoke/VarHandle"), { key });

/** Each of the names, with each of the endings. */
function variants(names: string, endings: string[]): string {
  return names.replace(/\w+/g, (name) => endings.map((ending) => name + ending).join(" "));
}
const TYPES = ["Object", "Int", "Long", "ObjectVolatile", "IntVolatile", "LongVolatile"];
const ORDERS = ["", "Volatile", "Plain", "Opaque", "Acquire", "Release"];

export const THREADS: Natives = {
  [THREAD]: {
    currentThread: () => current,
    start0(thread) {
      // A daemon may be meant never to end.
      if (thread.daemon) unsupported("threads");
      runAs(thread, () => thread.class.method("run()V").run(thread));
      call(THREAD, "exit()V", thread);
      current[UNJOINED]?.add(thread);
    },
    "sleep(J)V"(milliseconds) {
      for (const end = performance.now() + Number(milliseconds); performance.now() < end; );
    },
    // `join` asks this.
    isAlive(thread) {
      current[UNJOINED]?.delete(thread);
      return Number(thread.threadStatus === RUNNABLE);
    },
    "isInterrupted(Z)Z": () => 0,
    "setPriority0 setNativeName yield": nothing,
  },
  "jdk/internal/misc/Unsafe": {
    objectFieldOffset1: (_, mirror, name) =>
      BigInt(keys.push(mirror[TYPE].field(fromJava(name)).key) - 1),
    objectFieldOffset0: (_, field) => BigInt(keys.push(field[FIELD].key) - 1),
    ensureClassInitialized0: (_, mirror) => initialize(mirror[TYPE]),
    "arrayBaseOffset0 isBigEndian0 unalignedAccess0": () => 0,
    "arrayIndexScale0 addressSize0": () => 1,
    "loadFence storeFence fullFence": nothing,
    [variants("get", TYPES)]: atOffset(get),
    [variants("put", TYPES)]: atOffset(set),
    [variants("compareAndSet", TYPES)]: atOffset(compareAndSet),
    [variants("compareAndExchange", TYPES)]: atOffset(exchange),
  },
  "jdk/internal/util/ArraysSupport": {
    vectorizedMismatch(one, start, other, otherStart, length) {
      const first = Number(start);
      const second = Number(otherStart);
      let at = 0;
      while (at < length && Object.is(one[first + at], other[second + at])) at++;
      return at < length ? at : -1;
    },
  },
  "java/util/stream/AbstractPipeline": { isParallel: () => 0 },
  "java/util/concurrent/atomic/AtomicLong": { VMSupportsCS8: () => 1 },
  "java/lang/invoke/MethodHandles": {
    "<clinit>": nothing,
    "lookup privateLookupIn": () => blank("java/lang/invoke/MethodHandles$Lookup"),
    arrayElementVarHandle: () => newHandle(),
  },
  "java/lang/invoke/MethodHandles$Lookup": {
    findVarHandle: (_, mirror, name) => newHandle(mirror[TYPE].field(fromJava(name)).key),
  },
  "java/lang/invoke/VarHandle": {
    "<clinit> acquireFence releaseFence fullFence storeStoreFence": nothing,
    [variants("get", ORDERS)]: byHandle(get),
    [variants("set getAndSet", ORDERS)]: byHandle(set),
    [variants("compareAndSet weakCompareAndSet", ORDERS)]: byHandle(compareAndSet),
    [variants("compareAndExchange", ORDERS)]: byHandle(exchange),
    [variants("getAndAdd", ORDERS)]: byHandle(add),
  },
};
