// The board as text, to copy or to paste, with the reader's errors and notes.

import { Board, readBoard } from "../../generated/bishops_web.js";
import { element, find } from "../dom.ts";
import { locale } from "../locale.ts";
import type { Change, Show } from "./index.ts";
import { text } from "./texts.ts";

type Reading = { board: string; notes: string[] } | Refusal;

interface Refusal {
  message: string;
  place: { line: number; column: number; before: string; after: string; expected: string } | null;
  hint: string | null;
}

export function mountPaste(root: HTMLElement, change: Change): Show {
  const area = find<HTMLTextAreaElement>("textarea", root);
  const format = find<HTMLSelectElement>("[name=format]", root);
  const walls = find<HTMLInputElement>("[name=closed-are-walls]", root);
  const remarks = find(".remarks", root);
  /** The board that the text last gave. While it is the page's, the text stays as it was typed. */
  let given: Board | undefined;

  const read = (): Board | undefined => {
    const json = readBoard(area.value, format.value, walls.checked, locale());
    const reading: Reading = JSON.parse(json);
    const isBoard = "board" in reading;
    area.ariaInvalid = String(!isBoard);
    remarks.replaceChildren(...(isBoard ? reading.notes.map(sentence) : [refusal(reading)]));
    return isBoard ? new Board(reading.board) : undefined;
  };
  find(".paste", root).oninput = () => {
    const board = read();
    if (!board) return;
    given = board;
    change(board, "text");
  };

  return (board) => {
    if (board !== given) {
      given = board;
      area.value = board.text;
      format.value = "grid";
      walls.checked = false;
    }
    read();
  };
}

function refusal({ message, place, hint }: Refusal): HTMLElement {
  const box = element("div", { className: "refusal" }, sentence(message));
  if (place) {
    const [first = " ", ...rest] = place.after;
    const excerpt = element("code", {}, place.before, element("mark", {}, first), rest.join(""));
    box.prepend(element("strong", {}, text.place(place.line, place.column)));
    box.append(element("p", { className: "excerpt" }, excerpt));
    if (place.expected) box.append(sentence(place.expected));
  }
  if (hint) box.append(sentence(hint));
  return box;
}

/** The reader marks code with backticks. */
function sentence(words: string): HTMLElement {
  const pieces = words.split(/`(.+?)`/);
  return element(
    "p",
    {},
    ...pieces.map((piece, at) => (at % 2 ? element("code", {}, piece) : piece)),
  );
}
