/** Starting a game. The sheet opens as a rematch: the same edition, table and seats. */

import { gameFrom } from "../game/file.js";
import { BLANK_GAME, withWords, wordsOf } from "../game/record.js";
import { EDITIONS } from "../rules/edition.js";
import { LANGUAGES } from "../rules/languages.js";
import { button, segmented } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { createErrand } from "../ui/errand.js";
import { openSheet } from "../ui/overlays.js";
import { storedSettings } from "../ui/stored.js";
import { seatControls, teamWith } from "./seats.js";

/** @import { App } from "../app.js" */

const { values: kept, save } = storedSettings(
  "keyspotter.setup",
  { usesList: false, list: "" },
  { usesList: (value) => typeof value === "boolean", list: (value) => typeof value === "string" },
);

/** @param {App} app */
export function openNewGame(app) {
  const before = app.table;
  const { edition, onScreen, seats, turnLimit } = before;
  const source = onScreen && kept.usesList ? "list" : "new";
  const setup = { edition, onScreen, seats, source, turns: Math.min(11, Math.max(9, turnLimit ?? 0)) };
  const hasWords = wordsOf(before).some(Boolean);
  const errand = createErrand();
  const body = h("div", { class: "stack" });
  const list = h("textarea", { rows: 4, "aria-label": "Your list", placeholder: "25 words or more" });
  const names = Object.entries(LANGUAGES).map(([value, { name }]) => h("option", { value }, `In ${name}`));
  const nouns = h("select", { "aria-label": "Language" }, ...names);
  nouns.value = LANGUAGES[before.language ?? ""] ? String(before.language) : "en";
  list.value = kept.list;
  list.addEventListener("input", () => save({ list: list.value }));

  /** @template {keyof typeof setup} K @param {K} field @param {string} label @param {[(typeof setup)[K], string][]} options */
  function choice(field, label, options) {
    /** @param {(typeof setup)[K]} value */
    function choose(value) {
      setup[field] = value;
      if (field === "edition") setup.seats = value === edition ? seats : BLANK_GAME.seats;
      if (!setup.onScreen && setup.source === "list") setup.source = "new";
      draw();
      /** @type {HTMLElement | null} */ (body.querySelector(`[name="${field}"] :checked`))?.focus();
    }
    const choices = options.map(([value, label]) => ({ value, label }));
    const { element } = segmented(label, choices, choose, setup[field]);
    return options.length > 1 && Object.assign(element, { name: field });
  }

  function draw() {
    const { clues } = app.backend.can;
    const [usual, most] = EDITIONS[setup.edition].turn_limits ?? [1, 0];
    const limits = Array.from({ length: most - usual + 1 }, (_, more) => usual + more);
    /** @type {[string, string][]} */
    const sources = [["new", "New words"]];
    if (hasWords) sources.push(["same", "Same words"]);
    if (setup.onScreen) sources.push(["list", "My own list"]);
    fill(
      body,
      choice("edition", "Edition", [
        ["classic", "Classic"],
        ["duet", "Duet"],
      ]),
      clues &&
        choice("onScreen", "Table", [
          [false, "Real cards"],
          [true, "On this screen"],
        ]),
      choice("source", "Words", sources),
      setup.source === "list" && h("div", { class: "entry" }, list),
      setup.source === "new" && setup.onScreen && h("div", { class: "entry" }, nouns),
      choice(
        "turns",
        "Turns",
        limits.map((limit) => [limit, String(limit)]),
      ),
      ...(clues ? seatControls(setup.edition, setup.seats, (chosen) => (setup.seats = chosen)) : []),
    );
  }

  function start() {
    const { edition, onScreen, seats, source } = setup;
    const words = source === "same" ? wordsOf(before) : null;
    const turnLimit = edition === "duet" ? setup.turns : null;
    const dealtIn = onScreen && source === "new" && nouns.value !== "en" ? nouns.value : null;
    const language = words ? before.language : dealtIn;
    const table = { edition, onScreen, seats, turnLimit, language, team: teamWith(seats, before.team) };
    /** @param {Parameters<App["newGame"]>[1]} lay */
    function begin(lay) {
      // The game is played on the Board, so it is taken back there too.
      const screen = app.screen === "spymaster" ? app.screen : "board";
      app.newGame(table, lay, { screen });
      sheet.close();
      if (app.screen !== screen) location.hash = "#board";
    }
    if (!onScreen) return begin((game) => withWords(game, words ?? []));
    save({ usesList: source === "list" });
    const request = { edition, words, language, word_list: source === "list" ? list.value : null };
    return errand.run(
      (watch) => app.backend.newGame(request, watch),
      ({ game: file, side }) => {
        const { cards, key, otherKey } = gameFrom(file, "", 0);
        const start = edition === "duet" && seats.clues_for.includes("partner") ? "partner" : side;
        begin((game) => ({ ...game, cards, key, otherKey, start, dealt: true }));
      },
      { waiting: "Dealing…" },
    );
  }

  draw();
  const sheet = openSheet("New game", body, errand.element, button("Start the game", start, "primary"));
  sheet.addEventListener("close", errand.cancel);
}
