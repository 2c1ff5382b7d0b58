// Runs C and C++: clang builds the program in one sandbox, and it runs in another.

import type { Binary, Recipe } from "./clang-compile.ts";
import type { Outcome } from "./clang-execute.ts";
import { SIGSEGV } from "./clang-faults.ts";
import { callCompiler, start } from "./clang-toolchain.ts";
import type { Build, BuildRequest, Job, Program, Run } from "./program.ts";
import type { Sandbox } from "./sandbox.ts";

/** Code runs about this many times slower in wasm than GCC's does on the same machine. */
const WASM_SLOWDOWN = 1.5;

/** However slow a device seems, an endless loop must get its verdict. */
const MOST_DEVICE_SLOWDOWN = 10;

/** Runs with a shorter limit are many, and are compared with each other, so they share a scale. */
const LONG_SECONDS = 5;

/** Time for the messages and the fresh instance around a run. */
const GRACE_SECONDS = 0.5;

/**
 * A fresh instance costs more the larger its memory is, so a program gets the large stack only once
 * it has crashed with the small one.
 */
const SMALL_STACK = 1 << 20;
const LARGE_STACK = 64 << 20;

/** The builds of one program. Each is made when it is first needed; `null` if it fails. */
interface Builds {
  name: string;
  source: string;
  recipe: Recipe;
  plain: Binary;
  checked?: Binary | null;
}

/** Judging the same code again, as on another board, compiles nothing. */
let latest: Builds | undefined;

export const build: Build = async (request) => {
  const { name, source } = request;
  if (latest?.name !== name || latest.source !== source) {
    const built = await callCompiler(request, "build", name, source, SMALL_STACK);
    if ("compileError" in built) return { compileError: built.compileError };
    latest = { name, source, recipe: built.recipe, plain: built.wasm };
  }
  return new CompiledProgram(request, latest);
};

class CompiledProgram implements Program {
  readonly standard?: number;
  readonly #request: BuildRequest;
  readonly #builds: Builds;
  #sandbox?: Sandbox;
  /** What the sandbox holds. It knows each by its index here. */
  #loaded: Binary[] = [];
  /** How many seconds here count as one at the contest; 0 until it is measured. */
  #scale = 0;

  constructor(request: BuildRequest, builds: Builds) {
    this.#request = request;
    this.#builds = builds;
    if (builds.recipe.standard !== 17) this.standard = builds.recipe.standard;
  }

  async run(job: Job): Promise<Run | null> {
    const wasm = job.script ? null : await this.#binaryFor(job);
    if (!wasm) return null;
    const { offsets, ...run } = await this.#executeFairly(wasm, job);
    const mayLackStack =
      run.end === "signal" && run.code === SIGSEGV && wasm === this.#builds.plain;
    if (mayLackStack && (await this.#enlargeStack())) return this.run(job);
    if (job.checked && offsets?.length) {
      const places = await callCompiler(this.#request, "locate", wasm, offsets);
      const frame = (place: string, at: number) =>
        `    #${at} 0x${offsets[at].toString(16)} at ${place}`;
      run.errors = [run.errors.trimEnd(), ...places.map(frame), ""].join("\n");
    }
    return run;
  }

  close(): void {
    this.#sandbox?.stop();
  }

  /** Builds the program again with the large stack, unless it has that already. */
  async #enlargeStack(): Promise<boolean> {
    if (this.#builds.recipe.stack === LARGE_STACK) return false;
    const recipe = { ...this.#builds.recipe, stack: LARGE_STACK };
    const built = await callCompiler(this.#request, "compile", recipe);
    if ("compileError" in built) throw new Error(built.compileError);
    Object.assign(this.#builds, { recipe, plain: built.wasm });
    return true;
  }

  async #binaryFor({ source, checked }: Job): Promise<Binary | null> {
    const builds = this.#builds;
    if (source) {
      const built = await callCompiler(this.#request, "build", builds.name, source, LARGE_STACK);
      return "wasm" in built ? built.wasm : null;
    }
    if (!checked) return builds.plain;
    if (builds.checked === undefined) {
      const recipe = { ...builds.recipe, stack: LARGE_STACK };
      const built = await callCompiler(this.#request, "compile", recipe, true);
      builds.checked = "wasm" in built ? built.wasm : null;
    }
    return builds.checked;
  }

  /** The device may have become busy, or the tab hidden, before a long run or during it. */
  async #executeFairly(wasm: Binary, job: Job): Promise<Outcome> {
    const isLong = job.seconds >= LONG_SECONDS;
    if (isLong || !this.#scale) await this.#calibrate();
    const outcome = await this.#execute(wasm, job);
    if (!isLong || outcome.end !== "out-of-time") return outcome;
    const before = this.#scale;
    await this.#calibrate();
    return this.#scale > 2 * before ? this.#execute(wasm, job) : outcome;
  }

  async #execute(wasm: Binary, { input, file, checked, seconds }: Job): Promise<Outcome> {
    const { signal, memoryLimit } = this.#request;
    const sandbox = await this.#runningSandbox();
    if (!this.#loaded.includes(wasm)) {
      await sandbox.call({ id: this.#loaded.length, wasm }, signal);
      this.#loaded.push(wasm);
    }
    const request = { id: this.#loaded.indexOf(wasm), task: { input, file, checked, memoryLimit } };
    const deadline = seconds * this.#scale + GRACE_SECONDS;
    const outcome = await sandbox.call<Outcome>(request, signal, deadline);
    if (!outcome || outcome.seconds > seconds * this.#scale) {
      return { end: "out-of-time", output: "", errors: "", seconds };
    }
    return { ...outcome, seconds: outcome.seconds / this.#scale };
  }

  async #calibrate(): Promise<void> {
    const sandbox = await this.#runningSandbox();
    const slowdown = Number(await sandbox.call("calibrate", this.#request.signal));
    this.#scale = WASM_SLOWDOWN * Math.min(Math.max(slowdown, 1), MOST_DEVICE_SLOWDOWN);
  }

  /** A time-out ends the sandbox, so a new one may be needed. */
  async #runningSandbox(): Promise<Sandbox> {
    if (!this.#sandbox || this.#sandbox.isStopped) {
      this.#sandbox = await start("runWorker", this.#request);
      this.#loaded = [];
    }
    return this.#sandbox;
  }
}
