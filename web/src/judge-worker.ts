// The judge's wasm, in an instance of its own. judge-thread.ts is the other side.

import { initSync, judgeSource, traceSource } from "../generated/bishops_web.js";
import type { FromWorker, Host, ToWorker } from "./judge-thread.ts";

const TASKS = { judgeSource, traceSource };

const send = (message: FromWorker): void => postMessage(message);

/** The judge waits for one call at a time. */
let pending: { resolve(json: string): void; reject(): void } | undefined;

function ask(message: FromWorker): Promise<string> {
  send(message);
  return new Promise((resolve, reject) => {
    pending = { resolve, reject };
  });
}

const host: Host = {
  build: (json) => ask({ kind: "build", json }),
  run: (program, json) => ask({ kind: "run", program, json }),
  expectLongRun: (seconds) => send({ kind: "expectLongRun", seconds }),
  beforeSearch: (json) => send({ kind: "beforeSearch", json }),
  keepFallback: (json) => send({ kind: "keepFallback", json }),
};

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if (data.kind === "reply") return pending?.resolve(data.json);
  if (data.kind === "refusal") return pending?.reject();
  const { task, name, source, options } = data.call;
  initSync({ module: data.module });
  TASKS[task](name, source, options, host).then(
    (json) => send({ kind: "done", json }),
    (error) => send({ kind: "failed", message: error.message }),
  );
};

// A trap settles no promise. It comes out of whichever task of the browser was running the judge.
self.addEventListener("error", (event) => {
  event.preventDefault();
  send({ kind: "trapped", message: event.message });
});
self.addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  send({ kind: "trapped", message: String(event.reason) });
});
