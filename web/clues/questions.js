/** A game as the backend's clue calls take it, by what one screen may know. */

import { wordingOf, wordsOf } from "../game/record.js";
import { boardOf } from "../game/sight.js";
import { notation } from "../rules/board.js";

/** @import { Sight } from "../game/sight.js" */
/** @import { Side } from "../rules/edition.js" */
/** @import { Turn } from "../rules/turns.js" */

/** The tiles that were picked at a side's clues. @param {Sight} sight @param {Side} side */
const picksAt = ({ play }, side) =>
  play.turns.flatMap((turn) => (turn.side === side ? turn.picks.map(({ tile }) => tile) : []));

/** In Duet, I pick at my partner's clues. @param {Sight} sight */
export const duetTable = (sight) => ({
  board: notation(boardOf(sight.tiles), sight.edition),
  my_picks: picksAt(sight, "partner"),
  partner_picks: picksAt(sight, "me"),
});

/** @param {Sight} sight @param {Side} team @param {Turn | null} apart a turn that is no part of the history */
export function tableQuestion(sight, team, apart) {
  const { table, play } = sight;
  const history = play.turns.flatMap((turn) => {
    const { opening } = turn;
    return turn !== apart && opening?.clue
      ? { team: opening.side, clue: opening.clue, number: opening.number }
      : [];
  });
  const { board, partner_picks: picks } = duetTable(sight);
  const rules = table.edition === "duet" ? { turns: play.turnsLeft, partner_picks: picks } : { team };
  return { edition: table.edition, ...wordingOf(table), board, history, ...rules };
}

/** About the clue that is open. Null if there is none. @param {Sight} sight @param {string} deck */
export function guessQuestion(sight, deck) {
  const { open } = sight.play;
  if (sight.play.isOver || !open?.opening?.clue || !wordsOf(sight.table).some(Boolean)) return null;
  const { side, clue, number } = open.opening;
  const rules = side === "partner" ? duetTable(sight) : { start: sight.table.start, deck };
  const said = { clue, number, picked: open.picks.length };
  return { ...tableQuestion(sight, side, open), ...said, ...rules };
}
