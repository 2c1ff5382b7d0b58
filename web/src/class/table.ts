// The table of src/teach/class/table/, and the changes that the teacher makes to a row.
//
// A mark and a comment that were given for other code are *held*, and are not handed back. Only
// `confirmMark` ends that, or emptying both.

import { shownMark } from "../../generated/bishops_class.js";

export type Cell = string | number | boolean | { number: number; format: string };

export interface Row {
  /** A key for each `Column` that is not empty. */
  cells: Record<string, Cell | undefined>;
  /** Fingerprints of the student's code, and of the code that was marked. */
  program: string;
  marked: string;
  isGone: boolean;
  isLate?: boolean;
}

export interface Table {
  rows: Row[];
  notes?: string[];
}

/** As the teacher typed it, or saw it in their spreadsheet. A date shows as `?`. */
export function cellText(row: Row, column: string): string {
  const cell = row.cells[column] ?? "";
  if (typeof cell === "string") return cell;
  return shownMark(JSON.stringify(cell)) ?? "?";
}

export const labelOf = (row: Row): string => cellText(row, "student");

export const isHeld = (row: Row): boolean => row.cells.changed !== undefined;

export function isMarked(row: Row): boolean {
  return row.cells.mark !== undefined || row.cells.comment !== undefined;
}

/** Makes the mark and the comment those of the student's present code. */
export function confirmMark(row: Row): void {
  row.marked = row.program;
  delete row.cells.changed;
}

/** The text is kept as it was typed. The library tells whether it is a number. */
export function writeCell(row: Row, column: "mark" | "comment", text: string): void {
  if (text === "") delete row.cells[column];
  else row.cells[column] = text;
  if (!isMarked(row)) confirmMark(row);
}
