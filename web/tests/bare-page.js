// A bare page for the runners' tests, which offers them and the judge without a screen.

import init from "../generated/bishops_web.js";
import { judge } from "../src/judge.ts";
import { build as c } from "../src/runners/clang.ts";
import { build as js } from "../src/runners/javascript.ts";
import { DownloadError } from "../src/runners/program.ts";
import { build as py } from "../src/runners/python.ts";
import { Sandbox } from "../src/runners/sandbox.ts";

const watcher = () => ({ onProgress() {}, signal: new AbortController().signal });

/** Builds a program, with the options of a `BuildRequest`. */
function buildWith(language, source, options) {
  const request = { name: `main.${language}`, source, memoryLimit: 128 << 20, ...watcher() };
  return { py, js, c, cpp: c }[language]({ ...request, ...options });
}

Object.assign(globalThis, {
  DownloadError,
  Sandbox,
  buildWith,

  /** The compile error, or a run for each job. */
  async runAll(language, source, jobs = [{}]) {
    const program = await buildWith(language, source);
    if (program.compileError) return program.compileError;
    const runs = [];
    for (const job of jobs) runs.push(await program.run({ input: "", seconds: 60, ...job }));
    program.close();
    return runs;
  },

  async judgeCode(language, source, timeLimit) {
    await init();
    const judgement = await judge({ language, source, timeLimit, ...watcher() });
    const report = new DOMParser().parseFromString(judgement.html("en"), "text/html");
    const { verdict, lines } = judgement;
    return { verdict, lines: [...lines], text: report.body.textContent };
  },
});
