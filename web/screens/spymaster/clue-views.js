/** The four ways to a clue. Each view is built for one position, and replaced when that changes. */

import { languageButton, wordsCure } from "../../board/words.js";
import { clueCard, drawnList } from "../../clues/clue-card.js";
import { clueForm } from "../../turns/form.js";
import { button } from "../../ui/controls.js";
import { fill, h, set } from "../../ui/dom.js";
import { createErrand } from "../../ui/errand.js";

/** @import { App } from "../../app.js" */
/** @import { Replies, Requests } from "../../backend/backend.js" */
/** @import { Clue } from "../../clues/clue-card.js" */
/** @import { Colour } from "../../rules/edition.js" */
/** @import { Child } from "../../ui/dom.js" */
/**
 * @typedef {object} ClueDesk
 * @property {App} app
 * @property {Requests["clues"]} request the game, as the backend takes it
 * @property {Colour} goal
 * @property {string[]} mine the side's uncovered words
 * @property {string[]} rejected the clues that the spymaster has turned down, to which a view adds
 * @property {(clue: string, number: number | "unlimited") => unknown} give notes a clue in the log, which never gets its targets
 * @property {AbortSignal} signal aborts when the view is replaced
 */
/** @typedef {(desk: ClueDesk) => Child[]} View */

const DRAWN_SHOWN = 6;
const OPEN = {
  0: "It warns your guessers off the words that it brings to mind:",
  unlimited: "Your guessers may go on until a miss. They would begin with:",
};
/** The backend takes no longer list. */
const MOST_EXCLUDED = 200;

/** @param {ClueDesk} desk */
function askerFor({ app, request, signal }) {
  const { element, run, cancel } = createErrand(signal);
  const options = { waiting: "Thinking…", cure: wordsCure(app) };
  return {
    element,
    cancel,
    /** @param {Partial<Requests["clues"]>} more @param {(reply: Replies["clues"]) => unknown} use */
    ask: (more, use) => run((watch) => app.backend.clues({ ...request, ...more }, watch), use, options),
    /** @param {string} clue @param {number | null} number @param {(reply: Replies["tryClue"]) => unknown} use */
    tryOut: (clue, number, use) =>
      run((watch) => app.backend.tryClue({ ...request, clue, number }, watch), use, options),
  };
}

/** @type {View} */
export function bestClues(desk) {
  const { element, ask } = askerFor(desk);
  const list = h("div", { class: "stack" });
  ask({}, ({ clues, language }) => fill(list, ...cards(clues, desk), languageButton(desk.app, language)));
  return [list, element];
}

/** @param {Clue[]} clues @param {ClueDesk} desk */
const cards = (clues, desk) => clues.map((clue) => clueCard(clue, desk.goal, giveButton(clue, desk)));

/** @param {{word: string, number: number | "unlimited"}} clue @param {ClueDesk} desk */
const giveButton = ({ word, number }, { give }) => button("Give this clue", () => give(word, number));

/** @type {View} */
export function groupedClues(desk) {
  const { element, ask } = askerFor(desk);
  const list = h("div", { class: "stack" });
  ask({ exclude: desk.rejected.slice(-MOST_EXCLUDED) }, ({ groups }) => {
    const shown = groups.map(({ word }) => word);
    fill(list, ...groups.map((clue) => group(clue, shown, desk)));
  });
  return [list, element];
}

/** @param {Clue} clue @param {string[]} shown the clues of all groups so far @param {ClueDesk} desk */
function group(clue, shown, desk) {
  const asker = askerFor(desk);
  const another = button("Another clue", () =>
    asker.ask(
      { targets: clue.targets, exclude: [...desk.rejected, ...shown].slice(-MOST_EXCLUDED) },
      ({ groups: [next] }) => {
        if (!next) return void fill(asker.element, "There is no other clue for these words.");
        desk.rejected.push(clue.word);
        shown.push(next.word);
        show(next);
        return another.focus({ preventScroll: true });
      },
    ),
  );
  const element = h("div");
  /** @param {Clue} latest */
  function show(latest) {
    clue = latest;
    const actions = h("div", { class: "row" }, giveButton(clue, desk), another);
    return fill(element, clueCard(clue, desk.goal, actions, asker.element));
  }
  return show(clue);
}

/** @type {View} */
export function pickedClues(desk) {
  const { element, ask, cancel } = askerFor(desk);
  const list = h("div", { class: "stack" });
  /** @type {string[]} */
  let targets = [];
  /** @type {string[]} */
  let exclude = [];
  const find = button("Find clues", search, "primary");
  find.disabled = true;

  function search() {
    ask({ targets, exclude }, ({ clues }) => {
      exclude = [...exclude, ...clues.map(({ word }) => word)].slice(-MOST_EXCLUDED);
      fill(list, ...cards(clues, desk), clues.length > 0 && button("Other clues", search));
      element.parentElement?.scrollIntoView({ block: "start" });
    });
  }

  const toggles = desk.mine.map((word) => {
    const toggle = button(word, () => {
      const picked = !targets.includes(word);
      targets = picked ? [...targets, word] : targets.filter((other) => other !== word);
      set(toggle, { "aria-pressed": String(picked), "data-state": picked && desk.goal });
      find.disabled = !targets.length;
      exclude = [];
      cancel();
      fill(list);
    });
    return set(toggle, { "aria-pressed": "false" });
  });
  const words = h("div", { class: "row", role: "group", "aria-label": "Words to clue" }, ...toggles);
  return [words, find, element, list];
}

/** @type {View} */
export function triedClue(desk) {
  const { element, tryOut } = askerFor(desk);
  const result = h("div", { class: "stack" });

  /** @param {Replies["tryClue"]} reply @param {0 | "unlimited" | null} open a number that names no count */
  function show({ clue, objection, caution, ranking }, open) {
    const drawn = drawnList(ranking.slice(0, Math.max(DRAWN_SHOWN, clue.number + 2)), desk.goal);
    const give = !objection && giveButton({ word: clue.word, number: open ?? clue.number }, desk);
    fill(
      result,
      objection && h("p", { class: "note warn", role: "alert" }, `Not allowed: ${objection}`),
      caution && h("p", { class: "note" }, `Caution: ${caution}`),
      open === null
        ? clueCard(clue, desk.goal, drawn, give)
        : h(
            "article",
            { class: "panel" },
            h("h3", {}, `${clue.word} ${open}`),
            h("p", {}, OPEN[open]),
            drawn,
            give,
          ),
    );
    form.scrollIntoView({ block: "start" });
  }

  const form = clueForm(desk.app, "Your own clue", "Try it", (word, number) => {
    fill(result);
    if (number === 0 || number === "unlimited") tryOut(word, 1, (reply) => show(reply, number));
    else tryOut(word, number, (reply) => show(reply, null));
  });
  return [form, element, result];
}
