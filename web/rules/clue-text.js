/** A clue as people type it and read it. */

import { TEAMS, mostOf } from "./board.js";
import { possibleLanguages } from "./languages.js";

/** @import { Wording } from "./languages.js" */
/** @import { ClueNumber } from "./turns.js" */

/** What dictation writes for a number that stands alone. @type {Record<string, string | undefined>} */
const HEARD_AS = { WON: "1", TO: "2", TOO: "2", FOR: "4" };
const WITH_A_GAP = /^(.*?[^\s,:;–-])(?: [–-] |\. |\s*[,:;]\s*| )\(?([^\s()]+?)\)?[.!]?$/;
const LAST_WORD = /[,.]? (\S+)$/;
/** Three letters or more, which spares MP3 and R2D2. */
const RUN_TOGETHER = /^(\p{L}{3,})-?(\d|∞)[.!]?$/u;

/** @param {string} text */
const bare = (text) => text.normalize("NFD").replace(/\p{M}/gu, "");
/** Whether a word is one of those between the slashes, with its accents or without. @param {string} word */
const isAmong = (word, names = "") => bare(names).split("/").includes(bare(word));

/** "OCEAN 2". @param {{clue: string | null, number: ClueNumber}} clue */
export const clueText = ({ clue, number }) => `${clue} ${number ?? ""}`.trim();

/**
 * Splits "OCEAN 2", "OCEAN2", "OCEAN, TWO" or "OCEAN FOR 2". `fault` says why it cannot be taken.
 * @param {string} text in upper case @param {Wording} wording
 * @returns {{clue: string, number: ClueNumber, fault?: string}}
 */
export function parseClue(text, wording = {}) {
  const [, start, said = ""] = text.match(WITH_A_GAP) ?? text.match(RUN_TOGETHER) ?? [];
  const [languages, most] = [possibleLanguages(wording), mostOf(TEAMS[0])];
  const last = HEARD_AS[said] ?? said;
  const named = languages.map(({ numbers }) => numbers.split(" ").findIndex((names) => isAmong(last, names)));
  const number = /^\d+$/.test(last) ? Number(last) : Math.max(...named);
  if (number < 0 && last !== "∞") return { clue: text, number: null };
  const clue = start.replace(LAST_WORD, (whole, word) =>
    languages.some((one) => isAmong(word, one.for)) ? "" : whole,
  );
  if (last === "∞" || named.includes(most + 1)) return { clue, number: "unlimited" };
  if (number <= most) return { clue, number };
  const fault = `A clue's number is at most ${most}, or unlimited. If ${last} is part of the clue, add the number after it.`;
  return { clue, number, fault };
}
