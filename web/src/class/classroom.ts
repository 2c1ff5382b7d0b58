// The class: its download, its results and the teacher's marks. Every change is stored at once.

import { clear, createStore, del, get, getMany, set } from "idb-keyval";
import { Class, Intake } from "../../generated/bishops_class.js";
import { type Locale, locale } from "../locale.ts";
import type { Loaded } from "./files.ts";
import { text } from "./texts.ts";

/** `Row` of src/teach/class/table.rs. `cells` has a key for each `Column` that is not empty. */
export interface Row {
  cells: Record<string, string | number | undefined>;
  program: string;
  marked: string;
  isGone: boolean;
}

export interface Table {
  rows: Row[];
  notes?: string[];
}

export interface Program {
  /** The same for identical programs. */
  key: string;
  /** The first who handed it in. */
  student: string;
  source: string;
  language: string;
  isGuessed: boolean;
}

interface Roster {
  programs: Program[];
  students: { files: string[]; keys: string[] }[];
  notes: string[];
  assumptions: string[];
}

/** `Summary` of src/teach/judge/summary.rs, in each language. */
export type Result = Record<Locale, Record<string, unknown>>;

/** Its keys are `files`, `group-by`, `table`, and that of each program that has a result. */
const store = createStore("bishops.class", "version 1");

export const isMarked = ({ cells }: Row): boolean => (cells.mark ?? cells.comment) !== undefined;

function read(files: Loaded[], groupBy: string): { library: Class; roster: Roster } {
  const intake = new Intake(locale());
  try {
    for (const { path, bytes } of files) intake.add(path, bytes);
  } catch (error) {
    intake.free();
    throw error;
  }
  const library = intake.intoClass(groupBy);
  const roster: Roster = JSON.parse(library.roster());
  for (const { key, source, language } of roster.programs) {
    try {
      Class.tryReadingCode(source, language);
    } catch {
      library.compareByLines(key);
    }
  }
  return { library, roster };
}

export class Classroom {
  library: Class;
  roster: Roster;
  table: Table = { rows: [] };
  groupBy = "";
  #files: Loaded[] = [];
  /** For a browser that cannot store them. */
  #unstored = new Map<string, Result>();
  #judged = new Set<string>();

  constructor(readonly listeners: { onChange(): void; onUnstored(): void }) {
    ({ library: this.library, roster: this.roster } = read([], ""));
  }

  get waiting(): Program[] {
    return this.roster.programs.filter(({ key }) => !this.#judged.has(key));
  }

  async restore(): Promise<void> {
    const [files, groupBy, table] = await getMany(["files", "group-by", "table"], store).catch(
      () => [],
    );
    [this.#files, this.groupBy, this.table] = [files ?? [], groupBy ?? "", table ?? this.table];
    await this.reread();
  }

  /** If the files are refused, or the teacher does not want them, the class stays as it is. */
  async open(files: Loaded[]): Promise<void> {
    const next = read(files, this.groupBy);
    if (next.roster.programs.length === 0) throw new Error(text.noProgram);
    const { rows }: Table = JSON.parse(next.library.table(JSON.stringify(this.table)));
    const [marked, gone] = [rows.filter(isMarked).length, rows.filter((row) => row.isGone).length];
    const goneBefore = this.table.rows.filter((row) => row.isGone).length;
    const isAnother = 2 * (gone - goneBefore) >= Math.max(marked - goneBefore, 1);
    if (isAnother && !confirm(text.anotherClass)) return next.library.free();
    this.#files = files;
    await this.#save("files", files);
    await this.reread(next);
  }

  async regroup(groupBy: string): Promise<void> {
    this.groupBy = groupBy;
    await this.#save("group-by", groupBy);
    await this.reread();
  }

  /** After the files, their grouping or the page's language has changed. */
  async reread(next = read(this.#files, this.groupBy)): Promise<void> {
    const judged = new Set<string>();
    for (const { key } of next.roster.programs) {
      const result =
        this.#unstored.get(key) ?? (await get<Result>(key, store).catch(() => undefined));
      if (!result) continue;
      judged.add(key);
      next.library.setSummary(key, JSON.stringify(result[locale()]));
    }
    for (const row of this.table.rows) row.isGone = false;
    this.library.free();
    [this.library, this.roster, this.#judged] = [next.library, next.roster, judged];
    this.update();
  }

  async setResult(key: string, result: Result): Promise<void> {
    if (!(await this.#save(key, result))) this.#unstored.set(key, result);
    this.#judged.add(key);
    this.library.setSummary(key, JSON.stringify(result[locale()]));
    this.update();
  }

  async forget(key: string): Promise<void> {
    this.#judged.delete(key);
    this.#unstored.delete(key);
    this.library.setSummary(key, undefined);
    await del(key, store).catch(() => {});
    this.update();
  }

  /** A mark is for the code as it is now. It is a number to a spreadsheet, if it looks like one. */
  setMark(rows: Row[], mark: string): void {
    for (const row of rows) {
      row.cells.mark =
        mark === ""
          ? undefined
          : String(parseFloat(mark)) === mark && Number.isFinite(+mark)
            ? +mark
            : mark;
      row.marked = row.program;
    }
    this.update();
  }

  setComment(row: Row, comment: string): void {
    if (row.cells.mark === undefined) row.marked = row.program;
    row.cells.comment = comment || undefined;
    this.update();
  }

  /** Joins the present results with the marks in a table. With no download, that is shown as it is. */
  update(earlier = this.table): void {
    const hasDownload = this.#files.length > 0;
    this.table = hasDownload ? JSON.parse(this.library.table(JSON.stringify(earlier))) : earlier;
    if (this.table.rows.length > 0) this.#save("table", this.table);
    this.listeners.onChange();
  }

  async erase(): Promise<void> {
    [this.#files, this.groupBy, this.table] = [[], "", { rows: [] }];
    this.#unstored.clear();
    await clear(store).catch(() => {});
    await this.reread();
  }

  #save(key: string, value: unknown): Promise<boolean> {
    const fail = () => {
      this.listeners.onUnstored();
      return false;
    };
    return set(key, value, store).then(() => true, fail);
  }
}
