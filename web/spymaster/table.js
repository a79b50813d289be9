/** The key on the table, with its checks and the desk. */

import { starterOf } from "../engine/board.js";
import { coloursOf, facing, withCoverToggled, withKeyTurned } from "../game/key.js";
import { tool } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { capital } from "../lib/text.js";
import { doubts } from "../table/notices.js";
import { addPickers, pick } from "../table/picker.js";
import { teamSwitch } from "../table/teams.js";
import { keyChecks } from "./checks.js";
import { createDesk } from "./desk.js";
import { createKeyGrid } from "./grid.js";

/** @import { App } from "../app.js" */
/** @import { Facing } from "../game/key.js" */

/** @param {App} app @param {() => unknown} edit opens the key's editor */
export function createTable(app, edit) {
  /** @param {(key: Facing) => unknown} use */
  const withFacing = (use) => {
    const key = facing(app.game);
    if (key) use(key);
  };
  // Until the key faces the board, its colour for a tile may be wrong, and a real cover helps to settle it.
  const grid = createKeyGrid((index) =>
    withFacing((key) =>
      key.settledBy ? app.change(withCoverToggled(app.game, key, index)) : pick(index, app),
    ),
  );
  const turn = tool("turn", "Turn key", () => withFacing((key) => app.change(withKeyTurned(app.game, key))));
  const team = teamSwitch(app);
  const summary = h("p", { class: "muted spy-summary", "aria-live": "polite" });
  const checks = h("div", { class: "checks stack" });
  const news = h("div", { class: "spy-news" });
  const desk = createDesk(app, () => withFacing(desk.draw));
  addPickers(grid.buttons, app);

  /** @param {Facing} key */
  function draw(key) {
    const { game } = app;
    grid.draw(key.cells, { ...game, clashes: key.clashes });
    team.show(game.team);
    const text = describe(key, app);
    if (summary.textContent !== text) fill(summary, text);
    fill(checks, ...keyChecks(app, key, edit), ...doubts(app));
    desk.draw(key);
  }

  const element = h(
    "div",
    { class: "spy-table" },
    h("div", { class: "stack" }, h("div", { class: "tools" }, team.element, turn), grid.element, summary),
    h("div", { class: "stack" }, news, checks, desk.element),
  );
  return { element, news, draw };
}

/** @param {Facing} key @param {App} app */
function describe({ cells, settledBy }, { layouts, game }) {
  const colours = coloursOf(cells);
  const starter = starterOf(colours);
  const card = layouts.find(({ key }) => key.join() === colours.join())?.card;
  return [
    game.dealt
      ? "A dealt key."
      : card !== undefined
        ? `Card ${card}.`
        : layouts.length > 0 && "Not in this deck.",
    starter && `${capital(starter)} starts.`,
    settledBy === "covers" ? "Turned to fit the covers." : settledBy && "Tap a card to cover it.",
  ]
    .filter(Boolean)
    .join(" ");
}
