// Runs a built program once, in a fresh instance.

import { ConsoleStdout, OpenFile, WASI, wasi } from "@bjorn3/browser_wasi_shim";
import type { Feature, Job, Run } from "../program.ts";
import { Stream } from "../stream.ts";
import { checkHandlers, Fault, faultOf, offsetsOf, readText, SIGABRT, SIGSEGV } from "./faults.ts";
import { Folder } from "./folder.ts";

export type Task = Job & { checked: boolean };

export interface Outcome extends Run {
  /** With a crash come the places in the wasm file of the calls that led to it. */
  offsets?: number[];
  /** The message of an `UnsupportedError`. */
  unsupported?: string;
}

type Ending = Pick<Outcome, "end" | "code" | "offsets">;
type Exports = { memory: WebAssembly.Memory; __stack_pointer: WebAssembly.Global; _start(): void };

const PAGE = 65536;

/**
 * Address 0 is ordinary memory in wasm, but Linux kills a program that touches it. So we fill the
 * first page with a pointer that traps, and take any change to that page for a crash.
 */
const WILD_POINTER = 0xaaaaaaaa;

class LimitReached extends Error {
  readonly end: Run["end"];

  constructor(end: Run["end"]) {
    super(end);
    this.end = end;
  }
}

/** A stream that is no terminal, so that the C library buffers it as at the contest. */
class Pipe extends ConsoleStdout {
  constructor(stream: Stream) {
    super((bytes) => {
      stream.write(bytes);
      if (stream.isFlooded) throw new LimitReached("flooded");
    });
  }

  override fd_fdstat_get(): { ret: number; fdstat: wasi.Fdstat } {
    const fdstat = new wasi.Fdstat(wasi.FILETYPE_UNKNOWN, 0);
    fdstat.fs_rights_base = BigInt(wasi.RIGHTS_FD_WRITE);
    return { ret: 0, fdstat };
  }
}

export async function execute(module: WebAssembly.Module, task: Task): Promise<Outcome> {
  const output = new Stream("output", task.outputLimit);
  const errors = new Stream("errors", task.outputLimit);
  const say = (line: string) => errors.write(new TextEncoder().encode(`${line}\n`));
  const folder = new Folder(task.input, task.files);
  const descriptors = [new OpenFile(folder.input), new Pipe(output), new Pipe(errors), folder.root];
  const system = new WASI(["main"], [], descriptors, { debug: false });

  let heapSize = 0;
  let exception: Fault | undefined;
  let unsupported: string | undefined;
  const env = {
    ...checkHandlers(() => memory),
    __wrap_sbrk(bytes: number): number {
      heapSize += bytes >>> 0;
      if (heapSize > task.memoryLimit) throw new LimitReached("out-of-memory");
      return bytes ? memory.grow(bytes / PAGE) * PAGE : memory.buffer.byteLength;
    },
    __wrap_abort() {
      throw new Fault(SIGABRT);
    },
    __wrap_pthread_create() {
      unsupported = "threads" satisfies Feature;
      throw new Fault(SIGABRT);
    },
    // As when the shell finds no `pause`.
    system: () => 127 << 8,
    note_exception(type: number, text: number) {
      const name = readText(memory, type);
      const what = readText(memory, text);
      const message = `terminate called after throwing an instance of '${name}'`;
      exception = new Fault(SIGABRT, what ? `${message}\n  what():  ${what}` : message);
    },
  };
  const instance = await WebAssembly.instantiate(module, {
    env,
    wasi_snapshot_preview1: system.wasiImport,
  });
  const exports = instance.exports as Exports;
  const { memory } = exports;
  const firstPage = () => new Uint32Array(memory.buffer, 0, PAGE / 4);
  firstPage().fill(WILD_POINTER);

  const stoppedBy = (error: unknown): Ending => {
    if (error instanceof LimitReached) return { end: error.end };
    // What C++ throws is no `Error`.
    const fault =
      error instanceof Error ? faultOf(error, exports.__stack_pointer.value < PAGE) : exception;
    if (!fault) throw error;
    if (fault.message && (task.checked || fault === exception)) say(fault.message);
    return { end: "signal", code: fault.signal, offsets: offsetsOf(fault) };
  };

  const statics = [exports.__stack_pointer.value, memory.buffer.byteLength] as const;
  let ending: Ending;
  const began = performance.now();
  try {
    ending = { end: "exit", code: system.start({ exports }) & 255 };
  } catch (error) {
    ending = stoppedBy(error);
  }
  const seconds = (performance.now() - began) / 1000;
  if (ending.end !== "signal" && firstPage().some((word) => word !== WILD_POINTER)) {
    ending = { end: "signal", code: SIGSEGV };
  }
  const mayBeOver = statics[1] - statics[0] + heapSize > task.memoryLimit;
  if (mayBeOver && bytesInUse(memory, ...statics) + heapSize > task.memoryLimit) {
    ending = { end: "out-of-memory" };
  }
  return {
    ...ending,
    caveat: mayBeOver && ending.end !== "out-of-memory" ? "static-memory" : undefined,
    output: output.text(),
    errors: errors.text(),
    seconds,
    written: folder.written(),
    unsupported,
  };
}

/**
 * Linux counts only those pages of static arrays that a program has written. This is an estimate
 * from a sample of them, which misses those that hold only zeros.
 */
function bytesInUse({ buffer }: WebAssembly.Memory, from: number, to: number): number {
  const SAMPLES = 256;
  const LINUX_PAGE = 4096;
  const stride = Math.floor((to - from) / SAMPLES);
  const pages = Array.from({ length: SAMPLES }, (_, at) => {
    const start = from + at * stride;
    return new Int32Array(buffer, start - (start % LINUX_PAGE), LINUX_PAGE / 4);
  });
  return stride * pages.filter((page) => page.some(Boolean)).length;
}
