// Turns the pointer and the keys on a picture into strokes: lists of squares, in the order met.

import type { Board } from "../../generated/bishops_web.js";
import { find } from "../dom.ts";

export interface Strokes {
  /** The stroke so far. It is empty once it is given up. */
  onDrag(squares: number[]): void;
  onStroke(squares: number[]): void;
  /** The keys have moved the cursor here. */
  onCursor(square: number): void;
}

interface Place {
  row: number;
  column: number;
}

const MOVES: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
  PageUp: [-Infinity, 0],
  PageDown: [Infinity, 0],
};

export class Surface {
  #element: HTMLElement;
  #strokes: Strokes;
  #size = { rows: 1, columns: 1 };
  #cursor: Place = { row: 0, column: 0 };
  #frame = document.createElementNS("http://www.w3.org/2000/svg", "rect");
  #stroke: number[] = [];

  constructor(element: HTMLElement, strokes: Strokes) {
    this.#element = element;
    this.#strokes = strokes;
    this.#frame.classList.add("cursor");
    element.onpointerdown = (event) => this.#press(event);
    element.onpointermove = (event) => this.#point(event);
    element.onpointerup = () => this.#finish();
    // The browser cancels a touch that turns out to be a scroll or a pinch.
    element.onpointercancel = () => this.#giveUp();
    element.onkeydown = (event) => this.#type(event);
    element.onkeyup = ({ key }) => key === "Shift" && this.#finish();
    element.onblur = () => this.#finish();
    element.onfocus = () => element.matches(":focus-visible") && strokes.onCursor(this.square);
  }

  /** The square under the cursor. */
  get square(): number {
    return this.#number(this.#cursor);
  }

  show(svg: string, { rows, columns }: Board): void {
    this.#size = { rows, columns };
    this.#element.innerHTML = svg;
    find("svg", this.#element).append(this.#frame);
    this.#moveTo(this.#cursor);
  }

  #press(event: PointerEvent): void {
    const place = this.#placeOf(event);
    if (!place || !event.isPrimary || event.button !== 0) return;
    this.#element.setPointerCapture(event.pointerId);
    this.#moveTo(place);
    this.#stroke = [this.square];
    // A touch may yet be a scroll, so it shows nothing until it ends or leaves its square.
    if (event.pointerType !== "touch") this.#strokes.onDrag(this.#stroke);
  }

  #point(event: PointerEvent): void {
    const place = this.#placeOf(event);
    if (!place || !event.isPrimary || this.#number(place) === this.square) return;
    if (this.#stroke.length > 0) this.#dragTo(place);
    else this.#moveTo(place);
  }

  #type(event: KeyboardEvent): void {
    const { key, shiftKey, repeat } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key in MOVES) {
      const [down, right] = MOVES[key];
      const place = { row: this.#cursor.row + down, column: this.#cursor.column + right };
      if (shiftKey) this.#dragTo(place);
      else this.#moveTo(place);
      this.#strokes.onCursor(this.square);
    } else if (key === " " || key === "Enter") {
      if (!repeat) this.#strokes.onStroke([this.square]);
    } else if (key === "Escape") this.#giveUp();
    else return;
    event.preventDefault();
  }

  /** Takes in every square on the way, since a quick pointer skips some. */
  #dragTo(place: Place): void {
    const from = this.#cursor;
    this.#moveTo(place);
    const [down, right] = [this.#cursor.row - from.row, this.#cursor.column - from.column];
    const steps = Math.max(Math.abs(down), Math.abs(right), 1);
    for (let step = 0; step <= steps; step++) {
      const row = from.row + Math.round((down * step) / steps);
      const column = from.column + Math.round((right * step) / steps);
      const square = this.#number({ row, column });
      if (!this.#stroke.includes(square)) this.#stroke.push(square);
    }
    this.#strokes.onDrag(this.#stroke);
  }

  #finish(): void {
    if (this.#stroke.length > 0) this.#strokes.onStroke(this.#stroke.splice(0));
  }

  #giveUp(): void {
    this.#stroke = [];
    this.#strokes.onDrag([]);
  }

  #moveTo(place: Place): void {
    const row = Math.max(0, Math.min(place.row, this.#size.rows - 1));
    const column = Math.max(0, Math.min(place.column, this.#size.columns - 1));
    this.#cursor = { row, column };
    const cell = this.#cell();
    const box = { x: column * cell, y: row * cell, width: cell, height: cell };
    for (const [name, value] of Object.entries(box)) this.#frame.setAttribute(name, String(value));
  }

  #placeOf({ clientX, clientY }: PointerEvent): Place | undefined {
    const toPicture = find<SVGSVGElement>("svg", this.#element).getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toPicture);
    const [row, column] = [y, x].map((length) => Math.floor(length / this.#cell()));
    const { rows, columns } = this.#size;
    return row >= 0 && column >= 0 && row < rows && column < columns ? { row, column } : undefined;
  }

  /** The side of a square, in the picture's units. */
  #cell(): number {
    return Number(find(".bishops", this.#element).dataset.cell);
  }

  #number({ row, column }: Place): number {
    return row * this.#size.columns + column;
  }
}
