/** One clue, with what it is for and what could go wrong. */

import { TEAMS } from "../rules/board.js";
import { shape } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { percent } from "../rules/wording.js";

/** @import { Replies } from "../backend/backend.js" */
/** @import { Colour } from "../rules/edition.js" */
/** @import { Child } from "../ui/dom.js" */
/** @typedef {Replies["clues"]["clues"][0]} Clue */
/** @typedef {Replies["tryClue"]["ranking"][0]} Drawn */

/** @param {Drawn["role"]} role @param {Colour} team */
const colourOf = (role, team) =>
  role === "mine" ? team : role === "theirs" ? (TEAMS.find((other) => other !== team) ?? role) : role;

/** @param {Clue} clue @param {Colour} team @param {...Child} extras */
export function clueCard(clue, team, ...extras) {
  const { word, number, targets, chances, danger } = clue;
  const risks =
    danger &&
    `Danger: ${danger.word} (${colourOf(danger.role, team)}), ${percent(danger.chance)}.` +
      (danger.role === "assassin" ? "" : ` Assassin: ${percent(clue.assassin_risk ?? 0)}.`);
  const source = clue.source === "language_model" ? " From the language model." : "";
  return h(
    "article",
    { class: "panel spy-clue", "aria-label": `${word} ${number}` },
    h(
      "div",
      { class: "clue-head" },
      h("h3", {}, `${word} ${number}`),
      h(
        "span",
        { class: "muted" },
        clue.unchecked
          ? "unchecked"
          : `${clue.gamble ? "a gamble, " : ""}${percent(clue.win_chance ?? 0)} to win`,
      ),
    ),
    h(
      "ul",
      { class: "chips", "data-state": team },
      ...targets.map((target, i) =>
        h("li", {}, h("b", {}, target), !clue.unchecked && ` ${percent(chances[i])}`),
      ),
    ),
    risks && h("p", {}, risks),
    h("p", { class: "muted" }, clue.explanation + source),
    ...extras,
  );
}

/** The words that a clue would draw. @param {Drawn[]} ranking @param {Colour} team */
export const drawnList = (ranking, team) =>
  h(
    "ol",
    { class: "ranking", "aria-label": "What it would draw" },
    ...ranking.map(({ word, role, chance }) => {
      const colour = colourOf(role, team);
      return h(
        "li",
        { "data-state": colour, "--chance": chance },
        shape(colour),
        h("b", {}, word),
        ` ${colour}, ${percent(chance)}`,
      );
    }),
  );
