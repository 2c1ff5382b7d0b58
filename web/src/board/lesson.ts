// The lesson on the board. It is written only when it is in view, in a worker, or to be printed.

import { animate } from "../../../src/teach/document/html/page.js";
import { Board } from "../../generated/bishops_web.js";
import { fillTexts, find } from "../dom.ts";
import { locale } from "../locale.ts";
import { Background, type Job } from "./background.ts";
import type { Show } from "./index.ts";
import { LESSON } from "./markup.ts";
import { text } from "./texts.ts";

/** In milliseconds. A large lesson takes a moment to show, which should not fall between keys. */
const PAUSE = 700;

export function mountLesson(root: HTMLElement): Show {
  root.innerHTML = LESSON;
  const body = find(".lesson-body", root);
  let job: Job = { board: "" };
  let isInView = false;
  let stopWidgets = (): void => {};

  const setState = (state: "stale" | "writing" | "written" | "failed"): void => {
    root.dataset.state = state;
    body.inert = state !== "written";
    find(".writing", root).hidden = state !== "writing";
    find(".failed", root).hidden = state !== "failed";
  };
  const display = (html: string): void => {
    stopWidgets();
    body.innerHTML = html;
    stopWidgets = animate(body);
    setState("written");
  };
  const background = new Background<string>({
    onResult: display,
    onFailure: () => setState("failed"),
  });
  const write = (pause = 0): void => {
    setState("writing");
    background.start(job, pause);
  };
  find(".failed button", root).onclick = () => write();

  const onView: IntersectionObserverCallback = (entries) => {
    isInView = entries[entries.length - 1].isIntersecting;
    if (isInView && root.dataset.state === "stale") write();
  };
  // While it only peeps in at the bottom, the learner is still busy with the board.
  new IntersectionObserver(onView, { rootMargin: "0px 0px -30%" }).observe(body);

  // The browser lays out the paper as soon as this returns, and would not wait for a worker.
  addEventListener("beforeprint", () => {
    if (root.dataset.state === "written") return;
    background.stop();
    display(new Board(job.board).lesson(locale()));
  });

  return (board) => {
    if (board.text === job.board && locale() === job.lessonIn) return;
    job = { board: board.text, lessonIn: locale() };
    fillTexts(root, text);
    stopWidgets();
    background.stop();
    if (isInView) write(PAUSE);
    else setState("stale");
  };
}
