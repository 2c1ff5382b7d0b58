// The students and programs that the library finds in the teacher's files.

import { Class, Intake } from "../../generated/bishops_class.js";
import { loadGrammars } from "../grammars.ts";
import { locale } from "../locale.ts";
import type { Loaded } from "./files.ts";

export interface Program {
  /** The same for identical programs. */
  key: string;
  /** The first who handed it in. */
  student: string;
  source: string;
  language: string;
  isGuessed: boolean;
}

export interface Student {
  files: string[];
  /** Those of their programs. */
  keys: string[];
}

export interface Roster {
  programs: Program[];
  /** In the order of the table's rows. */
  students: Student[];
  notes: string[];
  assumptions: string[];
}

/** Its `library` must be freed. */
export interface Reading {
  library: Class;
  roster: Roster;
}

/** Throws if the library refuses a file. */
export function readClass(files: Loaded[], groupBy: string): Reading {
  const intake = new Intake(locale());
  try {
    for (const { path, bytes } of files) intake.add(path, bytes);
  } catch (error) {
    intake.free();
    throw error;
  }
  const library = intake.intoClass(groupBy);
  return { library, roster: JSON.parse(library.roster()) };
}

/** If the grammars cannot be fetched, or trap on a program, it is compared by its exact lines. */
export async function compareCode({ library, roster }: Reading): Promise<void> {
  if (roster.programs.length === 0) return;
  const grammars = await loadGrammars();
  for (const { key, source, language } of roster.programs) {
    try {
      if (grammars) Class.tryReadingCode(source, language, grammars);
    } catch {
      library.compareByLines(key);
    }
  }
  library.compare(grammars);
}
