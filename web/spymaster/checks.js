/** What the spymaster should check before trusting the key. */

import { TILES, place, starterOf, turned } from "../engine/board.js";
import { keyCountsText } from "../game/counts.js";
import { newGame, withState } from "../game/game.js";
import { coloursOf, withKey } from "../game/key.js";
import { button, note } from "../lib/controls.js";
import { listed } from "../lib/text.js";

/** @import { App } from "../app.js" */
/** @import { Facing } from "../game/key.js" */

/** @param {App} app @param {Facing} key @param {() => unknown} edit opens the key's editor */
export const keyChecks = (app, key, edit) => [
  misread(app, key, edit),
  key.clashes.length ? clash(app, key) : way(app, key),
];

/** @param {App} app @param {Facing} key @param {() => unknown} edit */
function misread(app, { cells, settledBy }, edit) {
  const correct = button("Correct the key", edit);
  if (!starterOf(coloursOf(cells)))
    return note(
      "warn",
      `The key does not read as ${keyCountsText()}. Correct it, or snap it again closer.`,
      correct,
    );
  const doubtful = TILES.filter((i) => cells[i].doubtful).map(place);
  const sure = cells.map((cell) => ({ ...cell, doubtful: false }));
  const confirm = button("It is right", () => app.change(withKey(app.game, sure, settledBy === "player")));
  return (
    doubtful.length > 0 && note("warn", `Check ${listed(doubtful)} against the key card.`, correct, confirm)
  );
}

/** @param {App} app @param {Facing} key */
const way = (app, { cells, settledBy }) =>
  !settledBy &&
  note(
    "warn",
    "Does the key lie as it does in its stand? If not, press Turn key.",
    button("It faces the board", () => app.change(withKey(app.game, cells, true))),
  );

/** @param {App} app @param {Facing} key */
function clash(app, { cells, clashes, turns, fits, settledBy }) {
  const { game } = app;
  const [first] = clashes;
  const one = clashes.length === 1;
  const fault = one
    ? `${place(first)} is ${game.tiles[first].state} on the table, but ${cells[first].colour} in the key.`
    : `${clashes.length} covered cards disagree with the key.`;
  const { colour } = cells[first];
  return note(
    "warn",
    fault,
    one &&
      settledBy &&
      button(`Make ${place(first)} ${colour}`, () => app.change(withState(game, first, colour))),
    fits && button("Turn the key to fit", () => app.change(withKey(game, turned(cells, turns[0]), false))),
    !fits &&
      !one &&
      button("Start a new game with this key", () => app.change(withKey(newGame(game), cells, false))),
  );
}
