/** Under the key: the words by team, and the clue views. */

import { ENGLISH_ONLY } from "../clues/ask.js";
import { TEAMS, TILES, isCovered, notation, opponent, place, starterOf } from "../engine/board.js";
import { boardOf } from "../game/game.js";
import { coloursOf } from "../game/key.js";
import { wordless, wordsOf } from "../game/words.js";
import { button, note, segmented, shape } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { capital, listed } from "../lib/text.js";
import { openWordList } from "../words/editor.js";
import { bestClues, groupedClues, pickedClues, triedClue } from "./clue-views.js";

/** @import { App } from "../app.js" */
/** @import { Colour } from "../engine/edition.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Facing } from "../game/key.js" */
/** @import { View } from "./clue-views.js" */

/** @type {{value: View | null, label: string}[]} */
const VIEWS = [
  { value: null, label: "Words" },
  { value: bestClues, label: "Clues" },
  { value: groupedClues, label: "Groups" },
  { value: pickedClues, label: "Pick" },
  { value: triedClue, label: "Try" },
];

/** @param {App} app @param {() => unknown} redraw */
export function createDesk(app, redraw) {
  let view = VIEWS[0].value;
  let drawn = "";
  let leaving = new AbortController();
  const body = h("div", { class: "stack spy-desk" });
  const tabs = segmented("Show", VIEWS, (chosen) => {
    [view, drawn] = [chosen, ""];
    redraw();
    if (view) tabs.element.scrollIntoView({ block: "start" });
  });
  tabs.element.classList.add("spy-tabs");

  /** @param {Facing} key */
  function draw(key) {
    const { game } = app;
    const colours = coloursOf(key.cells);
    const table = {
      words: wordsOf(game),
      key: notation(colours),
      board: notation(boardOf(game)),
      team: game.team,
    };
    const wanted = JSON.stringify([table, Boolean(key.settledBy)]);
    if (wanted === drawn) return;
    drawn = wanted;
    leaving.abort();
    leaving = new AbortController();
    tabs.show(view);
    const ending = key.settledBy && !key.clashes.length && outcome(game, colours);
    if (!view) return void fill(body, ending, teamLists(game, colours), wordsNote(app));
    const obstacle = ending || keyNote(key) || wordsNote(app);
    if (obstacle) return void fill(body, obstacle);
    const mine = left(game, colours, game.team).flatMap((i) => game.tiles[i].word ?? []);
    fill(
      body,
      ...view({ app, table, mine, signal: leaving.signal }),
      h("p", { class: "muted" }, ENGLISH_ONLY),
    );
  }

  return { element: h("div", { class: "stack" }, app.backend.can.clues && tabs.element, body), draw };
}

/** @param {Game} game @param {Colour[]} key @param {Colour} colour */
const left = (game, key, colour) => TILES.filter((i) => key[i] === colour && !isCovered(game.tiles[i].state));

/** @param {Game} game @param {Colour[]} key */
function outcome(game, key) {
  if (boardOf(game).includes("assassin"))
    return note("", "Game over. The team that picked the assassin has lost.");
  const winner = TEAMS.find((team) => !left(game, key, team).length);
  return winner && note("", `Game over. ${capital(winner)} has found all its agents.`);
}

/** Clues for a key that lies the wrong way would lead to the wrong cards. @param {Facing} key */
const keyNote = ({ cells, settledBy, clashes }) =>
  (!settledBy || clashes.length > 0 || !starterOf(coloursOf(cells))) &&
  note("", "Clues follow once the question about the key, above, is settled.");

/** @param {App} app */
function wordsNote(app) {
  const missing = wordless(app.game);
  const cure = app.backend.can.photos ? "Snap the table, or type" : "Type";
  const text =
    missing.length > 4 ? `${cure} the words to see them here.` : `No word is known for ${listed(missing)}.`;
  return (
    missing.length > 0 &&
    note(
      "",
      text,
      button("Type the words", () => openWordList(app)),
    )
  );
}

/** @param {Game} game @param {Colour[]} key */
function teamLists(game, key) {
  /** @type {Colour[]} */
  const order = [game.team, "assassin", opponent(game.team), "bystander"];
  const lists = order.map((colour) => {
    const tiles = left(game, key, colour);
    const title = colour === "assassin" ? "Assassin" : `${capital(colour)}: ${tiles.length} left`;
    return h(
      "div",
      { "data-state": colour },
      h("h3", {}, shape(colour), title),
      h(
        "ul",
        { class: "spy-chips", "aria-label": `${capital(colour)} words` },
        ...tiles.map((i) => h("li", {}, h("b", {}, game.tiles[i].word ?? place(i)))),
      ),
    );
  });
  return h("div", { class: "panel spy-teams" }, ...lists);
}
