/** Typing, pasting and correcting the words. */

import { withWords, wordingOf, wordsOf } from "../game/record.js";
import { TILES, isCovered, place } from "../rules/board.js";
import { LANGUAGES } from "../rules/languages.js";
import { faultIn, listText, parseList, tidy } from "../rules/words/list.js";
import { button, note, textForm } from "../ui/controls.js";
import { fill, h, set } from "../ui/dom.js";
import { openSheet, sayCutShort } from "../ui/overlays.js";

/** @import { App } from "../app.js" */
/** @import { Tile } from "../game/sight.js" */

/** What was typed over which list, so that a stray tap outside the sheet loses nothing. */
let draft = { over: "", text: "" };

/** The places of the uncovered tiles that have no word. @param {Tile[]} tiles */
export const wordless = (tiles) =>
  tiles.flatMap(({ state, word }, index) => (word || isCovered(state) ? [] : place(index)));

/** The cure for a backend's complaint about the words. @param {App} app @returns {(failure: {code: string}) => HTMLElement | false} */
export const wordsCure =
  (app) =>
  ({ code }) =>
    code === "not_english"
      ? button("Set the language", () => chooseLanguage(app))
      : ["bad_words", "words_missing"].includes(code) && button("Edit the words", () => openWordList(app));

/** @param {App} app */
export const chooseLanguage = (app) =>
  import("./language.js").then(({ openLanguage }) => openLanguage(app), sayCutShort);

/** The language of an answer. English goes without saying. @param {App} app @param {string | null} code */
export const languageButton = (app, code) =>
  code && code !== "en" && button(`Playing in ${LANGUAGES[code].name}`, () => chooseLanguage(app), "quiet");

/** @param {App} app */
export function openWordList(app) {
  const known = wordsOf(app.table);
  const over = known.some(Boolean) ? listText(known) : "";
  const box = h("textarea", {
    rows: 9,
    "aria-label": `The ${TILES.length} words`,
    autocapitalize: "characters",
    spellcheck: "false",
    oninput() {
      draft = { over, text: box.value };
      showCount();
    },
  });
  box.value = draft.over === over ? draft.text : over;
  const tally = h("span", { class: "muted" });
  const showCount = () => fill(tally, `${parseList(box.value).length} of ${TILES.length}`);
  const problem = h("div", { role: "alert" });

  function save() {
    const words = box.value.trim() ? parseList(box.value) : TILES.map(() => null);
    const fault = faultIn(words);
    if (fault) return void fill(problem, note("warn", fault));
    draft = { over: "", text: "" };
    app.change("the words", (table) => withWords(table, words));
    sheet.close();
  }

  showCount();
  const help = "Type or paste them row by row from A1, with commas, semicolons or lines. ? skips a card.";
  const form = set(textForm([box, tally], "Save", save), { class: "entry list" });
  const sheet = openSheet("Words", h("p", { class: "muted" }, help), form, problem);
}

/** @param {App} app @param {number} index */
export function openWord(app, index) {
  const input = h("input", {
    type: "text",
    "aria-label": "Word",
    autocapitalize: "characters",
    autocomplete: "off",
  });
  input.value = app.table.cards[index].word ?? "";
  const problem = h("div", { role: "alert" });

  function save() {
    const words = wordsOf(app.table).map((word, i) =>
      i === index ? tidy(input.value, wordingOf(app.table)) || null : word,
    );
    // Only the new word is checked, so that a fault elsewhere does not stop this tile from being corrected.
    const fault = faultIn(words.map((word) => (word === words[index] ? word : null)));
    if (fault) return void fill(problem, note("warn", fault));
    app.change(`the word on ${place(index)}`, (table) => withWords(table, words));
    sheet.close();
  }

  const sheet = openSheet(`The word on ${place(index)}`, textForm([input], "Save", save), problem);
  input.focus();
}
