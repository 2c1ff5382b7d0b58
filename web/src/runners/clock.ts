// Holds runs to the contest's time limit on a device of any speed.

import type { Run } from "./program.ts";

/** However slow a device seems, an endless loop must get its verdict. */
const MOST_SLOWDOWN = 20;

/** Shorter runs are many, and are compared with each other, so they share one measurement. */
const LONG_SECONDS = 2;

/** A run that ends this much after its limit was held up: the computer slept, or the tab was frozen. */
const ASLEEP_SECONDS = 15;

/** Runs for at most `seconds` of the wall clock. It gives `null` if no reply came in time. */
type Execute<Outcome> = (seconds: number) => Promise<Outcome | null>;

export class Clock {
  readonly #measure: () => Promise<unknown>;
  readonly #overhead: number;
  /** How many seconds here count as one at the contest; 0 until it is measured. */
  #slowdown = 0;

  /** `measure` asks a worker for its `slowdownOf`. `overhead` is a further factor that it misses. */
  constructor(measure: () => Promise<unknown>, overhead = 1) {
    this.#measure = measure;
    this.#overhead = overhead;
  }

  /** The device may become busy, or the tab hidden, before a long run or during it. */
  async run<Outcome extends Run>(
    seconds: number,
    execute: Execute<Outcome>,
  ): Promise<Outcome | Run> {
    const isLong = seconds > LONG_SECONDS;
    if (isLong || !this.#slowdown) await this.#calibrate();
    const first = await this.#runOnce(seconds, execute);
    if (!isLong || first.end !== "out-of-time") return first;
    const before = this.#slowdown;
    await this.#calibrate();
    return this.#slowdown > 2 * before ? this.#runOnce(seconds, execute) : first;
  }

  async #calibrate(): Promise<void> {
    const measured = Math.max(Number(await this.#measure()), 1);
    this.#slowdown = Math.min(this.#overhead * measured, MOST_SLOWDOWN);
  }

  async #runOnce(seconds: number, execute: Execute<Run>): Promise<Run> {
    const start = Date.now();
    const allowed = seconds * this.#slowdown;
    let run = await execute(allowed);
    const isLong = (run?.seconds ?? Infinity) > allowed;
    if (isLong && Date.now() - start > 1000 * (allowed + ASLEEP_SECONDS))
      run = await execute(allowed);
    if (!run) return { end: "out-of-time", output: "", errors: "", seconds };
    const taken = run.seconds / this.#slowdown;
    const isLate = taken > seconds && run.end === "exit";
    return { ...run, end: isLate ? "out-of-time" : run.end, seconds: taken };
  }
}
