// The learner's own bishops on a board, and what to tell them of their last move.

import { type Attempt, type Board, Kind } from "../../generated/bishops_web.js";
import { squareName, text } from "./texts.ts";

interface Status {
  words: string;
  mood: "" | "good" | "bad";
}

export class Game {
  /** In the order in which they were placed. */
  bishops: number[] = [];
  #board: Board;
  #attempt: Attempt;
  /** A square that the last move could not take, and the bishop that attacks it. */
  #refused?: { square: number; culprit?: number };
  #wantsHint = false;

  constructor(board: Board) {
    this.#board = board;
    this.#attempt = board.attempt(new Uint32Array());
  }

  /** Lifts the bishop on `square`, or places one if it may. */
  toggle(square: number): void {
    const culprit = this.#attempt.attackerOf(square);
    if (this.bishops.includes(square)) this.#set(this.bishops.filter((at) => at !== square));
    else if (this.#board.kind(square) === Kind.Open && culprit === undefined) {
      this.#set([...this.bishops, square]);
    } else {
      this.#refused = { square, culprit };
      this.#wantsHint = false;
    }
  }

  takeBack(): void {
    this.#set(this.bishops.slice(0, -1));
  }

  clear(): void {
    this.#set([]);
  }

  suggest(): void {
    this.#refused = undefined;
    this.#wantsHint = true;
  }

  draw(label: string): string {
    return this.#attempt.draw(label, this.#refused?.culprit, this.#hint());
  }

  status(): Status {
    const name = (square: number): string => squareName(this.#board, square);
    const [placed, answer, most] = [this.bishops.length, this.#board.answer, this.#most()];
    const hint = this.#hint();
    if (this.#refused) {
      const { square, culprit } = this.#refused;
      const words =
        culprit === undefined
          ? text.notOpen(name(square))
          : text.attacked(name(square), name(culprit));
      return { words, mood: "bad" };
    }
    if (answer === 0) return { words: text.noOpenSquare, mood: "" };
    if (placed === answer) return { words: text.isBest(answer), mood: "good" };
    if (hint !== undefined) return { words: text.hint(name(hint)), mood: "good" };
    if (placed === 0) return { words: text.help.bishop, mood: "" };
    if (most === answer) return { words: text.canReach(placed, answer), mood: "" };
    if (this.#wantsHint) return { words: text.takeBackFirst(answer), mood: "bad" };
    if (most === placed) return { words: text.isStuck(placed, answer), mood: "bad" };
    return { words: text.cannotReach(most, answer), mood: "bad" };
  }

  /** The size to which this placement can grow. */
  #most(): number {
    return this.bishops.length + this.#attempt.rest.length;
  }

  #hint(): number | undefined {
    const canReach = this.#most() === this.#board.answer;
    return this.#wantsHint && canReach ? this.#attempt.rest.at(0) : undefined;
  }

  #set(bishops: number[]): void {
    this.bishops = bishops;
    this.#attempt = this.#board.attempt(Uint32Array.from(bishops));
    this.#refused = undefined;
    this.#wantsHint = false;
  }
}
