// Classes to drop on the teacher's page, and ways to read and work that page.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";

const scratch = mkdtempSync(join(tmpdir(), "bishops-class-"));
after(() => rmSync(scratch, { recursive: true }));

export const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
export const CORNER = read("web/examples/corner.js");
export const RIGHT = CORNER.replace(">= 2 * n", "> 2 * n");
export const SEVEN = "console.log(7)";
export const EIGHT = "console.log(8)";

export function folderOf(files) {
  const folder = mkdtempSync(join(scratch, "class-"));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

export const fileOf = (name, text) => join(folderOf({ [name]: text }), name);

const python = (...words) => execFileSync("python3", words, { encoding: "utf8" });

export function zipOf(files) {
  const folder = folderOf(files);
  python("-c", "import shutil, sys; shutil.make_archive(sys.argv[1], 'zip', sys.argv[1])", folder);
  return `${folder}.zip`;
}

/** From `NAME_ID` and the code, as Moodle would zip it. */
export function moodle(students) {
  const files = {};
  for (const [who, code] of Object.entries(students)) {
    files[`${who}_assignsubmission_file/a.js`] = code;
  }
  return zipOf(files);
}

/** The text of one file in a zip or a workbook. */
export function unzipped(zip, name) {
  const script =
    "import sys, zipfile; print(zipfile.ZipFile(sys.argv[1]).read(sys.argv[2]).decode())";
  return python("-c", script, zip, name);
}

/** A copy of a workbook in which a text is another. */
export function edited(workbook, before, after) {
  const script = `
import sys, zipfile
old, new, before, after = sys.argv[1:]
with zipfile.ZipFile(old) as old, zipfile.ZipFile(new, "w") as new:
    for name in old.namelist():
        new.writestr(name, old.read(name).decode().replace(f"<t>{before}</t>", f"<t>{after}</t>"))`;
  const copy = fileOf("edited.xlsx", "");
  python("-c", script, workbook, copy, before, after);
  return copy;
}

/** `NAME: VERDICT = MARK` for each row, and `(held)` if it is flagged. */
export const rows = (page) =>
  page.$$eval("#students tbody tr", (lines) =>
    lines.map((line) => {
      const [name, verdict, mark] = line.querySelectorAll("th button, span, input");
      const flag = line.querySelector(".held") ? " (held)" : "";
      return `${name.textContent}: ${verdict.textContent}${mark.value && ` = ${mark.value}`}${flag}`;
    }),
  );

export const sees = (page, text) => page.getByText(text).first().waitFor();

export const markBox = (page, name) => page.getByLabel(`Mark: ${name}`, { exact: true });

/** Resolves once the page has taken or refused the files. `choice` is `add`, `replace` or `cancel`. */
export async function drop(page, files, choice, input = "#files") {
  await page.setInputFiles(input, files);
  if (choice) await page.click(`dialog button[value=${choice}]`);
  await page.waitForFunction((input) => !document.querySelector(input).value, input);
}

/** Does something that makes the page ask, and gives the question. `answer` is `accept` or `dismiss`. */
export async function asked(page, answer, act) {
  async function reply() {
    const dialog = await page.waitForEvent("dialog");
    await dialog[answer]();
    return dialog.message();
  }
  const [question] = await Promise.all([reply(), act()]);
  return question;
}

export async function judge(page) {
  await page.click("#judge");
  await page.waitForSelector("#stop", { state: "hidden" });
}

export async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  const path = join(mkdtempSync(join(scratch, "download-")), file.suggestedFilename());
  await file.saveAs(path);
  return path;
}
