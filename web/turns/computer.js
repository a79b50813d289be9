/** Keyspotter in a seat. The backend chooses each move from what that seat may know, and here it is played. */

import { wordsCure } from "../board/words.js";
import { areAlike } from "../game/changes.js";
import { fileOf } from "../game/file.js";
import { cellsOf, coloursOf, facing, keyFor, withDeal } from "../game/key.js";
import { coversOf, isPlayed, withEvents } from "../game/record.js";
import { isComputersMove, nameOf } from "../game/sight.js";
import { starterOf } from "../rules/board.js";
import { EDITIONS, coloursIn } from "../rules/edition.js";
import { follow } from "../rules/turns.js";
import { capital } from "../rules/wording.js";
import { button, note, shape } from "../ui/controls.js";
import { fill, h, set } from "../ui/dom.js";
import { createErrand } from "../ui/errand.js";

/** @import { App } from "../app.js" */
/** @import { Replies } from "../backend/backend.js" */
/** @import { Game } from "../game/record.js" */
/** @import { Colour, Side } from "../rules/edition.js" */
/** @import { Cover, Happening } from "../rules/turns.js" */
/** @typedef {Replies["seatMove"]} Move */

/** Long enough to see one of Keyspotter's moves before the next. */
const PACE_MS = 900;
const PLAYING_SCREENS = ["board", "spymaster"];

/** @type {{element: HTMLElement}} */
let computer;

/** There is one, whichever screen shows it. @param {App} app */
export const computerOf = (app) => (computer ??= createComputer(app));

/** @param {App} app */
function createComputer(app) {
  const errand = createErrand();
  const question = h("div", { class: "checks" });
  /** @type {unknown} */
  let asked = null;

  /** @param {{code: string}} failure */
  function cure(failure) {
    if (failure.code !== "key_needed") return wordsCure(app)(failure);
    if (!coversOf(app.table).length && !app.secrets.key) return button("Let it deal a key", deal, "primary");
    return h("a", { class: "button", href: "#spymaster" }, "Open the Spymaster screen");
  }

  /** Nobody sees this key. */
  function deal() {
    errand.run(
      (watch) => app.backend.deal({ edition: app.table.edition }, watch),
      (dealt) => app.changeSecrets("the fresh key", (game) => withDeal(game, dealt)),
    );
  }

  function update() {
    const { secrets: game, table } = app;
    const [ownSide] = table.seats.clues_for;
    // Like any spymaster, it says who starts.
    const cells = ownSide && !table.start && keyFor(withSureKey(game), ownSide);
    const start = cells && starterOf(coloursOf(cells));
    if (start) return void app.change("who went first", (table) => ({ ...table, start }), { joins: true });
    const play = follow(table);
    // Until then, it asks for what it lacks.
    if (ownSide && !isPlayed(table)) play.side ??= ownSide;
    const isAttended = app.watch || (PLAYING_SCREENS.includes(app.screen) && !document.hidden);
    const isDue = isComputersMove({ table, play }) && isAttended;
    const request = isDue && play.side ? { game: fileOf(withSureKey(game)), side: play.side } : null;
    if (areAlike(request, asked)) return;
    asked = request;
    errand.cancel();
    fill(question);
    app.watch?.ask(null);
    if (!request) return;
    errand.run(
      (watch) => paced(app.backend.seatMove(request, watch)),
      (move) => make(move, request.side),
      { cure },
    );
  }

  /** @param {Move} move @param {Side} side @param {Colour} [role] of a pick, as the table said */
  function make(move, side, role) {
    const { type, tile, clue, number } = move;
    if (type === "clue") return record(move, { type, side, clue, number });
    if (tile === null) return record(move, { type: "stop" });
    /** @param {Cover} cover */
    const lay = (cover) => record(move, { ...cover, side, guess: null, byComputer: true });
    const known = keyFor(withSureKey(app.secrets), side)?.[tile].colour;
    // A watched table gets the time to cover the card.
    if (!app.watch) role ??= known;
    if (role) return lay({ type: "cover", tile, role });
    app.watch?.ask({ tile, role: known, lay, language: move.language });
    const answers = coloursIn(EDITIONS[app.table.edition]).map((colour) =>
      set(
        button([shape(colour), capital(colour)], () => make(move, side, colour)),
        { "data-state": colour },
      ),
    );
    fill(question, note("", `Keyspotter picks ${nameOf(app.table, tile)}. What is it?`, ...answers));
  }

  /** @param {Move} move @param {Happening & {id?: string}} happening */
  function record({ why, meant, other_key: drawn, language }, happening) {
    /** @param {Game} game @returns {Game} */
    function edit(game) {
      // Two tabs that make the same move make one event.
      const id = happening.id ?? `computer-${game.events.length}-${game.events.at(-1)?.at ?? 0}`;
      const otherKey = drawn ? cellsOf(drawn, [], EDITIONS.duet) : game.otherKey;
      const reasons = why ? { ...game.reasons, [id]: { why, meant } } : game.reasons;
      return withEvents({ ...game, otherKey, reasons }, [{ ...happening, id }]);
    }
    app.watch?.tell(happening, language);
    app.changeSecrets("Keyspotter's move", edit, { joins: true });
  }

  // After the screens have drawn, since it may change the game.
  app.subscribe(() => queueMicrotask(update));
  return { element: h("div", { class: "stack" }, errand.element, question) };
}

/** @param {Promise<Move>} move */
async function paced(move) {
  await Promise.all([move, new Promise((wake) => setTimeout(wake, PACE_MS))]);
  return move;
}

/** A key that may lie the wrong way, be misread or be another game's must judge nothing. @param {Game} game */
function withSureKey(game) {
  const held = facing(game);
  const isSure = held?.settledBy && !held.key.carried && !held.cells.some(({ doubtful }) => doubtful);
  return isSure ? game : { ...game, key: null };
}
