/** The key, drawn in perspective over a frame of the live view. */

import { isCovered } from "../engine/board.js";
import { centre } from "../engine/geometry.js";
import { shape } from "../lib/controls.js";
import { h, svg } from "../lib/dom.js";
import { percent } from "../lib/text.js";

/** @import { Deduction } from "../engine/deduction.js" */
/** @import { Game, Tile } from "../game/game.js" */

/**
 * Outlines and marks for the game's tiles, at the places where the frame shows them.
 * @param {Tile[]} placed the frame's tiles, turned to match the game
 * @param {Game} game
 * @param {Deduction} deduction
 */
export function overlay(placed, game, deduction) {
  const outlines = svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none" });
  const marks = placed.flatMap(({ corners }, index) => {
    if (!corners) return [];
    const { state } = game.tiles[index];
    const covered = isCovered(state);
    const sure = deduction.certain.includes(index) ? game.team : null;
    const colour = covered ? state : deduction.status === "solved" ? deduction.matches[0].key[index] : sure;
    const best = index === deduction.best_guess;
    outlines.append(
      svg("polygon", {
        points: corners.join(" "),
        "data-state": colour,
        "data-covered": covered,
        "data-mine": !covered && colour === game.team,
        "data-best": best,
      }),
    );
    if (covered) return [];
    const [x, y] = centre(corners);
    return h(
      "span",
      { "data-state": colour, "--x": x, "--y": y },
      colour ? shape(colour) : percent(deduction.chances[index][game.team]),
    );
  });
  return [outlines, ...marks];
}
