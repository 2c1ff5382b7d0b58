// All that the page shows. A handler changes this, and then calls `draw`.

import type { Classroom } from "./classroom.ts";
import type { Judging } from "./judging.ts";

export type Column = "student" | "verdict" | "boardsRight" | "remarks" | "mark";

/** The box of a mark, while it has the focus. */
export interface Draft {
  /** That of its row in the class's table. */
  place: number;
  before: string;
  text: string;
}

export interface Gradebook {
  name: string;
  bytes: Uint8Array;
  columns: string[];
  column: string;
}

/** What is not stored. Erasing the class resets it. */
export interface View {
  /** On the last thing that was dropped, in the language of the moment. */
  notices: () => string[];
  search: string;
  /** A key of `filters` in filters.ts. */
  filter: string;
  sortedBy: Column;
  isDescending: boolean;
  /** The places of the rows that are shown, in order. */
  shown: number[];
  markForAll: string;
  draft?: Draft;
  /** By label, since a place may come to be another student's. */
  openStudent?: string;
  gradebook?: Gradebook;
  /** On the last download. */
  handBackNotes: string[];
}

export interface State {
  room: Classroom;
  judging: Judging;
  view: View;
  /** False once the class is open in another tab. */
  isLive: boolean;
  /** Whether the browser has refused to store something. */
  isUnstored: boolean;
  draw(): void;
}

export function newView(): View {
  return {
    notices: () => [],
    search: "",
    filter: "everyone",
    sortedBy: "student",
    isDescending: false,
    shown: [],
    markForAll: "",
    handBackNotes: [],
  };
}
