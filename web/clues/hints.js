/** The chances of the tiles for whoever is guessing, given the clue and all those before it. */

import { languageButton, wordsCure } from "../board/words.js";
import { areAlike } from "../game/changes.js";
import { nameOf } from "../game/sight.js";
import { TILES, isCovered } from "../rules/board.js";
import { goalOf } from "../rules/edition.js";
import { percent } from "../rules/wording.js";
import { fill, h } from "../ui/dom.js";
import { createErrand } from "../ui/errand.js";
import { duetTable, guessQuestion } from "./questions.js";

/** @import { App } from "../app.js" */
/** @import { Replies } from "../backend/backend.js" */
/** @import { TileOdds } from "../board/faces.js" */
/** @import { Sight } from "../game/sight.js" */

const FEWEST_LISTED = 3;

/** @param {App} app @param {() => unknown} onHint called when an answer arrives */
export function createHints(app, onHint) {
  const errand = createErrand();
  const body = h("div", { class: "stack checks" });
  /** @type {unknown} */
  let asked = null;
  /** @type {TileOdds[] | null} */
  let hint = null;

  /**
   * Asks again if the game has changed. Returns the hint for the game as it is now, once there is one.
   * @param {Sight | null} sight null for no hint @param {string} [face] in Duet, the guesser's own
   * @param {boolean} [usesClue] false leaves the guessing to the player
   */
  function update(sight, face, usesClue = true) {
    const guess = sight && usesClue && guessQuestion(sight, sight.deduction ? app.deck.name : "none");
    const question = sight && [guess, face && duetTable(sight), face];
    if (areAlike(question, asked)) return hint;
    [asked, hint] = [question, null];
    errand.cancel();
    fill(body);
    if (!sight || !app.backend.can.clues) return null;
    const options = { waiting: "Thinking…", cure: wordsCure(app) };
    if (guess)
      errand.run(
        (watch) => app.backend.guess({ ...guess, key: face }, watch),
        (reply) => show(sight, reply),
        options,
      );
    else if (face)
      errand.run(
        (watch) => app.backend.duetOdds({ key: face, ...duetTable(sight) }, watch),
        (reply) => showOdds(sight, reply),
      );
    return null;
  }

  /** @param {Sight} sight @param {Replies["guess"]} reply */
  function show({ table, play }, { tiles, plan, ranking, number, language }) {
    if (!language) return;
    const picks = plan?.picks ?? [];
    const rank = (/** @type {TileOdds} */ { tile }) =>
      picks.includes(tile) ? picks.indexOf(tile) : picks.length;
    hint = tiles?.length ? [...tiles].sort((a, b) => rank(a) - rank(b)) : null;
    const count = Math.max(FEWEST_LISTED, play.leftToFind ?? 0);
    const rows = (hint ?? [])
      .slice(0, count)
      .map(({ tile, chance, assassin }) =>
        h(
          "li",
          { "data-state": play.side && goalOf(play.side), "--chance": chance },
          h("b", {}, nameOf(table, tile)),
          ` ${percent(chance)} yours, ${percent(assassin)} assassin`,
        ),
      );
    const byMeaning = ranking.slice(0, count).map(({ word }) => word);
    fill(
      body,
      plan && h("p", {}, h("b", {}, plan.message)),
      h("ol", { class: "ranking", "aria-label": "Likeliest tiles" }, ...rows),
      number !== 0 && h("p", { class: "muted" }, `By meaning alone: ${byMeaning.join(", ")}.`),
      languageButton(app, language),
    );
    onHint();
  }

  /** With no clue, the exact chances on the partner's face. @param {Sight} sight @param {Replies["duetOdds"]} reply */
  function showOdds({ tiles }, { chances }) {
    const open = TILES.filter(
      (tile) => !isCovered(tiles[tile].state) && !tiles[tile].tokens.includes("partner"),
    );
    hint = open.map((tile) => ({ tile, chance: chances[tile].agent, assassin: chances[tile].assassin }));
    onHint();
  }

  return { element: h("div", { class: "stack hints" }, body, errand.element), update };
}
