// Counts a board or writes its lesson, either of which can take seconds.

import { Board, initSync } from "../../generated/bishops_web.js";
import type { Job } from "./background.ts";

self.onmessage = ({ data }: MessageEvent<Job & { module: WebAssembly.Module }>) => {
  initSync({ module: data.module });
  const board = new Board(data.board);
  postMessage(data.lessonIn ? board.lesson(data.lessonIn) : board.counts());
};
