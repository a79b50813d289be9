/**
 * One game: its edition, its seats, its words, its key if one is known, and what happened. It is plain JSON, and is
 * never changed in place. The table is the part that everyone may see.
 */

import { FULL_TURN, TILES, isCovered, turned } from "../rules/board.js";
import { otherSide } from "../rules/edition.js";
import { follow } from "../rules/turns.js";

/** @import { State } from "../rules/board.js" */
/** @import { Side, Team } from "../rules/edition.js" */
/** @import { Point } from "../rules/geometry.js" */
/** @import { ClueNumber, Cover, GameEvent, Happening, Play, Setup, Stamp } from "../rules/turns.js" */
/** @import { Cell, Key } from "./key.js" */
/**
 * A tile's word, and what the photos made of it. Its cover is among the events.
 * @typedef {object} Card
 * @property {string | null} word
 * @property {boolean} byHand the player set or confirmed its state
 * @property {State | null} seen what the reader made of it in the table's photo
 * @property {State | null} overruled a cover that the reader saw and the player corrected
 * @property {State | null} doubt another state that the player is asked to consider
 * @property {number[] | null} chances the reader's, in the order of STATES, while the state is the reader's
 * @property {Point[] | null} corners in the table's photo, clockwise, a long side first
 */
/**
 * @typedef {object} Seats those that Keyspotter has, by the side whose clue it is
 * @property {Side[]} clues_for
 * @property {Side[]} guesses_for
 * @property {"beginner" | "regular" | "expert"} strength
 * @property {Partial<Record<"clues_for" | "guesses_for", Record<string, string>>>} [names] the people in the others
 */
/**
 * @typedef {object} TableFields
 * @property {string} id
 * @property {number} begun
 * @property {number} at when it was last played, which no correction changes
 * @property {number} opened when it was last put on the table. The latest one is there now
 * @property {Card[]} cards
 * @property {string | null} [language] of the words, if it was set. Otherwise the core tells it from them
 * @property {Seats} seats
 * @property {boolean} onScreen it has no real cards, so the key judges every pick
 * @property {boolean} dealt its key is random, so no deck applies
 * @property {Team} team the player's
 * @property {number} turned the clockwise quarter turns with which it is shown
 * @property {string | null} photo the name under which the latest photo is kept
 */
/** @typedef {Setup & TableFields} Table */
/**
 * @typedef {object} Secrets
 * @property {Key | null} key in Duet, my face
 * @property {Cell[] | null} otherKey in Duet, my partner's face
 * @property {Record<string, {why: string, meant: number[]}>} reasons by the event's id. Only Keyspotter says why
 */
/** @typedef {Table & Secrets & {version: number}} Game */

export const VERSION = 3;

/** @type {Card} */
export const BLANK_CARD = {
  word: null,
  byHand: false,
  seen: null,
  overruled: null,
  doubt: null,
  chances: null,
  corners: null,
};

/** @type {Game} */
export const BLANK_GAME = {
  version: VERSION,
  id: "",
  begun: 0,
  at: 0,
  opened: 0,
  edition: "classic",
  cards: TILES.map(() => BLANK_CARD),
  events: [],
  seats: { clues_for: [], guesses_for: [], strength: "expert" },
  onScreen: false,
  dealt: false,
  start: null,
  winner: null,
  turnLimit: null,
  reviewed: false,
  team: "red",
  turned: 0,
  photo: null,
  key: null,
  otherKey: null,
  reasons: {},
};

export const freshId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

/** @param {Game} game @returns {Table} */
export function tableOf(game) {
  /** @type {Table & Partial<Secrets>} */
  const table = { ...game };
  delete table.key;
  delete table.otherKey;
  delete table.reasons;
  return table;
}

/** @param {Table} table */
export const wordsOf = (table) => table.cards.map(({ word }) => word);

/** @param {Table} table */
export const wordingOf = (table) => ({ words: wordsOf(table), language: table.language });

/** @param {Table} table */
export const coversOf = (table) => table.events.filter((event) => event.type === "cover");

/** @param {Table} table */
export const isPlayed = (table) => table.events.some(({ type }) => type !== "stop");

/** @param {Table} table */
export const isBlank = (table) => !isPlayed(table) && !table.photo && !wordsOf(table).some(Boolean);

/** @param {Game} game */
export const isWorthKeeping = (game) => !isBlank(game) || Boolean(game.key);

/** @param {Pick<Table, "seats">} table */
export const hasComputer = ({ seats }) => seats.clues_for.length + seats.guesses_for.length > 0;

/** Whether a turn's end beside a cover is the watcher's guess. @param {Cover} cover */
export const isUnsure = ({ unsure, guess, side }) => Boolean(unsure) && guess === side;

/** Whether some of these were seen together. @param {Cover[]} covers */
export const areUnordered = (covers) =>
  covers.some(({ batch }, i) => batch && batch === covers[i + 1]?.batch);

/** Two tabs can give the same order. A cover then stays with the clue that its tab showed. @param {GameEvent[]} events */
export const inOrder = (events) =>
  [...events].sort(
    (a, b) =>
      a.order - b.order || Number(b.type === "cover") - Number(a.type === "cover") || (a.id < b.id ? -1 : 1),
  );

/** @param {Game} game @param {number} turns clockwise quarters @returns {Game} */
export function turnedGame(game, turns) {
  if (turns % FULL_TURN === 0) return game;
  const moved = (/** @type {number} */ tile) => turned(TILES, turns).indexOf(tile);
  const reasons = Object.entries(game.reasons).map(([id, { why, meant }]) => [
    id,
    { why, meant: meant.map(moved) },
  ]);
  return {
    ...game,
    cards: turned(game.cards, turns),
    events: game.events.map((event) =>
      event.type === "cover" ? { ...event, tile: moved(event.tile) } : event,
    ),
    key: game.key && { ...game.key, cells: turned(game.key.cells, turns) },
    otherKey: game.otherKey && turned(game.otherKey, turns),
    reasons: Object.fromEntries(reasons),
  };
}

/** @template {Table} T @param {T} table @param {(Happening & Partial<Stamp>)[]} happenings @returns {T} */
export function withEvents(table, happenings) {
  const next = Math.floor(table.events.at(-1)?.order ?? 0) + 1;
  const added = happenings.map((each, i) => ({ id: freshId(), at: Date.now(), ...each, order: next + i }));
  return { ...table, events: [...table.events, ...added] };
}

/** @template {Table} T @param {T} table @param {Stamp} old @param {GameEvent} [event] @returns {T} */
export const replaced = (table, old, event) => ({
  ...table,
  events: table.events.flatMap((other) => (other.id === old.id ? (event ?? []) : other)),
});

/** @template {Table} T @param {T} table @param {number} tile @param {Partial<Card>} change @returns {T} */
export const withCard = (table, tile, change) => ({
  ...table,
  cards: table.cards.map((card, at) => (at === tile ? { ...card, ...change } : card)),
});

/** @template {Table} T @param {T} table @param {(string | null)[]} words @returns {T} */
export const withWords = (table, words) => ({
  ...table,
  cards: table.cards.map((card, tile) => ({ ...card, word: words[tile] ?? null })),
});

/**
 * The player's word on a tile. A cover that is corrected keeps its place in the game.
 * @template {Table} T @param {T} table @param {number} tile @param {State} state
 * @param {Side} [side] at whose clue it was picked, if the player says
 * @returns {T}
 */
export function withState(table, tile, state, side) {
  const { seen } = table.cards[tile];
  const overruled = isCovered(seen) && seen !== state ? seen : null;
  const marked = withCard(table, tile, { byHand: true, overruled, chances: null, doubt: null });
  const { turns } = follow(table);
  const covers = turns.flatMap(({ picks }) => picks).filter((cover) => cover.tile === tile);
  // Two tabs may each have covered it, and the rules pass over the second cover.
  const isRepeat = (/** @type {GameEvent} */ event) =>
    event.type === "cover" && event.tile === tile && !covers.includes(event);
  const single = { ...marked, events: table.events.filter((event) => !isRepeat(event)) };
  if (!isCovered(state)) return covers.length ? replaced(single, covers[covers.length - 1]) : single;
  // In Duet, a token from the other side's clue is another pick.
  const others = turns.flatMap((turn) => (side && turn.side === otherSide(side) ? turn.picks : []));
  const old = covers.findLast(
    (cover) => table.edition !== "duet" || cover.role !== "bystander" || !others.includes(cover),
  );
  const cover = {
    type: /** @type {const} */ ("cover"),
    tile,
    role: state,
    ...(side && { side, guess: null }),
  };
  return old ? replaced(single, old, { ...old, ...cover }) : withEvents(single, [cover]);
}

/**
 * Whose clue comes next. Once a clue has had a pick, the next is the other side's. So is one that is heard after
 * the watcher saw a pick.
 * @param {Play} play @param {Side} fallback @param {number} [heard] when
 */
export function nextToClue(play, fallback, heard = Infinity) {
  const { open, side } = play;
  const [pick] = open?.picks ?? [];
  const isSpent = pick && (open?.opening?.clue || (pick.watched && pick.at < heard));
  return side && isSpent ? play.after(side) : (side ?? fallback);
}

/**
 * A clue that nobody has guessed at gives way to its side's next one.
 * @template {Table} T @param {T} table @param {Side} side @param {string} clue @param {ClueNumber} number
 * @param {boolean} [isAssumed] the watcher may correct its side
 * @returns {T}
 */
export function withClue(table, side, clue, number, isAssumed) {
  const { open } = follow(table);
  const said = { type: /** @type {const} */ ("clue"), side, clue, number, ...(isAssumed && { guess: side }) };
  if (open?.side !== side || (open.opening?.clue && open.picks.length)) return withEvents(table, [said]);
  // Picks that were noted before their clue are that clue's.
  const order = open.opening?.order ?? open.picks[0].order - 0.25;
  const earlier = open.opening ? replaced(table, open.opening) : table;
  return {
    ...table,
    events: inOrder([...earlier.events, { id: freshId(), at: Date.now(), order, ...said }]),
  };
}

/**
 * Says whose turn it is. Giving it straight back undoes that, so that a slip does not end a clue.
 * @template {Table} T @param {T} table @param {Side} side @returns {T}
 */
export function withTurn(table, side) {
  const last = table.events.at(-1);
  const earlier = last?.type === "stop" && last.to ? replaced(table, last) : table;
  return follow(earlier).side === side ? earlier : withEvents(earlier, [{ type: "stop", to: side }]);
}
