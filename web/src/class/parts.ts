// Small pieces of templates.

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";

export interface Choice {
  value: string;
  name: string;
}

export function paragraphs(texts: string[]): TemplateResult[] {
  return texts.map((text) => html`<p>${text}</p>`);
}

export function options(choices: Choice[], chosen: string): TemplateResult[] {
  return choices.map(
    ({ value, name }) =>
      html`<option value=${value} .selected=${live(value === chosen)}>${name}</option>`,
  );
}

/** That of the box or the menu that an event comes from. */
export function valueIn(event: Event): string {
  return (event.target as HTMLInputElement).value;
}
