// The class: its download, its results and the teacher's marks. Every change is stored at once,
// under `files`, `group-by`, `table`, `is-downloaded`, and the key of each program with a result.

import type { Class } from "../../generated/bishops_class.js";
import { type Locale, locale } from "../locale.ts";
import type { Loaded } from "./files.ts";
import { compareCode, type Program, type Reading, type Roster, readClass } from "./roster.ts";
import type { Store } from "./store.ts";
import { isMarked, type Table } from "./table.ts";

/** `Summary` of src/teach/judge/summary.rs, in each language. */
export type Result = Record<Locale, Record<string, unknown>>;

/** What takes the place of the class's own. */
export interface Replacement {
  files?: Loaded[];
  /** A workbook's. */
  table?: Table;
  groupBy?: string;
}

export class Classroom {
  library: Class;
  roster: Roster;
  files: Loaded[] = [];
  groupBy = "";
  table: Table = { rows: [] };
  /** What the library said only once, as when a mark followed a student to another name. */
  news: string[] = [];
  /** Whether the teacher has a workbook with the marks as they are now. */
  #isDownloaded = false;
  /** For a browser that cannot store them. */
  #unstored = new Map<string, Result>();
  #judged = new Set<string>();
  #mayAskToPersist = true;

  constructor(
    readonly store: Store,
    readonly onChange: () => void,
  ) {
    const { library, roster } = readClass([], "");
    this.library = library;
    this.roster = roster;
  }

  get waiting(): Program[] {
    return this.roster.programs.filter(({ key }) => !this.isJudged(key));
  }

  get hasUndownloadedMarks(): boolean {
    return !this.#isDownloaded && this.table.rows.some(isMarked);
  }

  isJudged(key: string): boolean {
    return this.#judged.has(key);
  }

  async restore(): Promise<void> {
    this.files = (await this.store.read<Loaded[]>("files")) ?? [];
    this.groupBy = (await this.store.read<string>("group-by")) ?? "";
    this.table = (await this.store.read<Table>("table")) ?? { rows: [] };
    this.#isDownloaded = (await this.store.read<boolean>("is-downloaded")) ?? false;
    await this.reread();
  }

  /** Reads the class again, in the page's language. `next` is the reading of the new files. */
  async reread(replacement: Replacement = {}, next?: Reading): Promise<void> {
    const { files = this.files, groupBy = this.groupBy } = replacement;
    const { library, roster } = next ?? readClass(files, groupBy);
    await compareCode({ library, roster });
    const judged = new Set<string>();
    for (const { key } of roster.programs) {
      const result = this.#unstored.get(key) ?? (await this.store.read<Result>(key));
      if (!result) continue;
      judged.add(key);
      library.setSummary(key, JSON.stringify(result[locale()]));
    }

    this.library.free();
    this.library = library;
    this.roster = roster;
    this.#judged = judged;
    this.files = files;
    this.groupBy = groupBy;
    if (replacement.table) {
      this.table = replacement.table;
      this.#isDownloaded = true;
    }
    for (const row of this.table.rows) row.isGone = false;
    this.#join();
    const firstNotes = this.table.notes ?? [];
    this.#join();
    this.news = firstNotes.filter((note) => !this.table.notes?.includes(note));

    const stored = this.#saveTable(replacement.files ? { files } : {});
    this.onChange();
    await stored;
  }

  async setResult(key: string, result: Result): Promise<void> {
    if (!(await this.store.save({ [key]: result }))) this.#unstored.set(key, result);
    this.#judged.add(key);
    this.library.setSummary(key, JSON.stringify(result[locale()]));
    this.#update();
  }

  async forget(key: string): Promise<void> {
    this.#judged.delete(key);
    this.#unstored.delete(key);
    this.library.setSummary(key, undefined);
    await this.store.save({ [key]: undefined });
    this.#update();
  }

  /** After the teacher has changed some rows. Those objects are then no longer the table's. */
  saveMarks(): void {
    // Some browsers ask the teacher, so not at every key.
    if (this.#mayAskToPersist) navigator.storage?.persist?.().catch(() => {});
    this.#mayAskToPersist = false;
    this.#isDownloaded = false;
    this.#update();
  }

  noteDownload(): void {
    this.#isDownloaded = true;
    this.#update();
  }

  async erase(): Promise<void> {
    this.files = [];
    this.groupBy = "";
    this.table = { rows: [] };
    this.#unstored.clear();
    await this.store.erase();
    await this.reread();
  }

  #update(): void {
    this.#join();
    this.#saveTable();
    this.onChange();
  }

  /** Joins the present results with the marks. With no download, the table stays as it is. */
  #join(): void {
    if (this.files.length === 0) return;
    this.table = JSON.parse(this.library.table(JSON.stringify(this.table)));
  }

  async #saveTable(more: Record<string, unknown> = {}): Promise<void> {
    const { table, groupBy } = this;
    if (table.rows.length === 0) return;
    const isDownloaded = this.#isDownloaded;
    await this.store.save({ table, "group-by": groupBy, "is-downloaded": isDownloaded, ...more });
  }
}
