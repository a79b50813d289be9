/** Lists of board words, written out and checked. assistant/clues/word_list.py is its twin. */

import { COLUMNS, TILES, columnOf, place } from "../board.js";
import { withDots } from "../languages.js";
import { listed, plural } from "../wording.js";
import { GROUP, SEPARATOR, UNKNOWN, shown, splitWords } from "./text.js";

/** @import { Wording } from "../languages.js" */

const MOST_LETTERS = 40;

/** Upper case, with single spaces and nothing invisible. @param {string} word @param {Wording} [wording] */
export const tidy = (word, wording) => shown(withDots(word, wording)).replace(/\s+/g, " ").trim();

/** The board as a line a row, for editing. @param {(string | null)[]} words */
export const listText = (words) =>
  words
    .map((word, i) => (word ?? UNKNOWN) + (columnOf(i) < COLUMNS - 1 ? ", " : "\n"))
    .join("")
    .trim();

/** The words of a typed list, with null for one that is skipped. @param {string} text */
export const parseList = (text) => splitWords(withDots(text)).map((word) => word && tidy(word));

/** What is wrong with a board's words, or "". @param {(string | null)[]} words */
export function faultIn(words) {
  const long = words.find((word) => word && [...word].length > MOST_LETTERS);
  if (long) return `${long.slice(0, 20)}… is over ${MOST_LETTERS} letters. Put commas between the words.`;
  const joined = words.find((word) => word && SEPARATOR.test(word));
  if (joined) return `${joined} is more than one card. Type this card's word alone.`;
  const group = words.map((word) => word?.match(GROUP)).find(Boolean);
  if (group) return `The list is grouped (${group[0]}). Give the words row by row, as they lie.`;
  const whole = words.length === TILES.length;
  const faults = whole ? [] : [wrongCount(words)];
  // Accents tell words apart in other languages, so only spacing and hyphens are ignored.
  const keys = words.map((word) => word?.replace(/[ -]/g, ""));
  const again = keys.findIndex((key, i) => key && keys.indexOf(key) < i);
  if (again >= 0) {
    const places = keys.flatMap((key, i) => (key !== keys[again] ? [] : whole ? place(i) : `word ${i + 1}`));
    faults.push(
      `${words[again]} is repeated (${listed(places.slice(0, 5))}). Each word is on the table once.`,
    );
  }
  return faults.join(" ");
}

/** The first and last words often show what was taken for a card. @param {(string | null)[]} words */
function wrongCount(words) {
  const ends = words.length > 1 ? ` (${words[0] ?? UNKNOWN} to ${words.at(-1) ?? UNKNOWN})` : "";
  const cure =
    words.length > TILES.length
      ? "Take out what is not a card, or end a heading with a colon."
      : "Separate the words with commas, semicolons or new lines.";
  return `The list has ${plural(words.length, "word")}${ends} and needs ${TILES.length}. ${cure}`;
}
