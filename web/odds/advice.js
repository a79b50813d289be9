/** Which number to call, for the game on the board. */

import { segmented, shape } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { capital, plural } from "../lib/text.js";
import { clamp, compareCalls, expectedWords, oneMoreWord } from "./figures.js";
import { INPUT_NOTE, barCell, chanceSlider, explain, folded, slider, table, tenths, whole } from "./parts.js";
import { MOST_WORDS, Race, STANDARD, shorterClues, strategy, upTo } from "./race.js";

/** @import { App } from "../app.js" */
/** @import { Position, Rules } from "./race.js" */

/** Kept while the player looks at other screens. */
const clue = { breadth: 4, first: 0.9, drop: 0.15 };
const later = { mine: 0.8, theirs: 0.8, theirNumber: /** @type {number | null} */ (null) };
const rules = { ...STANDARD };

/** @type {Record<keyof Rules, string>} */
const RULE_LABELS = {
  assassin: "The assassin is in play",
  missEndsTurn: "A miss ends the turn",
  bonusGuess: "Teams take the bonus guess",
};

/** @param {HTMLElement} element @param {App} app */
export function showAdvice(element, app) {
  const verdict = h("div", { class: "odds-verdict", "aria-live": "polite" });
  const figures = h("div", { class: "stack" });
  const draw = () => drawAdvice(verdict, figures, app);
  /** @type {<T, K extends keyof T>(settings: T, name: K) => (value: T[K]) => void} */
  const sets = (settings, name) => (value) => {
    settings[name] = value;
    draw();
  };
  const drops = [0, 0.05, 0.1, 0.15, 0.25].map((value) => ({
    value,
    label: String(Math.round(value * 100)),
  }));
  const drop = segmented("Each further word: points less sure", drops, sets(clue, "drop"));
  drop.show(clue.drop);
  const numbers = [
    { value: null, label: "Best" },
    ...upTo(4).map((value) => ({ value, label: String(value) })),
  ];
  const theirNumber = segmented("Their number", numbers, sets(later, "theirNumber"));
  theirNumber.show(later.theirNumber);
  const switches = /** @type {(keyof Rules)[]} */ (Object.keys(rules)).map((rule) => {
    const input = h("input", { type: "checkbox", checked: rules[rule] });
    input.addEventListener("change", () => sets(rules, rule)(input.checked));
    return h("label", { class: "odds-switch" }, input, RULE_LABELS[rule]);
  });

  const inputs = h(
    "div",
    { class: "panel" },
    verdict,
    slider(
      "Words that the clue covers",
      { min: 1, max: MOST_WORDS, value: clue.breadth },
      sets(clue, "breadth"),
    ),
    chanceSlider("Chance of the first word", clue.first, sets(clue, "first")),
    drop.element,
  );
  const assumptions = folded(
    "Later turns and rules",
    chanceSlider("Your usual accuracy", later.mine, sets(later, "mine")),
    chanceSlider("Their accuracy", later.theirs, sets(later, "theirs")),
    theirNumber.element,
    h("div", {}, ...switches),
    explain("After this turn your team calls its best number at its usual accuracy."),
  );
  const outputs = h("div", { class: "panel" }, figures, assumptions, explain(INPUT_NOTE));
  fill(element, h("div", { class: "odds-columns" }, inputs, outputs));
  return app.subscribe(draw);
}

/** @param {HTMLElement} verdict @param {HTMLElement} figures @param {App} app */
function drawAdvice(verdict, figures, app) {
  const { position } = app;
  const { mine, theirs, bystanders } = position;
  const trouble = whyNoAdvice(app);
  if (trouble) {
    fill(verdict, h("p", { class: "note warn" }, trouble));
    fill(figures);
    return;
  }
  const race = new Race(strategy(later.mine, null), strategy(later.theirs, later.theirNumber), rules);
  const words = upTo(Math.min(clue.breadth, mine)).map((word) => clamp(clue.first - clue.drop * (word - 1)));
  const { chances, best } = compareCalls(race, position, words);
  const { team } = app.game;
  const standing = `${capital(team)} needs ${mine}, they need ${theirs}; ${plural(bystanders, "bystander")}`;
  fill(
    verdict,
    h("p", { class: "odds-standing", "data-state": team }, shape(team), standing),
    h("p", {}, h("strong", {}, `Call ${best}`), ` for a ${tenths(chances[best - 1])} chance to win`),
  );
  const rows = shorterClues(words).map((called, index) => [
    `${called.length}${called.length === best ? ", best" : ""}`,
    whole(words[index]),
    expectedWords(called).toFixed(2),
    barCell(chances[index]),
  ]);
  fill(
    figures,
    table("Each number", ["Call", "Last word", "Words", "Win"], rows, best - 1),
    h("p", {}, exchange(race, position, words.slice(0, best))),
  );
}

/** @param {App} app */
function whyNoAdvice({ game, position: { mine, theirs, winner } }) {
  const again = "Start a new game on the board for more advice.";
  if (winner) return `${capital(winner)} has won. ${again}`;
  if (game.tiles.some((tile) => tile.state === "assassin"))
    return `The assassin has ended this game. ${again}`;
  return mine && theirs ? null : "A team may have found all its agents. Set the starting team on the board.";
}

/** @param {Race} race @param {Position} position @param {number[]} words */
function exchange(race, position, words) {
  if (words.length === position.mine) return "That is every word that you have left.";
  const { breakEven, exchangeRate } = oneMoreWord(race, position, words);
  if (breakEven === null) return "One more word would not help here, however sure you were of it.";
  const word =
    breakEven < 0.005
      ? "One more word pays, however unlikely it is."
      : `One more word pays if your team would get it over ${whole(breakEven)} of the time.`;
  if (exchangeRate === null) return word;
  return `${word} Another clue, for ${words.length + 1}, is better above ${whole(exchangeRate)} on every word.`;
}
