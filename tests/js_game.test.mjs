// The rules by which photos, words, the key and clues join a game. test_js_game.py runs these.
import assert from "node:assert/strict";
import { test } from "node:test";

import "./js_editions.mjs";
import { STATES, notation, parse, turned } from "../web/engine/board.js";
import { align } from "../web/game/align.js";
import { clueInPlay, withClue } from "../web/game/clue.js";
import { BLANK_TILE, boardOf, newTable, turnedTable, withState } from "../web/game/table.js";
import { cellsOf, coloursOf, facing, withKey, withKeyTurned } from "../web/game/key.js";
import { merged, withoutPhoto } from "../web/game/merge.js";
import { withWords, withWordsRead, wordsOf } from "../web/game/words.js";

const EMPTY = "...../...../...../...../.....";
const MIDGAME = "RR.../.B.N./..R.N/..BN./B....";
const CENTRE = "...../...../..R../...../.....";
const WORDS = [..."ABCDEFGHIJKLMNOPQRSTUVWXY"];

/** What the reader would make of a table from a seat that is `turns` round from the first. */
function photo(board, turns = 0, words = []) {
  const cards = parse(board).map((state, i) => ({ state, word: (state === "hidden" && words[i]) || null }));
  return turned(cards, (4 - turns) % 4).map(({ state, word }, i) => {
    const [x, y] = [0.1 + 0.16 * (i % 5), 0.1 + 0.16 * Math.floor(i / 5)];
    const box = [
      [x, y],
      [x + 0.14, y],
      [x + 0.14, y + 0.14],
      [x, y + 0.14],
    ];
    const corners = turns % 2 ? [...box.slice(1), box[0]] : box;
    const chances = STATES.map((other) => (other === state ? 0.995 : 0.001));
    return { ...BLANK_TILE, state, seen: state, chances, corners, word };
  });
}

const after = (...photos) => photos.reduce((table, tiles, i) => merged(table, tiles, `photo ${i}`), newTable());
const shown = (table) => notation(boardOf(table));

test("covers settle the seat, whichever it is", () => {
  for (const turns of [0, 1, 2, 3])
    assert.deepEqual(align(after(photo(MIDGAME)), photo("RRN" + MIDGAME.slice(3), turns)), {
      turns: [turns],
      otherDeal: false,
    });
});

test("card directions rule out two seats, and words the third", () => {
  const later = "B" + CENTRE.slice(1);
  assert.deepEqual(align(after(photo(CENTRE)), photo(later, 1)).turns, [1, 3]);
  assert.deepEqual(align(after(photo(CENTRE, 0, WORDS)), photo(later, 3, WORDS)).turns, [3]);
  assert.deepEqual(align(after(photo(CENTRE)), photo(later, 1), 3).turns, [3]);
});

test("nothing is asked when every answer gives the same board", () => {
  assert.deepEqual(align(after(photo(CENTRE)), photo(CENTRE, 2)).turns, [0]);
});

test("one misread or a hand is still the same game", () => {
  for (const board of ["N" + MIDGAME.slice(1), "??.../.?.?./..R.N/..BN./B...."])
    assert.deepEqual(align(after(photo(MIDGAME)), photo(board, 2)), { turns: [2], otherDeal: false });
});

test("a cleared table or other words are another deal", () => {
  assert.ok(align(after(photo(MIDGAME)), photo(".".repeat(25))).otherDeal);
  const others = WORDS.map((word) => word + word);
  assert.ok(align(after(photo(CENTRE, 0, WORDS)), photo(CENTRE, 0, others)).otherDeal);
});

test("no reading changes a covered tile", () => {
  for (const letter of ".BNA?") {
    const table = after(photo(MIDGAME), photo(letter + MIDGAME.slice(1)));
    assert.equal(shown(table), MIDGAME);
    assert.equal(table.tiles[0].doubt, letter === "?" ? null : parse(letter)[0]);
  }
});

test("a corrected colour is not asked about again for the same misread", () => {
  const table = merged(withState(after(photo(MIDGAME)), 0, "blue"), photo(MIDGAME), "again");
  assert.deepEqual([table.tiles[0].state, table.tiles[0].doubt], ["blue", null]);
});

test("a tile corrected to hidden stays so, until a photo has agreed and another covers it", () => {
  const corrected = withState(after(photo(MIDGAME)), 0, "hidden");
  const play = (...letters) =>
    letters.reduce((table, letter) => merged(table, photo(letter + MIDGAME.slice(1)), "next"), corrected)
      .tiles[0];
  assert.deepEqual([play("?", "R").state, play("?", "R").doubt], ["hidden", "red"]);
  assert.deepEqual([play(".", "R").state, play(".", "R").changed], ["red", true]);
});

test("highlights outlast a correction but not the next move", () => {
  const table = after(photo(CENTRE), photo(MIDGAME));
  assert.equal(withState(table, 0, "blue").tiles[1].changed, true);
  assert.equal(withState(table, 24, "blue").tiles[1].changed, false);
});

test("reading a photo again drops only what that photo added", () => {
  const table = withState(after(photo(CENTRE), photo(MIDGAME)), 24, "blue");
  assert.equal(shown(withoutPhoto(table)), "...../...../..R../...../....B");
});

test("with words on the table, a photo without words must say which seat it is from", () => {
  const table = after(photo(EMPTY, 0, WORDS));
  assert.deepEqual(align(table, photo(EMPTY, 2)).turns, [0, 2]);
});

test("late words find their cards on a turned grid, and leave typed ones", () => {
  const typed = withWords(after(photo(EMPTY)), ["MINE", ...Array(24).fill(null)]);
  const table = withWordsRead(turnedTable(typed, 1), photo(EMPTY, 0, WORDS));
  assert.deepEqual(wordsOf(table), turned(["MINE", ...WORDS.slice(1)], 1));
  assert.deepEqual(wordsOf(withoutPhoto(table)).filter(Boolean), ["MINE"]);
});

const KEY = "RRNBR/NBNNB/RRRRN/RBBNA/BNBBR";
const keyed = (board, turns, faces = false) =>
  withKey(after(photo(board)), turned(cellsOf(KEY), turns), faces);
const keyShown = (table) => notation(coloursOf(facing(table).cells));

test("covers turn the key, even with one of them misread", () => {
  for (const turns of [0, 1, 2, 3])
    for (const board of [MIDGAME, "B" + MIDGAME.slice(1)]) {
      assert.equal(keyShown(keyed(board, turns)), KEY);
      assert.equal(facing(keyed(board, turns)).settledBy, "covers");
    }
});

test("covers that suit several turns settle nothing, and Turn key goes round those", () => {
  // Three of the key's corners are red.
  let table = keyed("R" + EMPTY.slice(1), 0);
  const seen = new Set();
  for (let presses = 0; presses < 4; presses++, table = withKeyTurned(table, facing(table))) {
    assert.equal(facing(table).settledBy, null);
    seen.add(keyShown(table));
  }
  assert.deepEqual(
    [...seen].map((key) => key[0]),
    ["R", "R", "R"],
  );
});

test("a key that the player has settled is never turned behind their back", () => {
  const key = facing(keyed(MIDGAME, 1, true));
  assert.deepEqual([coloursOf(key.cells), key.turns, key.fits], [turned(parse(KEY), 1), [3], true]);
  assert.notEqual(key.clashes.length, 0);
});

test("the key turns with the grid, and outlasts reading the photo again", () => {
  assert.equal(keyShown(turnedTable(keyed(EMPTY, 0, true), 1)), notation(turned(parse(KEY), 1)));
  assert.equal(keyShown(withoutPhoto(keyed(EMPTY, 0, true))), KEY);
});

test("a clue counts down on right guesses and ends on a wrong one", () => {
  const heard = withClue(after(photo(CENTRE)), "SEA", 2);
  const left = (table, ...states) =>
    clueInPlay(states.reduce((now, state, i) => withState(now, i, state), table))?.left;
  assert.deepEqual([left(heard), left(heard, "red"), left(heard, "red", "red")], [2, 1, undefined]);
  assert.equal(left(heard, "bystander"), undefined);
  assert.equal(left({ ...heard, team: "blue" }), undefined);
  assert.equal(left(withClue(heard, "SEA", null), "red", "red"), null);
});
