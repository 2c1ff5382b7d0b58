// The sandbox's side of the Python runner.

import runScript from "../../../../src/teach/languages/python/run_script.py?raw";
import { slowdownOf } from "../calibrate.ts";
import { type Code, filesFor, type Reply, type Request } from "../interpreter.ts";
import type { Job } from "../program.ts";
import { serve } from "../serve.ts";
import { Disk } from "./disk.ts";
import { type Ending, type Files, Machine } from "./machine.ts";
import driver from "./pyodide_driver.py?raw";
import unsupported from "./unsupported.py?raw";

/** What the driver's `fixed_loop` takes in CPython on a desktop computer. */
const LOOP_MILLISECONDS = 4;

const SIGSEGV = 11;

let machine: Machine;
let disk: Disk;
/** The text that the saved state holds compiled. */
let compiled: string | undefined;

async function load(files: Files): Promise<void> {
  machine = await Machine.load(files);
  disk = new Disk(machine.pyodide.FS, (end) => machine.stop(end));
  disk.reset({}, "");
  machine.pyodide.FS.writeFile("run_script.py", runScript);
  machine.pyodide.FS.writeFile("_driver.py", driver);
  machine.pyodide.FS.writeFile("_unsupported.py", unsupported);
  if (call("install()") || call("install()", Infinity, "_unsupported"))
    throw new Error(disk.errors.text());
  machine.save();
}

/** Calls a function of one of our modules. */
function call(expression: string, seconds?: number, module = "_driver"): Ending | undefined {
  return machine.execute(`__import__("${module}").${expression}`, seconds);
}

function compile({ name, source }: Code): string {
  if (source === compiled) return "";
  disk.reset({ [name]: source }, "");
  machine.restore();
  if (call(`prepare(${JSON.stringify(name)})`)) {
    return disk.errors.text() || "SyntaxError: the program is too deeply nested";
  }
  machine.save();
  compiled = source;
  return "";
}

/** `cachesInPython` is for a second try, as it is slower. */
function run(code: Code, job: Job, cachesInPython = false): Reply {
  const error = compile(code);
  if (error) throw new Error(error);
  disk.reset(filesFor(code, job), job.input, job.outputLimit);
  machine.restore();
  machine.memoryLimit = job.memoryLimit;
  if (cachesInPython) call("cache_in_python()");

  const start = performance.now();
  let ending = call(`run()`, job.seconds);
  const seconds = (performance.now() - start) / 1000;
  const overflows = ending?.code === SIGSEGV && ending.end === "signal";
  if (overflows) ending = call("report_overflow()", job.seconds);
  const output = disk.output.text();
  const errors = disk.errors.text();
  const reply: Reply = {
    ...(ending ?? { end: "exit", code: 0 }),
    ...(overflows && ending?.code === 2 && { code: 1, caveat: "shallow-stack" }),
    output,
    errors,
    seconds,
    written: disk.written(),
    unsupported: disk.unsupported,
  };
  if (!reply.caveat || cachesInPython || !code.source.includes("cache")) return reply;
  const again = run(code, job, true);
  // A recursion that fills the memory would overflow any stack.
  return again.end === "out-of-memory" ? { ...reply, caveat: undefined } : again;
}

serve((request: Request | { kind: "load"; files: Files }) => {
  switch (request.kind) {
    case "load":
      return load(request.files);
    case "compile":
      return { compileError: compile(request.code) };
    case "calibrate":
      machine.restore();
      return slowdownOf(() => call("fixed_loop()"), LOOP_MILLISECONDS);
    case "run":
      return run(request.code, request.job);
  }
});
