/** What every screen shares: the game on the table, the deck and the backend. */

import { dropPhoto, photoNames } from "./game/database.js";
import { DECK_KEY, NO_DECK, loadDeck, saveDeck } from "./game/deck-choice.js";
import { isTurnOf, keyFor, withKey } from "./game/key.js";
import { isPlayed, withEvents, withWords, wordsOf } from "./game/record.js";
import { Session } from "./game/session.js";
import { boardSightOf, nameOf } from "./game/sight.js";
import { waitingPhotos } from "./game/waiting.js";
import { layoutsOf } from "./rules/deck.js";
import { agrees } from "./ui/overlays.js";
import { storedSettings } from "./ui/stored.js";

/** @import { Backend } from "./backend/backend.js" */
/** @import { History } from "./game/history.js" */
/** @import { Cell } from "./game/key.js" */
/** @import { Game } from "./game/record.js" */
/** @import { Manner } from "./game/session.js" */
/** @import { Shelf } from "./game/shelf.js" */
/** @import { Sight } from "./game/sight.js" */
/** @import { Deck } from "./rules/deck.js" */
/** @import { Side } from "./rules/edition.js" */
/** @import { Cover, Happening, Stamp } from "./rules/turns.js" */
/** @typedef {{tile: number, role?: Cover["role"], language: string, lay: (cover: Stamp & Cover) => unknown}} Asked a pick that waits for its cover */
/**
 * @typedef {object} Onlooker Keyspotter's seat plays through it
 * @property {(move: Happening, language: string) => unknown} tell
 * @property {(pick: Asked | null) => unknown} ask null withdraws it
 */

const isFlag = (/** @type {unknown} */ value) => typeof value === "boolean";

export class App extends Session {
  #view = storedSettings(
    "keyspotter.board",
    { noSpoilers: false, photo: true },
    { noSpoilers: isFlag, photo: isFlag },
  );
  /** @type {Sight | null} */
  #sight = null;
  /** There is one while Watch follows a table that is in play. @type {Onlooker | null} */
  watch = null;
  /** An earlier release left a store here that cannot be read. */
  hasOldDamage = false;

  /** @param {{backend: Backend, deck: Deck}} site @param {Shelf} shelf @param {History} history */
  constructor(site, shelf, history) {
    super(shelf, history);
    this.backend = site.backend;
    this.ownDeck = site.deck;
    /** Whatever the game on the table uses. */
    this.chosenDeck = loadDeck() ?? site.deck;
    this.layouts = layoutsOf(this.chosenDeck);
    // Before any screen's listener.
    this.subscribe(() => (this.#sight = null));
    addEventListener("storage", ({ key }) => key === DECK_KEY && this.#showDeck(loadDeck() ?? site.deck));
  }

  get view() {
    return this.#view.values;
  }

  /** @param {Partial<App["view"]>} change */
  setView(change) {
    this.#view.save(change);
    this.tell();
  }

  get deck() {
    return this.table.dealt ? NO_DECK : this.chosenDeck;
  }

  /** What the Board may know. */
  get sight() {
    return (this.#sight ??= boardSightOf(this.table, this.layouts, this.view.noSpoilers));
  }

  /** Turns a card over by the key. False if there is none that fits. @param {number} tile @param {Side} side */
  reveal(tile, side) {
    const role = keyFor(this.secrets, side)?.[tile].colour;
    const label = `the pick of ${nameOf(this.table, tile)}`;
    if (role) this.change(label, (table) => withEvents(table, [{ type: "cover", tile, role, side }]));
    return Boolean(role);
  }

  /**
   * Any screen may hand a key over, since that tells it nothing. One that would replace another is asked about.
   * @param {{cells: Cell[], edition: string}} key @param {string} source "this photo", for the question
   * @param {Parameters<typeof withKey>[2]} [traits] @param {Manner} [manner]
   */
  async offerKey({ cells, edition }, source, traits, manner) {
    const held = this.secrets.key;
    if (held && isTurnOf(held.cells, cells)) return;
    const take = (/** @type {Game} */ game) => withKey(game, cells, traits);
    if (edition !== this.table.edition) {
      const text = `The key in ${source} is from another edition. The game so far is kept under Games.`;
      const mayBegin =
        !isPlayed(this.table) || (await agrees("Start a new game?", text, "Start a new game", "Ignore it"));
      const words = isPlayed(this.table) ? [] : wordsOf(this.table);
      if (mayBegin) this.newGame({ edition }, (game) => take(withWords(game, words)), manner);
      return;
    }
    const text = `The key in ${source} will take the place of the key that you have.`;
    if (!held || (await agrees("Replace the key?", text, "Replace the key", "Keep this key")))
      this.changeSecrets("the new key", take, { ...manner, joins: manner?.joins && !held });
  }

  /** For this game and those after it. @param {Deck} deck */
  useDeck(deck) {
    saveDeck(deck === this.ownDeck ? null : deck);
    this.#showDeck(deck);
  }

  /** A photo stays while one of the latest games shows it, Undo can reach it, or it waits to be read. */
  async dropUnusedPhotos() {
    const names = await photoNames();
    const shown = [...this.shelf.games.values()].map(({ photo }) => photo);
    const used = JSON.stringify([shown, this.history.screens, waitingPhotos()]);
    names.filter((name) => !used.includes(name)).forEach(dropPhoto);
  }

  /** @param {Deck} deck */
  #showDeck(deck) {
    this.chosenDeck = deck;
    this.layouts = layoutsOf(deck);
    this.tell();
  }
}
