// Tells when the tab has stood still: the browser froze it, or the computer slept. Clocks and
// timers then say that a program took all that time, so what was running must be judged again.

const TICK_MILLISECONDS = 1000;

/** The longest gaps between ticks that are no pause. A hidden tab may get one tick a minute. */
const VISIBLE_GAP_MILLISECONDS = 8000;
const HIDDEN_GAP_MILLISECONDS = 70_000;

export interface PauseWatch {
  /** Looks now, since another timer may have fired before this one's. */
  check(): void;
  close(): void;
}

export function watchForPause(onPause: () => void): PauseWatch {
  let lastTick = Date.now();
  let wasHidden = document.hidden;
  function check(): void {
    const isThrottled = wasHidden || document.hidden;
    const longestGap = isThrottled ? HIDDEN_GAP_MILLISECONDS : VISIBLE_GAP_MILLISECONDS;
    if (Date.now() - lastTick > longestGap) onPause();
    lastTick = Date.now();
    wasHidden = document.hidden;
  }
  const timer = setInterval(check, TICK_MILLISECONDS);
  document.addEventListener("freeze", onPause);
  return {
    check,
    close() {
      clearInterval(timer);
      document.removeEventListener("freeze", onPause);
    },
  };
}
