// One student's comment, report and code, beside the table.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { find, goTo } from "../dom.ts";
import { valueIn } from "./parts.ts";
import type { State } from "./state.ts";
import { cellText, isHeld, labelOf, writeCell } from "./table.ts";
import { text } from "./texts.ts";

/** `place` is that of their row in the class's table. */
export function openStudent(state: State, place: number): void {
  state.view.openStudent = labelOf(state.room.table.rows[place]);
  state.draw();
  find("#student").scrollTop = 0;
}

export function goToStudent(state: State, place: number): void {
  openStudent(state, place);
  const pane = find("#student");
  // On a narrow screen it is below the table.
  if (getComputedStyle(pane).position === "sticky") find("#comment").focus({ preventScroll: true });
  else goTo(pane);
}

export function studentPane({ room, view, judging }: State): TemplateResult | typeof nothing {
  const place = room.table.rows.findIndex((row) => labelOf(row) === view.openStudent);
  if (place < 0) return nothing;
  const row = room.table.rows[place];
  const keys = room.roster.students[place]?.keys ?? [];
  // The library has escaped all that came from the student.
  const [report, code] = room.library.work(place);

  function typeComment(event: Event): void {
    writeCell(room.table.rows[place], "comment", valueIn(event));
    room.saveMarks();
  }
  async function judgeAgain(): Promise<void> {
    for (const key of keys) await room.forget(key);
    judging.start();
  }
  return html`
    <section id="student" aria-labelledby="student-name">
      <h3 id="student-name">${labelOf(row)}</h3>
      <label>
        ${text.comment}
        <textarea id="comment" rows="3" .value=${live(cellText(row, "comment"))}
          @input=${typeComment}></textarea>
      </label>
      ${isHeld(row) ? html`<p class="held">${text.thisIsHeld}</p>` : nothing}
      <div class="actions">
        <button type="button" id="judge-again" ?hidden=${keys.length === 0} @click=${judgeAgain}>
          ${text.judgeAgain}
        </button>
        <span>${cellText(row, "program")}</span>
      </div>
      <div id="report">${unsafeHTML(report)}</div>
      <div id="listing">${unsafeHTML(code)}</div>
    </section>`;
}
