/** The More sheet: what is needed seldom, and how to read the board. */

import { PASTE_LINK, openPasteLink } from "../board/paste-link.js";
import { sayStart } from "../board/notices.js";
import { chooseLanguage, openWordList } from "../board/words.js";
import { follow } from "../rules/turns.js";
import { SYMMETRIES, TEAMS } from "../rules/board.js";
import { EDITIONS, coloursIn, sidesIn } from "../rules/edition.js";
import { capital } from "../rules/wording.js";
import { turnGrid } from "../photo/intake.js";
import { withEvents } from "../game/record.js";
import { openTimer } from "../turns/timer.js";
import { button, segmented, shape } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { ask, openSheet } from "../ui/overlays.js";
import { openDecks } from "./decks.js";
import { openNewGame } from "./new-game.js";
import { openSeats } from "./seats.js";

/** @import { App } from "../app.js" */
/** @import { Side } from "../rules/edition.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { IconName } from "../ui/icons.js" */
/** @typedef {[IconName, string, () => unknown] | false | null | undefined} Action */

const TEAM_CHOICES = TEAMS.map((team) => ({ value: team, label: capital(team), shape: team }));

/** @type {Record<string, string>} */
const RULES = {
  classic:
    "A clue is one word and a number. The guessers may pick one card more than the number. A wrong card ends the turn, and the assassin loses the game.",
  duet: "Each of you gives clues for the agents on your own face of the key, and that face judges the picks. Pick until you miss or choose to stop. Once the turns are used up, any miss loses.",
};

/** @param {App} app @param {Action[]} own the screen's @param {(string | false)[]} help @param {Child} [setting] */
export function openMore(app, own, help, setting) {
  const { edition } = app.table;
  const isDuet = edition === "duet";
  /** @type {Action[]} */
  const actions = [
    ["plus", "New game", () => openNewGame(app)],
    app.backend.can.clues && ["seats", "Seats", () => openSeats(app)],
    ["words", "Type or edit the words", () => openWordList(app)],
    app.backend.can.clues && ["words", "Language", () => chooseLanguage(app)],
    ["turn", "Turn the grid", () => turnGrid(app, SYMMETRIES[1])],
    ...own,
    isDuet && ["timer", "Correct the turns left", () => correctTurns(app)],
    isDuet && ["done", "No agents left", () => sayDone(app)],
    ["timer", "Set a turn timer", () => openTimer(app)],
    !isDuet && ["deck", "Choose the deck", () => openDecks(app)],
    ["link", PASTE_LINK, openPasteLink],
  ];
  const buttons = actions.map(
    (action) => action && button([icon(action[0]), action[1]], () => run(action[2])),
  );
  const legend = coloursIn(EDITIONS[edition]).map((colour) =>
    h("li", { "data-state": colour }, shape(colour), capital(colour)),
  );
  const sheet = openSheet(
    "Help and tools",
    h("div", { class: "teams" }, ...(isDuet ? [] : teamSwitches(app)), setting),
    h("div", { class: "actions" }, ...buttons),
    h("ul", { class: "legend" }, ...legend),
    ...[RULES[edition], ...help].map((text) => text && h("p", { class: "muted" }, text)),
  );

  /** @param {() => unknown} action */
  function run(action) {
    sheet.close();
    action();
  }
}

/** @param {App} app */
function teamSwitches(app) {
  /** @type {{value: Side | null, label: string}[]} */
  const starts = [...TEAM_CHOICES, { value: null, label: "Unknown" }];
  return [
    segmented("My team", TEAM_CHOICES, (team) => sayTeam(app, team), app.table.team).element,
    segmented("Went first", starts, (start) => sayStart(app, start), app.table.start).element,
  ];
}

/** @param {App} app @param {App["table"]["team"]} team */
export const sayTeam = (app, team) => app.change("the change of team", (table) => ({ ...table, team }));

/** @param {App} app */
async function correctTurns(app) {
  const { turnsLeft, turnsEnded } = follow(app.table);
  const answers = [
    { value: 1, label: "One more" },
    ...(turnsLeft ? [{ value: -1, label: "One fewer" }] : []),
  ];
  const text = `The app counts ${turnsLeft}, with the turn in play. It misses a turn that it was not told of.`;
  const change = await ask("How many turns are left?", [h("p", {}, text)], answers);
  const turnLimit = turnsEnded + (turnsLeft ?? 0) + (change ?? 0);
  if (change) app.change("the correction of the turns", (table) => ({ ...table, turnLimit }));
}

/** @param {App} app */
async function sayDone(app) {
  const answers = sidesIn(EDITIONS.duet).map((value) => ({
    value,
    label: value === "me" ? "Mine" : "My partner's",
  }));
  const text = h("p", {}, "That player gives no more clues, and no turn is lost by it.");
  const side = await ask("Whose agents are all found?", [text], answers);
  if (side)
    app.change("the last of one side's agents", (table) => withEvents(table, [{ type: "done", side }]));
}
