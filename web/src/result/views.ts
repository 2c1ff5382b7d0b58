// What the result section can show: a report, the way to judge another language, or a failure.

import { Board, tellingBoards } from "../../generated/bishops_web.js";
import { copyText, element, find, goTo } from "../dom.ts";
import type { Judgement } from "../judge.ts";
import { JudgeBugError } from "../judge-thread.ts";
import { type Locale, locale, manualPage, texts } from "../locale.ts";
import { type Doubt, DownloadError, type Feature, UnsupportedError } from "../runners/program.ts";

const text = texts({
  copy: { en: "Copy", ko: "복사" },
  copied: { en: "Copied", ko: "복사 완료" },
  copyByHand: { en: "Select it and copy", ko: "직접 선택해서 복사하세요" },
  openBoard: { en: "Open in the board editor", ko: "체스판 편집기에서 열기" },
  oneBoard: {
    en: "Your code ran on the editor's board alone.",
    ko: "체스판 편집기에서 만든 체스판 하나로만 채점했습니다.",
  },
  rightOnOne: {
    en: (answer: number) =>
      `It printed the right answer, ${answer}. It may still fail on other boards.`,
    ko: (answer) => `정답(${answer})을 출력했습니다. 다른 체스판에서는 틀릴 수도 있습니다.`,
  },
  seeItRun: { en: "See it run", ko: "실행 과정 보기" },
  backToBoard: { en: "Back to the board", ko: "체스판 편집기로 이동" },
  toCode: { en: "Show the line in the editor", ko: "내 코드에서 이 줄 보기" },
  judgeAnyway: { en: "Judge it anyway", ko: "입력을 파일로 주고 채점" },
  suppliedFile: {
    en: (file: string) =>
      `Each board was put in ${file} for it. Before you submit, make it use standard input and output.`,
    ko: (file) =>
      `체스판을 ${file} 파일에 넣어 주고 채점했습니다. 제출하기 전에 표준 입출력을 쓰도록 고치세요.`,
  },
  inBrowser: {
    en: "The time was measured in your browser, whose speed differs from the contest’s machine. A program that only just exceeds the limit here may finish in time there.",
    ko: "브라우저에서 잰 시간입니다. 채점 서버와는 속도가 다르므로, 시간 제한을 조금 넘긴 코드는 제출하면 통과할 수도 있습니다.",
  },
  toLesson: { en: "See why a search is slow", ko: "탐색이 오래 걸리는 이유" },
  notHere: {
    en: "This page runs Python, C, C++, Java and JavaScript. If your code is in one of them, choose it below the editor.",
    ko: "이 페이지에서는 Python, C, C++, Java, JavaScript만 실행할 수 있습니다. 이 가운데 하나로 짠 코드라면 편집기 아래에서 언어를 고르세요.",
  },
  useCommand: {
    en: "The bishops command judges every other language, once it is installed on your computer:",
    ko: "그 밖의 언어는 컴퓨터에 bishops 명령을 설치하면 채점할 수 있습니다.",
  },
  install: { en: "How to install the command", ko: "명령 설치 방법" },
  yourCommand: { en: "COMMAND-THAT-RUNS-IT", ko: "실행할-명령" },
  tryByHand: {
    en: "Or give your program these boards yourself. They catch the most common mistakes.",
    ko: "설치하지 않고 다음 입력을 직접 넣어 봐도 됩니다. 흔한 실수가 잘 드러나는 체스판입니다.",
  },
  answer: { en: (answer: number) => `Answer: ${answer}`, ko: (answer) => `정답: ${answer}` },
  stopped: { en: "Stopped.", ko: "채점을 중단했습니다." },
  downloadFailed: {
    en: "The download failed, so your code did not run. Check your connection, and try again or reload the page.",
    ko: "실행 환경을 내려받지 못해서 채점하지 못했습니다. 네트워크 연결을 확인한 뒤 다시 시도하거나 새로 고침하세요.",
  },
  judgeFailed: {
    en: "The judge itself failed. Try again, or reload the page: your code is kept.",
    ko: "채점기에 문제가 생겼습니다. 다시 시도하거나 페이지를 새로 고침하세요. 코드는 그대로 남습니다.",
  },
  judgeBug: {
    en: "Your code was not judged, because of a bug in bishops. That is our fault, not your program’s.",
    ko: "bishops의 버그 때문에 채점하지 못했습니다. 제출 코드가 아니라 채점기의 문제입니다.",
  },
  unsupported: {
    en: "Your code uses something that this page lacks, so it was not judged. That does not mean that it is wrong.",
    ko: "이 페이지에서 지원하지 않는 기능을 사용한 코드라서 채점하지 못했습니다. 코드가 틀렸다는 뜻은 아닙니다.",
  },
  lacks: { en: "The page lacks: ", ko: "지원하지 않는 기능: " },
  doWithout: {
    en: "Do without it, or judge the code with the bishops command, once that is installed on your computer:",
    ko: "이 기능을 빼고 다시 채점하거나, 컴퓨터에 bishops 명령을 설치해서 채점하세요.",
  },
  tryAgain: { en: "Try again", ko: "다시 시도" },
});

const features = texts<Record<Feature, string>>({
  "ES modules": { en: "ES modules (import, export)", ko: "ES 모듈(import, export)" },
  "nested functions": { en: "a function defined inside another", ko: "함수 안에 정의한 함수" },
  "newer Java": { en: "Java after version 11", ko: "Java 11보다 새로운 문법과 기능" },
  threads: { en: "threads", ko: "스레드" },
});

export const doubts = texts<Record<Doubt, string>>({
  "shallow stack": {
    en: "The browser may be the cause: recursion through a generator or a built-in function, as in max(f(x) for x in …), goes only a few hundred deep here. Write it as a loop to be sure.",
    ko: "브라우저 때문에 생긴 오류일 수 있습니다. max(f(x) for x in …)처럼 제너레이터나 내장 함수를 거치는 재귀는 여기서 수백 단계까지만 들어갑니다. 반복문으로 바꿔서 다시 채점해 보세요.",
  },
  "thread stack": {
    en: "The browser may be the cause: it cannot give a thread the larger stack that it asks for. If your recursion ends, but goes more than a few thousand deep, ignore this report.",
    ko: "브라우저 때문에 생긴 오류일 수 있습니다. 브라우저에서는 스레드의 스택 크기를 늘릴 수 없습니다. 재귀가 끝나기는 하지만 수천 단계 넘게 들어가는 코드라면 이 결과는 무시하세요.",
  },
  "static memory": {
    en: "Your global arrays are larger than the memory limit. If the program fills them, even with zeros, it may exceed that limit at the contest. A browser cannot measure this.",
    ko: "전역 배열의 크기가 메모리 제한보다 큽니다. 0으로라도 배열을 채운다면 제출했을 때 메모리 초과가 날 수 있습니다. 브라우저에서는 이것을 정확히 잴 수 없습니다.",
  },
});

/** What is asked of the judge besides the code. */
export interface Wishes {
  ownBoard?: string;
  inputFile?: string;
}

export interface Actions {
  judge(wishes: Wishes): void;
  openBoard(board: string): void;
  /** Shows what the judged code does on the report's board. */
  seeItRun(): void;
  showLine(): void;
}

export function report(judgement: Judgement, wishes: Wishes, actions: Actions): Node[] {
  // The library has escaped all that came from the learner.
  const body = element("div", { innerHTML: judgement.html[locale()] });
  for (const input of body.querySelectorAll("pre.input")) {
    input.replaceWith(boardToCopy(input.textContent, actions));
  }
  // A long line scrolls, which the keyboard must be able to do too.
  for (const quote of body.querySelectorAll<HTMLElement>("pre:not(.input)")) quote.tabIndex = 0;
  // The editor, where these lines are marked, is a screen or more above them.
  const lastLines = [...body.querySelectorAll(".source")].at(-1);
  lastLines?.after(row(button(text.toCode, actions.showLine)));

  const { inputFile, verdict } = judgement;
  const notes = judgement.doubts.map((doubt) => doubts[doubt]);
  const next: HTMLElement[] = [];
  if (judgement.board || (wishes.ownBoard && verdict === "accepted")) {
    next.push(button(text.seeItRun, actions.seeItRun, "see-it-run"));
  }
  if (wishes.ownBoard) {
    notes.push(text.oneBoard);
    if (verdict === "accepted") notes.push(text.rightOnOne(new Board(wishes.ownBoard).answer));
    next.push(button(text.backToBoard, () => goTo(find("#board"))));
  }
  if (wishes.inputFile) {
    notes.push(text.suppliedFile(wishes.inputFile));
  } else if (inputFile) {
    next.push(button(text.judgeAnyway, () => actions.judge({ ...wishes, inputFile }), "primary"));
  }
  if (verdict === "time-limit" && !judgement.isStuck) {
    notes.push(text.inBrowser);
    next.push(button(text.toLesson, () => goTo(find("#lesson"))));
  }
  find(".verdict", body).after(...notes.map((note) => element("p", { className: "note" }, note)));
  return [body, row(...next)];
}

export function stepper(html: Record<Locale, string>): Node[] {
  // The library has escaped all that came from the learner.
  const body = element("div", { innerHTML: html[locale()] });
  for (const quote of body.querySelectorAll("pre")) quote.tabIndex = 0;
  return [element("h3", {}, text.seeItRun), body];
}

export function otherLanguage(language: string, actions: Actions): Node[] {
  const boards: [string, number][] = JSON.parse(tellingBoards());
  const items = boards.map(([board, answer]) =>
    element("li", {}, element("b", {}, text.answer(answer)), boardToCopy(board, actions)),
  );
  const program = language === "other" ? `-- ${text.yourCommand}` : `Main.${language}`;
  return [
    element("p", { className: "note" }, text.notHere),
    element("p", {}, text.useCommand),
    ...command(program),
    element("p", {}, text.tryByHand),
    element("ul", { className: "telling" }, ...items),
  ];
}

export function stopped(retry: () => void): Node[] {
  return [element("p", {}, text.stopped), row(button(text.tryAgain, retry))];
}

export function failure(error: unknown, retry: () => void): Node[] {
  if (error instanceof UnsupportedError) return unsupported(error);
  let message = text.judgeFailed;
  if (error instanceof DownloadError) message = text.downloadFailed;
  if (error instanceof JudgeBugError) message = text.judgeBug;
  return [
    element("p", { className: "failure" }, message),
    element("p", { className: "hint" }, error instanceof Error ? error.message : String(error)),
    row(button(text.tryAgain, retry, "primary")),
  ];
}

export function lackName({ message }: UnsupportedError): string {
  return Object.hasOwn(features, message) ? features[message as Feature] : message;
}

function unsupported(error: UnsupportedError): Node[] {
  const { message, file } = error;
  const what = Object.hasOwn(features, message) ? lackName(error) : element("code", {}, message);
  return [
    element("p", { className: "note" }, text.unsupported),
    element("p", {}, text.lacks, what),
    element("p", {}, text.doWithout),
    ...command(file),
  ];
}

function command(program: string): Node[] {
  return [
    element("p", {}, element("a", { href: manualPage("install"), target: "_blank" }, text.install)),
    element("pre", { className: "wrapped" }, `bishops judge ${program}`),
  ];
}

function boardToCopy(board: string, actions: Actions): HTMLElement {
  const copy = button(text.copy, () => {
    copy.textContent = copyText(board) ? text.copied : text.copyByHand;
  });
  copy.onblur = () => copy.replaceChildren(text.copy);
  const open = button(text.openBoard, () => actions.openBoard(board));
  const input = element("pre", { className: "input" }, board);
  return element("div", { className: "board-to-copy" }, input, row(copy, open));
}

function button(label: string, onclick: () => void, className = ""): HTMLButtonElement {
  return element("button", { type: "button", className, onclick }, label);
}

function row(...buttons: HTMLElement[]): HTMLElement {
  return element("div", { className: "actions" }, ...buttons);
}
