// The table of students, with a box for each mark.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { find } from "../dom.ts";
import { remarksOn } from "./filters.ts";
import { confirmHeldMark, finishMark, startMark, typeMark } from "./marking.ts";
import { valueIn } from "./parts.ts";
import type { Column, State } from "./state.ts";
import { goToStudent, openStudent } from "./student.ts";
import { cellText, isHeld, labelOf } from "./table.ts";
import { text } from "./texts.ts";

const COLUMNS: Column[] = ["student", "verdict", "boardsRight", "remarks", "mark"];

/** How many rows down each key goes. */
const STEPS: Record<string, number> = { Enter: 1, ArrowDown: 1, ArrowUp: -1 };

export function studentsTable(state: State): TemplateResult {
  const lines = repeat(
    state.view.shown,
    (place) => place,
    (place) => line(state, place),
  );
  return html`
    <table id="students">
      <thead><tr>${COLUMNS.map((column) => header(state, column))}</tr></thead>
      <tbody>${lines}</tbody>
    </table>`;
}

function header(state: State, column: Column): TemplateResult {
  const { view } = state;
  function sort(): void {
    view.isDescending = view.sortedBy === column && !view.isDescending;
    view.sortedBy = column;
    state.draw();
  }
  const direction = view.isDescending ? "descending" : "ascending";
  return html`
    <th scope="col" aria-sort=${view.sortedBy === column ? direction : nothing}>
      <button type="button" @click=${sort}>${text[column]}</button>
    </th>`;
}

/** It may be cut short. */
function detail(words: string): TemplateResult {
  return html`<small title=${words}>${words}</small>`;
}

function line(state: State, place: number): TemplateResult {
  const row = state.room.table.rows[place];
  const { boardsRight } = row.cells;
  const share = typeof boardsRight === "number" ? `${Math.round(100 * boardsRight)}%` : "";
  return html`
    <tr data-place=${place} class=${labelOf(row) === state.view.openStudent ? "open" : nothing}>
      <th scope="row">
        <button type="button" @click=${() => goToStudent(state, place)}>${labelOf(row)}</button>
        ${files(state, place)}
      </th>
      <td><span>${cellText(row, "verdict")}</span>${detail(cellText(row, "cause"))}</td>
      <td>${share}</td>
      <td>
        ${isHeld(row) ? html`<strong class="held">${text.changed}</strong>` : nothing}
        ${remarksOn(row).map(detail)}
      </td>
      <td>${markBox(state, place)}${isHeld(row) ? confirmButton(state, place) : nothing}</td>
    </tr>`;
}

/** Of several files, none is said to count until all are judged. */
function files({ room }: State, place: number): TemplateResult {
  const counted = cellText(room.table.rows[place], "program");
  const student = room.roster.students[place];
  if (!student || student.files.length === 1) return detail(counted);
  const all = detail(student.files.join(", "));
  if (!student.keys.every((key) => room.isJudged(key))) return all;
  return html`${all}<small class="counted">${text.counted(counted)}</small>`;
}

function markBox(state: State, place: number): TemplateResult {
  const { room, view } = state;
  const row = room.table.rows[place];
  function onFocus(): void {
    startMark(state, place);
    openStudent(state, place);
  }
  function onBlur(event: Event): void {
    // If it is the window that has lost the focus, the teacher is not done.
    if (event.target !== document.activeElement) finishMark(state);
  }
  function onKey(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step || event.isComposing) return;
    event.preventDefault();
    const next = view.shown[view.shown.indexOf(place) + step] ?? place;
    finishMark(state);
    const box = find<HTMLInputElement>(`#students [data-place="${next}"] input`);
    box.focus();
    box.select();
  }
  const shown = view.draft?.place === place ? view.draft.text : cellText(row, "mark");
  return html`<input autocomplete="off" aria-label="${text.mark}: ${labelOf(row)}"
    .value=${live(shown)} @focus=${onFocus} @blur=${onBlur} @keydown=${onKey}
    @input=${(event: Event) => typeMark(state, place, valueIn(event))}>`;
}

function confirmButton(state: State, place: number): TemplateResult {
  function onClick(): void {
    // This button is about to go.
    find(`#students [data-place="${place}"] th button`).focus();
    confirmHeldMark(state, place);
  }
  const label = `${text.confirm}: ${labelOf(state.room.table.rows[place])}`;
  return html`<button type="button" class="confirm" aria-label=${label} @click=${onClick}>${text.confirm}</button>`;
}
