// A bare page for the runners' tests, which offers them and the judge without a screen.

import init, { javaNames } from "../generated/bishops_web.js";
import { judge } from "../src/judge.ts";
import { build as c } from "../src/runners/clang/index.ts";
import { build as java } from "../src/runners/java/index.ts";
import { build as js } from "../src/runners/javascript/index.ts";
import { DownloadError, UnsupportedError } from "../src/runners/program.ts";
import { build as py } from "../src/runners/python/index.ts";
import { Sandbox } from "../src/runners/sandbox.ts";

const library = init();
const watcher = () => ({ onProgress() {}, signal: new AbortController().signal });

/** Builds a program, with the options of a `BuildRequest`. */
async function buildWith(language, source, options) {
  await library;
  const request = { name: `main.${language}`, source, mode: "contest", ...watcher() };
  return { py, java, js, c, cpp: c }[language]({ ...request, ...options });
}

const JOB = { input: "", files: [], seconds: 60, memoryLimit: 128 << 20, outputLimit: 16 << 20 };

Object.assign(globalThis, {
  JOB,
  DownloadError,
  Sandbox,
  buildWith,
  namesOf: (source) => library.then(() => javaNames(source)),

  /** The compile error, or a run for each job. */
  async runAll(language, source, jobs = [{}], mode = "contest") {
    const like = await buildWith(language, source);
    const program = mode === "contest" ? like : await buildWith(language, source, { mode, like });
    if (!program) return null;
    if (program.compileError) return program.compileError;
    const runs = [];
    for (const job of jobs) runs.push(await program.run({ ...JOB, ...job }));
    program.close();
    return runs;
  },

  /** What the page lacks for this program, or else its compile error or all that it prints. */
  async outcomeOf(language, source) {
    try {
      const runs = await globalThis.runAll(language, source);
      return typeof runs === "string" ? runs : runs[0].output + runs[0].errors;
    } catch (error) {
      if (!(error instanceof UnsupportedError)) throw error;
      return `unsupported: ${error.what}`;
    }
  },

  async judgeCode(language, source, timeLimit) {
    await library;
    const judgement = await judge({ language, source, timeLimit, ...watcher() });
    const html = judgement.report.en.map((part) => part.html ?? part.text).join("");
    const report = new DOMParser().parseFromString(html, "text/html");
    const { verdict, lines } = judgement;
    return { verdict, lines, text: report.body.textContent };
  },
});
