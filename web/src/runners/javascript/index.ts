// JavaScript, in the browser's own engine with a stand-in for Node.

import { Download } from "../download.ts";
import { builderFor } from "../interpreter.ts";
import type { Build } from "../program.ts";
import { Sandbox } from "../sandbox.ts";
import worker from "./worker.ts?worker&url";

export const download = new Download({ worker }, 30_000);

export const build: Build = builderFor({
  async start(request) {
    const bundle = new TextDecoder().decode((await download.files(request)).worker);
    return Sandbox.start(bundle, request.signal);
  },
  // Only ending the worker stops a program.
  graceSeconds: 0.1,
});
