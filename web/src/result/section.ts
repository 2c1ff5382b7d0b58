// Draws the state in the result section.

import { animate } from "../../../src/teach/document/html/page.js";
import { fillTexts, find } from "../dom.ts";
import { withLocale } from "../locale.ts";
import type { State } from "./state.ts";
import { text } from "./texts.ts";
import { type Actions, view } from "./views.ts";

/** The report and the trace are drawn apart, so that a change of one leaves the focus in the other. */
export interface Section {
  element: HTMLElement;
  drawReport(): void;
  drawTrace(): void;
}

export function mountSection(state: Readonly<State>, actions: Actions): Section {
  const element = find("#result");
  let stopStepper: (() => void) | undefined;

  function drawReport(): void {
    find("#report").replaceChildren(...view(state.report, actions));
  }

  function drawTrace(): void {
    stopStepper?.();
    find("#trace").replaceChildren(...view(state.trace, actions));
    stopStepper = animate(find("#trace"));
  }

  withLocale(() => {
    fillTexts(element, text);
    drawReport();
    drawTrace();
  });
  return { element, drawReport, drawTrace };
}
