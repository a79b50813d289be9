/** The words on the tiles: those that a photo gives, and the player's own. */

import { isCovered, place } from "../engine/board.js";
import { centre } from "../engine/geometry.js";

/** @import { Game, Tile } from "./game.js" */

/** Two readings of one picture put a card's middle within this fraction of the picture. */
const SAME_CARD = 0.015;

/** @param {Game} game */
export const wordsOf = (game) => game.tiles.map((tile) => tile.word);

/** @param {Game} game */
export const hasWords = (game) => game.tiles.some((tile) => tile.word);

/** The places of the uncovered tiles that have no word. @param {Game} game */
export const wordless = (game) =>
  game.tiles.flatMap(({ state, word }, index) => (word || isCovered(state) ? [] : place(index)));

/** "OCEAN (B3)", or the place alone. @param {Game} game @param {number} index */
export function nameOf(game, index) {
  const { word } = game.tiles[index];
  return word ? `${word} (${place(index)})` : place(index);
}

/** The player's list. @param {Game} game @param {(string | null)[]} words @returns {Game} */
export const withWords = (game, words) => ({
  ...game,
  tiles: game.tiles.map((tile, i) =>
    tile.word === words[i] ? tile : { ...tile, word: words[i], wordSince: null },
  ),
});

/**
 * Fills the gaps from a second reading of the game's photo. Cards are matched by where they lie, so the
 * grid may have been turned meanwhile.
 * @param {Game} game
 * @param {Tile[]} seen
 * @returns {Game}
 */
export function withWordsRead(game, seen) {
  const tiles = game.tiles.map((tile) => {
    if (tile.word || !tile.corners) return tile;
    const [x, y] = centre(tile.corners);
    const word = seen.find(({ corners }) => {
      const [u, v] = centre(corners ?? []);
      return Math.hypot(u - x, v - y) < SAME_CARD;
    })?.word;
    return word ? { ...tile, word, wordSince: game.photo } : tile;
  });
  return { ...game, tiles };
}
