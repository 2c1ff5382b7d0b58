// Runs tasks one after another, since each must let go of its runtime before the next starts.

export class TaskQueue {
  #stopper = new AbortController();
  #finished = Promise.resolve();

  add(task: (signal: AbortSignal) => Promise<void>): void {
    const { signal } = this.#stopper;
    this.#finished = this.#finished.then(() => task(signal));
  }

  /** Aborts the signal of every task that has been added so far. */
  stop(): void {
    this.#stopper.abort();
    this.#stopper = new AbortController();
  }
}
