// Runs Java: javac builds the program in one sandbox, and it runs in another. So a run that must be
// stopped does not cost the compiler its warm start.

import { javaNames } from "../../../generated/bishops_web.js";
import classes from "../../../generated/java-classes.bin?url";
import { Clock } from "../clock.ts";
import { Download } from "../download.ts";
import {
  type Build,
  type BuildRequest,
  type Feature,
  type Job,
  type Run,
  UnsupportedError,
} from "../program.ts";
import { Sandbox } from "../sandbox.ts";
import type { ClassFiles } from "./classes.ts";
import type { Compiled, Outcome } from "./machine.ts";
import type { Request } from "./worker.ts";
import worker from "./worker.ts?worker&url";

export const download = new Download({ worker, classes }, 4_000_000);

/** Time for the messages and the fresh state around a run. */
const GRACE_SECONDS = 0.3;

/** As in the command, a bundle's errors are all reported in one go. */
const QUICK = " -g:none -Xmaxerrs 100000 -XDcompilePolicy=simple -XDshould-stop.ifError=FLOW";

/** Signs of records, text blocks, patterns and switch expressions, in the lines that errors quote. */
const NEWER_SYNTAX = /\brecord \w+\s*[(<]|[=(,]\s*"""|\binstanceof [\w.]+ \w|\bcase [^:;]*->/;
const NEWER_METHOD =
  /symbol: +method (toList|formatted|(get|add|remove)(First|Last)|reversed|clamp)\(.*\n +location: .*\b(Stream|String|Math|(Array)?List)\b/;

let unpacked: ArrayBuffer | undefined;

function unzip(bytes: Uint8Array<ArrayBuffer>): Promise<ArrayBuffer> {
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

/** A JVM that stays loaded between programs, and starts again after it has been stopped. */
class Machine {
  #sandbox?: Sandbox;
  #loaded?: ClassFiles;

  async call<Reply>(request: BuildRequest, message: Request, seconds?: number) {
    return (await this.#start(request)).call<Reply>(message, request.signal, seconds);
  }

  async load(request: BuildRequest, classes: ClassFiles): Promise<void> {
    await this.#start(request);
    if (this.#loaded !== classes) await this.call(request, { kind: "load", classes });
    this.#loaded = classes;
  }

  async #start(request: BuildRequest): Promise<Sandbox> {
    if (this.#sandbox && !this.#sandbox.isStopped) return this.#sandbox;
    const files = await download.files(request);
    unpacked ??= await unzip(files.classes);
    this.#loaded = undefined;
    this.#sandbox = await Sandbox.start(new TextDecoder().decode(files.worker), request.signal);
    await this.#sandbox.call({ kind: "boot", pack: new Uint8Array(unpacked) }, request.signal);
    return this.#sandbox;
  }
}

const compiler = new Machine();
const runner = new Machine();

export const build: Build = async (request) => {
  const { name, source: text, mode } = request;
  // The browser's stack is already as small as that of a checked build.
  if (mode === "checked") return null;
  await download.files(request);
  request.onProgress({ stage: "compiling" });
  const [file, main] = javaNames(text);
  const source = { name, file, text, options: mode === "quick" ? QUICK : "" };
  const built = (await compiler.call(request, { kind: "compile", source })) as Compiled;
  if ("compileError" in built) {
    const isNewer =
      mode === "contest" &&
      [NEWER_SYNTAX, NEWER_METHOD].some((pattern) => pattern.test(built.compileError));
    if (isNewer) throw new UnsupportedError("newer-java" satisfies Feature, name);
    return built;
  }

  const clock = new Clock(() => runner.call(request, { kind: "calibrate" }));
  const run = (job: Job): Promise<Run> =>
    clock.run(job.seconds, async (seconds) => {
      await runner.load(request, built.classes);
      const message: Request = { kind: "run", main, job };
      const outcome = await runner.call<Outcome>(request, message, seconds + GRACE_SECONDS);
      // An edit of ours that meets such a thing has merely failed.
      if (outcome?.unsupported && mode === "contest") {
        throw new UnsupportedError(outcome.unsupported, name);
      }
      return outcome;
    });
  return { run, close() {} };
};
