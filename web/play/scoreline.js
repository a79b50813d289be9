/** The agents that each team has left, and the news when the game ends. */

import { TEAMS, opponent } from "../engine/board.js";
import { shape } from "../lib/controls.js";
import { h, set } from "../lib/dom.js";
import { capital } from "../lib/text.js";

/** @import { Team } from "../engine/edition.js" */
/** @typedef {ReturnType<typeof import("../game/score.js").scoreOf>} Score */

/** @param {Score} score */
export const teamScores = ({ start, left }) =>
  TEAMS.map((team) => {
    // Until the starting team is known, either may have the ninth agent.
    const [least, most] = [left(team, start ?? opponent(team)), left(team, start ?? team)];
    const pips = Array.from({ length: most }, (_, i) => set(shape(team), { "data-maybe": i >= least }));
    return h(
      "p",
      { "data-state": team },
      h("span", { class: "spoken" }, `${capital(team)}: `),
      h("b", {}, `${least === most ? least : `${least}–${most}`} left`),
      h("span", { class: "pips" }, ...pips),
    );
  });

/**
 * @param {Score} score
 * @param {Team} team the player's
 * @returns {[string, string] | null}
 */
export function endOfGame({ winner, assassin }, team) {
  if (assassin) return ["Game over.", "The team that picked the assassin has lost."];
  if (!winner) return null;
  return [winner === team ? "You won!" : "You lost.", `${capital(winner)} has found all its agents.`];
}
