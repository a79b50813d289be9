/** Under the board: the clue in play, the field for the next one, and what follows a game. Nobody has to use it. */

import { wordsCure } from "../board/words.js";
import { hasComputer, nextToClue, replaced, withClue, withEvents } from "../game/record.js";
import { isComputersMove, isJudged } from "../game/sight.js";
import { isCovered } from "../rules/board.js";
import { clueText } from "../rules/clue-text.js";
import { otherSide } from "../rules/edition.js";
import { button, once } from "../ui/controls.js";
import { fill, h, set } from "../ui/dom.js";
import { createErrand } from "../ui/errand.js";
import { agrees } from "../ui/overlays.js";
import { computerOf } from "./computer.js";
import { clueForm } from "./form.js";
import { situation } from "./story.js";

/** @import { App } from "../app.js" */
/** @import { Sight } from "../game/sight.js" */
/** @import { Side } from "../rules/edition.js" */
/** @import { ClueNumber } from "../rules/turns.js" */

/** @param {App} app @param {() => Sight} see @param {string} label the field's @param {() => unknown} rematch */
export function createTurnPanel(app, see, label, rematch) {
  let game = app.table.id;
  const errand = createErrand();
  /** When the clue in the field was begun. The watcher may see its first pick before it is sent. */
  let heard = Infinity;
  const cluingSide = () => nextToClue(see().play, app.table.team, heard);
  const form = clueForm(app, label, "Add", (clue, number) => give(cluingSide(), clue, number));
  const [field, submit] = /** @type {HTMLElement[]} */ ([...form.elements]);
  set(form, {
    oninput: ({ target }) => (heard = target.value ? Math.min(heard, Date.now()) : Infinity),
    onreset: () => (heard = Infinity),
  });
  const endTurn = once(
    button("End turn", () =>
      app.change("the end of the turn", (table) => withEvents(table, [{ type: "stop" }])),
    ),
  );
  const review = h("a", { class: "button primary" }, "Review");
  const ending = h("div", { class: "row even" }, app.backend.can.clues && review, button("Rematch", rematch));
  const line = h("div", { class: "turn-line" });
  const seat = h("div", { class: "stack" });
  const actions = h("div", { class: "turn-actions" }, form, endTurn, ending);

  /** Keyspotter is held to the rules, and cannot ask what was meant. @param {Side} side @param {string} clue @param {ClueNumber} number */
  function give(side, clue, number) {
    const isForPeople = !app.table.seats.guesses_for.includes(side);
    const isAssumed = isForPeople && Boolean(app.watch) && app.table.events.at(-1)?.type !== "stop";
    function note() {
      form.reset();
      app.change(`the clue ${clueText({ clue, number })}`, (table) =>
        withClue(table, side, clue, number, isAssumed),
      );
    }
    if (isForPeople) return note();
    const words = see().tiles.flatMap(({ state, word }) => (word && !isCovered(state) ? word : []));
    /** @param {{doubts: string[]}} ruling */
    const use = async ({ doubts }) =>
      (!doubts.length || (await agrees(`Give ${clue}?`, doubts.join(" "), "Give it", "Change it"))) && note();
    errand.run((watch) => app.backend.ruling({ clue, words, language: app.table.language }, watch), use, {
      cure: wordsCure(app),
    });
  }

  /** A clue that nobody has guessed at may have gone to the wrong side. @param {Sight} sight */
  function swapButton({ play: { open }, table }) {
    if (!open?.opening?.clue || open.picks.length || hasComputer(table)) return null;
    const { opening } = open;
    const [side, clue] = [otherSide(opening.side), open.opening.clue];
    const swap = () =>
      app.change("the change of side", (table) =>
        withClue(replaced(table, opening), side, clue, opening.number),
      );
    return once(button(`It is ${side === "me" ? "my" : `${side}'s`} clue`, swap, "quiet"));
  }

  /** @param {Sight} sight @param {boolean} isTold the screen says elsewhere how the game stands */
  function draw(sight, isTold) {
    const { play, table } = sight;
    if (table.id !== game) form.reset();
    game = table.id;
    const side = cluingSide();
    const isPersons = !play.isOver && !isComputersMove(sight);
    const isClueDue = isPersons && play.phase !== "sudden_death" && !table.seats.clues_for.includes(side);
    const [headline, detail] = situation(sight);
    const isWorthTelling = !isTold && Boolean(play.open?.opening?.clue || play.isOver);
    const news = h("p", {}, h("b", { "data-state": play.open?.side }, headline), ` ${detail}`);
    fill(line, isWorthTelling && news, swapButton(sight));
    set(form, { hidden: !isClueDue });
    fill(submit, `Add for ${side}`);
    set(endTurn, { hidden: !isPersons || !play.side || (isJudged(sight) && !play.open?.picks.length) });
    set(ending, { hidden: !play.isOver });
    set(review, { href: `#games/${table.id}` });
    const computer = computerOf(app).element;
    if (computer.parentNode !== seat) fill(seat, computer);
  }

  const element = h("div", { class: "stack turns" }, line, seat, errand.element, actions);
  return { element, draw, give, focus: () => field.focus() };
}
