/** The spymaster's key. Only the Spymaster screen may import this: nothing else is to know the key. */

import { SYMMETRIES, TILES, isCovered, parse, starterOf, turned } from "../engine/board.js";
import { newGame, withState } from "./game.js";

/** @import { Colour } from "../engine/edition.js" */
/** @import { Cell, Game } from "./game.js" */
/**
 * @typedef {object} Facing
 * @property {Cell[]} cells the key as it lies against the board
 * @property {"player" | "covers" | null} settledBy
 * @property {number[]} clashes the covered tiles that contradict it
 * @property {number[]} turns the further clockwise turns that suit the covers best; 0 is among them, unless the player settled it
 * @property {boolean} fits whether some turn suits every cover
 */

/** @param {string} layout @param {number[]} [doubtful] @returns {Cell[]} */
export const cellsOf = (layout, doubtful = []) =>
  parse(layout).map((colour, i) => ({
    colour: /** @type {Colour} */ (colour),
    doubtful: doubtful.includes(i),
  }));

/** @param {Cell[]} cells */
export const coloursOf = (cells) => cells.map((cell) => cell.colour);

/**
 * @param {Game} game
 * @param {Cell[]} cells
 * @param {boolean} keyFaces the player has said that it faces the board
 * @returns {Game}
 */
export const withKey = (game, cells, keyFaces) => ({
  ...game,
  keyFaces,
  tiles: game.tiles.map((tile, i) => ({ ...tile, key: cells[i] })),
});

/**
 * A random key starts a game, so it clears a table that has covers.
 * @param {Game} game
 * @param {Cell[]} cells
 * @param {string[] | null} qr
 * @returns {Game}
 */
export function dealt(game, cells, qr) {
  const table = game.tiles.some(({ state }) => isCovered(state)) ? newGame(game) : game;
  return { ...withKey(table, cells, true), dealt: true, qr, start: starterOf(coloursOf(cells)) };
}

/**
 * The key, turned the way that suits the covers unless the player has settled that. Null without a key.
 * @param {Game} game
 * @returns {Facing | null}
 */
export function facing({ tiles, keyFaces }) {
  const stored = tiles.flatMap(({ key }) => key ?? []);
  if (stored.length < tiles.length) return null;
  const clashes = SYMMETRIES.map((turns) => {
    const cells = turned(stored, turns);
    return TILES.filter((i) => isCovered(tiles[i].state) && tiles[i].state !== cells[i].colour);
  });
  const [least, next] = clashes.map(({ length }) => length).sort((a, b) => a - b);
  const best = SYMMETRIES.filter((_, i) => clashes[i].length === least);
  const turn = keyFaces ? 0 : best[0];
  // One misread cover must not unsettle a key that many others hold in place.
  const clear = least === 0 ? next > 0 : least === 1 && next > 2;
  return {
    cells: turned(stored, turn),
    settledBy: keyFaces ? "player" : clear ? "covers" : null,
    clashes: clashes[SYMMETRIES.indexOf(turn)],
    turns: best.map((turns) => turns - turn),
    fits: least === 0,
  };
}

/** The Turn key button. While the way is open, it skips those that the covers rule out. @param {Game} game @param {Facing} key */
export function withKeyTurned(game, { cells, settledBy, turns, fits }) {
  const open = !settledBy && fits;
  return withKey(game, turned(cells, open ? turns[1] : SYMMETRIES[1]), !open);
}

/** Covers a tile in the key's colour, or uncovers it. @param {Game} game @param {Facing} key @param {number} index */
export const withCoverToggled = (game, { cells }, index) =>
  withState(
    withKey(game, cells, true),
    index,
    isCovered(game.tiles[index].state) ? "hidden" : cells[index].colour,
  );

/** Whether `cells` are the key that the game has, any way round. @param {Facing | null} key @param {Cell[]} cells */
export const isHeld = (key, cells) =>
  SYMMETRIES.some((turns) => turned(cells, turns).every(({ colour }, i) => colour === key?.cells[i].colour));
