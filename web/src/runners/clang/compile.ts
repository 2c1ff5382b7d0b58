// Builds a program as the command does (src/cli/runner/build/native.rs), but for wasm.

import type { commands, Tree } from "@yowasp/clang";
import allHeaders from "../../../../src/teach/languages/c/stdc++.h?raw";
import type { BuildRequest } from "../program.ts";
import checks from "./checks.h?raw";
import exceptions from "./exceptions.cpp?raw";
import { FORMAT_WARNINGS, mayHaveWrongFormats, withFormatsMended } from "./formats.ts";
import gccHeader from "./gcc.h?raw";
import gets from "./gets.c?raw";
import { emptyHeaders } from "./unsupported.ts";

/** All that decides what is built. */
export interface Recipe {
  /** `main.c` or `main.cpp`. */
  name: string;
  source: string;
  /** The year of the C++ standard. */
  standard: number;
  /** In bytes. */
  stack: number;
  /**
   * Whether a header of libc++ brings in no more of the others than it must. That is faster, and a
   * global such as `visit` then clashes with no name that GCC's headers would have left out.
   */
  isLean: boolean;
  /** The headers that the learner's C++ starts with. They are compiled once, for all its builds. */
  headers: string[];
  mode: BuildRequest["mode"];
}

type Tool = "clang" | "clang++";

export type Binary = Uint8Array<ArrayBuffer>;
export type Built = { wasm: Binary } | { compileError: string; unsupported?: string };

/** Silencing every warning also lets through the old C that GCC only warns of. */
const COMMON = `-Wno-everything -DONLINE_JUDGE -DBOJ -fno-finite-loops -fno-color-diagnostics -I empty
  -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL`;
const CPP = "-fwasm-exceptions -idirafter fallback";

/** A precompiled header is used under other options of optimisation and checking than its own. */
const PRECOMPILE = "-O2 -fpch-instantiate-templates -x c++-header first.h";
const PRECOMPILED = "-include-pch first.pch -Xclang -fno-validate-pch";

/** A program that does not compile is tried in up to four ways. Each has a header of up to 25 MB. */
const MOST_PRECOMPILED = 4;

/** The stack lies lowest, so that an overflow leaves the memory and traps. */
const LINK = `-lwasi-emulated-process-clocks -lwasi-emulated-signal -lc-printscan-long-double
  -Wl,--stack-first,--export=__stack_pointer
  -Wl,--wrap=sbrk,--wrap=abort,--wrap=pthread_create,--allow-undefined-file=imports.txt`;

/** What execute.ts supplies. Any other undefined function is an error, as at the contest. */
const IMPORTS = `__wrap_sbrk __wrap_abort __wrap_pthread_create system
  __ubsan_handle_out_of_bounds_abort __ubsan_handle_type_mismatch_v1_abort
  __ubsan_handle_missing_return`;

const PLAIN = "-O2 -Wl,--strip-debug";
const QUICK = "-O0 -Wl,--strip-debug -ferror-limit=0 -fno-caret-diagnostics";
const CHECKED = `-O0 -gline-tables-only -fsanitize=array-bounds,null,return
  -fno-sanitize-recover=all -fno-sanitize-link-runtime`;

const words = (text: string): string[] => text.trim().split(/\s+/);

export class Compiler {
  #tools: typeof commands;
  #exceptions?: Tree[string];
  #precompiled = new Map<string, Built>();

  constructor(tools: typeof commands) {
    this.#tools = tools;
  }

  async compile(recipe: Recipe): Promise<Built> {
    const { name, source, stack, mode } = recipe;
    const files: Tree = { [name]: source, "imports.txt": words(IMPORTS).join("\n") };
    files.empty = emptyHeaders(source);
    const isC = name.endsWith(".c");
    const tool = isC ? "clang" : "clang++";
    const reading = isC ? `${COMMON} -std=gnu11` : await this.#prepareCpp(recipe, files);
    if (mayHaveWrongFormats(source)) {
      const { made, said } = await this.#run(tool, `${reading} ${FORMAT_WARNINGS} ${name}`, files);
      if (made) files[name] = withFormatsMended(source, said);
    }

    files["gets.c"] = gets;
    if (!isC) files["exceptions.o"] = this.#exceptions ??= await this.#compileExceptions();
    const ours = isC ? (source.includes("gets") ? "gets.c" : "") : "exceptions.o";
    const making = { contest: PLAIN, like: PLAIN, quick: QUICK, checked: CHECKED }[mode];
    const options = `${reading} ${making} ${LINK} -Wl,-z,stack-size=${stack} ${name} ${ours}`;
    return withMain(await this.#make(tool, options, files));
  }

  /** Adds the files that C++ needs, and gives its options. Most of a compile is reading headers. */
  async #prepareCpp({ standard, isLean, headers, mode }: Recipe, files: Tree): Promise<string> {
    const lean = isLean ? "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES" : "";
    const options = `${COMMON} ${CPP} -std=gnu++${standard} ${lean}`;
    const includes = headers.map((header) => `#include <${header}>\n`).join("");
    files.fallback = { bits: { "stdc++.h": allHeaders } };
    files["mode.h"] = `const bool bishops_is_checked = ${mode === "checked"};`;

    const key = options + includes;
    const first = { ...files, "first.h": checks + gccHeader + includes };
    const built =
      this.#precompiled.get(key) ??
      (await this.#make("clang++", `${options} ${PRECOMPILE}`, first));
    this.#precompiled = new Map([...this.#precompiled.set(key, built)].slice(-MOST_PRECOMPILED));
    if ("wasm" in built) {
      Object.assign(files, first, { "first.pch": built.wasm });
      return `${options} ${PRECOMPILED} -include mode.h`;
    }
    // The error, such as a misspelt header, must come from the learner's own line.
    files["first.h"] = checks + gccHeader;
    return `${options} -include first.h -include mode.h`;
  }

  /** The file and the line of each offset in a checked build. */
  async locate(wasm: Binary, offsets: number[]): Promise<string[]> {
    const { text, stream } = collector();
    const addresses = offsets.map((offset) => (offset - startOfCode(wasm)).toString(16));
    const streams = { stdout: stream, decodeASCII: false };
    await this.#tools.addr2line(["-e", "main", ...addresses], { main: wasm }, streams);
    return text()
      .replace(/^\/(?=main)/gm, "")
      .trimEnd()
      .split("\n");
  }

  async #compileExceptions(): Promise<Binary> {
    const options = "-c -O1 -fwasm-exceptions exceptions.cpp";
    const built = await this.#make("clang++", options, { "exceptions.cpp": exceptions });
    if ("compileError" in built) throw new Error(built.compileError);
    return built.wasm;
  }

  async #make(tool: Tool, options: string, files: Tree): Promise<Built> {
    const { made, said } = await this.#run(tool, `${options} -o main`, files);
    return made ? { wasm: made.main as Binary } : { compileError: said };
  }

  /** `made` is all the files, unless clang failed. */
  async #run(tool: Tool, options: string, files: Tree): Promise<{ made?: Tree; said: string }> {
    const { text, stream } = collector();
    try {
      const streams = { stdout: stream, stderr: stream, decodeASCII: false };
      return { made: await this.#tools[tool](words(options), files, streams), said: text() };
    } catch (error) {
      // Anything but an exit code is the compiler's own failure, and no verdict.
      if (!(error instanceof Error && "code" in error)) throw error;
      return { said: text() };
    }
  }
}

/** The C library needs `main` only weakly, so without one the linker makes a stub that traps. */
function withMain(built: Built): Built {
  const isStub =
    "wasm" in built && new TextDecoder().decode(built.wasm).includes("undefined_weak:main");
  return isStub ? { compileError: "wasm-ld: error: undefined symbol: main\n" } : built;
}

/** Engines count offsets from the start of the file, and DWARF from that of its code section. */
function startOfCode(wasm: Binary): number {
  const HEADER_BYTES = 8;
  const CODE_SECTION = 10;
  for (let at = HEADER_BYTES; ; ) {
    const section = wasm[at++];
    let size = 0;
    for (let shift = 0, byte = 128; byte >= 128; shift += 7) {
      byte = wasm[at++];
      size |= (byte & 127) << shift;
    }
    if (section === CODE_SECTION) return at;
    at += size;
  }
}

function collector(): { text(): string; stream(bytes: Uint8Array | null): void } {
  const decoder = new TextDecoder();
  let text = "";
  return {
    text: () => text,
    stream(bytes) {
      if (bytes) text += decoder.decode(bytes, { stream: true });
    },
  };
}
