// Judges the programs that have no result yet. Those of different runtimes are judged side by side.

import { unsupportedCause } from "../../generated/bishops_web.js";
import { find } from "../dom.ts";
import { isRunnable, type JudgeProgress, summarize } from "../judge.ts";
import { JudgeBugError } from "../judge-thread.ts";
import { inEachLocale, locale } from "../locale.ts";
import { openProgress } from "../result/progress.ts";
import { DownloadError, UnsupportedError } from "../runners/program.ts";
import { load, save } from "../storage.ts";
import type { Classroom, Program, Result } from "./classroom.ts";
import { text } from "./texts.ts";

/** Only a run has a time limit. A compiler that shows no progress for this long has hung. */
const PATIENCE_MILLISECONDS = 180_000;

/** In place of the keys of the running programs, if judging is to go on but none is to blame. */
const LEFT = "left";

const RUNTIMES: Record<string, string> = { py: "Pyodide", c: "clang", cpp: "clang", java: "JVM" };

/**
 * A runtime judges one program at a time. A program with none must be judged alone: JavaScript can
 * crash the tab, and a guessed language may turn out to be any.
 */
const runtimeOf = ({ language, isGuessed }: Program) =>
  isGuessed ? undefined : RUNTIMES[language];

export interface Judging {
  readonly isUnderWay: boolean;
  start(): void;
  /** Resolves once it has let go of the class. */
  stop(): Promise<void>;
  /** Goes on if the last visit ended while judging. */
  resume(): Promise<void>;
}

export function mountJudging(room: Classroom, onFailure: (message: () => string) => void): Judging {
  let stopper: AbortController | undefined;
  let finished = Promise.resolve();
  let mostAtOnce = navigator.hardwareConcurrency;

  async function judgeAll(controller: AbortController): Promise<void> {
    const [progress, { signal }] = [openProgress(), controller];
    const running = new Map<Program, Promise<void>>();
    const noteRunning = () =>
      save("class-running", [...running.keys()].map(({ key }) => key).join(" "));
    const canStart = (program: Program): boolean => {
      const runtimes = [program, ...running.keys()].map(runtimeOf);
      const areApart = new Set(runtimes).size === runtimes.length && !runtimes.includes(undefined);
      return running.size === 0 || (areApart && running.size < mostAtOnce);
    };
    async function judge(program: Program): Promise<void> {
      // The panel follows the one that started first.
      const show = (step: JudgeProgress): void => {
        if (running.keys().next().value === program) progress.update(step, program.student);
      };
      const result = await judgeOne(program, show, signal);
      if (!signal.aborted) await room.setResult(program.key, result);
    }
    let last = "";
    const fail = (error: unknown): void => {
      if (!(error instanceof DownloadError)) throw error;
      onFailure(() => text.downloadFailed);
      controller.abort();
      // Leaving the page also ends a download.
      last = LEFT;
    };

    do {
      for (const program of signal.aborted ? [] : room.waiting) {
        if (!canStart(program)) continue;
        const judged = judge(program).catch(fail);
        running.set(
          program,
          judged.finally(() => running.delete(program)),
        );
      }
      noteRunning();
      if (running.size > 0) await Promise.race(running.values());
    } while (running.size > 0 || (room.waiting.length > 0 && !signal.aborted));
    save("class-running", last);
    progress.close();
    stopper = undefined;
    room.listeners.onChange();
  }

  const judging: Judging = {
    get isUnderWay() {
      return stopper !== undefined;
    },
    start() {
      if (stopper) return;
      stopper = new AbortController();
      finished = judgeAll(stopper);
      room.listeners.onChange();
    },
    stop() {
      stopper?.abort();
      return finished;
    },
    async resume() {
      const keys = load("class-running");
      if (!keys || room.waiting.length === 0) return;
      if (room.waiting.some(({ key }) => key === keys)) {
        await room.setResult(
          keys,
          notJudged(() => text.crashed, false),
        );
      }
      // If several were running, the next crash must tell which it was.
      if (keys.includes(" ")) mostAtOnce = 1;
      judging.start();
    },
  };
  addEventListener("pagehide", () => stopper && save("class-running", LEFT));
  find("#judge").onclick = judging.start;
  find("#stop").onclick = judging.stop;
  return judging;
}

function notJudged(cause: () => string, isOurFault = true): Result {
  return inEachLocale(() => ({
    verdict: text.notJudged,
    cause: cause(),
    is_our_fault: isOurFault,
  }));
}

async function judgeOne(
  { source, language, isGuessed }: Program,
  show: (progress: JudgeProgress) => void,
  stopped: AbortSignal,
): Promise<Result> {
  if (!isRunnable(language)) return notJudged(() => unsupportedCause("Rust", locale()));
  const hung = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const onProgress = (progress: JudgeProgress): void => {
    show(progress);
    clearTimeout(timer);
    if (["waiting", "downloading"].includes(progress.stage)) return;
    timer = setTimeout(() => hung.abort(), PATIENCE_MILLISECONDS);
  };
  try {
    onProgress({ stage: "starting" });
    const signal = AbortSignal.any([stopped, hung.signal]);
    return await summarize({ language, source, isGuessed, onProgress, signal });
  } catch (error) {
    if (error instanceof DownloadError) throw error;
    if (error instanceof UnsupportedError)
      return notJudged(() => unsupportedCause(error.what, locale()));
    if (error instanceof JudgeBugError) return notJudged(() => text.judgeBug);
    return notJudged(() => text.judgeFailed(String(error)));
  } finally {
    clearTimeout(timer);
  }
}
