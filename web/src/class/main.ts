// Starts the teacher's page.

import init from "../../generated/bishops_class.js";
import { fillTexts, find } from "../dom.ts";
import { loadLibrary } from "../library.ts";
import { locale, manualPage, mountLocaleSwitch, withLocale } from "../locale.ts";
import { Classroom } from "./classroom.ts";
import { dropped } from "./files.ts";
import { take } from "./intake.ts";
import { Judging } from "./judging.ts";
import { drawPage } from "./page.ts";
import { newView, type State } from "./state.ts";
import { Store } from "./store.ts";
import { text } from "./texts.ts";

await Promise.all([init(), loadLibrary()]);

const draw = (): void => drawPage(state);
const store = new Store({
  onUnstored() {
    state.isUnstored = true;
    draw();
  },
  onReplaced() {
    state.isLive = false;
    judging.handOver();
    draw();
  },
});
const room = new Classroom(store, draw);
const judging = new Judging(room);
const state: State = { room, judging, view: newView(), isLive: true, isUnstored: false, draw };

await store.claim();
await room.restore();

let shownLocale = locale();
mountLocaleSwitch(find("#locale"));
withLocale(() => {
  document.title = text.title;
  fillTexts(find("#top"), text);
  find<HTMLAnchorElement>("#guide").href = manualPage("class");
  find<HTMLAnchorElement>("#learner").href = `./?lang=${locale()}`;
  if (locale() === shownLocale) return;
  shownLocale = locale();
  state.view.handBackNotes = [];
  room.reread();
});

document.ondragover = (event) => event.preventDefault();
document.ondrop = (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  if (state.isLive) take(state, dropped(event.dataTransfer));
};

find("#loading").remove();
if (state.isLive) await judging.resume();
