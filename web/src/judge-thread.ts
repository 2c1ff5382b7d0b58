// Runs the judge in a worker. wasm cannot unwind, so a panic is a trap that spoils its instance.
// That worker is then ended, and the board and any other judging go on untouched.

import { compiledModule, type judgeSource } from "../generated/bishops_web.js";
import { DownloadError } from "./runners/program.ts";

export type Host = Parameters<typeof judgeSource>[3];

/** A function of web/wasm/src/judge.rs, with its arguments. */
export interface Call {
  task: "judgeSource" | "traceSource";
  name: string;
  source: string;
  options: string;
}

export type ToWorker =
  | { kind: "start"; call: Call; module: WebAssembly.Module }
  | { kind: "reply"; json: string }
  | { kind: "refusal" };

export type FromWorker =
  | { kind: "build" | "beforeSearch" | "keepFallback" | "done"; json: string }
  | { kind: "run"; program: number; json: string }
  | { kind: "expectLongRun"; seconds: number }
  | { kind: "failed" | "trapped"; message: string };

/** A bug of ours has ended the judging before it had a verdict. */
export class JudgeBugError extends Error {}

/** Workers whose last judging ended well. */
const idle: Worker[] = [];

/** Gives the call's JSON. After a trap, that is the last fallback that the judge has left. */
export function callJudge(
  call: Call,
  host: Omit<Host, "keepFallback">,
  signal: AbortSignal,
): Promise<string> {
  signal.throwIfAborted();
  const worker =
    idle.pop() ?? new Worker(new URL("./judge-worker.ts", import.meta.url), { type: "module" });
  const send = (message: ToWorker): void => worker.postMessage(message);
  const answer = (result: Promise<string>): Promise<void> =>
    result.then(
      (json) => send({ kind: "reply", json }),
      () => send({ kind: "refusal" }),
    );
  let fallback: string | undefined;

  return new Promise((resolve, reject) => {
    // Once the worker has loaded, it is stopped by the refusal of its next call.
    const stopLoading = (): void => {
      worker.terminate();
      reject(signal.reason);
    };
    signal.addEventListener("abort", stopLoading);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      signal.removeEventListener("abort", stopLoading);
      switch (data.kind) {
        case "build":
          return answer(host.build(data.json));
        case "run":
          return answer(host.run(data.program, data.json));
        case "expectLongRun":
          return host.expectLongRun(data.seconds);
        case "beforeSearch":
          return host.beforeSearch(data.json);
        case "keepFallback":
          fallback = data.json;
          return;
        case "done":
          idle.push(worker);
          return resolve(data.json);
        case "failed":
          idle.push(worker);
          return reject(new Error(data.message));
        case "trapped":
          worker.terminate();
          return fallback ? resolve(fallback) : reject(new JudgeBugError(data.message));
      }
    };
    // A worker that has loaded reports its own errors.
    worker.onerror = () => {
      worker.terminate();
      reject(new DownloadError("the judge's worker did not load"));
    };
    send({ kind: "start", call, module: compiledModule() });
  });
}
