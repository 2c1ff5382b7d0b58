// Python, in Pyodide.

import glue from "pyodide/pyodide.asm.mjs?url";
import wasm from "pyodide/pyodide.asm.wasm?url";
import loader from "pyodide/pyodide.mjs?url";
import library from "pyodide/python_stdlib.zip?url";
import { Download } from "../download.ts";
import { builderFor } from "../interpreter.ts";
import type { Build } from "../program.ts";
import { Sandbox } from "../sandbox.ts";
import worker from "./worker.ts?worker&url";

export const download = new Download({ glue, wasm, loader, library, worker }, 13_430_000);

export const build: Build = builderFor({
  async start(request) {
    const files = await download.files(request);
    request.onProgress({ stage: "starting" });
    const sandbox = await Sandbox.start(new TextDecoder().decode(files.worker), request.signal);
    await sandbox.call({ kind: "load", files }, request.signal);
    return sandbox;
  },
  // The worker stops nearly every program itself, and a new one takes seconds to start.
  graceSeconds: 5,
});
