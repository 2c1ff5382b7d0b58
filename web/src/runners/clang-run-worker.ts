// The worker in which a C or C++ program runs.

import type { Binary } from "./clang-compile.ts";
import { execute, type Task } from "./clang-execute.ts";
import { serve } from "./serve.ts";

export type Request = "calibrate" | { id: number; wasm: Binary } | { id: number; task: Task };

/** What the loop below takes on a machine like the contest's: six cycles a turn, at 3 GHz. */
const USUAL_MILLISECONDS = 60;

const modules = new Map<number, WebAssembly.Module>();

serve<Request>(async (request) => {
  if (request === "calibrate") return slowness();
  if ("wasm" in request) modules.set(request.id, await WebAssembly.compile(request.wasm));
  else return execute(modules.get(request.id) as WebAssembly.Module, request.task);
});

/** How many times longer than usual a fixed loop takes here. */
function slowness(): number {
  const began = performance.now();
  let bits = 1;
  for (let turn = 0; turn < 30_000_000 && bits !== 0; turn++) {
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
  }
  return (performance.now() - began) / USUAL_MILLISECONDS;
}
