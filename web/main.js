/** Take or choose a photo, see the key on it, and tap a tile to correct it. */

import { createBoard } from "./board/board.js";
import { createVerdict } from "./board/verdict.js";
import { TEAMS } from "./engine/board.js";
import { layoutsOf } from "./engine/deck.js";
import { cycled, deduceGame, newGame } from "./game/game.js";
import { request } from "./lib/api.js";
import { segmented } from "./lib/controls.js";
import { fill, h } from "./lib/dom.js";
import { capital } from "./lib/text.js";
import { photoButtons } from "./photo/inputs.js";
import { decode, shrink } from "./photo/pixels.js";
import { scanBoard } from "./photo/scan.js";

const deck = layoutsOf((await request("site.json")).deck);
let game = newGame();
/** @type {HTMLImageElement | null} */
let image = null;
let scanning = new AbortController();

const verdict = createVerdict(deck);
const board = createBoard((index) => show(cycled(game, index)));
const message = h("div", { role: "alert" });
const team = segmented(
  "My team",
  TEAMS.map((value) => ({ value, label: capital(value), shape: value })),
  (value) => show({ ...game, team: value }),
);

/** @param {typeof game} next */
function show(next) {
  game = next;
  const deduction = deduceGame(game, deck);
  verdict.draw(game, deduction);
  board.draw(game, deduction, image);
  team.show(game.team);
}

/** @param {File} file */
async function read(file) {
  scanning.abort();
  const { signal } = (scanning = new AbortController());
  fill(message, h("p", { class: "note" }, "Reading the table…"));
  try {
    const picture = (await shrink(file)) ?? file;
    const [reading, decoded] = await Promise.all([scanBoard(picture, { signal }), decode(picture)]);
    if (signal.aborted) return;
    image = decoded;
    show({ ...game, tiles: reading.tiles });
    fill(message);
  } catch (error) {
    if (!signal.aborted) fill(message, h("p", { class: "note warn" }, /** @type {Error} */ (error).message));
  }
}

const dock = h("div", { class: "dock" }, ...photoButtons(read));
document.querySelector("main")?.append(verdict.element, board.element, message, team.element, dock);
show(game);
