/** The languages in data/languages.json, which come with the editions. */

/**
 * @typedef {object} Language
 * @property {string} name
 * @property {string} numbers 0 to 9 and then unlimited, with a slash between two words for one
 * @property {string} [for] what may stand between a clue and its number
 * @property {boolean} [accented] its boards never lack accents, so its HAT or PET is no number on other boards
 */
/** @typedef {{words?: (string | null)[], language?: string | null}} Wording a board's, with its language if that was set */

/** @type {Record<string, Language>} */
export const LANGUAGES = Reflect.get(globalThis, "KEYSPOTTER_EDITIONS").languages;

/** Only the core can tell a board's language, so until one is set, any that the letters allow counts. @param {Wording} wording */
export const possibleLanguages = ({ words = [], language }) =>
  Object.entries(LANGUAGES).flatMap(([code, entry]) => {
    const isPossible = language ? code === language : !entry.accented || /[^ -~]/.test(words.join());
    return isPossible || code === "en" ? entry : [];
  });

/** Makes each small i a capital İ, if the text or the board is Turkish. @param {string} text @param {Wording} wording */
export const withDots = (text, { words = [], language } = {}) =>
  language === "tr" || /[ıİğĞ]/.test((text + words.join()).normalize()) ? text.replaceAll("i", "İ") : text;
