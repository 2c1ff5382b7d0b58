// Which students are shown, and in what order.

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { locale } from "../locale.ts";
import { giveToAllShown } from "./marking.ts";
import { type Choice, options, valueIn } from "./parts.ts";
import type { Column, State, View } from "./state.ts";
import { cellText, isHeld, type Row } from "./table.ts";
import { text } from "./texts.ts";

interface Filter {
  name: string;
  fits(row: Row): boolean;
}

/** Not the remarks: those name other students, who would then get a mark that is given to all. */
const SEARCHED_COLUMNS = ["student", "program", "verdict", "cause"];

function filters(rows: Row[]): Map<string, Filter> {
  const all = new Map<string, Filter>();
  all.set("everyone", { name: text.everyone, fits: () => true });
  for (const { cells } of rows) {
    const name = String(cells.verdict ?? "");
    all.set(`verdict ${name}`, { name, fits: (row) => row.cells.verdict === cells.verdict });
  }
  all.set("unmarked", { name: text.unmarked, fits: (row) => row.cells.mark === undefined });
  all.set("held", { name: text.changed, fits: isHeld });
  return all;
}

/** All but the flag of a held mark. */
export function remarksOn(row: Row): string[] {
  const remarks: string[] = [];
  if (row.isLate) remarks.push(text.late);
  if (row.cells.sameAs) remarks.push(text.sameAs(cellText(row, "sameAs")));
  if (row.cells.comment !== undefined) remarks.push(`“${cellText(row, "comment")}”`);
  return remarks;
}

function sortKey(row: Row, column: Column): string {
  if (column !== "remarks") return cellText(row, column);
  return (isHeld(row) ? text.changed : "") + remarksOn(row).join();
}

/** Sets `view.shown`. */
export function arrange({ room, view }: State): void {
  const { rows } = room.table;
  const all = filters(rows);
  if (!all.has(view.filter)) view.filter = "everyone";
  const words = view.search.trim().normalize().toLowerCase();
  view.shown = [];
  for (const [place, row] of rows.entries()) {
    const searched = SEARCHED_COLUMNS.map((column) => cellText(row, column)).join("\n");
    const isFound = searched.toLowerCase().includes(words);
    if (isFound && all.get(view.filter)?.fits(row)) view.shown.push(place);
  }

  const keys = rows.map((row) => sortKey(row, view.sortedBy));
  const collator = new Intl.Collator(locale(), { numeric: true });
  function compare(one: number, other: number): number {
    const difference = Number.parseFloat(keys[one]) - Number.parseFloat(keys[other]);
    return difference || collator.compare(keys[one], keys[other]);
  }
  view.shown.sort((one, other) => (view.isDescending ? compare(other, one) : compare(one, other)));
}

export function filterBar(state: State): TemplateResult {
  const { room, view } = state;
  const choices: Choice[] = [];
  for (const [value, { name, fits }] of filters(room.table.rows)) {
    choices.push({ value, name: `${name} (${room.table.rows.filter(fits).length})` });
  }
  function change(changes: Partial<View>): void {
    Object.assign(view, changes);
    arrange(state);
    state.draw();
  }
  function giveToAll(event: Event): void {
    event.preventDefault();
    giveToAllShown(state);
  }
  return html`
    <div class="actions" id="filters">
      <input type="search" id="search" aria-label=${text.search} placeholder=${text.search}
        .value=${live(view.search)}
        @input=${(event: Event) => change({ search: valueIn(event) })}>
      <select id="filter" aria-label=${text.filter}
        @change=${(event: Event) => change({ filter: valueIn(event) })}>
        ${options(choices, view.filter)}
      </select>
      <form id="mark-all" @submit=${giveToAll}>
        <input required autocomplete="off" aria-label=${text.markForAll}
          placeholder=${text.markForAll} .value=${live(view.markForAll)}
          @input=${(event: Event) => change({ markForAll: valueIn(event) })}>
        <button type="submit">${text.giveToAll(view.shown.length)}</button>
      </form>
    </div>`;
}
