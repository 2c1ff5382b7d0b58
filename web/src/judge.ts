// Judges code: the judge in wasm asks for builds and runs, and the language's runner makes them.

import { type Call, callJudge } from "./judge-thread.ts";
import type { Locale } from "./locale.ts";
import {
  type Build,
  type Doubt,
  DownloadError,
  type Language,
  type Program,
  type Progress,
} from "./runners/program.ts";

export interface Judgement {
  /** As in the command's JSON, such as `wrong-answer`. */
  verdict: string;
  /** The lines at fault, counted from 1, and those of them that only called a line that crashed. */
  lines: number[];
  callers: number[];
  /** The counterexample. */
  board: string | null;
  /** The file that the program reads in place of standard input, if we can supply it. */
  inputFile: string | null;
  /** The code after a mend, which a trace is compared with. It is never shown. */
  mended: string | null;
  /** Whether it ran out of time on a board that any search ends on at once. */
  isStuck: boolean;
  doubts: Doubt[];
  /** The report. Each board to copy is a `<pre class="input">`. */
  html: Record<Locale, string>;
}

export interface JudgeOptions {
  /** A file in which the program finds each board too. */
  inputFile?: string;
  /** The one board to judge on, in place of the test set. */
  ownBoard?: string;
  /** A board to try early. */
  firstBoard?: string;
  /** For a trace, from an earlier judgement. */
  mended?: string | null;
  /** Seconds, in place of the contest's limit. */
  timeLimit?: number;
  /** Whether the language was recognised, and not chosen. */
  isGuessed?: boolean;
  isForClass?: boolean;
}

export interface JudgeRequest extends JudgeOptions {
  language: Language;
  source: string;
  onProgress(progress: JudgeProgress): void;
  /** Gets the report so far, before the search for the line at fault. */
  beforeSearch?(judgement: Judgement): void;
  /** Aborting the search only ends it. Aborting earlier rejects the promise. */
  signal: AbortSignal;
}

export type JudgeProgress =
  | Progress
  | { stage: "running"; runs: number }
  | { stage: "waiting"; seconds: number }
  | { stage: "seeking-line" };

interface Runner {
  build: Build;
  download: { start(): Promise<unknown> };
}

/** A runner is fetched only when its language is known. */
const RUNNERS: Record<Language, () => Promise<Runner>> = {
  py: () => import("./runners/python/index.ts"),
  c: () => import("./runners/clang/index.ts"),
  cpp: () => import("./runners/clang/index.ts"),
  java: () => import("./runners/java/index.ts"),
  js: () => import("./runners/javascript/index.ts"),
};

export const isRunnable = (ending: string): ending is Language => Object.hasOwn(RUNNERS, ending);

/** Starts to fetch a runtime. If that fails, judging tries again. */
export async function prefetch(ending: string): Promise<void> {
  if (isRunnable(ending)) (await RUNNERS[ending]().catch(() => undefined))?.download.start();
}

export const judge = (request: JudgeRequest): Promise<Judgement> => drive("judgeSource", request);

/** A `Summary` of src/teach/judge/summary.rs in each language. */
type Summaries = Record<Locale, { cause: string; html: string }> & Pick<Judgement, "doubts">;

export const summarize = (request: JudgeRequest): Promise<Summaries> =>
  drive("judgeSource", { ...request, isForClass: true });

/** What the code does on `ownBoard`, as the HTML of a stepper. */
export const trace = (request: JudgeRequest): Promise<Record<Locale, string>> =>
  drive("traceSource", request);

async function drive<Result>(task: Call["task"], request: JudgeRequest): Promise<Result> {
  const { language, source, beforeSearch, signal, ...options } = request;
  const programs: Program[] = [];
  const doubts = new Set<Doubt>();
  const parse = (json: string) => ({ ...JSON.parse(json), doubts: [...doubts] });
  let runs = 0;
  let longRunSeconds: number | undefined;
  let isSearching = false;
  const onProgress = (progress: JudgeProgress): void =>
    request.onProgress(isSearching ? { stage: "seeking-line" } : progress);
  // The judge only learns that a call failed, so the reason is kept here.
  let failure: unknown;
  const asJson = async (call: () => Promise<unknown>): Promise<string> => {
    try {
      signal.throwIfAborted();
      return JSON.stringify(await call());
    } catch (error) {
      failure = error;
      throw error;
    }
  };

  const host: Parameters<typeof callJudge>[1] = {
    build: (json) =>
      asJson(async () => {
        const { language, source, mode, like } = JSON.parse(json);
        if (!isRunnable(language)) return {};
        const { build } = await RUNNERS[language]().catch((cause) => {
          throw new DownloadError(String(cause), { cause });
        });
        const name = `main.${language}`;
        const start = performance.now();
        const built = await build({ name, source, mode, like: programs[like], onProgress, signal });
        if (!built || "compileError" in built) return built ?? {};
        const seconds = (performance.now() - start) / 1000;
        return { program: programs.push(built) - 1, standard: built.standard, seconds };
      }),
    run: (program, json) =>
      asJson(async () => {
        const job = JSON.parse(json);
        if (job.seconds !== longRunSeconds) longRunSeconds = undefined;
        if (longRunSeconds) onProgress({ stage: "waiting", seconds: longRunSeconds });
        else onProgress({ stage: "running", runs: ++runs });
        const run = await programs[program].run(job);
        // The first program is the learner's own.
        if (run.doubt && program === 0) doubts.add(run.doubt);
        return run;
      }),
    expectLongRun(seconds) {
      longRunSeconds = seconds;
    },
    beforeSearch(json) {
      isSearching = true;
      onProgress({ stage: "seeking-line" });
      beforeSearch?.(parse(json));
    },
  };
  try {
    const call = { task, name: `main.${language}`, source, options: JSON.stringify(options) };
    return parse(await callJudge(call, host, signal));
  } catch (error) {
    throw failure ?? error;
  } finally {
    for (const program of programs) program.close();
  }
}
