/** Lists of words as people type or paste them. A test holds this to assistant/word_list.py's answers. */

import { COLUMNS, TILES, columnOf, place } from "../engine/board.js";
import { listed, plural } from "../lib/text.js";

const MOST_LETTERS = 40;
/** Stands in a list for a word that is not known. */
const UNKNOWN = "?";
const SEPARATOR = /[,;|/\t，、；]/;
const BULLET = /^(?:\d{1,2}[.):](?!\d)|[A-Ea-e][1-5][.):]|[-*•–](?=\s))\s*/;
const QUOTES = /^["'“”‘’«»[\]*`\s]+|["'“”‘’«»[\]*`\s]+$/g;
const TWO_WORD_CARDS =
  /\b(ice cream|loch ness|new york|scuba diver|big bang|big ben|black hole|ice age|notre dame|st\.? patrick|joan of arc|king arthur)\b|\S+/gi;

/** Upper case, with single spaces and nothing invisible. @param {string} word */
export const tidy = (word) =>
  word.normalize("NFKC").replace(/\s+/g, " ").replace(/\p{C}/gu, "").trim().toUpperCase();

/** The board as a line a row, for editing. @param {(string | null)[]} words */
export const listText = (words) =>
  words
    .map((word, i) => (word ?? UNKNOWN) + (columnOf(i) < COLUMNS - 1 ? ", " : "\n"))
    .join("")
    .trim();

/**
 * The words of a list that is separated by commas, semicolons, tabs or lines, or by spaces alone.
 * @param {string} text
 * @returns {(string | null)[]}
 */
export function parseList(text) {
  let rows = text
    .split(/[\r\n]+/)
    .filter((line) => !/^(#|sep=.$)/.test(line.trim()))
    .map(cells)
    .filter((row) => row.length);
  if (rows.every((row) => row.length === 1 && (rows.length === 1 || row[0].split(/\s+/).length > 2)))
    rows = rows.map(([line]) => splitSpaces(line));
  if (rows.slice(1).flat().length === TILES.length && isHeading(rows)) rows = rows.slice(1);
  return rows.flat().map((word) => (word === UNKNOWN ? null : tidy(word)));
}

/** @param {string} line */
const cells = (line) =>
  line
    .split(SEPARATOR)
    .map((cell) => cell.replace(QUOTES, "").replace(BULLET, "").replace(QUOTES, "").replace(/\.$/, ""))
    .filter((cell) => /[\p{L}\p{N}]/u.test(cell) || cell.startsWith(UNKNOWN));

/** @param {string} line */
function splitSpaces(line) {
  const columns = line.split(/\s{2,}/);
  return columns.length === COLUMNS ? columns : (line.replace(/\s+/g, " ").match(TWO_WORD_CARDS) ?? []);
}

/** Whether the first row is a title, or a spreadsheet's column names. @param {string[][]} rows */
const isHeading = ([first, ...rest]) =>
  /^(words?|cards|codenames|1,2,3,4,5|a,b,c,d,e)$/i.test(first.join()) ||
  (first.length === 1 && rest.every((row) => row.length === COLUMNS));

/** What is wrong with a board's words, or "". @param {(string | null)[]} words */
export function faultIn(words) {
  const long = words.find((word) => word && word.length > MOST_LETTERS);
  if (long) return `${long.slice(0, 20)}… is over ${MOST_LETTERS} letters. Put commas between the words.`;
  const joined = words.find((word) => word && SEPARATOR.test(word));
  if (joined) return `${joined} is more than one card. Type this card's word alone.`;
  const whole = words.length === TILES.length;
  const faults = whole ? [] : [`The list has ${plural(words.length, "word")} and needs ${TILES.length}.`];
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
