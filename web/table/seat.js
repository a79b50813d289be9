/** The questions that a new photo can raise: which seat it is from, and whether it is a new game. */

import { isCovered, turned } from "../engine/board.js";
import { merged } from "../game/merge.js";
import { button, shape } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { openSheet } from "../lib/overlays.js";

/** @import { Game, Tile } from "../game/game.js" */
/** @import { Child } from "../lib/dom.js" */

/** Where the photographer sat, by the clockwise turns that bring the photo round to the grid. */
export const SEATS = ["the same seat", "the left side", "the opposite seat", "the right side"];

/**
 * The turn to apply, "new" for a new game, or null if the player leaves the question unanswered.
 * @param {Game} game
 * @param {Tile[]} seen
 * @param {{turns: number[], otherDeal: boolean}} fit
 * @param {AbortSignal} signal closes the question
 * @returns {Promise<number | "new" | null>}
 */
export async function chooseTurn(game, seen, { turns, otherDeal }, signal) {
  if (otherDeal) {
    const text =
      "This photo does not fit the game so far. If you start afresh, Undo brings the old game back.";
    const answer = await ask("Is this a new game?", text, signal, [
      ["new", "Start a new game", "primary"],
      ["same", "It is the same game"],
    ]);
    if (answer !== "same") return answer === "new" ? answer : null;
  }
  if (turns.length === 1) return turns[0];
  /** @type {[number | "new", Child[], string][]} */
  const seats = turns.map((turn) => {
    const { tiles } = merged(game, turned(seen, turn), null);
    return [turn, [miniature(tiles), `From ${SEATS[turn]}`], "seat"];
  });
  seats.push(["new", ["It is a new game"], "quiet"]);
  return ask(
    "Where was this photo taken?",
    "It fits the grid in more than one way. New covers are ringed.",
    signal,
    seats,
  );
}

/**
 * @template T
 * @param {string} title
 * @param {string} text
 * @param {AbortSignal} signal
 * @param {[T, Child | Child[], string?][]} answers each a value, a label and a look
 * @returns {Promise<T | null>}
 */
const ask = (title, text, signal, answers) =>
  new Promise((resolve) => {
    const buttons = answers.map(([value, label, look]) =>
      button(label, () => (resolve(value), sheet.close()), look),
    );
    const sheet = openSheet(title, h("p", {}, text), h("div", { class: "answers" }, ...buttons));
    sheet.addEventListener("close", () => resolve(null));
    signal.addEventListener("abort", () => sheet.close());
  });

/** @param {Tile[]} tiles */
const miniature = (tiles) =>
  h(
    "span",
    { class: "miniature" },
    ...tiles.map(({ state, changed }) =>
      h("span", { "data-state": state, "data-new": changed }, isCovered(state) && shape(state)),
    ),
  );
