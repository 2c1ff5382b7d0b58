// A bare page for clang.test.js, which offers the runner and the judge without a screen.

import init from "../generated/bishops_web.js";
import { judge } from "../src/judge.ts";
import { build } from "../src/runners/clang.ts";

const watcher = () => ({ onProgress() {}, signal: new AbortController().signal });

/** Builds a program, with the options of a `BuildRequest`. */
const buildWith = (name, source, options) =>
  build({ name, source, memoryLimit: 128 << 20, ...watcher(), ...options });

Object.assign(globalThis, {
  buildWith,

  /** Gives a run for each job, or throws the compile error. */
  async runAll(name, source, jobs) {
    const program = await buildWith(name, source);
    if (program.compileError) throw new Error(program.compileError);
    const runs = [];
    for (const job of jobs) runs.push(await program.run({ input: "", seconds: 60, ...job }));
    program.close();
    return runs;
  },

  async judgeCode(language, source) {
    await init();
    const judgement = await judge({ language, source, ...watcher() });
    const report = new DOMParser().parseFromString(judgement.html("en"), "text/html");
    const { verdict, lines } = judgement;
    return { verdict, lines: [...lines], text: report.body.textContent };
  },
});
