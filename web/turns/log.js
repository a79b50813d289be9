/** The log of a game: each clue with the cards picked after it. All of it can be corrected, also after the game. */

import { corrected, turnsOf, withPicker, withTurns, withWinner } from "../game/log.js";
import { areUnordered, isUnsure } from "../game/record.js";
import { nameOf } from "../game/sight.js";
import { TEAMS } from "../rules/board.js";
import { clueText } from "../rules/clue-text.js";
import { EDITIONS, otherSide, sidesIn } from "../rules/edition.js";
import { follow } from "../rules/turns.js";
import { capital } from "../rules/wording.js";
import { button, note, once, segmented, shape, textForm, tick } from "../ui/controls.js";
import { fill, h, set } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { openSheet } from "../ui/overlays.js";
import { clueField, clueIn } from "./form.js";
import { sideName } from "./story.js";

/** @import { App } from "../app.js" */
/** @import { Table } from "../game/record.js" */
/** @import { Side } from "../rules/edition.js" */
/** @import { Turn } from "../rules/turns.js" */
/** @typedef {(label: string, edit: (table: Table) => Table) => unknown} Change */

/** @param {App} app @param {() => Table} see the game, which need not be on the table */
export function openLog(app, see) {
  const body = h("div", { class: "stack" });
  const sheet = openSheet("Log", body);
  /** @type {Change} */
  const change = (label, edit) => app.change(label, edit, { id: see().id });

  function draw() {
    const table = see();
    const turns = turnsOf(table);
    const entries = turns.map((turn, at) =>
      entry(table, turn, change, () => fill(body, ...turnEditor(table, at, change, draw))),
    );
    const list = h("ol", { class: "log", "aria-label": "Turns" }, ...entries);
    const empty = h("p", { class: "muted" }, "No clue has been noted, and no card covered.");
    fill(body, turns.length ? list : empty, table.edition === "classic" && winnerSwitch(table, change));
  }
  sheet.addEventListener("close", app.subscribe(draw));
}

/** @param {Table} table @param {Turn} turn @param {Change} change @param {() => unknown} edit */
function entry(table, { side, opening, picks }, change, edit) {
  const said = opening?.clue ? clueText(opening) : "no clue noted";
  const title = side ? `${sideName(side)}: ${said}` : capital(said);
  return h(
    "li",
    {},
    h("b", { "data-state": side }, title),
    set(button(icon("edit"), edit, "quiet"), { "aria-label": `Edit ${title}` }),
    h("ul", { class: "chips" }, ...picks.map(({ tile, role }) => cardChip(nameOf(table, tile), role))),
    areUnordered(picks) && h("p", { class: "muted" }, "Order unknown"),
    ...picks.filter(isUnsure).map((pick) => side && guessedEnd(table, pick, side, change)),
  );
}

/** @param {Table} table @param {Turn["picks"][0]} pick @param {Side} side @param {Change} change */
function guessedEnd(table, { id, tile }, side, change) {
  const name = nameOf(table, tile);
  /** @param {Side} side */
  const say = (side) => () => change(`the turn of ${name}`, (table) => withPicker(table, id, side));
  const other = otherSide(side);
  const move = button(`Move to ${other === "me" ? "my" : `${other}'s`} turn`, say(other));
  return note("warn", `${name} in this turn is a guess.`, once(move), once(button("Keep", say(side))));
}

/** A card that was picked. @param {string} name @param {string} state */
export const cardChip = (name, state) =>
  h("li", { "data-state": state }, shape(state), name, h("span", { class: "spoken" }, ` (${state})`));

/** @param {Table} table @param {number} at @param {Change} change @param {() => unknown} back */
function turnEditor(table, at, change, back) {
  const turns = turnsOf(table);
  const [turn, next] = turns.slice(at);
  const sides = sidesIn(EDITIONS[table.edition]);
  let side = turn.side ?? sides.find((side) => side === turn.picks[0].role) ?? sides[0];
  const whose = segmented(
    "Whose clue",
    sides.map((value) => ({ value, label: sideName(value) })),
    (chosen) => (side = chosen),
  );
  whose.show(side);
  const field = clueField("Clue");
  field.value = turn.opening?.clue ? clueText(turn.opening) : "";
  const picks = [...turn.picks, ...(next?.picks ?? [])];
  const ticks = picks.map((pick) =>
    tick(`${nameOf(table, pick.tile)} (${pick.role})`, turn.picks.includes(pick)),
  );

  function save() {
    const said = clueIn(table, field);
    if (!said) return;
    const own = picks.filter((_, i) => ticks[i].input.checked);
    change("the correction of the log", (table) => withTurns(table, corrected(turns, at, side, said, own)));
    back();
  }

  const help = "The cards picked in this turn. The others go to the next.";
  return [
    whose.element,
    picks.length > 0 && h("p", { class: "muted" }, help),
    h("div", { class: "ticks" }, ...ticks.map(({ element }) => element)),
    textForm([field], "Save", save),
    button("Back to the log", back, "quiet"),
  ];
}

/** @param {Table} table @param {Change} change */
function winnerSwitch(table, change) {
  const { winner, isPlayedOut } = follow(table);
  const teams = TEAMS.map((team) => ({
    value: /** @type {Side | null} */ (team),
    label: capital(team),
    shape: team,
  }));
  const options = isPlayedOut ? teams : [...teams, { value: null, label: "Nobody yet" }];
  const control = segmented("Winner", options, (team) =>
    change("the change of winner", (table) => withWinner(table, team)),
  );
  control.show(winner);
  return control.element;
}
