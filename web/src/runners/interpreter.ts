// Runs Python or JavaScript programs in a sandbox that stays loaded between them.

import type { Build, BuildRequest, Job, Run } from "./program.ts";
import type { Sandbox } from "./sandbox.ts";

export type Code = Pick<BuildRequest, "name" | "source" | "memoryLimit">;

/** What an interpreter's worker is asked. All its times are those of the wall clock. */
export type Request =
  /** The reply is the message of a syntax error, or the empty string. */
  | { kind: "compile"; code: Code }
  /** The reply is how many times longer a fixed loop takes than it does under the command. */
  | { kind: "calibrate" }
  /** The reply is a `Reply`. */
  | { kind: "run"; code: Code; job: Job; slowdown: number };

/** `isSpoilt` says that the worker cannot give the next run a fresh state. */
export type Reply = Run & { isSpoilt?: boolean };

export interface Interpreter {
  start(request: BuildRequest): Promise<Sandbox>;
  accepts(job: Job): boolean;
  /** How long after the time limit a worker that has not replied is ended. */
  graceSeconds: number;
}

/** Keeps a bad measurement from making the wait for a time-out endless. */
const MOST_SLOWDOWN = 20;

/** Runs with a shorter limit are many, and are compared with each other, so they share a scale. */
const LONG_SECONDS = 2;

export function builderFor(interpreter: Interpreter): Build {
  let idle: Sandbox | undefined;

  return async (request) => {
    const { name, source, memoryLimit, signal } = request;
    signal.throwIfAborted();
    let sandbox = idle;
    idle = undefined;

    const call = async <Answer>(message: Request, seconds?: number): Promise<Answer | null> => {
      signal.throwIfAborted();
      if (!sandbox || sandbox.isStopped) sandbox = await interpreter.start(request);
      return sandbox.call<Answer>(message, signal, seconds);
    };
    const close = (): void => {
      if (!sandbox) return;
      idle?.stop();
      [idle, sandbox] = [sandbox, undefined];
    };
    const calibrate = async (): Promise<number> =>
      Math.min(Math.max(Number(await call({ kind: "calibrate" })), 1), MOST_SLOWDOWN);

    const compileError = await call<string>({
      kind: "compile",
      code: { name, source, memoryLimit },
    });
    if (compileError) {
      close();
      return { compileError };
    }
    let slowdown = await calibrate();

    /** Stretches the limit by the slowdown, and shrinks the time taken by the same. */
    const runOnce = async (job: Job): Promise<Run> => {
      const code = { name, source: job.script ?? job.source ?? source, memoryLimit };
      const seconds = job.seconds * slowdown;
      const message: Request = { kind: "run", code, job: { ...job, seconds }, slowdown };
      const reply = await call<Reply>(message, seconds + interpreter.graceSeconds);
      if (!reply) return { end: "out-of-time", output: "", errors: "", seconds: job.seconds };
      const { isSpoilt, ...run } = reply;
      if (isSpoilt) sandbox?.stop();
      const isLate = run.seconds > seconds && run.end === "exit";
      return { ...run, end: isLate ? "out-of-time" : run.end, seconds: run.seconds / slowdown };
    };

    const run = async (job: Job): Promise<Run | null> => {
      if (!interpreter.accepts(job)) return null;
      if (
        job.source &&
        (await call({ kind: "compile", code: { name, source: job.source, memoryLimit } }))
      )
        return null;
      if (job.seconds < LONG_SECONDS || job.script) return runOnce(job);

      // The device may have become busy, or the tab hidden, before the run or during it.
      const before = await calibrate();
      slowdown = before;
      const first = await runOnce(job);
      if (first.end !== "out-of-time") return first;
      slowdown = await calibrate();
      return slowdown > 2 * before ? runOnce(job) : first;
    };
    return { run, close };
  };
}
