/** Tapping a key in, or correcting one. */

import { COLOURS, TEAMS, TILES, count, starterOf } from "../engine/board.js";
import { keyCountsText } from "../game/counts.js";
import { coloursOf } from "../game/key.js";
import { button, segmented } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { capital } from "../lib/text.js";
import { createKeyGrid } from "./key-grid.js";

/** @import { Colour } from "../engine/edition.js" */
/** @import { Cell } from "../game/key.js" */

/**
 * @param {Cell[] | null} from
 * @param {(cells: Cell[] | null) => unknown} onDone gets null if the player gives up
 */
export function keyEditor(from, onDone) {
  /** @type {Cell[]} */
  const cells = TILES.map((i) => from?.[i] ?? { colour: "bystander", doubtful: false });
  /** @type {Colour} */
  let brush = TEAMS[0];
  const grid = createKeyGrid((index) => {
    const again = cells[index].colour === brush && !cells[index].doubtful;
    cells[index] = { colour: again ? "bystander" : brush, doubtful: false };
    draw();
  });
  const choices = COLOURS.map((colour) => ({ value: colour, label: capital(colour), shape: colour }));
  const brushes = segmented(
    "Pick a colour, then tap its cells",
    choices,
    (colour) => ((brush = colour), draw()),
  );
  const tally = h("p", { class: "muted", "aria-live": "polite" });
  const done = button(
    "Use this key",
    () => onDone(cells.map((cell) => ({ ...cell, doubtful: false }))),
    "primary",
  );

  function draw() {
    const key = coloursOf(cells);
    const starter = starterOf(key);
    const counts = COLOURS.map((colour) => `${count(key, colour)} ${colour}`).join(", ");
    fill(tally, `${counts}. ${starter ? `${capital(starter)} starts.` : `A key has ${keyCountsText()}.`}`);
    done.disabled = !starter;
    brushes.show(brush);
    grid.draw(cells);
  }

  draw();
  const actions = h(
    "div",
    { class: "spy-pair" },
    button("Cancel", () => onDone(null)),
    done,
  );
  return h("div", { class: "stack spy-narrow" }, brushes.element, grid.element, tally, actions);
}
