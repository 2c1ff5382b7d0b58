// The worker in which a C or C++ program runs.

import { slowdownOf } from "../calibrate.ts";
import { serve } from "../serve.ts";
import type { Binary } from "./compile.ts";
import { execute, type Task } from "./execute.ts";

export type Request = "calibrate" | { wasm: Binary } | Task;

/** What the loop below takes on a machine like the contest's: six cycles a turn, at 3 GHz. */
const USUAL_MILLISECONDS = 20;

// Enough frames to tell an endless recursion from a large array.
Object.assign(Error, { stackTraceLimit: 40 });

let module: WebAssembly.Module;

serve<Request>(async (request) => {
  if (request === "calibrate") return slowdownOf(fixedLoop, USUAL_MILLISECONDS);
  if ("wasm" in request) module = await WebAssembly.compile(request.wasm);
  else return execute(module, request);
});

function fixedLoop(): void {
  let bits = 1;
  for (let turn = 0; turn < 10_000_000 && bits !== 0; turn++) {
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
  }
}
