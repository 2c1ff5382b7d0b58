// A Python program's folder and standard streams, in Emscripten's file system.

import type { PyodideAPI } from "pyodide";
import type { Run } from "../program.ts";
import { Stream } from "../stream.ts";

const HOME = "/home/learner";
const FOLDER = `${HOME}/work`;

/** What is reported of the files that a program writes, as in the command. */
const MOST_FILES = 8;
const LARGEST_FILE = 16 << 10;

/** Files are kept in the browser's memory, so a program may write only so many bytes to them. */
const MOST_WRITTEN = 64 << 20;

/** Pyodide's types leave out much of the file system. */
// biome-ignore lint/suspicious/noExplicitAny: see above
type FileSystem = any;

export class Disk {
  output = new Stream("output", 0);
  errors = new Stream("errors", 0);
  /** What unsupported.py has reported of this run. */
  unsupported?: string;
  readonly #fs: FileSystem;
  #given: string[] = [];
  #bytesWritten = 0;

  constructor(fileSystem: PyodideAPI["FS"], stop: (end: Run["end"]) => never) {
    const fs: FileSystem = fileSystem;
    this.#fs = fs;
    // A file, unlike a device, has a size, which programs ask for to read it all at once.
    fs.unlink("/dev/stdin");
    this.#addDevice("/dev/stdout", (bytes) => {
      this.output.write(bytes);
      if (this.output.isFlooded) stop("flooded");
    });
    this.#addDevice("/dev/stderr", (bytes) => this.errors.write(bytes));
    fs.writeFile("/dev/unsupported", "");
    this.#addDevice("/dev/unsupported", (bytes) => {
      this.unsupported = new TextDecoder().decode(bytes);
    });

    const { write } = fs;
    fs.write = (file: { node: { mode: number } }, ...rest: unknown[]) => {
      const count = write(file, ...rest);
      if (fs.isFile(file.node.mode)) this.#bytesWritten += count;
      return this.#bytesWritten > MOST_WRITTEN ? stop("flooded") : count;
    };
  }

  #addDevice(path: string, write: (bytes: Uint8Array) => void): void {
    const device = this.#fs.makedev(this.#fs.createDevice.major++, 0);
    this.#fs.registerDevice(device, {
      write(_file: unknown, heap: Int8Array, start: number, length: number) {
        write(new Uint8Array(heap.buffer, heap.byteOffset + start, length));
        return length;
      },
    });
    this.#fs.unlink(path);
    this.#fs.mkdev(path, device);
  }

  /** Leaves only `files`, by their paths from the working folder, and three fresh streams. */
  reset(files: Record<string, string>, input: string, outputLimit = Infinity): void {
    const fs = this.#fs;
    for (const file of fs.streams) if (file) fs.close(file);
    fs.chdir("/");
    fs.mkdirTree(HOME);
    for (const path of this.#pathsUnder(HOME).reverse()) {
      if (fs.isDir(fs.lstat(path).mode)) fs.rmdir(path);
      else fs.unlink(path);
    }
    fs.mkdir(FOLDER);
    fs.chdir(FOLDER);
    this.#bytesWritten = 0;
    this.#given = Object.entries(files).map(([name, text]) => {
      const path = `${FOLDER}/${name}`;
      fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      fs.writeFile(path, text);
      return fs.lookupPath(path).path;
    });
    fs.writeFile("/dev/stdin", input);
    fs.open("/dev/stdin", "r");
    fs.open("/dev/stdout", "w");
    fs.open("/dev/stderr", "w");
    this.unsupported = undefined;
    this.output = new Stream("output", outputLimit);
    this.errors = new Stream("errors", outputLimit);
  }

  /** The name and the text of each file that the program wrote. */
  written(): [string, string][] {
    const fs = this.#fs;
    const isReported = (path: string): boolean => {
      const { mode, size } = fs.lstat(path);
      const isNew = path.startsWith(`${FOLDER}/`) && !this.#given.includes(path);
      return isNew && fs.isFile(mode) && size <= LARGEST_FILE;
    };
    const paths = this.#pathsUnder(HOME).filter(isReported).slice(0, MOST_FILES);
    return paths.map((path) => [
      path.slice(FOLDER.length + 1),
      fs.readFile(path, { encoding: "utf8" }),
    ]);
  }

  /** A folder comes before what it holds. */
  #pathsUnder(folder: string): string[] {
    const names: string[] = this.#fs.readdir(folder);
    const paths = names.filter((name) => !/^\.\.?$/.test(name)).map((name) => `${folder}/${name}`);
    return paths.sort().flatMap((path) => {
      return this.#fs.isDir(this.#fs.lstat(path).mode) ? [path, ...this.#pathsUnder(path)] : path;
    });
  }
}
