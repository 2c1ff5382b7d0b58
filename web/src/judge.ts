// Judges code: builds it with its language's runner, and hands the runs to the judge in wasm.

import { type Judgement, Submission } from "../generated/bishops_web.js";
import { type Build, DownloadError, type Language, type Progress } from "./runners/program.ts";

export interface JudgeRequest {
  language: Language;
  source: string;
  /** A file in which the program finds each board too. */
  inputFile?: string;
  /** The one board to judge on, in place of the test set. */
  ownBoard?: string;
  /** A board to try early. */
  firstBoard?: string;
  /** Seconds, in place of the contest's limit. */
  timeLimit?: number;
  onProgress(progress: JudgeProgress): void;
  signal: AbortSignal;
}

export type JudgeProgress =
  | Progress
  | { stage: "running"; runs: number }
  | { stage: "waiting"; seconds: number }
  | { stage: "seeking-line" };

/** A runner is fetched only when its language is judged. */
const RUNNERS: Record<Language, () => Promise<{ build: Build }>> = {
  py: () => import("./runners/python.ts"),
  c: () => import("./runners/clang.ts"),
  cpp: () => import("./runners/clang.ts"),
  js: () => import("./runners/javascript.ts"),
};

export const isRunnable = (ending: string): ending is Language => Object.hasOwn(RUNNERS, ending);

export async function judge(request: JudgeRequest): Promise<Judgement> {
  const { language, source, onProgress, signal } = request;
  const name = `main.${language}`;
  const submission = new Submission(name, source);
  submission.inputFile = request.inputFile;
  submission.ownBoard = request.ownBoard;
  submission.firstBoard = request.firstBoard;
  submission.timeLimit = request.timeLimit ?? submission.timeLimit;
  const { memoryLimit, timeLimit } = submission;

  const { build } = await RUNNERS[language]().catch((cause) => {
    throw new DownloadError(String(cause), { cause });
  });
  const program = await build({ name, source, memoryLimit, onProgress, signal });
  if ("compileError" in program) return submission.failsToCompile(program.compileError);
  submission.standard = program.standard;

  let runs = 0;
  let isLong = false;
  // The judge only learns that a run failed, so the reason is kept here.
  let failure: unknown;
  const run = async (json: string): Promise<string> => {
    try {
      signal.throwIfAborted();
      const job = JSON.parse(json);
      if (job.script) onProgress({ stage: "seeking-line" });
      else if (isLong && job.seconds === timeLimit)
        onProgress({ stage: "waiting", seconds: timeLimit });
      else onProgress({ stage: "running", runs: ++runs });
      isLong &&= job.seconds === timeLimit;
      return JSON.stringify(await program.run(job));
    } catch (error) {
      failure = error;
      throw error;
    }
  };
  const expectLongRun = (): void => {
    isLong = true;
  };
  try {
    return await submission.judge({ run, expectLongRun });
  } catch (error) {
    throw failure ?? error;
  } finally {
    program.close();
  }
}
