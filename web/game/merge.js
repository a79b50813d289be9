/** Adds a photo's reading to a game. A photo may cover a tile; anything else it can only ask about. */

import { isCovered, place } from "../engine/board.js";
import { listed } from "../lib/text.js";
import { BLANK_TILE } from "./game.js";

/** @import { Game, Tile } from "./game.js" */

/**
 * @param {Game} game
 * @param {Tile[]} seen already turned to match the game
 * @param {string | null} photo
 * @returns {Game}
 */
export function merged(game, seen, photo) {
  const begun = game.tiles.some((tile) => tile.seen || isCovered(tile.state));
  const tiles = game.tiles.map((known, index) => {
    const { state, chances, doubt, corners, word } = seen[index];
    const read = word && !known.word ? { word, wordSince: photo } : {};
    const kept = { ...known, ...read, seen: state, corners, changed: false };
    if (isCovered(known.state)) return withCover(kept, seen[index]);
    if (!isCovered(state) && known.byHand)
      return state === "hidden" && !doubt ? { ...kept, overruled: null, doubt: null } : { ...kept, doubt };
    if (isCovered(state) && known.overruled) return { ...kept, doubt: state };
    const covered = isCovered(state);
    return {
      ...kept,
      state,
      chances,
      doubt,
      byHand: false,
      since: covered ? photo : null,
      changed: begun && covered,
    };
  });
  return { ...game, tiles, photo };
}

/**
 * A tile that the game already has as covered keeps its colour, whatever the photo says.
 * @param {Tile} known
 * @param {Tile} seen
 * @returns {Tile}
 */
function withCover(known, { state, chances, doubt }) {
  if (state === "unseen" || state === known.overruled) return known;
  if (state !== known.state) return { ...known, doubt: state };
  if (known.byHand) return { ...known, doubt: null };
  return doubt ? known : { ...known, chances, doubt: null };
}

/**
 * The game without what its latest photo added, for reading that photo again. The player's own tiles stay.
 * @param {Game} game
 * @returns {Game}
 */
export const withoutPhoto = (game) => ({
  ...game,
  photo: null,
  tiles: game.tiles.map((tile) => {
    const words = tile.wordSince && tile.wordSince === game.photo ? { word: null, wordSince: null } : {};
    if (tile.byHand || (isCovered(tile.state) && tile.since !== game.photo))
      return { ...tile, ...words, seen: null, doubt: null, corners: null };
    return { ...BLANK_TILE, word: tile.word, wordSince: tile.wordSince, key: tile.key, ...words };
  }),
});

/** A sentence on what the latest photo covered, or "". @param {Game} game */
export function changeReport(game) {
  const places = game.tiles.flatMap(({ changed }, index) => (changed ? place(index) : []));
  return places.length ? `Newly covered: ${listed(places)}.` : "";
}
