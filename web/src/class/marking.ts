// What typing a mark does. A new mark confirms a held one, but never an old comment unasked.

import type { State } from "./state.ts";
import { cellText, confirmMark, isHeld, labelOf, type Table, writeCell } from "./table.ts";
import { text } from "./texts.ts";

export function startMark({ room, view }: State, place: number): void {
  // The focus also comes back when the window does.
  if (view.draft?.place === place) return;
  const before = cellText(room.table.rows[place], "mark");
  view.draft = { place, before, text: before };
}

/** Each key is stored, but a held mark stays held while it is being typed. */
export function typeMark(state: State, place: number, typed: string): void {
  const { room, view } = state;
  startMark(state, place);
  if (view.draft) view.draft.text = typed;
  writeCell(room.table.rows[place], "mark", typed.trim());
  room.saveMarks();
}

/** The teacher has left the box. */
export function finishMark({ room, view }: State): void {
  if (!view.draft) return;
  const { place, before } = view.draft;
  const row = room.table.rows[place];
  if (row && isHeld(row) && isNewMark(view.draft.text.trim(), before)) {
    const comment = cellText(row, "comment");
    if (comment === "" || confirm(text.keepComment(labelOf(row), comment))) {
      confirmMark(row);
      room.saveMarks();
    }
  }
  view.draft = undefined;
}

function isNewMark(mark: string, before: string): boolean {
  const isTheSameNumber = before !== "" && Number(mark) === Number(before);
  return mark !== "" && mark !== before && !isTheSameNumber;
}

export function confirmHeldMark({ room }: State, place: number): void {
  confirmMark(room.table.rows[place]);
  room.saveMarks();
}

export function giveToAllShown({ room, view }: State): void {
  const mark = view.markForAll.trim();
  if (mark === "") return;
  const rows = view.shown.map((place) => room.table.rows[place]);
  const others = rows.filter((row) => ![mark, ""].includes(cellText(row, "mark")));
  const held = rows.filter(isHeld).map(labelOf);
  const warnings: string[] = [];
  if (others.length > 0) warnings.push(text.haveAnotherMark(others.length));
  if (held.length > 0) warnings.push(text.wouldBeConfirmed(held.join(", ")));
  if (warnings.length > 0 && !confirm([...warnings, text.giveAnyway].join("\n\n"))) return;

  for (const row of rows) {
    writeCell(row, "mark", mark);
    confirmMark(row);
  }
  view.markForAll = "";
  room.saveMarks();
}

/** The note that names every student whose mark is held, if there is one. */
export function heldNotes(table: Table): string[] {
  const labels = table.rows.filter(isHeld).map(labelOf);
  return labels.length === 0 ? [] : [text.held(labels.length, labels.join(", "))];
}
