/** Boards and their notation, as in engine/board.py. A board is an array of 25 states. */

/** @typedef {"red" | "blue"} Team */
/** @typedef {Team | "bystander" | "assassin"} Colour */
/** @typedef {Colour | "hidden" | "unseen"} State */

/** @type {Team[]} */
export const TEAMS = ["red", "blue"];
/** @type {Colour[]} */
export const COLOURS = [...TEAMS, "bystander", "assassin"];
/** @type {State[]} */
export const STATES = ["hidden", ...COLOURS, "unseen"];
export const TILES = Array.from({ length: 25 }, (_, tile) => tile);

const LETTERS = ".RBNA?";

/** @param {State | null} state @returns {state is Colour} */
export const isCovered = (state) => COLOURS.includes(/** @type {Colour} */ (state));

/** @param {Team} team @returns {Team} */
export const opponent = (team) => (team === "red" ? "blue" : "red");

/** The letter is the row, the digit the column. @param {number} tile */
export const place = (tile) => `${"ABCDE"[Math.floor(tile / 5)]}${(tile % 5) + 1}`;

/** @param {State[]} board @param {State} state */
export const count = (board, state) => board.filter((other) => other === state).length;

/** How many tiles of each colour a key has, in the order of COLOURS. @param {Team} start */
export const keyCounts = (start) => (start === "red" ? [9, 8, 7, 1] : [8, 9, 7, 1]);

/** Reads the notation as the server writes it. @param {string} text */
export const parse = (text) => [...text.replaceAll("/", "")].map((letter) => STATES[LETTERS.indexOf(letter)]);

/** @param {State[]} board */
export const notation = (board) =>
  board.map((state, tile) => (tile && tile % 5 === 0 ? "/" : "") + LETTERS[STATES.indexOf(state)]).join("");

/**
 * The same 25 things after clockwise quarter turns.
 * @template T
 * @param {T[]} tiles
 * @param {number} turns
 * @returns {T[]}
 */
export function turned(tiles, turns) {
  if (turns % 4 === 0) return tiles;
  return turned(
    TILES.map((tile) => tiles[(4 - (tile % 5)) * 5 + Math.floor(tile / 5)]),
    turns - 1,
  );
}

/**
 * A sentence for each count that no game can reach.
 * @param {State[]} board
 * @param {Team | null} start
 */
export function faults(board, start) {
  const limits = start ? keyCounts(start) : [9, 9, 7, 1];
  const found = COLOURS.flatMap((colour, index) => {
    const shown = count(board, colour);
    const when = start && index < 2 ? ` when ${start} starts` : "";
    return shown > limits[index]
      ? [`${shown} tiles are ${colour}, but a key has at most ${limits[index]}${when}.`]
      : [];
  });
  if (!start && TEAMS.every((team) => count(board, team) === 9))
    found.push("Both teams have 9 agents, but only the starting team has a ninth.");
  return found;
}
