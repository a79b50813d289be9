/** The language of the words: the one that they are taken for, and setting another. */

import { wordsOf } from "../game/record.js";
import { LANGUAGES } from "../rules/languages.js";
import { button } from "../ui/controls.js";
import { fill, h, set } from "../ui/dom.js";
import { createErrand } from "../ui/errand.js";
import { openSheet } from "../ui/overlays.js";

/** @import { App } from "../app.js" */

/** @param {App} app */
export function openLanguage(app) {
  const errand = createErrand();
  const told = h("p");
  /** @type {(string | null)[][]} */
  const choices = [
    [null, "Tell it from the words"],
    ...Object.entries(LANGUAGES).map(([code, { name }]) => [code, name]),
  ];
  const buttons = choices.map(([language, label]) => {
    function choose() {
      app.change("the language", (table) => ({ ...table, language }));
      sheet.close();
    }
    const isChosen = language === (app.table.language ?? null);
    return set(button(label, choose, isChosen ? "primary" : ""), { "aria-pressed": String(isChosen) });
  });
  const sheet = openSheet("Language", told, errand.element, h("div", { class: "row" }, ...buttons));
  sheet.addEventListener("close", errand.cancel);
  const words = wordsOf(app.table);
  if (words.some(Boolean))
    errand.run(
      (watch) => app.backend.language({ words }, watch),
      ({ language }) =>
        fill(told, `The words look ${language ? LANGUAGES[language].name : "like none of these languages"}.`),
    );
}
