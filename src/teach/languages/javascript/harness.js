// Runs copies of a JavaScript program, all in this process. See bundle.rs for the protocol.

import { runAsNode } from "./node.js";

/** @param {string[]} sources */
// biome-ignore lint/correctness/noUnusedVariables: the bundle's last line calls it
async function run_cases(sources) {
  // Each copy replaces the globals, so what is needed of them is taken first.
  const [{ readFileSync, writeSync }, later] = [require("node:fs"), setImmediate];
  const util = require("node:util");
  // An edited copy may also assign to a class such as `Set`, which later copies need.
  const { assign } = Object;
  const classes = { Array, Boolean, Map, Math, Number, Object, Set, String, parseInt };
  const parameters = "bishops_step, exports, require, module, __filename, __dirname";
  let cases = readFileSync(0, "utf8");
  while (cases) {
    const line = cases.slice(0, cases.indexOf("\n") + 1);
    const [copy, steps, length] = line.split(" ").map(Number);
    const input = cases.slice(line.length, line.length + length);
    cases = cases.slice(line.length + length);

    let [stepsLeft, output] = [steps, ""];
    const step = () => {
      if (--stepsLeft < 0) throw "out of steps";
    };
    /** @param {unknown[]} values */
    const main = (...values) => new Function(parameters, sources[copy])(step, ...values);
    writeSync(1, "\x1e");
    const code = await runAsNode(main, {
      input,
      script: "main.js",
      files: Object.fromEntries(["BOARD_FILE", "dev/stdin"].map((file) => [file, input])),
      write(descriptor, text) {
        if (descriptor === 1) output += text;
      },
      unsupported() {},
      wait: () => new Promise((resolve) => later(resolve)),
      onUnhandledRejection() {},
      describe: () => "",
      makeConsole(stdout) {
        /** @param {unknown[]} values */
        const log = (...values) => stdout.write(`${util.format(...values)}\n`);
        const quiet = "error warn time timeEnd timeLog table dir assert".split(" ");
        return { ...Object.fromEntries(quiet.map((name) => [name, () => {}])), log, info: log };
      },
      util,
      memoryUsage: () => ({}),
    });
    assign(globalThis, classes);
    writeSync(1, `${output}\x1f${stepsLeft < 0 ? 2 : Math.min(code, 1)}`);
  }
}
