/** The guesser's clue: typed in, combined with the layouts by the server, and followed through the turn. */

import { TEAMS, mostOf, notation } from "../engine/board.js";
import { clueInPlay, withClue } from "../game/clue.js";
import { boardOf } from "../game/game.js";
import { nameOf, wordsOf } from "../game/words.js";
import { button } from "../lib/controls.js";
import { fill, h, set } from "../lib/dom.js";
import { percent } from "../lib/text.js";
import { ENGLISH_ONLY, createAsker } from "./ask.js";
import { clueForm } from "./form.js";

/** @import { App } from "../app.js" */
/** @import { Hint, TileOdds } from "../board/tile.js" */

const FEWEST_LISTED = 3;
/** With the key known, all of a team's tiles are near certain, and only the clue tells them apart. */
const NEAR_CERTAIN = 0.95;

/** @param {App} app @param {() => unknown} onHint called when an answer arrives */
export function createHeard(app, onHint) {
  const asker = createAsker(app);
  const form = clueForm(
    { label: "Clue you heard", action: "Guess", noNumber: "Any", most: mostOf(TEAMS[0]) },
    (word, number) => {
      form.reset();
      app.change(withClue(app.game, word, number));
    },
  );
  const title = h("h2");
  const clear = button("Clear", () => app.change({ ...app.game, clue: null }), "quiet");
  const ranking = h("ol", { class: "ranking", "aria-label": "Likeliest tiles" });
  const alone = h("p", { class: "muted" });
  const panel = h(
    "section",
    { class: "panel heard", "aria-label": "Clue" },
    h("div", { class: "clue-head" }, title, clear),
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
    const { game } = app;
    const clue = clueInPlay(game);
    set(form, { hidden: Boolean(clue) });
    set(panel, { hidden: !clue });
    const body = clue && {
      clue: clue.word,
      number: clue.left,
      words: wordsOf(game),
      board: notation(boardOf(game)),
      team: game.team,
      start: game.start,
      deck: app.deck.name,
    };
    if (clue) {
      const found = clue.left !== clue.number && h("span", { class: "muted" }, ` ${clue.left} to find`);
      fill(title, `${clue.word} ${clue.number ?? ""}`, found);
    }
    if (JSON.stringify(body) === asked) return hint;
    asked = JSON.stringify(body);
    hint = null;
    fill(ranking);
    fill(alone);
    asker.cancel();
    if (body)
      asker.ask("guess", body, ({ tiles, ranking: byWords }) => {
        const count = Math.max(FEWEST_LISTED, body.number ?? 0);
        hint = { word: body.clue, tiles: ranked(tiles) };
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
      { "data-state": app.game.team, "--chance": chance },
      h("b", {}, nameOf(app.game, tile)),
      ` ${percent(chance)} yours, ${percent(assassin)} assassin`,
    );

  return { element: h("div", {}, form, panel), update };
}

/** @param {TileOdds[]} tiles */
const ranked = (tiles) =>
  tiles.sort(
    (a, b) =>
      Math.min(b.chance, NEAR_CERTAIN) - Math.min(a.chance, NEAR_CERTAIN) || b.clue_chance - a.clue_chance,
  );
