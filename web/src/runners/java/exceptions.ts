// Turns the browser's errors into Java's, and writes an exception's stack trace as it is thrown.

import { ClassFile } from "./class-file.ts";
import type { Method } from "./classes.ts";
import { UnsupportedUse } from "./endings.ts";
import { arrayFrom, construct, dotted, exception, toJava } from "./objects.ts";
import type { Value } from "./types.ts";

/** As in HotSpot. */
const MOST_FRAMES = 1024;

interface Frame {
  method: Method;
  /** The place in its code. */
  at: number;
}

/** A full stack has no room to make its error, so each run has one ready. */
let overflow: Value;

export function prepareForOverflow(): void {
  overflow = exception("StackOverflowError");
}

/** Translated code leaves it to the browser to notice a null and a full stack. */
export function asThrowable(error: Value): Value {
  if (error.class) return error;
  // V8 crashes if it must compile a regular expression on a full stack.
  const says = (text: string): boolean => error instanceof Error && error.message.includes(text);
  if (error instanceof TypeError && says("null")) return exception("NullPointerException");
  if (!says("call stack") && !says("too much recursion")) throw error;
  overflow.backtrace = [];
  return overflow;
}

/** Each method hands over what is thrown in it. `last` is what it has handed over before. */
export function caught(error: Value, method: Method, at: number, last: Value): Value {
  if (error instanceof UnsupportedUse && !error.isNamed) {
    error.isNamed = method.owner.isOwn;
    if (!error.isNamed) error.what = `${dotted(method.owner)}.${method.member.name}`;
  }
  const throwable = asThrowable(error);
  const frames: Frame[] | null = throwable.backtrace;
  if (frames && throwable !== last && frames.length < MOST_FRAMES) frames.push({ method, at });
  return throwable;
}

/** It ends at the method that caught the exception. */
export function stackTraceOf(throwable: Value): Value {
  const element = ({ method: { owner, member }, at }: Frame): Value => {
    const file = owner.declaration instanceof ClassFile ? owner.declaration : undefined;
    const line = file?.code(member)?.lines.findLast(({ from }) => from <= at)?.line ?? -1;
    const texts = [dotted(owner), member.name, file?.sourceName()];
    const strings = texts.map((text) => (text ? toJava(text) : null));
    const descriptor = `(${"Ljava/lang/String;".repeat(3)}I)V`;
    return construct("java/lang/StackTraceElement", descriptor, ...strings, line);
  };
  return arrayFrom("java/lang/StackTraceElement", (throwable.backtrace ?? []).map(element));
}
