// The folder in memory that a C or C++ program runs in.

import { Directory, File, PreopenDirectory } from "@bjorn3/browser_wasi_shim";

/** So much is reported of the end of a file that the program writes. */
const REPORTED_BYTES = 16 << 10;

/** The program's folder is the root too, so `..` leads back to it, as on Linux. */
class Root extends PreopenDirectory {
  override path_open(...[flags, path, ...rest]: Parameters<PreopenDirectory["path_open"]>) {
    return super.path_open(flags, path.replace(/^(\.\.?\/)+/, ""), ...rest);
  }
}

export class Folder {
  readonly root = new Root("/", new Map());
  readonly input: File;

  constructor(input: string, files: string[]) {
    this.input = new File(new TextEncoder().encode(input));
    for (const file of ["dev/stdin", ...files]) this.#add(file);
  }

  /** The name and the text of each file that the program made. */
  written(): [string, string][] {
    return [...this.root.dir.contents].flatMap(([name, entry]) => {
      if (!(entry instanceof File) || entry === this.input) return [];
      return [[name, new TextDecoder().decode(entry.data.subarray(-REPORTED_BYTES))]];
    });
  }

  /** Puts the input at a path. */
  #add(path: string): void {
    const parts = path.split("/").filter((part) => !["", ".", ".."].includes(part));
    let { contents } = this.root.dir;
    for (const part of parts.slice(0, -1)) {
      const known = contents.get(part);
      const inner = known instanceof Directory ? known : new Directory(new Map());
      contents.set(part, inner);
      contents = inner.contents;
    }
    contents.set(parts.at(-1) ?? path, this.input);
  }
}
