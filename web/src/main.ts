// Starts the page.

import init, { shapes } from "../generated/bishops_web.js";
import { fillTexts, find } from "./dom.ts";
import { locale, setLocale, texts, withLocale } from "./locale.ts";

const text = texts({
  otherLocale: { en: "한국어", ko: "English" },
});

withLocale(() => {
  document.documentElement.lang = locale();
  fillTexts(find("header"), text);
});
find("#locale").onclick = () => setLocale(locale() === "en" ? "ko" : "en");

await init();
document.body.insertAdjacentHTML("afterbegin", shapes());
