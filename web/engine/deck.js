import { SYMMETRIES, parse, starterOf, turned } from "./board.js";

/** @import { Colour, Team } from "./edition.js" */
/** @typedef {{name: string, title?: string, cards: {number: number, layout: string}[]}} Deck */
/** @typedef {{card: number, turns: number, start: Team, key: Colour[]}} Layout */

/**
 * Each card in each of its positions, never mirrored.
 * @param {Deck} deck
 * @returns {Layout[]}
 */
export function layoutsOf(deck) {
  return deck.cards.flatMap(({ number, layout }) => {
    const key = /** @type {Colour[]} */ (parse(layout));
    const start = /** @type {Team} */ (starterOf(key));
    return SYMMETRIES.map((turns) => ({ card: number, turns, start, key: turned(key, turns) }));
  });
}
