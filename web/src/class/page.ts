// The page below its header, as a function of the state.

import { html, nothing, render, type TemplateResult } from "lit-html";
import { find } from "../dom.ts";
import { arrange, filterBar } from "./filters.ts";
import { handBack } from "./hand-back.ts";
import { intake } from "./intake.ts";
import { heldNotes } from "./marking.ts";
import { options, paragraphs, valueIn } from "./parts.ts";
import { newView, type State } from "./state.ts";
import { studentPane } from "./student.ts";
import { studentsTable } from "./students.ts";
import { text } from "./texts.ts";

export function drawPage(state: State): void {
  const { room, view } = state;
  // A row must not move, or be filtered out, under the teacher's hands.
  const isTyping = view.draft || document.activeElement?.matches("#students input, #comment");
  const areRowsGone = view.shown.some((place) => place >= room.table.rows.length);
  if (!isTyping || areRowsGone) arrange(state);

  render(page(state), find("main"));
  for (const quote of document.querySelectorAll<HTMLElement>("#report pre")) quote.tabIndex = 0;
}

function page(state: State): TemplateResult {
  const { room } = state;
  if (!state.isLive) return html`<div id="notice" role="alert"><p>${text.otherTab}</p></div>`;
  const notices = [...state.view.notices()];
  if (state.judging.hasFailedDownload) notices.push(text.downloadFailed);
  if (state.isUnstored) notices.push(text.cannotStore);
  return html`
    ${intake(state)}
    <div id="notice" role="alert">${paragraphs(notices)}</div>
    <section id="class" ?hidden=${room.table.rows.length === 0}>
      <h2>${text.headCount(room.table.rows.length)}</h2>
      ${notes(state)}
      ${judgingBar(state)}
      ${filterBar(state)}
      <div id="desk">${studentsTable(state)}${studentPane(state)}</div>
      ${handBack(state)}
      <p class="hint">${text.stored}</p>
      <button type="button" id="erase" @click=${() => erase(state)}>${text.erase}</button>
    </section>`;
}

function notes({ room }: State): TemplateResult {
  const { roster, table } = room;
  const all = roster.programs.length;
  const judged = all > 0 ? text.judged(all - room.waiting.length, all) : text.needsDownload;
  const [held] = heldNotes(table);
  return html`
    <div id="notes">
      ${paragraphs([...roster.notes, ...roster.assumptions, ...room.news, ...(table.notes ?? [])])}
      ${held ? html`<p class="held">${held}</p>` : nothing}
      <p>${judged}</p>
    </div>`;
}

/** `openProgress` fills and shows `#progress`. */
function judgingBar({ room, judging }: State): TemplateResult {
  const waiting = room.waiting.length;
  const groupings = Object.entries(text.groupings).map(([value, name]) => ({ value, name }));
  return html`
    <div class="actions" id="judging" ?hidden=${room.files.length === 0}>
      <button type="button" id="judge" class="primary"
        ?hidden=${judging.isUnderWay || waiting === 0} @click=${() => judging.start()}>
        ${text.judge(waiting)}
      </button>
      <button type="button" id="stop" ?hidden=${!judging.isUnderWay} @click=${() => judging.stop()}>
        ${text.stop}
      </button>
      <label>
        ${text.groupBy}
        <select id="group-by" @change=${(event: Event) => room.reread({ groupBy: valueIn(event) })}>
          ${options(groupings, room.groupBy)}
        </select>
      </label>
    </div>
    <div id="progress" hidden>
      <p><span id="stage" role="status"></span> <span id="amount"></span></p>
      <progress aria-labelledby="stage"></progress>
    </div>`;
}

async function erase(state: State): Promise<void> {
  const { room, judging } = state;
  const warning = room.hasUndownloadedMarks ? `${text.undownloaded}\n\n` : "";
  if (!confirm(warning + text.reallyErase)) return;
  await judging.stop();
  judging.hasFailedDownload = false;
  state.view = newView();
  await room.erase();
}
