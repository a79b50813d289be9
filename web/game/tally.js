/** The wins of one evening. */

/** @import { Game } from "./record.js" */

/** A longer break than this between two games ends an evening, whatever the hour. */
const LONGEST_BREAK_MS = 6 * 60 * 60 * 1000;

/** @param {Game} game one that has ended */
export const winnerOf = ({ ending, winner }) => ending?.winner ?? winner;

/**
 * The winner of each game that has followed without a long break up to now.
 * @param {Game[]} games oldest first
 * @param {number} now
 */
export function eveningsWinners(games, now) {
  const winners = [];
  let next = now;
  for (const game of [...games].reverse()) {
    const at = game.ending?.at ?? 0;
    if (next - at > LONGEST_BREAK_MS) break;
    winners.push(winnerOf(game));
    next = at;
  }
  return winners;
}
