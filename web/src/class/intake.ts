// Takes what the teacher drops. Nothing changes until all of it is read, and every question answered.

import { html, type TemplateResult } from "lit-html";
import { find } from "../dom.ts";
import type { Replacement } from "./classroom.ts";
import { chosen, type Found, type Loaded, load, together } from "./files.ts";
import { openGradebook } from "./hand-back.ts";
import { finishMark } from "./marking.ts";
import { type Reading, readClass } from "./roster.ts";
import type { State } from "./state.ts";
import { isMarked, type Row, type Table } from "./table.ts";
import { text } from "./texts.ts";
import { isInAFolder, pathsOf, sortOutWorkbooks, type Workbook } from "./workbooks.ts";

/** Each drop waits for the one before it. */
let lastDrop: Promise<void> = Promise.resolve();

export function take(state: State, finding: Found[] | Promise<Found[]>): Promise<void> {
  async function takeOrRefuse(): Promise<void> {
    state.view.notices = () => [];
    state.draw();
    try {
      await takeAll(state, await finding);
    } catch (error) {
      state.view.notices = () => [(error as Error).message];
    }
    state.draw();
  }
  lastDrop = lastDrop.then(takeOrRefuse);
  return lastDrop;
}

async function takeAll(state: State, found: Found[]): Promise<void> {
  const { room, view } = state;
  const { workbooks, rest } = await sortOutWorkbooks(found);
  const { path, file } = rest[0] ?? {};
  if (found.length === 1 && file && !isInAFolder(path)) {
    if (/\.xlsx$/i.test(path)) throw new Error(text.notOurWorkbook(path));
    if (/\.csv$/i.test(path) && room.table.rows.length > 0) return openGradebook(state, file);
  }

  const replacement: Replacement = {};
  if (rest.length > 0) {
    replacement.files = await filesOfClass(state, await load(rest));
    if (!replacement.files) return;
  }
  const workbook = workbooks.length === 1 && isWanted(state, workbooks[0]) && workbooks[0];
  if (workbook) replacement.table = { ...workbook.table, notes: [] };
  if (!replacement.files && !replacement.table) return;

  const next = readClass(replacement.files ?? room.files, room.groupBy);
  if (seemsAnotherClass(next, replacement.table ?? room.table) && !confirm(text.anotherClass)) {
    next.library.free();
    return;
  }
  if (replacement.files) await state.judging.stop();
  // A box that is being typed in may become another student's.
  finishMark(state);
  (document.activeElement as HTMLElement | null)?.blur();
  view.handBackNotes = [];
  await room.reread(replacement, next);
  view.draft = undefined;
  view.notices = () => {
    if (workbooks.length > 1) return [text.severalWorkbooks(pathsOf(workbooks))];
    if (!workbook) return [];
    const notes = workbook.table.notes ?? [];
    return workbook.isUntouched ? notes : [...notes, text.savedWorkbook];
  };
}

/** What the class's files would be. Nothing if the teacher cancels. */
async function filesOfClass({ room }: State, dropped: Loaded[]): Promise<Loaded[] | undefined> {
  const { library, roster } = readClass(dropped, room.groupBy);
  library.free();
  if (roster.programs.length === 0) throw new Error(text.noProgram);
  if (room.files.length === 0) return dropped;

  const dialog = find<HTMLDialogElement>("#add-or-replace");
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  if (dialog.returnValue === "add") return together(room.files, dropped);
  if (dialog.returnValue === "replace") return dropped;
  return undefined;
}

/** One in a folder may be an old one, or even a student's. */
function isWanted({ room }: State, { path }: Workbook): boolean {
  if (room.table.rows.some(isMarked)) return confirm(text.replaceMarks(path));
  return !isInAFolder(path) || confirm(text.takeMarks(path));
}

/** Whether half or more of the marked students would be gone. */
function seemsAnotherClass({ library, roster }: Reading, table: Table): boolean {
  if (roster.programs.length === 0) return false;
  const isMarkedAndHere = (row: Row): boolean => isMarked(row) && !row.isGone;
  const joined: Table = JSON.parse(library.table(JSON.stringify(table)));
  const before = table.rows.filter(isMarkedAndHere).length;
  return before > 0 && joined.rows.filter(isMarkedAndHere).length <= before / 2;
}

export function intake(state: State): TemplateResult {
  async function onChosen(event: Event): Promise<void> {
    const input = event.target as HTMLInputElement;
    if (input.files) await take(state, chosen(input.files));
    input.value = "";
  }
  return html`
    <section id="intake">
      <p>${state.room.files.length === 0 ? text.dropHere : text.dropMore}</p>
      <div class="actions">
        <button type="button" class="primary" @click=${() => find("#files").click()}>
          ${text.chooseFiles}
        </button>
        <button type="button" @click=${() => find("#folder").click()}>${text.chooseFolder}</button>
        <input type="file" id="files" multiple hidden @change=${onChosen}>
        <input type="file" id="folder" webkitdirectory hidden @change=${onChosen}>
      </div>
    </section>
    <dialog id="add-or-replace" aria-labelledby="question">
      <form method="dialog">
        <h2 id="question">${text.addOrReplace}</h2>
        <button value="add">${text.add}</button>
        <p>${text.whenToAdd}</p>
        <button value="replace">${text.replace}</button>
        <p>${text.whenToReplace}</p>
        <button value="cancel">${text.cancel}</button>
      </form>
    </dialog>`;
}
