/** A game as a game file, which is how it leaves the device and how the backend takes it. */

import { starterOf } from "../rules/board.js";
import { EDITIONS } from "../rules/edition.js";
import { follow } from "../rules/turns.js";
import { cellsOf, coloursOf, keyFor, layoutOf } from "./key.js";
import { withTurns } from "./log.js";
import { BLANK_GAME, areUnordered, hasComputer, isUnsure, withWords, wordsOf } from "./record.js";

/** @import { GameFile } from "../backend/backend.js" */
/** @import { Side } from "../rules/edition.js" */
/** @import { Turn } from "../rules/turns.js" */
/** @import { Game } from "./record.js" */

/** A key that the table contradicts is left out. @param {Game} game @returns {GameFile} */
export function fileOf(game) {
  const play = follow(game);
  /** @param {Side} side */
  function face(side) {
    const cells = keyFor(game, side);
    return cells && layoutOf(cells, EDITIONS[game.edition]);
  }
  // What only a watched game has is left out of any other.
  return /** @type {GameFile} */ ({
    format: "keyspotter-game",
    version: 1,
    edition: /** @type {GameFile["edition"]} */ (game.edition),
    words: wordsOf(game),
    language: game.language ?? null,
    key: face("me"),
    other_key: face("partner"),
    dealt: game.dealt,
    start: play.start,
    turn_limit: game.turnLimit,
    ...game.seats,
    winner: game.winner,
    no_agents: game.events.flatMap((event) => (event.type === "done" && !face(event.side) ? event.side : [])),
    turns: play.turns.map(({ side, opening, picks, stopped }) => ({
      side,
      clue: opening?.clue ?? null,
      number: opening?.number ?? null,
      picks: picks.map((pick) => ({
        tile: pick.tile,
        role: pick.role,
        why: game.reasons[pick.id]?.why ?? "",
        ...(pick.watched && { at: Math.max(0, pick.at - game.begun) / 1000, unsure: isUnsure(pick) }),
      })),
      ...((picks[0]?.watched || (side && areUnordered(picks))) && { unordered: areUnordered(picks) }),
      stopped,
      ...(game.reasons[opening?.id ?? ""] ?? { meant: [], why: "" }),
    })),
  });
}

/** @param {GameFile} file @param {string} id @param {number} at when it was played @returns {Game} */
export function gameFrom(file, id, at) {
  const edition = file.edition ?? "classic";
  const face = (/** @type {string | null} */ layout) =>
    layout ? cellsOf(layout, [], EDITIONS[edition]) : null;
  const seats = {
    clues_for: file.clues_for ?? [],
    guesses_for: file.guesses_for ?? [],
    strength: file.strength ?? "expert",
    ...(file.names && { names: file.names }),
  };
  const cells = face(file.key ?? null);
  /** @type {Game} */
  const game = {
    ...BLANK_GAME,
    ...{ id, begun: at, at, edition, seats },
    ...(file.language && { language: file.language }),
    key: cells && { cells, faces: true, at: 0, carried: false },
    otherKey: face(file.other_key ?? null),
    dealt: file.dealt ?? false,
    onScreen: Boolean(cells) && hasComputer({ seats }),
    start: file.start ?? (cells && starterOf(coloursOf(cells))),
    winner: file.winner ?? null,
    turnLimit: file.turn_limit ?? null,
    events: (file.no_agents ?? []).map((side) => ({ id: side, order: 0, at, type: "done", side })),
    reasons: {},
  };
  /** @type {Turn[]} */
  const turns = (file.turns ?? []).map((turn, t) => {
    const { side = null, clue = null, number = null, meant = [], why = "", stopped = false } = turn;
    if (why || meant.length) game.reasons[t] = { why, meant };
    const picks = (turn.picks ?? []).map(({ tile, role, why, at: seconds = null, unsure }, p) => {
      if (why) game.reasons[`${t}-${p}`] = { why, meant: [] };
      return {
        id: `${t}-${p}`,
        order: 0,
        at: at + (seconds ?? 0) * 1000,
        type: /** @type {const} */ ("cover"),
        tile,
        role,
        batch: side && !turn.unordered ? undefined : `${t}`,
        ...(seconds !== null && { watched: true, unsure, guess: unsure ? side : null }),
      };
    });
    return {
      side,
      stopped,
      picks,
      opening: side && { id: `${t}`, order: 0, at, type: "clue", side, clue, number },
    };
  });
  return withTurns(withWords(game, file.words ?? wordsOf(game)), turns);
}
