// Pyodide as a machine whose memory can be saved and restored.
//
// All of Python's state is in that memory. So a restored copy is a fresh interpreter, however the
// last run ended, and a run can be stopped by throwing through it, which no `except` can catch.

import type { loadPyodide, PyodideAPI } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import type { Run } from "../program.ts";
import { moduleUrl } from "../sandbox.ts";

export type Files = Record<"glue" | "wasm" | "loader" | "library", Uint8Array<ArrayBuffer>>;

export type Ending = Pick<Run, "end" | "code">;

/** The parts of Pyodide's Emscripten module that we use. Numbers are addresses. */
interface Module {
  HEAPU8: Uint8Array;
  HEAP32: Int32Array;
  _PyRun_SimpleString(text: number): number;
  _Py_EMSCRIPTEN_SIGNAL_HANDLING: number;
  __Py_emscripten_signal_clock: number;
  _sbrk(change: 0): number;
  _emscripten_stack_get_end(): number;
  stackSave(): number;
  stackRestore(pointer: number): void;
  stringToNewUTF8(text: string): number;
}

/** Python's calls and loop turns between two looks at the clock. */
const STEPS_BETWEEN_CHECKS = 1000;

const SIGABRT = 6;
const SIGSEGV = 11;

class Stop {
  constructor(readonly end: Run["end"]) {}
}

export class Machine {
  /** In bytes. */
  memoryLimit = Infinity;
  readonly #module: Module;
  readonly #stackPointer: number;
  #saved: [start: number, bytes: Uint8Array][] = [];
  #deadline = Infinity;
  #lacksMemory = false;

  static async load(files: Files): Promise<Machine> {
    const decoder = new TextDecoder();
    const importFile = (name: "loader" | "glue") =>
      import(/* @vite-ignore */ moduleUrl(decoder.decode(files[name]), name));
    const load: typeof loadPyodide = (await importFile("loader")).loadPyodide;

    // Pyodide takes these two files only from `fetch`.
    const realFetch = fetch;
    globalThis.fetch = async (url) =>
      String(url).endsWith(".wasm")
        ? new Response(files.wasm, { headers: { "Content-Type": "application/wasm" } })
        : new Response(files.library);
    const pyodide = await load({
      indexURL: "file:///pyodide/",
      createPyodideModule: (await importFile("glue")).default,
      lockFileContents: JSON.stringify({ info, packages: {} }),
      jsglobals: {},
      // Otherwise `SystemExit` would be taken for a wish to look around.
      env: { PYTHONINSPECT: "" },
    });
    globalThis.fetch = realFetch;
    return new Machine(pyodide);
  }

  private constructor(readonly pyodide: PyodideAPI) {
    this.#module = Reflect.get(pyodide, "_module");
    this.#stackPointer = this.#module.stackSave();
    this.#watchClock();
    this.#watchMemory();
  }

  /** Python reads this property every few steps, to learn of a signal. */
  #watchClock(): void {
    const module = this.#module;
    module.HEAPU8[module._Py_EMSCRIPTEN_SIGNAL_HANDLING] = 1;
    Object.defineProperty(module, "Py_EmscriptenSignalBuffer", {
      get: () => {
        module.HEAP32[module.__Py_emscripten_signal_clock / 4] = STEPS_BETWEEN_CHECKS;
        if (this.#lacksMemory) this.stop("out-of-memory");
        if (performance.now() > this.#deadline) this.stop("out-of-time");
      },
    });
  }

  /** Emscripten asks for more than it needs, and for less if that is refused. */
  #watchMemory(): void {
    const { grow } = WebAssembly.Memory.prototype;
    const allows = (bytes: number): boolean => {
      this.#lacksMemory = bytes > this.memoryLimit;
      return !this.#lacksMemory;
    };
    WebAssembly.Memory.prototype.grow = function (pages: number) {
      if (!allows(this.buffer.byteLength + pages * 65536)) throw new RangeError("out of memory");
      return grow.call(this, pages);
    };
  }

  /** Keeps all that is in use. The C stack is empty between calls, and is left out. */
  save(): void {
    const module = this.#module;
    const parts = [
      [0, module._emscripten_stack_get_end()],
      [this.#stackPointer, module._sbrk(0)],
    ];
    this.#saved = parts.map(([start, end]) => [start, module.HEAPU8.slice(start, end)]);
  }

  restore(): void {
    for (const [start, bytes] of this.#saved) this.#module.HEAPU8.set(bytes, start);
    this.#module.stackRestore(this.#stackPointer);
  }

  /** Ends the running statement from within a call that it made. */
  stop(end: Run["end"]): never {
    throw new Stop(end);
  }

  /** Runs a Python statement. It gives nothing if that simply came to its end. */
  execute(statement: string, seconds = Infinity): Ending | undefined {
    this.#deadline = performance.now() + 1000 * seconds;
    this.#lacksMemory = false;
    let ending: Ending | undefined;
    try {
      const status = this.#module._PyRun_SimpleString(this.#module.stringToNewUTF8(statement));
      if (status !== 0) ending = { end: "exit", code: 1 };
    } catch (thrown) {
      ending = endingOf(thrown);
    }
    return this.#lacksMemory ? { end: "out-of-memory" } : ending;
  }
}

function endingOf(thrown: unknown): Ending {
  if (thrown instanceof Stop) return { end: thrown.end };
  const { name, status } = Object(thrown);
  if (name === "ExitStatus") return { end: "exit", code: status & 255 };
  // These are Chromium's and Firefox's names for an overflow of their own stack.
  const isOverflow = name === "RangeError" || name === "InternalError";
  return { end: "signal", code: isOverflow ? SIGSEGV : SIGABRT };
}
