// Runs C and C++: clang builds the program in one sandbox, and it runs in another.

import { Clock } from "../clock.ts";
import {
  type Build,
  type BuildRequest,
  type Job,
  type Program,
  type Run,
  UnsupportedError,
} from "../program.ts";
import type { Sandbox } from "../sandbox.ts";
import type { Binary, Recipe } from "./compile.ts";
import type { Outcome } from "./execute.ts";
import { SIGSEGV } from "./faults.ts";
import { findRecipe } from "./recipe.ts";
import { callCompiler, start } from "./toolchain.ts";

export { download } from "./toolchain.ts";

/** Code runs about this many times slower in wasm than GCC's does on the same machine. */
const WASM_SLOWDOWN = 1.5;

/** Time for the messages and the fresh instance around a run. */
const GRACE_SECONDS = 0.5;

/**
 * A fresh instance costs more the larger its memory is, so a program gets the large stack only once
 * it has crashed with the small one.
 */
const SMALL_STACK = 1 << 20;
const LARGE_STACK = 64 << 20;

interface Compiled {
  recipe: Recipe;
  wasm: Binary;
}

/** The last build in each mode. Judging the same code again, as on another board, compiles nothing. */
const latest = new Map<BuildRequest["mode"], { name: string; source: string; built: Compiled }>();

export const build: Build = async (request) => {
  const { name, source, mode, like } = request;
  const known = latest.get(mode);
  if (known?.name === name && known.source === source)
    return new CompiledProgram(request, known.built);
  const own = like instanceof CompiledProgram ? like.recipe : undefined;
  const built = await findRecipe(request, mode === "checked" ? LARGE_STACK : SMALL_STACK, own);
  if ("compileError" in built) {
    if (built.unsupported) throw new UnsupportedError(built.unsupported, name);
    return { compileError: built.compileError };
  }
  if (mode !== "quick") latest.set(mode, { name, source, built });
  return new CompiledProgram(request, built);
};

class CompiledProgram implements Program {
  readonly #request: BuildRequest;
  readonly #built: Compiled;
  readonly #clock = new Clock(() => this.#call("calibrate"), WASM_SLOWDOWN);
  #sandbox?: Sandbox;

  constructor(request: BuildRequest, built: Compiled) {
    this.#request = request;
    this.#built = built;
  }

  get recipe(): Recipe {
    return this.#built.recipe;
  }

  get standard(): number | undefined {
    return this.recipe.standard === 17 ? undefined : this.recipe.standard;
  }

  async run(job: Job): Promise<Run> {
    const checked = this.#request.mode === "checked";
    const { offsets, unsupported, ...run }: Outcome = await this.#clock.run(
      job.seconds,
      (seconds) => this.#call<Outcome>({ ...job, checked }, seconds + GRACE_SECONDS),
    );
    if (unsupported && this.#request.mode === "contest")
      throw new UnsupportedError(unsupported, this.#request.name);
    const mayLackStack = run.end === "signal" && run.code === SIGSEGV;
    if (mayLackStack && (await this.#enlargeStack())) return this.run(job);
    if (checked && offsets?.length) {
      const places = await callCompiler(this.#request, "locate", this.#built.wasm, offsets);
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
    // In a bundle, such a crash is that of one edit.
    if (this.recipe.stack === LARGE_STACK || this.recipe.mode === "quick") return false;
    const recipe = { ...this.recipe, stack: LARGE_STACK };
    const built = await callCompiler(this.#request, "compile", recipe);
    if ("compileError" in built) throw new Error(built.compileError);
    Object.assign(this.#built, { recipe, wasm: built.wasm });
    this.close();
    return true;
  }

  /** A time-out ends the sandbox, so a new one may be needed. */
  async #call<Reply>(request: unknown, seconds?: number): Promise<Reply | null> {
    const { signal } = this.#request;
    if (!this.#sandbox || this.#sandbox.isStopped) {
      this.#sandbox = await start("runWorker", this.#request);
      await this.#sandbox.call({ wasm: this.#built.wasm }, signal);
    }
    return this.#sandbox.call<Reply>(request, signal, seconds);
  }
}
