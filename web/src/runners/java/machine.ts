// A Java virtual machine that runs the JDK's own compiler and library. docs/java.md has the outline.

import type { Job, Run } from "../program.ts";
import { type ClassFile, Reader } from "./class-file.ts";
import {
  type ClassFiles,
  type Implementation,
  library,
  linker,
  load,
  type Method,
  program,
} from "./classes.ts";
import { Halt, UnsupportedUse, unsupported } from "./endings.ts";
import { prepareForOverflow } from "./exceptions.ts";
import { FILES, printed, resetFiles } from "./files.ts";
import { limitMemory } from "./memory.ts";
import { LANGUAGE, type Natives, nothing, runMain } from "./natives.ts";
import { call, fromJava, initialize, toJava } from "./objects.ts";
import { REFLECTION } from "./reflection.ts";
import { newMainThread, runAs, stack, THREADS } from "./threads.ts";
import { translate } from "./translator.ts";
import { PRIMITIVES, type Value } from "./types.ts";

export interface Source {
  /** What errors call it, and the name that Java needs it to have. */
  name: string;
  file: string;
  text: string;
  /** Further ones for javac, each after a space. */
  options: string;
}

export type Compiled = { classes: ClassFiles } | { compileError: string };

/** `unsupported` is what the program needs and we lack. */
export type Outcome = Run & { unsupported?: string };

/** Joining strings in the old way is faster here. */
const OPTIONS = "-proc:none -nowarn -XDstringConcat=inline";
const NO_INPUT = { input: "", files: [], outputLimit: 16 << 20, memoryLimit: Infinity };

const packages = new Map<string, string[]>();
let compiled: ClassFiles;

const COMPILER: Natives = {
  "bishops/Javac": {
    read: (name) => new Int8Array(library.files.get(fromJava(name)) ?? []),
    namesIn: (folder) => toJava(packages.get(fromJava(folder))?.join(" ") ?? ""),
    write: (name, bytes) => compiled.set(fromJava(name), new Uint8Array(bytes)),
  },
  "com/sun/tools/javac/api/ClientCodeWrapper": { isTrusted: () => 1 },
  "com/sun/tools/javac/file/PathFileObject": { "<clinit>": nothing },
  "com/sun/tools/javac/api/BasicJavacTask": { "initPlugins initDocLint": nothing },
};

const natives = new Map<string, Implementation>();
for (const table of [LANGUAGE, REFLECTION, THREADS, FILES, COMPILER]) {
  for (const [owner, methods] of Object.entries(table)) {
    for (const [names, native] of Object.entries(methods)) {
      for (const name of names.split(" ")) natives.set(`${owner}.${name}`, native);
    }
  }
}

function implement(method: Method): Implementation {
  const { owner, member } = method;
  const name = `${owner.name}.${member.name}`;
  const native = natives.get(name + member.descriptor) ?? natives.get(name);
  if (native) return native;
  const file = owner.declaration as ClassFile;
  const code = file.code(member);
  if (code) return translate(method, file, code);
  if (["registerNatives", "initIDs"].includes(member.name)) return nothing;
  return () => unsupported(name);
}

/** `pack` is what `Pack.java` wrote, unzipped. */
export function boot(pack: Uint8Array): void {
  const reader = new Reader(new DataView(pack.buffer, pack.byteOffset), 0);
  while (reader.at < pack.length) {
    const name = reader.text();
    library.files.set(name, pack.subarray(reader.skip(reader.s4()), reader.at));
    const folder = name.replace(/\/?[^/]*$/, "");
    if (!packages.get(folder)?.push(name)) packages.set(folder, [name]);
  }
  linker.implement = implement;

  // The browser's arrays become Java's, with the methods of `Object`.
  const methods = load("java/lang/Object").methods;
  const adopt = (prototype: Value): void => {
    for (const [key, method] of methods)
      prototype[key] = (...values: Value[]) => method.run(...values);
  };
  adopt(Array.prototype);
  for (const [type, { array }] of Object.entries(PRIMITIVES)) {
    if (array) adopt(Object.assign(array.prototype, { class: load(`[${type}`) }));
  }

  resetFiles(NO_INPUT);
  initialize(load("java/lang/String"));
  newMainThread();
  call("java/lang/System", "initPhase1()V");
  call("jdk/internal/misc/VM", "initLevel(I)V", 4);
}

/** Runs `body` as a process would: in a main thread, with fresh streams and statics. */
function execute(job: typeof NO_INPUT | Job, body: () => void): Outcome {
  resetFiles(job);
  limitMemory(Infinity);
  for (const type of program.classes.values()) type.reset();
  for (const type of ["java/io/FileDescriptor", "java/lang/Thread"].map(load)) {
    type.reset();
    initialize(type);
  }
  const thread = newMainThread();
  call("bishops/Host", "reset()V");
  prepareForOverflow();
  limitMemory(job.memoryLimit);

  const start = performance.now();
  let ending: Pick<Outcome, "end" | "code" | "unsupported">;
  try {
    ending = { end: "exit", code: runAs(thread, body) ? 0 : 1 };
  } catch (error) {
    if (error instanceof Halt) ending = error;
    else if (error instanceof UnsupportedUse)
      ending = { end: "exit", code: 1, unsupported: error.what };
    else throw error;
  }
  const caveat = stack.wasTooSmall ? "thread-stack" : undefined;
  return { ...ending, caveat, ...printed(), seconds: (performance.now() - start) / 1000 };
}

export function compile({ name, file, text, options }: Source): Compiled {
  compiled = new Map();
  const strings = [name, file, text, OPTIONS + options].map(toJava);
  let isCompiled = false;
  const { errors, unsupported } = execute(NO_INPUT, () => {
    isCompiled = call("bishops/Javac", `compile(${"Ljava/lang/String;".repeat(4)})Z`, ...strings);
  });
  if (isCompiled) return { classes: compiled };
  // javac may crash after it has found errors. A crash before that says nothing about the program.
  if (!errors.includes(": error: ")) throw new Error(`javac: ${unsupported ?? errors}`);
  return { compileError: errors };
}

export function run(main: string, job: Job): Outcome {
  const method = load(main.replaceAll(".", "/")).methods.get("main([Ljava/lang/String;)V");
  if (method?.is("public") && method.is("static")) return execute(job, () => runMain(main));
  const errors = `Error: Main method not found in class ${main}\n`;
  return { end: "exit", code: 1, output: "", errors, seconds: 0 };
}

export function fixedLoop(): void {
  call("bishops/Host", "fixedSearch([ZI)I", new Uint8Array(12), 6);
}
