/** What the player should check, each with its fix one tap away. */

import { TILES, faults, opponent, place } from "../engine/board.js";
import { faultText } from "../game/counts.js";
import { boardOf, deduceGame, withState } from "../game/game.js";
import { button, note, shape } from "../lib/controls.js";
import { set } from "../lib/dom.js";
import { listed, plural } from "../lib/text.js";

/** @import { App } from "../app.js" */
/** @import { State } from "../engine/board.js" */

const DOUBTS_SHOWN = 2;
const SUSPECTS_SHOWN = 4;

/** @param {App} app */
export const notices = (app) => [...doubts(app), noMatch(app), unseen(app)];

/** @param {App} app @param {number} tile @param {State} state @param {string} [label] */
function fix(app, tile, state, label = `Make ${place(tile)} ${state}`) {
  const element = button([shape(state), label], () => app.change(withState(app.game, tile, state)));
  return set(element, { "data-state": state });
}

/** @param {App} app */
export function doubts(app) {
  const asked = app.game.tiles.flatMap(({ state, seen, doubt }, tile) =>
    doubt ? [{ tile, state, seen, doubt }] : [],
  );
  const later = asked.length - DOUBTS_SHOWN;
  const shown = asked.slice(0, DOUBTS_SHOWN).map(({ tile, state, seen, doubt }) => {
    const reason =
      seen === doubt ? `the photo shows ${doubt}, but the game has ${state}` : "the photo is unclear there";
    return note(
      "warn",
      `Check ${place(tile)}: ${reason}.`,
      fix(app, tile, doubt),
      fix(app, tile, state, `Keep ${state}`),
    );
  });
  return later > 0 ? [...shown, note("", `${plural(later, "more tile")} to check after these.`)] : shown;
}

/** @param {App} app */
function noMatch(app) {
  const { game, deduction, layouts } = app;
  const impossible = faults(boardOf(game), game.start).map((fault) => faultText(fault, game.start));
  if (deduction.layouts || !(layouts.length || impossible.length)) return null;
  const fixes = deduction.suspects.slice(0, SUSPECTS_SHOWN).map(({ tile, state }) => fix(app, tile, state));
  const swapped = game.start && { ...game, start: opponent(game.start) };
  if (swapped && deduceGame(swapped, layouts).layouts)
    fixes.unshift(button(`Say ${swapped.start} went first`, () => app.change(swapped)));
  const advice = fixes.length
    ? "Each of these makes a key fit. Take one only if the table agrees."
    : "No single change makes a key fit. Compare the grid with the table.";
  return note("warn", [...impossible, advice].join(" "), ...fixes);
}

/** @param {App} app */
function unseen(app) {
  const tiles = TILES.filter((tile) => app.game.tiles[tile].state === "unseen");
  if (!tiles.length) return null;
  const confirm = () => app.change(tiles.reduce((game, tile) => withState(game, tile, "hidden"), app.game));
  const advice = tiles.length > 1 ? "were out of view. Tap any that are" : "was out of view. Tap it if it is";
  return note("", `${listed(tiles.map(place))} ${advice} covered.`, button("Not covered", confirm));
}
