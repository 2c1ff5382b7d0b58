// What the page asks of each language's runner.

import type { BuildMode, Feature, Job, Run, Unsupported } from "../../generated/bishops_web.js";

export type { Feature, Job, Run };

/** The languages that run in a browser, by the ending of their files. */
export type Language = "py" | "c" | "cpp" | "java" | "js";

export interface Program {
  /** The C++ standard that built it, if C++17 did not. */
  standard?: number;
  /** Runs with fresh state. */
  run(job: Job): Promise<Run>;
  /** Frees what it holds. A runtime may stay loaded for the next program. */
  close(): void;
}

export type Progress =
  { stage: "downloading"; loaded: number; total: number } | { stage: "starting" | "compiling" };

export interface BuildRequest {
  /** What errors call the file, such as `main.py`. */
  name: string;
  source: string;
  mode: BuildMode;
  /** The learner's own program, unless this is it. */
  like?: Program;
  onProgress(progress: Progress): void;
  /** Aborting stops the download, the build or the run, whose promise is then rejected. */
  signal: AbortSignal;
}

/** Each language's module exports one of these as `build`. It gives `null` if it has no checks. */
export type Build = (request: BuildRequest) => Promise<Program | { compileError: string } | null>;

/** A runtime could not be fetched. Building again tries again. */
export class DownloadError extends Error {}

/** The program uses a thing that its language has on Linux and the page has not, so it gets no verdict. */
export class UnsupportedError extends Error {
  readonly what: Unsupported;
  /** The name under which the command would judge the program. */
  readonly file: string;

  constructor(what: Unsupported, file: string) {
    super(what);
    this.what = what;
    this.file = what === ("es-modules" satisfies Feature) ? "main.mjs" : file;
  }
}
