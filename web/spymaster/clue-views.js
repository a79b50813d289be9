/** The four ways to a clue. Each view is built for one position, and replaced when that changes. */

import { createAsker } from "../clues/ask.js";
import { clueForm } from "../clues/form.js";
import { button } from "../lib/controls.js";
import { fill, h, set } from "../lib/dom.js";
import { clueCard, drawnList } from "./clue-card.js";

/** @import { App } from "../app.js" */
/** @import { Question } from "../clues/ask.js" */
/** @import { Team } from "../engine/edition.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Clue } from "./clue-card.js" */
/**
 * @typedef {object} Position
 * @property {App} app
 * @property {{words: (string | null)[], key: string, board: string, team: Team}} table as the server takes it
 * @property {string[]} mine the team's uncovered words
 * @property {AbortSignal} signal aborts when the view is replaced
 */
/** @typedef {(position: Position) => Child[]} View */

const DRAWN_SHOWN = 6;

/** @param {Position} position */
function askerFor({ app, table, signal }) {
  const { element, ask, cancel } = createAsker(app);
  signal.addEventListener("abort", cancel);
  return {
    element,
    cancel,
    /** @param {Question} question @param {object} more @param {(reply: any) => unknown} use */
    ask: (question, more, use) => ask(question, { ...table, ...more }, use),
  };
}

/** @type {View} */
export function bestClues(position) {
  const { element, ask } = askerFor(position);
  const list = h("div", { class: "stack" });
  ask("clues", {}, ({ clues }) => fill(list, ...cards(clues, position)));
  return [element, list];
}

/** @param {Clue[]} clues @param {Position} position */
const cards = (clues, { table }) => clues.map((clue) => clueCard(clue, table.team));

/** @type {View} */
export function groupedClues(position) {
  const { element, ask } = askerFor(position);
  const list = h("div", { class: "stack" });
  ask("clues", {}, (/** @type {{groups: Clue[]}} */ { groups }) => {
    const shown = groups.map(({ word }) => word);
    fill(list, ...groups.map((clue) => group(clue, shown, position)));
  });
  return [element, list];
}

/** @param {Clue} clue @param {string[]} shown the clues of all groups so far @param {Position} position */
function group(clue, shown, position) {
  const asker = askerFor(position);
  const another = button("Another clue", () =>
    asker.ask("clues", { targets: clue.targets, exclude: shown.slice(-200) }, ({ groups: [next] }) => {
      if (!next) return void fill(asker.element, "There is no other clue for these words.");
      shown.push(next.word);
      show(next);
      return another.focus({ preventScroll: true });
    }),
  );
  const element = h("div");
  const show = (/** @type {Clue} */ latest) =>
    fill(element, clueCard(latest, position.table.team, another, asker.element));
  return show(clue);
}

/** @type {View} */
export function pickedClues(position) {
  const { element, ask, cancel } = askerFor(position);
  const list = h("div", { class: "stack" });
  /** @type {string[]} */
  let targets = [];
  /** @type {string[]} */
  let exclude = [];
  const find = button("Find clues", search, "primary");
  find.disabled = true;

  function search() {
    ask("clues", { targets, exclude }, (/** @type {{clues: Clue[]}} */ { clues }) => {
      exclude = [...exclude, ...clues.map(({ word }) => word)].slice(-200);
      fill(list, ...cards(clues, position), button("Other clues", search));
      element.parentElement?.scrollIntoView({ block: "start" });
    });
  }

  const toggles = position.mine.map((word) => {
    const toggle = button(word, () => {
      const picked = !targets.includes(word);
      targets = picked ? [...targets, word] : targets.filter((other) => other !== word);
      set(toggle, { "aria-pressed": String(picked), "data-state": picked && position.table.team });
      find.disabled = !targets.length;
      exclude = [];
      cancel();
      fill(list);
    });
    return set(toggle, { "aria-pressed": "false" });
  });
  const words = h("div", { class: "row", role: "group", "aria-label": "Words to clue" }, ...toggles);
  return [words, find, element, list];
}

/** @type {View} */
export function triedClue(position) {
  const { element, ask } = askerFor(position);
  const { team } = position.table;
  const result = h("div", { class: "stack" });
  const wording = { label: "Your own clue", action: "Try it", noNumber: "Best", most: position.mine.length };
  const form = clueForm(wording, (word, number) => {
    fill(result);
    ask("tryClue", { clue: word, number }, ({ clue, objection, ranking }) => {
      fill(
        result,
        objection && h("p", { class: "note warn", role: "alert" }, `Not allowed: ${objection}`),
        clueCard(clue, team, drawnList(ranking.slice(0, Math.max(DRAWN_SHOWN, clue.number + 2)), team)),
      );
      form.scrollIntoView({ block: "start" });
    });
  });
  return [form, element, result];
}
