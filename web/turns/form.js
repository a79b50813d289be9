/** The field for a clue and its number. */

import { wordingOf } from "../game/record.js";
import { parseClue } from "../rules/clue-text.js";
import { tidy } from "../rules/words/list.js";
import { textForm } from "../ui/controls.js";
import { fill, h, set } from "../ui/dom.js";

/** @import { App } from "../app.js" */
/** @import { Table } from "../game/record.js" */
/** @import { ClueNumber } from "../rules/turns.js" */

/** @param {string} label */
export const clueField = (label) =>
  h("input", {
    type: "text",
    "aria-label": label,
    placeholder: `${label}: ocean 2`,
    maxlength: 40,
    autocomplete: "off",
    enterkeyhint: "go",
    oninput: () => complaint.remove(),
  });

const complaint = h("p", { class: "note warn", role: "alert" });

/** What a field holds, or null once it has said what is wrong with that. @param {Table} table @param {HTMLInputElement} field */
export function clueIn(table, field) {
  const wording = wordingOf(table);
  const { fault, ...said } = parseClue(tidy(field.value, wording), wording);
  if (!fault) return said;
  const row = field.closest(".turn-actions") ?? field.form;
  row?.before(fill(complaint, fault));
  return null;
}

/** @param {App} app @param {string} label @param {string} action @param {(clue: string, number: ClueNumber) => unknown} onClue */
export function clueForm(app, label, action, onClue) {
  const field = clueField(label);
  const form = textForm([field], action, () => {
    const said = clueIn(app.table, field);
    if (!said?.clue) return field.focus();
    field.blur(); // Puts a phone's keyboard away, since it covers the answer.
    onClue(said.clue, said.number);
  });
  return set(form, { onreset: () => complaint.remove() });
}
