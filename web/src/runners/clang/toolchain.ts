// Fetches clang when it is first wanted, and keeps it loaded.

import { size, urls } from "virtual:clang-files";
import { Download, type Watcher } from "../download.ts";
import { Sandbox } from "../sandbox.ts";
import type { Methods } from "./compile-worker.ts";
import compileWorker from "./compile-worker.ts?worker&url";
import runWorker from "./run-worker.ts?worker&url";

export const download = new Download<string>({ ...urls, compileWorker, runWorker }, size);

let compiler: Sandbox | undefined;
let lastCall: Promise<unknown> = Promise.resolve();

/** Starts one of our two workers. */
export async function start(
  worker: "compileWorker" | "runWorker",
  watcher: Watcher,
): Promise<Sandbox> {
  const bundle = (await download.files(watcher))[worker];
  return Sandbox.start(new TextDecoder().decode(bundle), watcher.signal);
}

/** Calls a method of the `Compiler` in its worker, once earlier calls have ended. */
export function callCompiler<Method extends keyof Methods>(
  watcher: Watcher,
  method: Method,
  ...values: Parameters<Methods[Method]>
): ReturnType<Methods[Method]> {
  const { onProgress, signal } = watcher;
  const call = async () => {
    signal.throwIfAborted();
    if (!compiler || compiler.isStopped) {
      const files = await download.files(watcher);
      compiler = await start("compileWorker", watcher);
      onProgress({ stage: "starting" });
      await compiler.call({ files }, signal);
    }
    if (method !== "locate") onProgress({ stage: "compiling" });
    return compiler.call({ method, values }, signal);
  };
  lastCall = lastCall.then(call, call);
  return lastCall as ReturnType<Methods[Method]>;
}
