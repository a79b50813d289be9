/** Asks the server to read a picture. */

import { STATES } from "../engine/board.js";
import { BLANK_TILE } from "../game/game.js";
import { request } from "../lib/api.js";

/** @import { State } from "../engine/board.js" */
/** @import { Tile } from "../game/game.js" */
/** @import { Point } from "./geometry.js" */
/**
 * @typedef {object} ScannedTile
 * @property {State} state
 * @property {Record<State, number>} chances
 * @property {boolean} doubtful
 * @property {Point[]} corners
 * @property {string | null} word
 */
/** @typedef {{layout: string, doubtful: number[]}} KeyCard */
/**
 * @typedef {object} Reading
 * @property {Tile[] | null} tiles null when the picture has a key card and no board
 * @property {KeyCard | null} keyCard
 * @property {Point[][]} masks round every key card, readable or not
 * @property {{code: string, message: string}[]} warnings
 */

export const GRID_MISSED = ["no_board", "partial_board"];

/**
 * @param {Blob} picture
 * @param {{corners?: Point[], words?: boolean, deck?: string, signal?: AbortSignal}} [options]
 *   `corners` are the grid's, placed by the player; `deck` settles a key card's doubtful cells
 * @returns {Promise<Reading>}
 */
export async function scanPhoto(picture, { corners, words = false, deck, signal } = {}) {
  const form = photoForm(picture);
  form.append("words", String(words));
  if (deck) form.append("deck", deck);
  if (corners) form.append("corners", JSON.stringify(corners));
  const { board, key_card: keyCard, masks, warnings } = await request("api/scan", form, signal);
  return { tiles: board && board.tiles.map(toTile), keyCard, masks, warnings };
}

/**
 * A JPEG of a photo that this browser cannot decode, or null. The game goes on without it.
 * @param {Blob} original
 * @param {AbortSignal} signal
 * @returns {Promise<Blob | null>}
 */
export const convert = (original, signal) =>
  request("api/preview", photoForm(original), signal).catch(() => null);

/** @param {Blob} picture */
function photoForm(picture) {
  const form = new FormData();
  form.append("photo", picture, "photo");
  return form;
}

/** @param {ScannedTile} scanned @returns {Tile} */
function toTile({ state, chances, doubtful, corners, word }) {
  const [runnerUp] = STATES.filter((other) => other !== state && other !== "unseen").sort(
    (a, b) => chances[b] - chances[a],
  );
  return {
    ...BLANK_TILE,
    state,
    seen: state,
    chances: STATES.map((other) => chances[other]),
    doubt: doubtful && state !== "unseen" ? runnerUp : null,
    corners,
    word,
  };
}
