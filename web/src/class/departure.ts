// Whether the last tab that judged went in good order: closed, reloaded, frozen, discarded, or
// replaced by another. It says so in `localStorage`, the only storage that a closing tab can write.

import { load, save } from "../storage.ts";

const LEFT = "left";

/** How long a tab that is still open gets to step down. */
const HANDOVER_MILLISECONDS = 500;

export function noteDeparture(): void {
  save("class-running", LEFT);
}

export function notePresence(): void {
  save("class-running", "");
}

export async function hasLeftInGoodOrder(): Promise<boolean> {
  if ("wasDiscarded" in document && document.wasDiscarded) return true;
  if (load("class-running") === LEFT) return true;
  await new Promise((resolve) => setTimeout(resolve, HANDOVER_MILLISECONDS));
  return load("class-running") === LEFT;
}
