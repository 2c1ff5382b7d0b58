// What ends a run at once. Java code can catch neither, and runs no `finally` for them.

import type { Run } from "../program.ts";

export class Halt {
  constructor(
    readonly end: Run["end"],
    readonly code?: number,
  ) {}
}

/** The program needs something that a real JVM has and this one lacks. */
export class UnsupportedUse {
  /** Whether `what` is final. Until then it follows the calls out to the one that the program made. */
  isNamed = false;

  constructor(public what: string) {}
}

export function unsupported(what: string): never {
  throw new UnsupportedUse(what.replaceAll("/", "."));
}
