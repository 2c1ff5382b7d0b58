// Judges one program, and gives a result whatever becomes of it.

import { unsupportedCause } from "../../generated/bishops_web.js";
import { isRunnable, type JudgeProgress, summarize } from "../judge.ts";
import { JudgeBugError } from "../judge-thread.ts";
import { inEachLocale, locale } from "../locale.ts";
import { DownloadError, UnsupportedError } from "../runners/program.ts";
import type { Result } from "./classroom.ts";
import { watchForPause } from "./pauses.ts";
import type { Program } from "./roster.ts";
import { text } from "./texts.ts";

/** Only a run has a time limit. A compiler that shows no progress for this long has hung. */
const PATIENCE_MILLISECONDS = 180_000;

type ShowProgress = (progress: JudgeProgress) => void;

/** The student reads the cause only if it is not our fault. */
function notJudged(cause: () => string, fault: "ours" | "theirs" = "ours"): Result {
  const isOurs = fault === "ours";
  return inEachLocale(() => ({ verdict: text.notJudged, cause: cause(), is_our_fault: isOurs }));
}

/** For a program under which the tab has ended twice. Only JavaScript has no limit on its memory. */
export function crashedTwice({ language }: Program): Result {
  if (language !== "js") return notJudged(() => text.crashedTwice);
  return notJudged(() => `${text.crashedTwice}. ${text.endlessMemory}`, "theirs");
}

/** Starts again after each pause of the tab. Throws a `DownloadError` if it cannot get its tools. */
export async function judgeOne(
  program: Program,
  show: ShowProgress,
  stopped: AbortSignal,
): Promise<Result> {
  for (;;) {
    const paused = new AbortController();
    const watch = watchForPause(() => paused.abort());
    try {
      const result = await attempt(program, show, AbortSignal.any([stopped, paused.signal]));
      watch.check();
      if (stopped.aborted || !paused.signal.aborted) return result;
    } finally {
      watch.close();
    }
  }
}

async function attempt(
  { source, language, isGuessed }: Program,
  show: ShowProgress,
  stopped: AbortSignal,
): Promise<Result> {
  if (!isRunnable(language)) return notJudged(() => unsupportedCause("Rust", locale()));
  const hung = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  function onProgress(progress: JudgeProgress): void {
    show(progress);
    clearTimeout(timer);
    if (["waiting", "downloading"].includes(progress.stage)) return;
    timer = setTimeout(() => hung.abort(), PATIENCE_MILLISECONDS);
  }
  try {
    onProgress({ stage: "starting" });
    const signal = AbortSignal.any([stopped, hung.signal]);
    return await summarize({ language, source, isGuessed, onProgress, signal });
  } catch (error) {
    if (error instanceof DownloadError) throw error;
    if (error instanceof UnsupportedError) {
      return notJudged(() => unsupportedCause(error.what, locale()));
    }
    if (error instanceof JudgeBugError) return notJudged(() => text.judgeBug);
    return notJudged(() => text.judgeFailed(String(error)));
  } finally {
    clearTimeout(timer);
  }
}
