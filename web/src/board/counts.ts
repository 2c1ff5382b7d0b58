// The counts of best placements and of all, which follow the board from a worker.

import { element, find } from "../dom.ts";
import { Background } from "./background.ts";
import type { Show } from "./index.ts";

type State = "counting" | "counted" | "out-of-reach" | "failed";

/** In milliseconds. */
const PAUSE = 100;

export function mountCounts(root: HTMLElement): Show {
  const panel = find(".counts", root);
  let board = "";

  const show = (state: State, counts?: string[]): void => {
    panel.dataset.state = state;
    for (const [at, cell] of panel.querySelectorAll(".count").entries()) {
      const count = counts?.[at] ?? (state === "counting" ? "…" : "–");
      // A long number breaks only after a comma.
      cell.replaceChildren(...count.split(/(?<=,)/).flatMap((group) => [group, element("wbr")]));
    }
    find(".out-of-reach", panel).hidden = state !== "out-of-reach";
    find(".failed", panel).hidden = state !== "failed";
  };
  const background = new Background<string[] | undefined>({
    onResult: (counts) => show(counts ? "counted" : "out-of-reach", counts),
    onFailure: () => show("failed"),
  });
  const count = (): void => {
    show("counting");
    background.start({ board }, PAUSE);
  };
  find(".failed button", panel).onclick = count;

  return (next) => {
    if (next.text === board) return;
    board = next.text;
    count();
  };
}
