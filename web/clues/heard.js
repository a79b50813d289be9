/** The chances of the tiles given the clue that the player's team is guessing. */

import { notation } from "../engine/board.js";
import { boardOf } from "../game/table.js";
import { leftToFind } from "../game/turns.js";
import { nameOf, wordsOf } from "../game/words.js";
import { fill, h, set } from "../lib/dom.js";
import { percent } from "../lib/text.js";
import { ENGLISH_ONLY, createAsker } from "./ask.js";

/** @import { App } from "../app.js" */
/** @import { Hint, TileOdds } from "../board/tile.js" */

const FEWEST_LISTED = 3;
/** With the key known, all of a team's tiles are near certain, and only the clue tells them apart. */
const NEAR_CERTAIN = 0.95;

/** @param {App} app @param {() => unknown} onHint called when an answer arrives */
export function createHeard(app, onHint) {
  const asker = createAsker(app);
  const ranking = h("ol", { class: "ranking", "aria-label": "Likeliest tiles" });
  const alone = h("p", { class: "muted" });
  const element = h(
    "div",
    { class: "stack" },
    ranking,
    alone,
    asker.element,
    h("p", { class: "muted" }, ENGLISH_ONLY),
  );
  let asked = "";
  /** @type {Hint | null} */
  let hint = null;

  /** Asks again if the table has changed. Returns the hint for the table as it is now, once there is one. */
  function update() {
    const question = questionFor(app);
    set(element, { hidden: !question });
    if (JSON.stringify(question) === asked) return hint;
    asked = JSON.stringify(question);
    hint = null;
    fill(ranking);
    fill(alone);
    asker.cancel();
    if (question)
      asker.ask("guess", question, ({ tiles, ranking: byWords }) => {
        const count = Math.max(FEWEST_LISTED, question.number ?? 0);
        hint = { word: question.clue, tiles: ranked(tiles) };
        fill(ranking, ...hint.tiles.slice(0, count).map(row));
        const words = byWords.slice(0, count).map((/** @type {{word: string}} */ { word }) => word);
        fill(alone, `By meaning alone: ${words.join(", ")}.`);
        onHint();
      });
    return hint;
  }

  /** @param {TileOdds} odds */
  const row = ({ tile, chance, assassin }) =>
    h(
      "li",
      { "data-state": app.table.team, "--chance": chance },
      h("b", {}, nameOf(app.table, tile)),
      ` ${percent(chance)} yours, ${percent(assassin)} assassin`,
    );

  return { element, update };
}

/**
 * Null unless the player's team has a clue that points to more words. A clue for 0 points away from them.
 * @param {App} app
 */
function questionFor({ table, standing: { play, over }, deck }) {
  const { open } = play;
  if (over || !open?.turn.clue || open.turn.team !== table.team) return null;
  const left = leftToFind(open);
  if (left === 0 || open.turn.number === 0) return null;
  return {
    clue: open.turn.clue,
    number: left,
    words: wordsOf(table),
    board: notation(boardOf(table)),
    team: table.team,
    start: table.start,
    deck: deck.name,
  };
}

/** @param {TileOdds[]} tiles */
const ranked = (tiles) =>
  tiles.sort(
    (a, b) =>
      Math.min(b.chance, NEAR_CERTAIN) - Math.min(a.chance, NEAR_CERTAIN) || b.clue_chance - a.clue_chance,
  );
