/** A game, and the edits to it. A game is plain JSON and is never changed in place. */

import { COLOURS, TEAMS, TILES, isCovered, turned } from "../engine/board.js";
import { deduce, sureOf } from "../engine/deduction.js";

/** @import { State } from "../engine/board.js" */
/** @import { Layout } from "../engine/deck.js" */
/** @import { Colour, Team } from "../engine/edition.js" */
/** @import { Point } from "../engine/geometry.js" */
/** @typedef {{colour: Colour, doubtful: boolean}} Cell */
/**
 * @typedef {object} Tile
 * @property {State} state
 * @property {boolean} byHand the player set or confirmed the state
 * @property {State | null} seen what the reader made of it in the game's photo
 * @property {State | null} overruled a cover that the reader saw and the player corrected
 * @property {string | null} since the photo that covered it
 * @property {number[] | null} chances the reader's, in the order of STATES, while the state is the reader's
 * @property {State | null} doubt another state that the player is asked to consider
 * @property {boolean} changed it is highlighted as newly covered
 * @property {Point[] | null} corners in the game's photo, clockwise, a long side first
 * @property {string | null} word
 * @property {string | null} wordSince the photo that gave the word; null for one that was typed
 * @property {Cell | null} key the spymaster's, to be read through key.js alone
 */
/**
 * @typedef {object} Game
 * @property {Tile[]} tiles
 * @property {Team | null} start
 * @property {Team} team
 * @property {string | null} photo the name under which the latest photo is kept
 * @property {boolean} keyFaces the spymaster has said that the key faces the board
 * @property {boolean} dealt the key was dealt at random, so no deck applies to this game
 * @property {string[] | null} qr the rows of the dealt key's QR code
 * @property {{word: string, number: number | null, team: Team, mine: number, others: number} | null} clue
 *   the last one heard, with the counts of covers at the time
 */

/** @type {Tile} */
export const BLANK_TILE = {
  state: "hidden",
  byHand: false,
  seen: null,
  overruled: null,
  since: null,
  chances: null,
  doubt: null,
  changed: false,
  corners: null,
  word: null,
  wordSince: null,
  key: null,
};

/**
 * An empty table. The player's team carries over from the game before.
 * @param {Game} [before]
 * @returns {Game}
 */
export const newGame = (before) => ({
  tiles: TILES.map(() => BLANK_TILE),
  start: null,
  team: before?.team ?? TEAMS[0],
  photo: null,
  keyFaces: false,
  dealt: false,
  qr: null,
  clue: null,
});

/** @param {Game} game */
export const boardOf = (game) => game.tiles.map((tile) => tile.state);

/** The player's word on a tile. @param {Game} game @param {number} index @param {State} state @returns {Game} */
export function withState(game, index, state) {
  const tile = game.tiles[index];
  const overruled = isCovered(tile.seen) && tile.seen !== state ? tile.seen : null;
  const set = {
    ...tile,
    state,
    byHand: true,
    overruled,
    chances: null,
    doubt: null,
    changed: false,
    since: null,
  };
  // A fresh cover is a later move, which makes the last photo's highlights old news. A correction does not.
  const movedOn = tile.state === "hidden" && !tile.doubt;
  const others = game.tiles.map((other) => (movedOn ? { ...other, changed: false } : other));
  return { ...game, tiles: others.map((other, at) => (at === index ? set : other)) };
}

/** A tap: from hidden through each colour, and round again. @param {Game} game @param {number} index */
export function cycled(game, index) {
  const next = COLOURS.findIndex((colour) => colour === game.tiles[index].state) + 1;
  return withState(game, index, COLOURS[next] ?? "hidden");
}

/** @param {Game} game @param {number} turns clockwise quarters @returns {Game} */
export const turnedGame = (game, turns) => ({ ...game, tiles: turned(game.tiles, turns) });

/** @param {Game} game @param {Layout[]} deck */
export function deduceGame(game, deck) {
  const read = game.tiles.some((tile) => tile.chances);
  const reading = read ? game.tiles.map((tile) => tile.chances ?? sureOf(tile.state)) : null;
  return deduce(boardOf(game), deck, game.start, game.team, reading);
}
