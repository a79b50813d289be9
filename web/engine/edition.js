/**
 * The editions in data/editions.json, which Python reads too. Old phones cannot import JSON, so the page gets
 * that file as editions.js, a script that runs before any module.
 */

/** @typedef {"red" | "blue"} Team */
/** @typedef {Team | "bystander" | "assassin"} Colour */
/**
 * @typedef {object} Edition
 * @property {[number, number]} grid rows, then columns
 * @property {number[]} symmetries the clockwise quarter turns in which a key card fits the grid
 * @property {Team[]} teams
 * @property {Record<Colour, string>} roles each with its letter in the notation
 * @property {Record<Team, Record<Colour, number>>} counts a key's tiles, by starting team
 */

/** @type {Record<string, Edition>} */
const EDITIONS = Reflect.get(globalThis, "KEYSPOTTER_EDITIONS").editions;

/** The edition that the page plays. */
export const EDITION_NAME = "classic";
export const EDITION = EDITIONS[EDITION_NAME];
