/** Keyspotter's seat at a watched table: it says its moves, and goes on when the table has changed. */

import { withEvents } from "../game/record.js";
import { isComputersMove, nameOf } from "../game/sight.js";
import { capital } from "../rules/wording.js";
import { ROLES } from "../turns/story.js";
import { hush, say } from "./voice.js";

/** @import { App, Asked } from "../app.js" */
/** @import { Happening } from "../rules/turns.js" */
/** @import { Changes } from "./changes.js" */

/** @param {App} app @param {AbortSignal} signal @param {() => unknown} redraw */
export function takeSeat(app, signal, redraw) {
  /** @type {Asked | null} */
  let asked = null;
  /** A word that is read better makes Keyspotter think again, mostly to the same end. */
  let lastSaid = "";

  /** The app's own words are English, around those of the game. @param {string} before */
  function announce(before, words = "", after = "", language = "en") {
    const saying = JSON.stringify([app.table.id, app.table.events.length, before, words, after]);
    if (saying === lastSaid) return;
    lastSaid = saying;
    if (language === "en") return say([before, words, after].join(" ").trim());
    say(before);
    say(words, language);
    if (after) say(after);
  }

  /** @param {Happening} move @param {string} language */
  function tell(move, language) {
    if (move.type === "stop") announce("I stop here.");
    if (move.type !== "clue") return;
    const whose = app.table.edition === "duet" ? "My" : `${capital(move.side)}'s`;
    announce(`${whose} clue is`, `${move.clue}, ${move.number}.`, "", language);
  }

  /** @param {Asked | null} pick */
  function ask(pick) {
    asked = pick;
    const result = pick?.role ? `It is ${ROLES[pick.role]}.` : "";
    if (pick) announce("I pick", `${nameOf(app.table, pick.tile)}.`, result, pick.language);
    redraw();
  }

  /** The cover that it waits for is its own pick, whatever the pauses suggest. @param {Changes} changes @returns {Changes} */
  function claim(changes) {
    const isNew = (/** @type {string} */ id) => !app.table.events.some((event) => event.id === id);
    const cover = changes.covers.find(({ id, tile }) => tile === asked?.tile && isNew(id));
    if (!asked || !cover) return changes;
    asked.lay({ ...cover, batch: null, unsure: false });
    return { ...changes, covers: changes.covers.filter((other) => other !== cover) };
  }

  /** People do not say that they have stopped guessing. Where the next clue is Keyspotter's, their pause must do. */
  function takeTurn() {
    const { play, table } = app.sight;
    const next = play.open?.picks.length && play.side && play.after(play.side);
    if (next && !play.isOver && table.seats.clues_for.includes(next) && !isComputersMove(app.sight))
      app.change("the end of the turn", (table) => withEvents(table, [{ type: "stop" }]), {
        screen: "board",
      });
  }

  app.watch = { tell, ask };
  signal.addEventListener("abort", () => {
    app.watch = null;
    hush();
  });
  return { claim, takeTurn, asked: () => asked };
}
