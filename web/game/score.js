/** Who has how many agents left, and whether the game is over. */

import { TEAMS, count, keyCounts, mostOf, opponent } from "../engine/board.js";
import { boardOf } from "./game.js";

/** @import { Deduction } from "../engine/deduction.js" */
/** @import { Team } from "../engine/edition.js" */
/** @import { Game } from "./game.js" */

/**
 * @param {Game} game
 * @param {Deduction} deduction
 */
export function scoreOf(game, deduction) {
  const board = boardOf(game);
  const starters = TEAMS.filter((team) => deduction.matches.some((layout) => layout.start === team));
  const start =
    game.start ??
    TEAMS.find((team) => count(board, team) >= mostOf(team)) ??
    (starters.length === 1 ? starters[0] : null);
  /** The agents that a team has left, if `starter` began. @param {Team} team @param {Team | null} starter */
  const left = (team, starter = start) =>
    Math.max(0, keyCounts(starter ?? opponent(team))[team] - count(board, team));
  const done = TEAMS.filter((team) => start && left(team) === 0);
  return { start, left, winner: done.length === 1 ? done[0] : null, assassin: board.includes("assassin") };
}

/**
 * The hidden cards from the player's side. An unknown starting team is taken to be the likelier one.
 * @param {Game} game
 * @param {Deduction} deduction
 */
export function positionOf(game, deduction) {
  const { start, left, winner } = scoreOf(game, deduction);
  const ours = deduction.matches.filter((layout) => layout.start === game.team).length;
  const starter = start ?? (2 * ours >= deduction.layouts ? game.team : opponent(game.team));
  return {
    mine: left(game.team, starter),
    theirs: left(opponent(game.team), starter),
    bystanders: Math.max(0, keyCounts(starter).bystander - count(boardOf(game), "bystander")),
    winner,
  };
}
