// What the page asks of each language's runner.

/** The languages that run in a browser, by the ending of their files. */
export type Language = "py" | "c" | "cpp" | "js";

export interface Job {
  /** Standard input. */
  input: string;
  /** The time limit. */
  seconds: number;
  /** A relative path at which the program finds its input too. */
  file?: string | null;
  /** Build and run this text in place of the program's own. */
  source?: string | null;
  /** Run a build that stops at a stray index or an endless recursion, and names the line. */
  checked?: boolean;
  /** Run this script of the judge's in place of a Python program. */
  script?: string;
}

export interface Run {
  /** A trap in wasm is reported as the signal that Linux would send. */
  end: "exit" | "signal" | "out-of-time" | "out-of-memory" | "flooded";
  /** The exit code or the signal. */
  code?: number;
  /** Both streams as the command would see them, with the middle of a long one left out. */
  output: string;
  errors: string;
  seconds: number;
  /** The name and the text of each file that the program wrote. */
  written?: [string, string][];
}

export interface Program {
  /** The C++ standard that built it, if C++17 did not. */
  standard?: number;
  /** Runs with fresh state. It gives `null` for a kind of job that this language lacks. */
  run(job: Job): Promise<Run | null>;
  /** Frees what it holds. A runtime may stay loaded for the next program. */
  close(): void;
}

export type Progress =
  { stage: "downloading"; loaded: number; total: number } | { stage: "starting" | "compiling" };

export interface BuildRequest {
  /** What errors call the file, such as `main.py`. */
  name: string;
  source: string;
  /** In bytes. */
  memoryLimit: number;
  onProgress(progress: Progress): void;
  /** Aborting stops the download, the build or the run, whose promise is then rejected. */
  signal: AbortSignal;
}

/** Each language's module exports one of these as `build`. */
export type Build = (request: BuildRequest) => Promise<Program | { compileError: string }>;

/** A runtime could not be fetched. Building again tries again. */
export class DownloadError extends Error {}
