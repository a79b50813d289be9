/**
 * Finds the words in a list as people type or paste it. assistant/clues/list_text.py is its twin.
 * The page must read a list with no server, so tests/test_js_words.py holds the two to the same answers.
 */

import { COLUMNS, TILES } from "../board.js";
import { readLabel, splitAtLabels, withoutLabels } from "./labels.js";

/** Stands in a list for a word that is not known. */
export const UNKNOWN = "?";
/** A title that shows that the words are not in the table's order. */
export const GROUP = /^(?:(?:RED|BLUE)(?: TEAM)?|ASSASSIN|BYSTANDERS?|NEUTRAL|COL(?:UMN)? ?[1-5A-E]):/;
export const SEPARATOR = /[,;|/\t、]| (?:[-–—•·=→]|->) /;
/** A title, a date, a blank line, column names and a rule. */
const MOST_HEADING_LINES = 5;
const ROWS = TILES.length / COLUMNS;

const LINE_BREAK = /\r\n|[\n\r\v\f\x85\u2028\u2029]/g;
const COMMENT = /^(?:#(?![0-9])|SEP=.$|```)/u;
const QUOTES = /^["'“”„‘’«»[\]*` ]+|["'“”„‘’«»[\]*` .]+$/g;
const BULLET = /^(?:\+ |\[[ X]\]|[-–—•·◦▪●○☐>→* ])*/;
const MARK = /^(?:[-–—•·◦▪●○☐]|\* )/;
const ROW_NAME = /^(?:(?:ROW|LINE|WORD|CARD) ?#?\d\d?|ROW [A-E])(?:[-.):] *| +|$)/;
/** It spares 10:30. */
const TITLE = /^[^:]*(?:[^:\d]:|\d:(?!\d)) */;
const HEADING = /^(?:(?:THE|MY|OUR|BOARD|CODENAMES|25) )*(?:WORDS?|WORD LIST|CARDS|CODENAMES)$/;
const NUMBER_COLUMNS = ["NO", "NR", "NUMBER", "POSITION", "PLACE"];
const TITLE_WORD = /\b(?:WORDS?|CARDS|CODENAMES|GAME|BOARD|ROUND|LIST|TABLE)\b/;
/** 1 to 5 or A to E, each after the same name or none, and perhaps after a corner cell. */
const COLUMN_NAMES = /^(?:\S+ )?(\S{0,12} ?)[1A] \1[2B] \1[3C] \1[4D] \1[5E]$/u;
const AND = /(?:^| )(?:AND|&) /;
/** A space separates cards only in a list that has no other separator. These stay whole even then. */
const SPACED_CARD =
  /(?:ICE CREAM|LOCH NESS|NEW YORK|SCUBA DIVER|BIG BANG|BIG BEN|BLACK HOLE|ICE AGE|NOTRE DAME|ST\.? PATRICK|JOAN OF ARC|KING ARTHUR)(?:['’]S)?(?![^ ])|[^ ]+/g;

/** The cards of a list, without its heading, labels and bullets. Null stands for a "?". @param {string} text */
export function splitWords(text) {
  const typed = text.split(LINE_BREAK).map((line) => shown(line).trim());
  const kept = typed.filter((line) => !COMMENT.test(line));
  const lines = kept.slice(sureHeadingLines(kept));
  let words = read(lines);
  for (let skipped = 1; skipped <= MOST_HEADING_LINES && words.length !== TILES.length; skipped++) {
    const below = mayBeHeading(lines.slice(0, skipped), lines.slice(skipped))
      ? read(lines.slice(skipped))
      : [];
    if (below.length === TILES.length) words = below;
  }
  return words.map((word) => (word === UNKNOWN ? null : word));
}

/** Upper case, in one Unicode form, with nothing invisible but plain spaces and tabs. @param {string} text */
export const shown = (text) =>
  text
    .replace(LINE_BREAK, " ")
    .replaceAll("\u1680", " ")
    .replace(/(?!\t)\p{C}/gu, "")
    .normalize("NFKC")
    .replaceAll("ß", "ẞ") // MAẞE is not MASSE.
    .toUpperCase()
    .normalize("NFC"); // Upper-casing parts a few Greek letters from their accents.

/** @param {string[]} lines */
function read(lines) {
  const labelled = trimmed(withoutTitles(rowsOf(lines))).map((row) => row.flatMap(splitAtLabels));
  const rows = trimmed(withoutLabels(labelled));
  return (isSpaced(rows) ? splitSpaces(rows) : withoutAnd(rows)).flat();
}

/** The cells that hold something, without bullets, quotes or a full stop. @param {string[]} cells */
const cards = (cells) =>
  cells
    .map((cell) => cell.replace(BULLET, "").replace(QUOTES, ""))
    .filter((cell) => cell.startsWith(UNKNOWN) || /[\p{L}\p{N}]/u.test(cell));
/** @param {string} line */
const cellsOf = (line) => cards(line.split(SEPARATOR));
/** @param {string[]} lines */
const rowsOf = (lines) => lines.map(cellsOf).filter((row) => row.length);
/** @param {string[][]} rows */
const trimmed = (rows) => rows.map(cards).filter((row) => row.length);
/** @param {string} cell */
const tokens = (cell) => cell.split(/ +/);

/** How many lines at the top are a heading, whatever the count of words below. @param {string[]} lines */
function sureHeadingLines(lines) {
  const filled = lines.flatMap((line, at) => (cellsOf(line).length ? at : []));
  let count = 0;
  let onlyHeadings = true;
  for (const [seen, at] of filled.slice(0, -1).slice(0, MOST_HEADING_LINES).entries()) {
    if (GROUP.test(cellsOf(lines[at])[0])) break;
    const below = filled.slice(seen + 1).map((other) => lines[other]);
    onlyHeadings &&= isHeading(lines[at], below[0]);
    const topsMarkedList = below.length >= ROWS && !isMarked(lines[at]) && below.every(isMarked);
    if (onlyHeadings || topsMarkedList) count = at + 1;
  }
  return count;
}

/** Whether a line says that it is one: "Words", "Tonight's game:" or "1,2,3,4,5". @param {string} line @param {string} below */
function isHeading(line, below) {
  const cells = cellsOf(line);
  const isBoardOfNumbers = cellsOf(below).every((cell) => !readLabel(cell).rest);
  if (COLUMN_NAMES.test(cells.flatMap(tokens).join(" "))) return !isBoardOfNumbers;
  const names = cells.filter((cell) => !NUMBER_COLUMNS.includes(cell));
  return (names.length === 1 && HEADING.test(names[0])) || cells[cells.length - 1].endsWith(":");
}

/** Whether a line that holds a card starts with a bullet or with what may be a label. @param {string} line */
const isMarked = (line) => MARK.test(line) || readLabel(cellsOf(line)[0]).rank !== null;

/**
 * Whether the top lines look unlike the rest. One card too many must not pass for a heading.
 * @param {string[]} top @param {string[]} rest
 */
function mayBeHeading(top, rest) {
  const rows = rowsOf(rest);
  if (!rows.length) return false;
  if (rows.length === ROWS) return !top.some((line) => isARow(line, rows[0]));
  const endsInGap =
    !cellsOf(top[top.length - 1]).length && rowsOf(rest.slice(0, rows.length)).length === rows.length;
  const isSetApart = rows.length === 1 || endsInGap;
  return rowsOf(top).every((cells) => cells.length === 1 && (isSetApart || readsAsTitle(cells[0])));
}

/** Whether a line could be a sixth row of the grid. @param {string} line @param {string[]} row */
const isARow = (line, row) =>
  cellsOf(line).length === row.length && read([line]).length === COLUMNS && !isHeading(line, row.join());

/** @param {string} cell */
const readsAsTitle = (cell) => tokens(cell).length > (TITLE_WORD.test(cell) ? 1 : 2);

/** Takes off "Row 1", and "Anything:" where it opens the list or every row. @param {string[][]} typed */
function withoutTitles(typed) {
  const rows = typed.map((row) => row.map((cell) => cell.replace(ROW_NAME, "")));
  const titled = rows.every(([first]) => hasTitle(first)) ? rows.length : 1;
  return rows.map(([first, ...others], at) => [
    at < titled && hasTitle(first) ? first.replace(TITLE, "") : first,
    ...others,
  ]);
}

/** @param {string} cell */
const hasTitle = (cell) => Boolean(readLabel(cell.match(TITLE)?.[0] ?? "").rest) && !GROUP.test(cell);

/** Whether lines hold several words each, as a typed 5 x 5 grid does, and not one card each. @param {string[][]} rows */
const isSpaced = (rows) =>
  rows.every((row) => row.length === 1 && (rows.length === 1 || tokens(row[0]).length > 2));

/** @param {string[][]} lines */
function splitSpaces(lines) {
  const rows = trimmed(lines.map(([line]) => spacedCards(line)));
  if (rows.flat().length === TILES.length) return rows;
  return rows.map((row) => row.filter((card, at) => card !== "AND" || at !== row.length - 2));
}

/** @param {string} line */
function spacedCards(line) {
  const columns = line.split(/ {2,}/);
  if (columns.length === COLUMNS) return columns;
  return (tokens(line).join(" ").match(SPACED_CARD) ?? []).map((card) => card.replaceAll("_", " "));
}

/** Reads "ship, and glove" and "ship and glove". A full list's ROCK AND ROLL stays one card. @param {string[][]} rows */
function withoutAnd(rows) {
  const isShort = rows.flat().length < TILES.length;
  const mended = rows.map((row, at) => {
    const parts = row[row.length - 1].split(AND);
    const isLast = at === rows.length - 1;
    const opensWithAnd = !parts[0] && (isLast || row.length > 1);
    const joinsTwo = isShort && row.length > 1 && (isLast || row.length === COLUMNS - 1);
    return parts.length === 2 && (opensWithAnd || joinsTwo) ? [...row.slice(0, -1), ...parts] : row;
  });
  return trimmed(mended);
}
