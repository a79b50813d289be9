/** A photo's way into the game: shrink, scan, turn, merge. Only the latest photo counts. */

import { turnBack, turned } from "../engine/board.js";
import { cardsOf } from "../engine/geometry.js";
import { findPhoto, keepPhoto } from "../game/album.js";
import { align, nearestTurn } from "../game/align.js";
import { newGame, turnedGame } from "../game/game.js";
import { changeReport, merged, withoutPhoto } from "../game/merge.js";
import { hasWords } from "../game/words.js";
import { button, note } from "../lib/controls.js";
import { fill, h, set } from "../lib/dom.js";
import { placeCorners } from "../photo/corners.js";
import { masked } from "../photo/mask.js";
import { shrink } from "../photo/pixels.js";
import { GRID_MISSED, convert, scanPhoto } from "../photo/scan.js";
import { createWordReader } from "../words/reader.js";
import { SEATS, chooseTurn } from "./seat.js";

/** @import { App } from "../app.js" */
/** @import { BackendError } from "../backend/backend.js" */
/** @import { Point } from "../engine/geometry.js" */
/** @import { Tile } from "../game/game.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { KeyCard, Reading } from "../photo/scan.js" */
/**
 * @typedef {object} Job
 * @property {Blob} upload
 * @property {Blob | null} picture a JPEG to show and keep; null while the browser cannot decode the upload
 * @property {Point[]} [corners] the grid's, placed by the player
 * @property {string} [replaces] the game's photo, when this is that photo read again
 */

const WORTH_RETRYING = ["unreachable", "server", "busy", "timeout", "model_unavailable", "out_of_memory"];
/** The page works these out for itself, also after corrections. A key card's are not for guessers. */
const SHOWN_ON_TILES = /^(tile_.*|no_match|key_.*|impossible_counts)$/;

/**
 * @param {App} app
 * @param {() => unknown} onTaken called when a photo has changed the game
 * @param {(card: KeyCard, turns: number | null) => Child} [onKeyCard] the spymaster's. It gets the turns that
 *   the photo's board was given, or null without a board, and may return a button to offer
 */
export function createIntake(app, onTaken, onKeyCard) {
  const reader = createWordReader(app);
  const element = h("div", { class: "intake", "aria-live": "polite" });
  let current = new AbortController();
  let busy = false;
  // News of a photo is stale once the game moves on.
  app.subscribe((_, amended) => amended || busy || fill(element));

  function cancel() {
    current.abort();
    busy = false;
    fill(element);
  }

  function begin() {
    cancel();
    busy = true;
    fill(
      element,
      note("busy", `Reading the ${onKeyCard ? "photo" : "table"}…`, button("Cancel", cancel, "quiet")),
    );
    return (current = new AbortController()).signal;
  }

  /** @param {Blob} file */
  async function take(file) {
    const signal = begin();
    const picture = await shrink(file);
    await run({ upload: picture ?? file, picture }, signal);
  }

  /** @param {Job} job @param {AbortSignal} signal */
  async function run(job, signal) {
    // Once the game has words, they are the surest sign of which seat, and which deal, a photo shows.
    const words = hasWords(job.replaces ? withoutPhoto(app.game) : app.game);
    const options = { corners: job.corners, words, deck: onKeyCard && app.deck.name, signal };
    /** @type {Reading | BackendError} */
    const result = await scanPhoto(app.backend, job.upload, options).catch((error) => error);
    const failed = result instanceof Error;
    if (!failed || GRID_MISSED.includes(result.code))
      job.picture ??= await convert(app.backend, job.upload, signal);
    if (!failed) job.picture = await masked(job.picture, result.masks);
    if (signal.aborted) return;
    busy = false;
    fill(element);
    if (failed) showFailure(result, job);
    else if (!result.tiles) takeKeyAlone(result, job);
    else if ((await accept(result.tiles, result, job, signal)) && !words)
      reader.read(job.upload, job.corners);
  }

  /** @param {Reading} reading @param {Job} job */
  function takeKeyAlone({ keyCard, warnings }, job) {
    if (keyCard && onKeyCard) return void onKeyCard(keyCard, null);
    const advice = warnings.find(({ code }) => GRID_MISSED.includes(code))?.message ?? "";
    const message = `${advice} Key cards are read on the Spymaster screen.`;
    showFailure({ code: "no_board", message }, job);
  }

  /** @param {{code: string, message: string}} error @param {Job} job */
  function showFailure({ code, message }, job) {
    const misplaced = job.picture && (GRID_MISSED.includes(code) || job.corners);
    const failure = note(
      "warn",
      `${message} Your game is unchanged.`,
      misplaced && button("Place the corners", () => editCorners(job, null), "primary"),
      WORTH_RETRYING.includes(code) && button("Try again", () => run(job, begin())),
      button("Dismiss", cancel, "quiet"),
    );
    fill(element, set(failure, { role: "alert" })).scrollIntoView({ block: "nearest" });
  }

  /**
   * True if the photo joined the game.
   * @param {Tile[]} tiles @param {Reading} reading @param {Job} job @param {AbortSignal} signal
   */
  async function accept(tiles, { keyCard, masks, warnings }, { picture, replaces }, signal) {
    const again = replaces === app.game.photo;
    const base = () => (again ? withoutPhoto(app.game) : app.game);
    const fit = align(base(), tiles, again ? nearestTurn(app.game.tiles, tiles) : undefined);
    const turn = await chooseTurn(base(), tiles, fit, signal);
    if (turn === null || signal.aborted) return false;

    const before = turn === "new" ? newGame(app.game) : base();
    const turns = turn === "new" ? 0 : turn;
    app.change(merged(before, turned(tiles, turns), picture && keepPhoto(picture)));
    onTaken();
    const offer = keyCard && onKeyCard?.(keyCard, turns);

    const news = [
      turns > 0 && `Taken from ${SEATS[turns]}, and turned to match.`,
      changeReport(app.game) || (before.photo && "No new covers."),
      offer && "This photo has a key card that differs from yours.",
      !onKeyCard && masks.length > 0 && "A key card in the photo is masked.",
      ...warnings.filter(({ code }) => !SHOWN_ON_TILES.test(code)).map(({ message }) => message),
    ].filter(Boolean);
    const face = () => app.change(turnedGame(app.game, turnBack(turns)));
    if (news.length)
      fill(element, note("", news.join(" "), turns > 0 && button("View from that seat", face), offer));
    return true;
  }

  /** @param {Job} job @param {Point[][] | null} cards where the grid was found */
  async function editCorners(job, cards) {
    const corners = job.picture && (await placeCorners(job.picture, cards, job.corners));
    if (corners) await run({ ...job, corners }, begin());
  }

  /** Lets the player move the grid on the game's photo. */
  async function moveGrid() {
    const { photo, tiles } = app.game;
    const picture = photo && (await findPhoto(photo));
    if (picture) await editCorners({ upload: picture, picture, replaces: photo }, cardsOf(tiles));
  }

  return { elements: [element, reader.element], readWords: () => reader.read(), take, moveGrid, cancel };
}
