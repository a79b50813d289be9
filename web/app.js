/** What every screen shares: the game, its history and what follows from it. */

import { layoutsOf } from "./engine/deck.js";
import { dropPhoto, photoNames } from "./game/album.js";
import { DECK_KEY, NO_DECK, loadDeck, saveDeck } from "./game/deck-choice.js";
import { deduceGame } from "./game/game.js";
import { positionOf } from "./game/score.js";
import { STORAGE_KEY, load, save } from "./game/storage.js";
import { toast } from "./lib/overlays.js";

/** @import { Backend } from "./backend/backend.js" */
/** @import { Deck } from "./engine/deck.js" */
/** @import { Game } from "./game/game.js" */

const STEPS_KEPT = 60;
const NO_LAYOUTS = layoutsOf(NO_DECK);

export class App {
  /** @type {Game[]} */
  #games;
  #at;
  /** @type {Set<(game: Game, amended: boolean) => unknown>} */
  #listeners = new Set();
  #saving = true;
  #chosenDeck;
  #chosenLayouts;

  /** @param {{backend: Backend, deck: Deck}} site */
  constructor(site) {
    const { games, at, damaged } = load();
    this.#games = games;
    this.#at = at;
    this.backend = site.backend;
    this.ownDeck = site.deck;
    this.#chosenDeck = loadDeck() ?? site.deck;
    this.#chosenLayouts = layoutsOf(this.#chosenDeck);
    this.deduction = deduceGame(this.game, this.layouts);
    if (damaged) toast("The saved game could not be read, so this is a new one.");
    else photoNames().then((names) => this.#dropUnused(names));
    // Two tabs share one game, so that neither overwrites the other.
    addEventListener("storage", ({ key, newValue }) => {
      if (key === DECK_KEY) this.#showDeck(loadDeck() ?? site.deck);
      const saved = key === STORAGE_KEY && newValue ? load() : null;
      if (saved && !saved.damaged) this.#show(saved.games, saved.at);
    });
  }

  get game() {
    return this.#games[this.#at];
  }

  get deck() {
    return this.game.dealt ? NO_DECK : this.#chosenDeck;
  }

  get layouts() {
    return this.game.dealt ? NO_LAYOUTS : this.#chosenLayouts;
  }

  get position() {
    return positionOf(this.game, this.deduction);
  }

  get canUndo() {
    return this.#at > 0;
  }

  get canRedo() {
    return this.#at < this.#games.length - 1;
  }

  /**
   * Calls `listener` now and after every change. Returns the function that stops it.
   * @param {(game: Game, amended: boolean) => unknown} listener
   */
  subscribe(listener) {
    this.#listeners.add(listener);
    listener(this.game, false);
    return () => void this.#listeners.delete(listener);
  }

  /** One step that can be undone. @param {Game} game */
  change(game) {
    const photos = new Set(this.#games.flatMap(({ photo }) => photo ?? []));
    const games = [...this.#games.slice(0, this.#at + 1), game].slice(-STEPS_KEPT);
    this.#go(games, games.length - 1);
    this.#dropUnused([...photos]);
  }

  /** Rewrites the history in place, for news that is no move of the player's. @param {(game: Game) => Game} edit */
  amend(edit) {
    this.#go(this.#games.map(edit), this.#at, true);
  }

  /** For this game and those after it. @param {Deck} deck */
  useDeck(deck) {
    saveDeck(deck === this.ownDeck ? null : deck);
    this.#showDeck(deck);
  }

  undo() {
    if (this.canUndo) this.#go(this.#games, this.#at - 1);
  }

  redo() {
    if (this.canRedo) this.#go(this.#games, this.#at + 1);
  }

  /** @param {Game[]} games @param {number} at */
  #go(games, at, amended = false) {
    const saved = save({ games, at });
    if (this.#saving && !saved) toast("This browser blocks storage: the game lasts until you reload.");
    this.#saving = saved;
    this.#show(games, at, amended);
  }

  /** @param {Deck} deck */
  #showDeck(deck) {
    this.#chosenDeck = deck;
    this.#chosenLayouts = layoutsOf(deck);
    this.#show(this.#games, this.#at, true);
  }

  /** @param {Game[]} games @param {number} at */
  #show(games, at, amended = false) {
    this.#games = games;
    this.#at = at;
    this.deduction = deduceGame(this.game, this.layouts);
    for (const listener of [...this.#listeners]) listener(this.game, amended);
  }

  /** @param {string[]} names */
  #dropUnused(names) {
    names.filter((name) => !this.#games.some(({ photo }) => photo === name)).forEach(dropPhoto);
  }
}
