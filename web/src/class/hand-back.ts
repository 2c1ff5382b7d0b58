// Downloads of the workbook, the feedback and the filled-in gradebook.

import { html, nothing, type TemplateResult } from "lit-html";
import { gradebookColumns, type Output } from "../../generated/bishops_class.js";
import { element, find, goTo } from "../dom.ts";
import { locale } from "../locale.ts";
import { bytesOf } from "./files.ts";
import { heldNotes } from "./marking.ts";
import { options, paragraphs, valueIn } from "./parts.ts";
import type { Gradebook, State } from "./state.ts";
import { text } from "./texts.ts";

/** How long the browser has to start saving a file. */
const SAVING_MILLISECONDS = 60_000;

/** Says whether the file could be made. */
function download(state: State, name: string, make: (table: string) => Output): boolean {
  const { room, view } = state;
  try {
    const output = make(JSON.stringify(room.table));
    const href = URL.createObjectURL(new Blob([output.bytes as Uint8Array<ArrayBuffer>]));
    element("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), SAVING_MILLISECONDS);
    view.handBackNotes = [...heldNotes(room.table), ...output.notes];
    output.free();
    return true;
  } catch (error) {
    view.handBackNotes = [(error as Error).message];
    return false;
  }
}

export async function openGradebook(state: State, file: File): Promise<void> {
  const { view } = state;
  view.gradebook = undefined;
  view.handBackNotes = [];
  try {
    const bytes = await bytesOf(file, file.name);
    const columns = gradebookColumns(bytes, locale());
    const column = columns.length === 1 ? columns[0] : "";
    if (columns.length === 0) throw new Error(text.noColumn);
    view.gradebook = { name: file.name, bytes, columns, column };
  } catch (error) {
    view.handBackNotes = [`${file.name}: ${(error as Error).message}`];
  }
  state.draw();
  if (view.gradebook) find("#column").focus();
  else goTo(find("#handed"));
}

function gradebookBar(state: State, gradebook: Gradebook): TemplateResult {
  const choices = gradebook.columns.map((name) => ({ value: name, name }));
  function chooseColumn(event: Event): void {
    gradebook.column = valueIn(event);
  }
  function downloadGradebook(): void {
    const { bytes, column } = gradebook;
    if (column === "") {
      find("#column").focus();
      return;
    }
    const name = gradebook.name.replace(/(\.csv)?$/i, "-marked.csv");
    download(state, name, (table) => state.room.library.gradebook(table, bytes, column));
    state.draw();
  }
  return html`
    <div class="actions" id="filling">
      <select id="column" aria-label=${text.column} @change=${chooseColumn}>
        ${options([{ value: "", name: text.column }, ...choices], gradebook.column)}
      </select>
      <button type="button" id="gradebook" @click=${downloadGradebook}>${text.gradebook}</button>
    </div>`;
}

export function handBack(state: State): TemplateResult {
  const { room, view } = state;
  function downloadWorkbook(): void {
    const isMade = download(state, text.workbookName, (table) => room.library.workbook(table));
    if (isMade) room.noteDownload();
    state.draw();
  }
  function downloadFeedback(): void {
    const isMade = download(state, text.feedbackName, (table) => room.library.feedback(table));
    if (isMade && room.waiting.length > 0) view.handBackNotes.push(text.unfinished);
    state.draw();
  }
  async function onChosen(event: Event): Promise<void> {
    const picker = event.target as HTMLInputElement;
    if (picker.files?.length) await openGradebook(state, picker.files[0]);
    picker.value = "";
  }
  return html`
    <h2>${text.handBack}</h2>
    <div class="actions">
      <button type="button" id="workbook" class="primary" @click=${downloadWorkbook}>
        ${text.workbook}
      </button>
      <button type="button" id="choose-gradebook" @click=${() => find("#gradebook-file").click()}>
        ${text.chooseGradebook}
      </button>
      <button type="button" id="feedback" ?hidden=${room.files.length === 0}
        @click=${downloadFeedback}>
        ${text.feedback}
      </button>
      <input type="file" id="gradebook-file" accept=".csv" hidden @change=${onChosen}>
    </div>
    <p id="undownloaded" ?hidden=${!room.hasUndownloadedMarks}>${text.undownloaded}</p>
    ${view.gradebook ? gradebookBar(state, view.gradebook) : nothing}
    <div id="handed" role="status">${paragraphs(view.handBackNotes)}</div>`;
}
