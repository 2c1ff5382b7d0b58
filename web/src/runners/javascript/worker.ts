// The sandbox's side of the JavaScript runner.

import * as node from "virtual:node-names";
import { runAsNode } from "../../../../src/teach/languages/javascript/node.js";
import { slowdownOf } from "../calibrate.ts";
import { type Code, type Compiled, filesFor, type Reply, type Request } from "../interpreter.ts";
import type { Feature, Job } from "../program.ts";
import { moduleUrl } from "../sandbox.ts";
import { serve } from "../serve.ts";
import { Stream } from "../stream.ts";
import { makeConsole } from "./console.ts";
import { crashText, syntaxErrorText } from "./errors.ts";
import { keepOnlyStandardGlobals, saveGlobals, watchGlobals } from "./globals.ts";
import { format, inspect } from "./util.ts";

const PARAMETERS = "exports, require, module, __filename, __dirname";

/** What `fixedLoop` takes in Node on a desktop computer. */
const LOOP_MILLISECONDS = 5;

/** A browser does not tell how much memory is in use. */
const NO_MEMORY = { rss: 0, heapTotal: 0, heapUsed: 0, external: 0, arrayBuffers: 0 };

/** Chromium's and Firefox's words for an `import()` that failed, as every one does here. */
const FAILED_IMPORT = /^TypeError: .*(module specifier|bare specifier|dynamically imported)/;

// These are taken before the globals are removed, or a program replaces them.
// biome-ignore lint/security/noGlobalEval: running the learner's code is this worker's job
const evaluate = globalThis.eval;
const setTimer = setTimeout.bind(globalThis);
const now = performance.now.bind(performance);
const encoder = new TextEncoder();
const tasks = new MessageChannel();

let onError: (event: ErrorEvent) => void = () => {};
let onRejection: (reason: unknown) => void = () => {};
addEventListener("error", (event) => {
  event.preventDefault();
  onError(event);
});
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  onRejection(event.reason);
});

/** Unlike a timer, a message has no least delay, and is not held back in a hidden tab. */
function nextTask(): Promise<unknown> {
  return new Promise((resolve) => {
    tasks.port1.onmessage = resolve;
    tasks.port2.postMessage(null);
  });
}

async function wait(milliseconds: number): Promise<void> {
  if (milliseconds > 0) await new Promise((resolve) => setTimer(resolve, milliseconds));
  // A rejection is reported in a task of its own, which may come after the first of these.
  await nextTask();
  await nextTask();
}

function bodyOf({ source }: Code): string {
  return source.replace(/^\uFEFF?(#!.*)?/, "");
}

/** The program as a function, on the same lines. */
function wrapped(code: Code): string {
  return `(function (${PARAMETERS}) {${bodyOf(code)}\n})\n//# sourceURL=${code.name}`;
}

/** Parses a script. Chromium gives the line of a syntax error only if nothing catches it. */
function parse(script: string): Promise<ErrorEvent> {
  return new Promise((resolve) => {
    onError = resolve;
    setTimer(() => evaluate(`throw null;${script}`));
  });
}

/** Whether Node would run the code as an ES module, which has no `require` of its own. */
async function isModule(code: Code): Promise<boolean> {
  if (/\brequire\(/.test(code.source) && !code.source.includes("createRequire")) return false;
  // Our import cannot be found, so the module is parsed and never runs.
  const url = moduleUrl(`import "nothing";${bodyOf(code)}`, code.name);
  return import(/* @vite-ignore */ url).catch((error) => error.name !== "SyntaxError");
}

async function compile(code: Code): Promise<Compiled> {
  try {
    new Function(PARAMETERS, bodyOf(code));
    return {};
  } catch (error) {
    if (await isModule(code)) return { unsupported: "es-modules" satisfies Feature };
    // Our own brackets hide where the program's are unpaired. But only within them may it return.
    let event = await parse(bodyOf(code));
    if (!event.error || /\breturn\b/.test(event.message)) event = await parse(wrapped(code));
    return { compileError: syntaxErrorText(event.error ?? error, event.lineno, code) };
  }
}

/** The last program, which is kept so that the engine need not optimise it again. */
let last: { source: string; main: () => void } | undefined;

/** The first thing of Node's that this run has found missing. */
let unsupported: string | undefined;

function noteUnsupported(what: string): void {
  unsupported ??= what;
}

async function run(code: Code, job: Job): Promise<Reply> {
  if (last?.source !== code.source) last = { source: code.source, main: evaluate(wrapped(code)) };
  const { main } = last;
  const output = new Stream("output", job.outputLimit);
  const errors = new Stream("errors", job.outputLimit);
  const written = new Map<string, string>();
  unsupported = undefined;
  const start = now();
  const exitCode = await runAsNode(main, {
    input: job.input,
    script: code.name,
    files: filesFor(code, job),
    write(descriptor, text) {
      (descriptor === 1 ? output : errors).write(encoder.encode(text));
      if (output.isFlooded && descriptor === 1) throw new Error("too much output");
    },
    onFileWritten: (name, text) => written.set(name, text),
    describe(error) {
      const text = crashText(error, code.name);
      if (FAILED_IMPORT.test(text)) noteUnsupported("import()");
      return text;
    },
    unsupported: noteUnsupported,
    members: node.members,
    makeConsole: (stdout, stderr) => makeConsole(stdout, stderr, code.name),
    util: { format, inspect },
    memoryUsage: () => NO_MEMORY,
    wait,
    onUnhandledRejection: (crash) => {
      onRejection = crash;
    },
  });
  const seconds = (now() - start) / 1000;
  const needsRestart = !restoreGlobals();
  const end = output.isFlooded ? "flooded" : "exit";
  const streams = { output: output.text(), errors: output.isFlooded ? "" : errors.text() };
  return {
    end,
    code: exitCode,
    ...streams,
    seconds,
    written: [...written],
    needsRestart,
    unsupported,
  };
}

/** Does what a search does: calls, indexing and arithmetic. */
const taken = new Uint8Array(64);
function fixedLoop(depth = 19): number {
  let count = 1;
  for (let index = 0; index < depth; index++) {
    if (taken[index + depth]) continue;
    taken[index + depth] = 1;
    count += fixedLoop(index);
    taken[index + depth] = 0;
  }
  return count;
}

serve((request: Request) => {
  switch (request.kind) {
    case "compile":
      return compile(request.code).finally(restoreGlobals);
    case "calibrate":
      return slowdownOf(fixedLoop, LOOP_MILLISECONDS);
    case "run":
      return run(request.code, request.job);
  }
});

const standardObjects = keepOnlyStandardGlobals();
watchGlobals(node.globals, (name) => {
  noteUnsupported(name);
  throw new Error(`${name} is not available here`);
});
const restoreGlobals = saveGlobals(standardObjects);
