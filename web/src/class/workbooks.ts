// Finds the workbook of ours among what was dropped.

import { readWorkbook } from "../../generated/bishops_class.js";
import { locale } from "../locale.ts";
import { bytesOf, type Found } from "./files.ts";
import type { Table } from "./table.ts";
import { text } from "./texts.ts";

export interface Workbook {
  path: string;
  table: Table;
  /** Whether nothing else has saved it since we wrote it. */
  isUntouched: boolean;
  lacksMarks: boolean;
}

export interface Sorted {
  /** One that was dropped by itself hides those in folders. */
  workbooks: Workbook[];
  /** All that is no workbook of ours. */
  rest: Found[];
}

export const isInAFolder = (path: string): boolean => path.includes("/");

/** Throws if it cannot be told which marks are meant. */
export async function sortOutWorkbooks(found: Found[]): Promise<Sorted> {
  const loose: Workbook[] = [];
  const inFolders: Workbook[] = [];
  const rest: Found[] = [];
  for (const { path, file } of found) {
    const workbook = file && /\.xlsx$/i.test(path) ? await read(path, file) : undefined;
    if (!workbook) rest.push({ path, file });
    else if (isInAFolder(path)) inFolders.push(workbook);
    else loose.push(workbook);
  }
  if (loose.length > 1) throw new Error(text.severalWorkbooks(pathsOf(loose)));
  return { workbooks: loose.length > 0 ? loose : inFolders, rest };
}

export function pathsOf(workbooks: Workbook[]): string {
  return workbooks.map(({ path }) => path).join(", ");
}

async function read(path: string, file: File): Promise<Workbook | undefined> {
  const bytes = await bytesOf(file, path);
  let json: string | undefined;
  try {
    json = readWorkbook(bytes, locale());
  } catch (error) {
    throw new Error(`${path}: ${(error as Error).message}`);
  }
  if (!json) return undefined;
  const workbook: Workbook = { path, ...JSON.parse(json) };
  if (workbook.lacksMarks) throw new Error(text.lacksMarks(path));
  return workbook;
}
