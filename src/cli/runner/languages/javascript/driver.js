// Runs a JavaScript program on board after board, each in a new context. See mod.rs for the protocol.

import { Console } from "node:console";
import fs from "node:fs";
import path from "node:path";
import { setImmediate, setTimeout } from "node:timers/promises";
import { format, inspect } from "node:util";
import vm from "node:vm";

/** @type {typeof import("../../../../teach/languages/javascript/node.js")} */
const { runAsNode } = await import(new URL("node.mjs", import.meta.url).href);

const [streams, script, ...inputFiles] = process.argv.slice(2);
const source = fs.readFileSync(script, "utf8");
const parameters = "exports, require, module, __filename, __dirname";
const program = new vm.Script(`(function (${parameters}) {${source.replace(/^#!/, "//")}\n})`, {
  filename: script,
});
// Evaluated in each context, so that a program can change nothing that the next board sees.
const standIn = new vm.Script(`"use strict"; (${runAsNode})`, { filename: "node:internal" });

const env = { ...process.env };
const shared = { TextDecoder, TextEncoder, performance, structuredClone };
const standard = vm.runInNewContext("Object.getOwnPropertyNames(globalThis)");
const nodeGlobals = Object.getOwnPropertyNames(globalThis).filter((key) => !standard.includes(key));
const giveUp = () => process.exit(1);

/** Node's own console, but for `trace`, which would show our calls. @type {(...streams: any[]) => object} */
function makeConsole(stdout, stderr) {
  const { trace, ...methods } = new Console({
    stdout,
    stderr,
    ignoreErrors: false,
    colorMode: false,
  });
  return methods;
}

function newContext() {
  // Without this option, which older versions lack, global variables are much slower.
  const context = vm.createContext(vm.constants?.DONT_CONTEXTIFY);
  for (const key of nodeGlobals) {
    /** @param {unknown} value */
    const set = (value) => Object.defineProperty(context, key, { value, writable: true });
    Object.defineProperty(context, key, { get: giveUp, set, configurable: true });
  }
  return Object.assign(context, shared);
}

async function runBoard() {
  const input = fs.readFileSync(path.join(streams, "stdin"), "utf8");
  const outputs = ["stdout", "stderr"].map((name) => fs.openSync(path.join(streams, name), "a"));
  const context = newContext();
  /** @type {typeof runAsNode} */
  const run = standIn.runInContext(context);
  const code = await run(program.runInContext(context), {
    input,
    script,
    files: { [script]: source, ...Object.fromEntries(inputFiles.map((file) => [file, input])) },
    write: (descriptor, text) => fs.writeSync(outputs[descriptor - 1], text),
    unsupported: giveUp,
    onInexact: giveUp,
    wait: (milliseconds) => (milliseconds > 0 ? setTimeout(milliseconds) : setImmediate()),
    onUnhandledRejection: (crash) =>
      process.removeAllListeners("unhandledRejection").on("unhandledRejection", crash),
    makeConsole,
    util: { format, inspect },
    memoryUsage: process.memoryUsage,
    env,
  });
  for (const output of outputs) fs.closeSync(output);
  return code;
}

fs.writeSync(1, "0 0 0\n");
while (fs.readSync(0, Buffer.alloc(1)) > 0) {
  const before = process.cpuUsage();
  const code = await runBoard();
  const { user, system } = process.cpuUsage(before);
  fs.writeSync(1, `${code} ${user + system} ${1024 * process.resourceUsage().maxRSS}\n`);
}
