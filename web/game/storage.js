/** The game and its undo history in localStorage. docs/playing.md gives the format. */

import { COLOURS, STATES, TEAMS, TILES } from "../engine/board.js";
import { BLANK_TILE, newGame } from "./game.js";

/** @import { Game } from "./game.js" */
/** @typedef {{games: Game[], at: number}} History */

export const STORAGE_KEY = "keyspotter.game";
const VERSION = 1;

/**
 * The saved history, or a new game. What cannot be read is set aside, since a later release may have written it.
 * @returns {History & {damaged: boolean}}
 */
export function load() {
  const fresh = { games: [newGame()], at: 0 };
  const text = attempt(() => localStorage.getItem(STORAGE_KEY));
  if (!text) return { ...fresh, damaged: false };
  const history = attempt(() => parse(text));
  if (!history) attempt(() => localStorage.setItem(`${STORAGE_KEY}.unreadable`, text));
  return { ...(history ?? fresh), damaged: !history };
}

/**
 * Saves the history, or the current game alone where room is short. False if storage is blocked or full.
 * @param {History} history
 */
export const save = ({ games, at }) => write({ games, at }) || write({ games: [games[at]], at: 0 });

/** @param {History} history */
const write = (history) =>
  attempt(() => localStorage.setItem(STORAGE_KEY, JSON.stringify({ version: VERSION, ...history }))) !== null;

/** @template T @param {() => T} action */
export function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

/**
 * A missing field takes its default and an unknown one is kept, so adding a field needs no new version.
 * @param {string} text
 * @returns {History | null}
 */
function parse(text) {
  const saved = JSON.parse(text);
  /** @type {Game[]} */
  const games = saved.games.map((/** @type {Game} */ game) => ({
    ...newGame(),
    ...game,
    tiles: game.tiles.map((tile) => ({ ...BLANK_TILE, ...tile })),
  }));
  const sound =
    saved.version === VERSION && Number.isInteger(saved.at) && games[saved.at] && games.every(isSound);
  return sound ? { games, at: saved.at } : null;
}

/** @param {Game} game */
function isSound({ tiles, team, start, photo, clue, qr }) {
  /** @param {any} values @param {number} length */
  const numbers = (values, length) => values.length === length && values.every(Number.isFinite);
  const isText = (/** @type {unknown} */ value) => value === null || typeof value === "string";
  return (
    TEAMS.includes(team) &&
    (start === null || TEAMS.includes(start)) &&
    isText(photo) &&
    (qr === null || qr.every((row) => /^[01]+$/.test(row))) &&
    (clue === null || (isText(clue.word) && numbers([clue.number ?? 0, clue.mine, clue.others], 3))) &&
    tiles.length === TILES.length &&
    tiles.every(
      ({ state, seen, doubt, overruled, chances, corners, word, key }) =>
        [state, seen ?? state, doubt ?? state, overruled ?? state].every((name) => STATES.includes(name)) &&
        (chances === null ||
          (numbers(chances, STATES.length) &&
            Math.min(...chances) >= 0 &&
            chances[STATES.indexOf(state)] > 0)) &&
        (corners === null || (corners.length === 4 && corners.every((point) => numbers(point, 2)))) &&
        (key === null || COLOURS.includes(key.colour)) &&
        isText(word),
    )
  );
}
