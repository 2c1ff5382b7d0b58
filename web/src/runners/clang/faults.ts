// Turns what stops a program in wasm into the signal that Linux would send, and into the words of
// the sanitizers, which the judge knows how to read (src/teach/judge/diagnosis/).

export const SIGILL = 4;
export const SIGABRT = 6;
export const SIGFPE = 8;
export const SIGSEGV = 11;

/** Stops the program. The message is what a checked run says of it. */
export class Fault extends Error {
  readonly signal: number;

  constructor(signal: number, message = "") {
    super(message);
    this.signal = signal;
  }
}

/** The fault for an error of the engine's, each of which words them in its own way. */
export function faultOf(error: Error, isStackFull: boolean): Fault {
  if (error instanceof Fault) return error;
  const fault = (signal: number, name: string) =>
    Object.assign(new Fault(signal, `ERROR: AddressSanitizer: ${name}`), { stack: error.stack });
  const { message } = error;
  if (isStackFull || /call stack|recursion/i.test(message)) return fault(SIGSEGV, "stack-overflow");
  if (/by zero|unrepresentable|integer overflow/i.test(message)) return fault(SIGFPE, "FPE");
  return /unreachable/i.test(message) ? fault(SIGILL, "ILL") : fault(SIGSEGV, "SEGV");
}

/** Where in the wasm file each call under way was, the innermost first. */
export function offsetsOf(error: Error): number[] {
  const frames = error.stack?.matchAll(/wasm-function\[\d+\]:(0x\w+)/g) ?? [];
  return Array.from(frames, ([, offset]) => Number(offset));
}

export function readText(memory: WebAssembly.Memory, address: number): string {
  const bytes = new Uint8Array(memory.buffer, address);
  return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
}

/** What a checked build calls when a check fails. The layouts are those of LLVM's ubsan_handlers.h. */
export function checkHandlers(memory: () => WebAssembly.Memory): WebAssembly.ModuleImports {
  const word = (address: number) => new DataView(memory().buffer).getUint32(address, true);
  const fail = (check: number, what: string): never => {
    const place = `${readText(memory(), word(check))}:${word(check + 4)}:${word(check + 8)}`;
    throw new Fault(SIGABRT, `${place}: runtime error: ${what}`);
  };
  const typeName = (check: number) => readText(memory(), word(check + 12) + 4);
  return {
    __ubsan_handle_out_of_bounds_abort(check: number, value: number) {
      // The type's second half holds the logarithm of its width. A wide index is passed by address.
      const isWide = word(word(check + 16)) >>> 17 > 5;
      const index = isWide ? new DataView(memory().buffer).getBigInt64(value, true) : value;
      fail(check, `index ${index} out of bounds for type ${typeName(check)}`);
    },
    __ubsan_handle_type_mismatch_v1_abort: (check: number) =>
      fail(check, `use of null pointer of type ${typeName(check)}`),
    __ubsan_handle_missing_return: (check: number) =>
      fail(
        check,
        "execution reached the end of a value-returning function without returning a value",
      ),
  };
}
