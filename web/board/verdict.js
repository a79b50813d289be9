/** The panel above the board: how many layouts are left, and what to make of that. */

import { isCovered, place } from "../engine/board.js";
import { TRUSTED } from "../engine/trust.js";
import { fill, h, set, svg } from "../lib/dom.js";
import { listed, percent } from "../lib/text.js";

/** @import { Layout } from "../engine/deck.js" */
/** @import { Deduction } from "../engine/deduction.js" */
/** @import { Game } from "../game/game.js" */

/** Under this, layouts that agree are still a shaky ground for calling a tile certain. */
const SHAKY = 0.8;
const NO_DECK = ["No deck.", "The chances are the plain odds, from the counts alone."];

/** @param {Layout[]} deck */
export function createVerdict(deck) {
  const count = h("p", { class: "count", role: "status" });
  const advice = h("p", { class: "advice", "aria-live": "polite" });
  // A dot for each layout: they go out as the table rules them out.
  const rows = 5;
  const dots = deck.map((layout, i) =>
    svg("circle", {
      cx: Math.floor(i / rows) + 0.5,
      cy: (i % rows) + 0.5,
      r: 0.36,
      "data-state": layout.start,
    }),
  );
  const viewBox = `0 0 ${Math.max(32, Math.ceil(deck.length / rows))} ${rows}`;
  const field = svg("svg", { class: "field", viewBox, "aria-hidden": "true" }, ...dots);
  const meter = h("p", { class: "trust" });
  const element = h(
    "section",
    { class: "verdict panel", "aria-label": "Layouts" },
    count,
    field,
    meter,
    advice,
  );

  /**
   * @param {Game} game
   * @param {Deduction} deduction
   * @param {[string, string] | null} [news] a headline and a sentence that replace the advice, unless no key fits
   */
  function draw(game, deduction, news) {
    const { layouts, matches, status, trust } = deduction;
    const rest = layouts === 1 ? " layout left" : " layouts left";
    if (count.textContent !== layouts + rest) fill(count, h("b", {}, String(layouts)), rest);
    dots.forEach((dot, i) => set(dot, { "data-out": !matches.includes(deck[i]) }));
    set(element, { "data-status": status, "data-trusted": trust > TRUSTED, "--trust": trust });
    fill(meter, h("span", { class: "eyebrow" }, "Trust "), percent(Math.min(trust, 0.99)));
    const mismatch = status === "no_match" && deck.length > 0;
    set(element, { "data-mismatch": mismatch, "data-over": !mismatch && Boolean(news) });
    const [headline, detail] = (!mismatch && news) || (deck.length ? adviceFor(game, deduction) : NO_DECK);
    if (advice.textContent !== `${headline} ${detail}`) fill(advice, h("strong", {}, headline), ` ${detail}`);
  }

  return { element, draw };
}

/** @param {Game} game @param {Deduction} deduction @returns {[string, string]} */
function adviceFor(game, { status, matches, trust, card, certain, best_guess: best, chances }) {
  if (status === "no_match")
    return ["No key fits.", "A tile is wrong, or your box has other keys. These are the plain odds."];
  if (status === "solved")
    return trust > TRUSTED
      ? [
          `This is the key, card ${card}.`,
          `Your agents are outlined. The assassin is ${place(matches[0].key.indexOf("assassin"))}.`,
        ]
      : [`Perhaps card ${card}.`, "One wrong tile or another box could fake it. More covers will tell."];
  if (!game.tiles.some(({ state }) => isCovered(state)))
    return [
      "Nothing covered yet.",
      "Tap or hold a tile as its card is covered. About five give the key away.",
    ];
  if (certain.length) {
    const names = certain.length > 3 ? `${certain.length} tiles` : listed(certain.map(place));
    const caveat = trust < SHAKY ? ` Trust in these layouts: ${percent(trust)}.` : "";
    return [`${names} ${certain.length > 1 ? "are" : "is"} yours`, `in every layout left.${caveat}`];
  }
  if (best === null) return ["None of yours are left", "in any of these layouts."];
  const { [game.team]: mine, assassin } = chances[best];
  return [`Best guess: ${place(best)}.`, `${percent(mine)} yours, ${percent(assassin)} assassin.`];
}
