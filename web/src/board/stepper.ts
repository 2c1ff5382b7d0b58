// Steps back and forth through a board's best placements.

import type { Board } from "../../generated/bishops_web.js";
import { find } from "../dom.ts";
import { text } from "./texts.ts";

export class Stepper {
  #row: HTMLElement;
  #board: Board;
  /** Which best placement is shown, from 0. */
  #place = 0;

  constructor(row: HTMLElement, board: Board, onStep: () => void) {
    this.#row = row;
    this.#board = board;
    for (const [name, step] of Object.entries({ previous: -1, next: 1 })) {
      const button = find(`[name=${name}]`, row);
      button.onclick = () => {
        if (button.ariaDisabled === "true") return;
        this.#place += step;
        this.show(this.#board);
        onStep();
      };
    }
  }

  /** A changed board starts again from its first placement. */
  show(board: Board): void {
    this.#place = this.#placeOn(board);
    this.#board = board;
    const [isFirst, isLast] = [this.#place === 0, !board.placement(this.#place + 1)];
    // A button that is `disabled` would drop the keyboard's focus.
    find("[name=previous]", this.#row).ariaDisabled = String(isFirst);
    find("[name=next]", this.#row).ariaDisabled = String(isLast);
    const name = isLast ? text.lastPlacement : text.nthPlacement;
    const words = isFirst && isLast ? text.onlyPlacement : name(this.#place + 1);
    // A screen reader repeats a text that is set again.
    const label = find(".place", this.#row);
    if (label.textContent !== words) label.textContent = words;
  }

  /** The placement to draw on the board, or on an edit of it that is not finished. */
  placementOn(board: Board): Uint32Array {
    return board.placement(this.#placeOn(board)) ?? new Uint32Array();
  }

  #placeOn(board: Board): number {
    return board.link === this.#board.link ? this.#place : 0;
  }
}
