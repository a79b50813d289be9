/** Asks the server to read a picture. */

import { STATES } from "../engine/board.js";
import { BLANK_TILE } from "../game/game.js";
import { ApiError, request } from "../lib/api.js";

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
/** @typedef {{tiles: Tile[], warnings: {code: string, message: string}[]}} Reading */

/**
 * @param {Blob} picture
 * @param {{corners?: Point[], signal?: AbortSignal}} [options] `corners` are the grid's, placed by the player
 * @returns {Promise<Reading>}
 */
export async function scanBoard(picture, { corners, signal } = {}) {
  const form = photoForm(picture);
  form.append("words", "false");
  if (corners) form.append("corners", JSON.stringify(corners));
  const scan = await request("api/scan", form, signal);
  if (!scan.board)
    throw new ApiError("no_board", "That photo shows a key card but no board. Snap the 25 word cards.");
  return { tiles: scan.board.tiles.map(toTile), warnings: scan.warnings };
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
