import { count, parse, turned } from "./board.js";

/** @import { Colour, Team } from "./board.js" */
/** @typedef {{name: string, title?: string, cards: {number: number, layout: string}[]}} Deck */
/** @typedef {{card: number, turns: number, start: Team, key: Colour[]}} Layout */

/**
 * Each card in its four positions, never mirrored.
 * @param {Deck} deck
 * @returns {Layout[]}
 */
export function layoutsOf(deck) {
  return deck.cards.flatMap(({ number, layout }) => {
    const key = /** @type {Colour[]} */ (parse(layout));
    /** @type {Team} */
    const start = count(key, "red") === 9 ? "red" : "blue";
    return [0, 1, 2, 3].map((turns) => ({ card: number, turns, start, key: turned(key, turns) }));
  });
}
