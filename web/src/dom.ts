// Small helpers for the document.

/** The element that `selector` finds, which must exist. */
export function find<Found extends Element = HTMLElement>(
  selector: string,
  root: ParentNode = document,
): Found {
  const found = root.querySelector<Found>(selector);
  if (!found) throw new Error(`the page has no ${selector}`);
  return found;
}

/** A new element. Strings among its children stay text. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const created = Object.assign(document.createElement(tag), properties);
  created.append(...children);
  return created;
}

/** Each choice is a value and its name. */
export function fillMenu(menu: HTMLSelectElement, choices: string[][]): void {
  menu.replaceChildren(...choices.map(([value, name]) => new Option(name, value)));
}

/** Gives each `data-text="key"` element under `root` its text, and each `data-label` its name. */
export function fillTexts(root: ParentNode, table: Readonly<Record<string, unknown>>): void {
  for (const target of root.querySelectorAll<HTMLElement>("[data-text], [data-label]")) {
    const { text, label } = target.dataset;
    if (text) target.textContent = String(table[text]);
    if (label) target.ariaLabel = String(table[label]);
  }
}

/** Copies to the clipboard, and says whether it could. Plain HTTP has no `navigator.clipboard`. */
export function copyText(text: string): boolean {
  const supply = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  // Safari copies only when something is selected.
  const selected = document.body.appendChild(element("span", {}, text));
  getSelection()?.selectAllChildren(selected);
  document.addEventListener("copy", supply);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  selected.remove();
  return isCopied;
}

/** Takes both the eye and the keyboard to an element. The address's hash is left to the board. */
export function goTo(target: HTMLElement, behavior?: ScrollBehavior): void {
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
  target.scrollIntoView({ behavior });
}
