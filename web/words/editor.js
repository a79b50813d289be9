/** Typing, pasting and correcting the words. */

import { TILES } from "../engine/board.js";
import { hasWords, withWords, wordsOf } from "../game/words.js";
import { textForm } from "../lib/controls.js";
import { fill, h, set } from "../lib/dom.js";
import { openSheet } from "../lib/overlays.js";
import { faultIn, listText, parseList, tidy } from "./list.js";

/** @import { App } from "../app.js" */

/** What was typed over which list, so that a stray tap outside the sheet loses nothing. */
let draft = { over: "", text: "" };

/** @param {App} app */
export function openWordList(app) {
  const over = hasWords(app.game) ? listText(wordsOf(app.game)) : "";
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
  const form = wordsForm(
    app,
    () => (box.value.trim() ? parseList(box.value) : wordsOf(app.game).fill(null)),
    () => ((draft = { over: "", text: "" }), sheet.close()),
  );
  form.prepend(box, tally);
  showCount();
  const help = "Type or paste them row by row from A1, with commas, semicolons or lines. ? skips a card.";
  const sheet = openSheet("Words", h("p", { class: "muted" }, help), set(form, { class: "entry list" }));
}

/** A field for one tile's word. @param {App} app @param {number} index @param {() => unknown} onSaved */
export function wordField(app, index, onSaved) {
  const input = h("input", { type: "text", "aria-label": "Word", placeholder: "Word" });
  input.value = app.game.tiles[index].word ?? "";
  const words = () => wordsOf(app.game).map((word, i) => (i === index ? tidy(input.value) || null : word));
  // A repeat elsewhere on the board must not stop this tile from being corrected.
  const concerned = () => words().map((word, _, all) => (word === all[index] ? word : null));
  const form = wordsForm(app, words, onSaved, concerned);
  form.prepend(set(input, { autocapitalize: "characters", autocomplete: "off" }));
  return form;
}

/**
 * @param {App} app
 * @param {() => (string | null)[]} read
 * @param {() => unknown} onSaved
 * @param {() => (string | null)[]} [checked]
 */
function wordsForm(app, read, onSaved, checked = read) {
  const problem = h("div", { role: "alert" });
  const form = textForm([], "Save", () => {
    const fault = faultIn(checked());
    if (fault) return fill(problem, h("p", { class: "note warn" }, fault));
    app.change(withWords(app.game, read()));
    return onSaved();
  });
  form.append(problem);
  return form;
}
