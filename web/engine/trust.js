/** How far to believe the layouts that match. engine/trust.py explains the figures, and a test holds the two alike. */

import { COLOURS, TEAMS, keyCounts } from "./board.js";

/** @import { Team } from "./board.js" */
/** @import { Layout } from "./deck.js" */

const OTHER_DECK = 0.1;
export const TAP_SLIP = 0.01;
export const PHOTO_SLIP = 0.07;
export const COVER_EVIDENCE = 3;
/** A key with more trust than this is shown as the key; with less, as the likely key. */
export const TRUSTED = 0.9;

/** C(25, 9) x C(16, 8) x C(8, 7) */
const KEYS_A_START = 2_042_975 * 12_870 * 8;

/** @param {number[]} values */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/**
 * How well each colour of the key explains each tile.
 * @param {number[][]} reading 25 x 6 chances, in the order of STATES
 * @param {number} slip
 */
export function tileFits(reading, slip) {
  return reading.map((chances) => {
    const colours = chances.slice(1, 5);
    const covered = sum(colours);
    return colours.map((own) => chances[0] + chances[5] + COVER_EVIDENCE * (own + slip * (covered - own)));
  });
}

/** @param {number[][]} fits @param {Layout} layout */
export const weight = (fits, layout) =>
  layout.key.reduce((product, colour, tile) => product * fits[tile][COLOURS.indexOf(colour)], 1);

/**
 * The chance that the true key is one of `matches`.
 * @param {number[][]} fits
 * @param {Layout[]} layouts
 * @param {Layout[]} matches
 * @param {Team | null} start
 */
export function trust(fits, layouts, matches, start) {
  const share = (/** @type {Layout[]} */ some) =>
    (sum(some.map((layout) => weight(fits, layout))) * (1 - OTHER_DECK)) / layouts.length;
  return share(matches) / (share(layouts) + OTHER_DECK * meanWeight(fits, start));
}

/**
 * The mean weight of every possible key, summed a tile at a time by its counts so far.
 * @param {number[][]} fits
 * @param {Team | null} start
 */
function meanWeight(fits, start) {
  // The index is reds * 20 + blues * 2 + assassins.
  let sums = new Float64Array(200).fill(1, 0, 1);
  for (const [red, blue, bystander, assassin] of fits)
    sums = sums.map(
      (value, at, before) =>
        value * bystander +
        (at >= 20 ? before[at - 20] * red : 0) +
        (at % 20 >= 2 ? before[at - 2] * blue : 0) +
        (at % 2 ? before[at - 1] * assassin : 0),
    );
  const totals = (start ? [start] : TEAMS)
    .map(keyCounts)
    .map(([reds, blues]) => sums[reds * 20 + blues * 2 + 1]);
  return sum(totals) / totals.length / KEYS_A_START;
}
