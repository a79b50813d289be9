/** The field for a clue and its number. */

import { textForm } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { tidy } from "../words/list.js";

/**
 * @param {{label: string, action: string, noNumber: string, most: number}} wording
 * @param {(word: string, number: number | null) => unknown} onClue
 */
export function clueForm({ label, action, noNumber, most }, onClue) {
  const word = h("input", {
    type: "text",
    "aria-label": label,
    placeholder: label,
    required: true,
    pattern: ".*\\S.*",
    maxlength: 40,
    autocomplete: "off",
    enterkeyhint: "go",
  });
  const numbers = Array.from({ length: most }, (_, i) => h("option", {}, String(i + 1)));
  const number = h("select", { "aria-label": "Number" }, h("option", { value: "" }, noNumber), ...numbers);
  return textForm([word, number], action, () => {
    word.blur(); // Puts a phone's keyboard away, since it covers the answer.
    onClue(tidy(word.value), Number(number.value) || null);
  });
}
