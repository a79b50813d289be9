/** The clue that a guesser heard, and how much of its turn is left. */

import { count, isCovered } from "../engine/board.js";
import { boardOf } from "./game.js";

/** @import { Game } from "./game.js" */

/** @param {Game} game */
function covers(game) {
  const board = boardOf(game);
  const mine = count(board, game.team);
  return { mine, others: board.filter(isCovered).length - mine };
}

/** @param {Game} game @param {string} word @param {number | null} number @returns {Game} */
export const withClue = (game, word, number) => ({
  ...game,
  clue: { word, number, team: game.team, ...covers(game) },
});

/**
 * The clue with the number of words still to find, or null once they are found or a wrong card ends the turn.
 * Worked out afresh each time, since a tap passes through other colours on its way to the right one.
 * @param {Game} game
 */
export function clueInPlay(game) {
  const { clue } = game;
  const now = covers(game);
  if (!clue || clue.team !== game.team || now.others > clue.others) return null;
  const left = clue.number && clue.number - Math.max(0, now.mine - clue.mine);
  return left === null || left > 0 ? { ...clue, left } : null;
}
