// The page's side of watching, with the watcher's answers written out.
import assert from "node:assert/strict";
import test from "node:test";
import { WORDS, device, logOf, play, played, shown, tileAt } from "./js_tables.mjs";
import { fileOf, gameFrom } from "../web/game/file.js";
import { corrected, turnsOf, withPicker, withTurns } from "../web/game/log.js";
import { BLANK_GAME, coversOf, isUnsure, nextToClue, withEvents, wordsOf } from "../web/game/record.js";
import { parseClue } from "../web/rules/clue-text.js";
import { follow } from "../web/rules/turns.js";
import { createFollower } from "../web/watch/follower.js";
import { hasSurelyEnded } from "../web/watch/sure-end.js";

/** "A1 red blue?" is a red cover on A1, which blue may have picked. */
function cover(text, at = 0) {
  const [where, role, said] = text.split(" ");
  const side = said?.replace("?", "") ?? null;
  const guessed = { side, guess: side, unsure: text.endsWith("?"), batch: side ? null : "unseen" };
  const tile = tileAt(where);
  return { id: where, order: at, at, type: "cover", tile, role, watched: true, ...guessed };
}

const watched = (table, ...covers) =>
  withEvents(
    table,
    covers.map((text) => cover(text, 1000)),
  );
const unsure = (table) => coversOf(table).flatMap((pick) => (isUnsure(pick) ? pick.id : []));
const changes = (more) => ({
  ...{ edition: "classic", start: null, remove: [], covers: [], clues: [] },
  ...{ cards: WORDS.map((word) => ({ word })), ...more },
});

/** `see` answers one frame with these replies. A function among them runs while the frame is on its way. */
async function watching() {
  const app = await device().open();
  const [asked, replies] = [[], []];
  async function watch(request) {
    asked.push(request);
    if (typeof replies[0] === "function") replies.shift()();
    return { state: `after ${asked.length}`, online: false, ...replies.shift() };
  }
  const follower = createFollower(Object.assign(app, { backend: { watch } }), true, (all) => all);
  return { app, asked, see: (...given) => (replies.push(...given), follower.see({ at: 5 }, {})) };
}

test("Undo takes back one cover with the turns that it split anew, and leaves the words", async () => {
  const { app, see } = await watching();
  await see({ changes: changes({ covers: [cover("A1 red red", 1)] }) });
  await see({ changes: changes({ covers: [cover("A2 blue red?", 2)] }) });
  await see({ changes: changes({ covers: [cover("A3 blue blue", 3)] }) });
  await see({ changes: changes({ covers: [cover("A2 blue blue", 2)] }) });
  assert.deepEqual(logOf(app.table), ["red A1", "blue A2 A3"]);
  assert.equal(await app.undo(), "the cover on C");
  assert.deepEqual(logOf(app.table), ["red A1 A2"]);

  await see({ changes: changes({ cards: WORDS.map((word) => ({ word: word + word })) }) });
  assert.equal(await app.redo(), "the cover on C");
  await see({ changes: changes({ remove: ["A3"] }) });
  assert.equal(await app.undo(), "the uncovering of CC");
  while (await app.undo());
  assert.deepEqual([app.table.events, wordsOf(app.table)], [[], WORDS]);
});

test("an answer about a game that has been corrected since is dropped, with its state", async () => {
  const { app, asked, see } = await watching();
  await see({});
  await see(() => play(app, "A1 blue"), { changes: changes({ covers: [cover("A1 red red")] }) }, {});
  assert.equal(shown(app.table).slice(0, 5), "B....");
  assert.deepEqual(
    asked.map(({ state, game }) => [state, JSON.parse(game).events.length]),
    [
      [undefined, 0],
      ["after 1", 0],
      ["after 1", 1],
    ],
  );
});

test("the watcher is not told the key, and cannot change a game that has been reviewed", async () => {
  const { app, asked, see } = await watching();
  app.changeSecrets("", (game) => ({ ...game, key: { cells: Array(25).fill({ colour: "assassin" }) } }));
  await see({ changes: changes({ covers: [cover("A1 red red")] }) });
  assert.doesNotMatch(JSON.stringify(asked), /assassin/);
  app.close(app.table.id);
  await see({ changes: changes({ remove: ["A1"] }) });
  assert.deepEqual(logOf(app.table), ["red A1"]);
});

test("a new deal begins a game, but not again once that is undone", async () => {
  const { app, see } = await watching();
  await see({ changes: changes({ covers: [cover("A1 red red")] }) });
  const first = app.table.id;
  await see({ next_game: changes(), online: true });
  assert.deepEqual([app.table.id === first, app.table.events, app.table.dealt], [false, [], true]);
  assert.equal(await app.undo(), "the new game");
  assert.ok((await see({ next_game: changes() })).isHeldBack);
  assert.deepEqual([app.table.id, logOf(app.table)], [first, ["red A1"]]);
});

test("a rematch does not take the covers of the game that still lies there", async () => {
  const { app, see } = await watching();
  const ended = { changes: changes({ covers: [cover("A1 assassin red")] }) };
  await see(ended);
  app.newGame();
  for (const reply of [ended, {}, ended]) await see(reply);
  assert.deepEqual(app.table.events, []);
  await see({ changes: changes() });
  await see({ changes: changes({ covers: [cover("B1 red red")] }) });
  assert.deepEqual(logOf(app.table), ["red B1"]);
});

test("a guessed end moves either way, also past a clue that was added afterwards", () => {
  const miss = watched(BLANK_GAME, "A1 red red", "A2 blue red?", "A3 blue blue", "A4 red red?");
  assert.deepEqual(logOf(withPicker(miss, "A2", "blue")), ["red A1", "blue A2 A3", "red A4"]);
  assert.deepEqual(logOf(withPicker(miss, "A4", "blue")), ["red A1 A2", "blue A3 A4"]);
  const kept = withPicker(miss, "A2", "red");
  assert.deepEqual([logOf(kept), unsure(kept)], [logOf(miss), ["A4"]]);

  const turns = turnsOf(miss);
  const clued = withTurns(miss, corrected(turns, 1, "blue", parseClue("SKY 2"), turns[1].picks));
  assert.deepEqual([unsure(clued), clued.events.length], [["A2", "A4"], 5]);
  assert.deepEqual(logOf(withPicker(clued, "A2", "blue")), ["red A1", "blue SKY 2 A2 A3", "red A4"]);
  assert.equal(coversOf(clued)[2].guess, null);
});

test("a clue that is heard after a watched pick is the next turn's", () => {
  const picked = follow(watched(BLANK_GAME, "A1 red red"));
  assert.deepEqual([nextToClue(picked, "red"), nextToClue(picked, "red", 999)], ["blue", "red"]);
  const tapped = withEvents(BLANK_GAME, [{ type: "cover", tile: 0, role: "red", side: "red" }]);
  assert.equal(nextToClue(follow(tapped), "red"), "red");
  assert.deepEqual(logOf(played(tapped, "red: OCEAN 2")), ["red OCEAN 2 A1"]);
});

test("the game file keeps the times, the guesses and what has no order", () => {
  const file = fileOf(watched(BLANK_GAME, "B1 red", "B2 blue", "A1 red red", "A2 blue red?"));
  const told = file.turns.map(({ unordered, picks }) => [unordered, ...picks.map((p) => [p.at, p.unsure])]);
  assert.deepEqual(told, [
    [true, [1, false], [1, false]],
    [false, [1, false], [1, true]],
  ]);
  assert.deepEqual(fileOf(gameFrom(file, "again", 77)), file);
});

test("a review opens unasked only after an end that is no guess", () => {
  const ends = (table) => hasSurelyEnded({ table, play: follow(table) });
  const lost = watched(BLANK_GAME, "A1 assassin red?", "A2 bystander");
  const cards = lost.cards.with(0, { ...lost.cards[0], doubt: "hidden" });
  assert.deepEqual([BLANK_GAME, lost, { ...lost, cards }].map(ends), [false, true, false]);
  const duet = { ...BLANK_GAME, edition: "duet", turnLimit: 1 };
  const outOfTurns = (side) => watched(duet, `A1 bystander ${side}`, "A2 bystander partner");
  assert.deepEqual(["me", "me?"].map(outOfTurns).map(ends), [true, false]);
});

test("a clue's number in the board's language", () => {
  const [german, hungarian] = [{ words: ["WÜRFEL"] }, { words: ["HAJÓ"], language: "hu" }];
  assert.deepEqual(parseClue("SEGELN FÜR FUNF", german), { clue: "SEGELN", number: 5 });
  assert.deepEqual(parseClue("МОРЕ, БЕСКОНЕЧНОСТЬ"), { clue: "МОРЕ", number: "unlimited" });
  assert.deepEqual(parseClue("TENGER HAT", hungarian), { clue: "TENGER", number: 6 });
  assert.deepEqual(parseClue("TENGER DREI", hungarian), { clue: "TENGER DREI", number: null });
  assert.deepEqual(parseClue("TOP HAT", { words: ["RABBIT"] }), { clue: "TOP HAT", number: null });
  assert.deepEqual(parseClue("OCEAN"), { clue: "OCEAN", number: null });
});

test("a dictated clue", () => {
  const numbers = { "OCEAN TWO": 2, "OCEAN, FOR 3.": 3, "OCEAN TO": 2, "OCEAN. TOO.": 2, "OCEAN FOR": 4 };
  for (const [text, number] of Object.entries({ ...numbers, "OCEAN FOR WON": 1 }))
    assert.deepEqual(parseClue(text), { clue: "OCEAN", number });
});
