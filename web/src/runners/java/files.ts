// The standard streams and the files of `java.io`, in memory.

import type { Job, Run } from "../program.ts";
import { Stream } from "../stream.ts";
import { load } from "./classes.ts";
import { Halt } from "./endings.ts";
import { type Natives, nothing } from "./natives.ts";
import { fail, fromJava } from "./objects.ts";
import { checkForRace } from "./threads.ts";
import type { Value } from "./types.ts";

/** A file that is open for reading, and how much of it has been read. */
interface Reading {
  bytes: Uint8Array;
  at: number;
}

/** So much is reported of the end of a file that the program writes. */
const REPORTED = 16 << 10;

let job: Pick<Job, "input" | "files" | "outputLimit">;
let output: Stream;
let errors: Stream;
let written: Map<string, Stream>;
/** By their descriptors. */
let open: (Reading | Stream)[];

const reading = (text: string): Reading => ({ bytes: new TextEncoder().encode(text), at: 0 });

export function resetFiles(next: typeof job): void {
  job = next;
  output = new Stream("output", job.outputLimit);
  errors = new Stream("errors", job.outputLimit);
  open = [reading(job.input), output, errors];
  written = new Map();
}

export function printed(): Pick<Run, "output" | "errors" | "written"> {
  const files = [...written].map(([name, file]): [string, string] => [
    name,
    file.text().slice(-REPORTED),
  ]);
  return { output: output.text(), errors: errors.text(), written: files };
}

/** The program's folder is the root too, so `..` leads back to it, as on Linux. */
const normal = (path: string): string => path.replace(/^(\.{0,2}\/)+/, "");

function textOf(path: Value): string | undefined {
  const name = normal(fromJava(path));
  const isInput = name === "dev/stdin" || job.files.some((file) => normal(file) === name);
  return written.get(name)?.text() ?? (isInput ? job.input : undefined);
}

function opened<File>(stream: Value): File {
  return (open[stream.fd.fd] as File) ?? fail("java/io/IOException", "Stream Closed");
}

function checkRange(bytes: Int8Array, start: number, length: number): void {
  if (start < 0 || length < 0 || start + length > bytes.length) fail("IndexOutOfBoundsException");
}

function read(stream: Value, bytes: Int8Array, start: number, length: number): number {
  checkRange(bytes, start, length);
  const file = opened<Reading>(stream);
  const part = file.bytes.subarray(file.at, file.at + length);
  bytes.set(part, start);
  file.at += part.length;
  return length > 0 && part.length === 0 ? -1 : part.length;
}

function write(stream: Value, bytes: Int8Array, start: number, length: number): void {
  checkRange(bytes, start, length);
  const file = opened<Stream>(stream);
  if (file === output) checkForRace();
  file.write(new Uint8Array(bytes.buffer, start, length));
  if (file.isFlooded) throw new Halt("flooded");
}

const setStream = (name: string) => (stream: Value) => {
  load("java/lang/System").statics[name] = stream;
};

/** What `UnixFileSystem` calls a regular file that exists. */
const IS_A_FILE = 3;

export const FILES: Natives = {
  "java/lang/System": {
    setIn0: setStream("in"),
    setOut0: setStream("out"),
    setErr0: setStream("err"),
  },
  "java/io/FileInputStream": {
    open0(stream, path) {
      const missing = `${fromJava(path)} (No such file or directory)`;
      const text = textOf(path) ?? fail("java/io/FileNotFoundException", missing);
      stream.fd.fd = open.push(reading(text)) - 1;
    },
    readBytes: read,
    read0(stream) {
      const file = opened<Reading>(stream);
      return file.at < file.bytes.length ? file.bytes[file.at++] : -1;
    },
    available0: (stream) => opened<Reading>(stream).bytes.length - opened<Reading>(stream).at,
    getFinalizer: nothing,
  },
  "java/io/FileOutputStream": {
    open0(stream, path, appends) {
      const name = normal(fromJava(path));
      const standard = ["dev/stdout", "dev/stderr"].indexOf(name) + 1;
      if (!standard && !(appends && written.has(name))) {
        written.set(name, new Stream("output", job.outputLimit));
      }
      stream.fd.fd = standard || open.push(written.get(name) as Stream) - 1;
    },
    writeBytes: write,
    "write(IZ)V": (stream, byte) => write(stream, Int8Array.of(byte), 0, 1),
    getFinalizer: nothing,
  },
  "java/io/FileDescriptor": {
    getHandle: () => -1n,
    getAppend: () => 0,
    close0(descriptor) {
      descriptor.fd = -1;
    },
  },
  "java/io/FileCleanable": { register: nothing },
  "java/io/UnixFileSystem": {
    getBooleanAttributes0: (_, file) => (textOf(file.path) === undefined ? 0 : IS_A_FILE),
    getLength: (_, file) => BigInt(reading(textOf(file.path) ?? "").bytes.length),
  },
};
