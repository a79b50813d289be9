// Undo, new games, two tabs, full storage, backups and old stores. test_js_game.py runs these.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { EMPTY, KEY, MIDGAME, OTHER_KEY, catchUp, device, logOf, play, played, shown } from "./js_tables.mjs";
import { addGames, backedUp, restored } from "../web/game/backup.js";
import { fileOf } from "../web/game/file.js";
import { cellsOf, facing, layoutOf, withKey } from "../web/game/key.js";
import { withWinner } from "../web/game/log.js";
import { oldStores } from "../web/game/migration.js";
import { wordsOf } from "../web/game/record.js";
import { asShown } from "../web/game/session.js";
import { parse, turned } from "../web/rules/board.js";
import { follow } from "../web/rules/turns.js";

const keyOf = ({ secrets }) => secrets.key && layoutOf(facing(secrets).cells);
const useKey = (session, key, traits) =>
  session.changeSecrets("the key", (game) => withKey(game, cellsOf(key), { faces: true, ...traits }));
const allGames = async (session) => (await session.shelf.latest(Infinity)).games;

function on(session, screen) {
  session.screen = screen;
  return session;
}

test("Undo takes back the last thing done on this screen, whatever it was, and names it", async () => {
  const session = await device().open();
  play(session, "A1 red", "red: OCEAN 2");
  play(on(session, "spymaster"), "A2 red");
  assert.equal(await on(session, "board").undo(), "red: OCEAN 2");
  assert.deepEqual(logOf(session.table), ["? A1", "? A2"]);
  assert.equal(await session.redo(), "red: OCEAN 2");
  assert.deepEqual(logOf(session.table), ["? A1", "red OCEAN 2 A2"]);
});

test("a cover that the spymaster took back never returns on the Board", async () => {
  const session = await device().open();
  play(on(session, "spymaster"), "D5 assassin");
  await session.undo();
  play(session, "A4 blue", "A4 hidden");
  on(session, "board");
  assert.deepEqual(
    [await session.undo(), await session.redo(), shown(session.table)],
    [undefined, undefined, EMPTY],
  );
});

test("the covers and the key turn with the grid, and back with Undo", async () => {
  const session = await device().open();
  useKey(on(session, "spymaster"), KEY);
  play(on(session, "board"), "A1 red");
  session.change("turn", (table) => ({ ...table, turned: 1 }));
  play(on(session, "spymaster"), "A1 blue");
  assert.deepEqual(
    [keyOf(session), shown(session.table).slice(0, 5)],
    [layoutOf(turned(cellsOf(KEY), 1)), "B...R"],
  );
  await on(session, "board").undo();
  assert.deepEqual([keyOf(session), shown(session.table)], [KEY, "R..../...../...../...../B...."]);
});

test("a new game keeps the seats, puts a played key away and carries one that was not played", async () => {
  const session = await device().open();
  const seats = { clues_for: ["blue"], guesses_for: [], strength: "regular" };
  session.change("seats", (table) => ({ ...table, seats }));
  useKey(session, KEY, { dealt: true });
  session.newGame();
  session.newGame();
  assert.deepEqual([keyOf(session), session.table.dealt, session.table.seats], [KEY, true, seats]);
  play(session, "A1 red");
  session.newGame();
  assert.deepEqual([keyOf(session), session.table.dealt], [null, false]);
  await session.undo();
  assert.deepEqual([keyOf(session), shown(session.table)[0]], [KEY, "R"]);
});

test("once a review has shown the key, nothing leads back into that game", async () => {
  const session = await device().open();
  play(session, "A1 red");
  const { id } = session.table;
  session.newGame();
  on(session, "games").change("", (table) => withWinner(table, "red"), { id });
  session.close(id);
  session.change("", (table) => withWinner(table, null), { id });
  assert.equal(await on(session, "board").undo(), undefined);
  assert.ok(follow(session.shelf.games.get(id)).isOver);
});

test("a correction leaves a game on its own day", async () => {
  const session = await device().open();
  const cover = { id: "old", order: 1, at: 5, type: "cover", tile: 0, role: "red" };
  session.change("", (table) => ({ ...table, begun: 1, events: [cover] }));
  session.change("", (table) => withWinner({ ...table, team: "blue" }, "red"));
  play(session, "A1 blue");
  assert.equal(session.table.at, 5);
});

test("two tabs lose no move, and a pick stays with the clue that its tab showed", async () => {
  const { open } = device();
  const one = await open();
  play(one, "red: OCEAN 2", "A1 red");
  await catchUp(one);
  const two = await open();
  play(one, "blue: MUSIC 1", "A4 blue");
  await catchUp(one);
  play(two, "A2 red");
  await catchUp(two);
  await catchUp(one);
  for (const tab of [one, two]) assert.deepEqual(logOf(tab.table), ["red OCEAN 2 A1 A2", "blue MUSIC 1 A4"]);
});

test("a tile that two tabs covered at once is still corrected in one go", async () => {
  const { open } = device();
  const tabs = [await open(), await open()];
  for (const tab of tabs) play(tab, "A1 red");
  for (const tab of [...tabs, ...tabs]) await catchUp(tab);
  assert.equal(tabs[0].table.events.length, 2);
  assert.deepEqual(
    ["A1 blue", "A1 hidden"].map((move) => shown(played(tabs[0].table, move))[0]),
    ["B", "."],
  );
});

test("a tab that missed a deletion does not bring the game back", async () => {
  const { open } = device();
  const one = await open();
  play(one, "A1 red");
  await catchUp(one);
  const [two, { id }] = [await open(), one.table];
  one.remove(id);
  await catchUp(one);
  play(two, "A2 red");
  await catchUp(two);
  assert.ok((await allGames(two)).every((game) => game.id !== id));
  assert.equal(shown(two.table), EMPTY);
});

test("moves outlast a full database, and with no room at all the page knows until there is some", async () => {
  const { database, storage, open } = device();
  const session = await open();
  database.isFull = true;
  play(session, "A1 red");
  await catchUp(session);
  assert.deepEqual([session.shelf.isSafe, shown((await open()).table)[0]], [true, "R"]);
  storage.limits.isFull = true;
  play(session, "A2 blue");
  await catchUp(session);
  assert.deepEqual([session.shelf.isSafe, shown(session.table).slice(0, 2)], [false, "RB"]);
  database.isFull = false;
  await catchUp(session);
  assert.deepEqual([session.shelf.isSafe, shown((await open()).table).slice(0, 2)], [true, "RB"]);
});

test("a game that cannot be read is never overwritten, and hides no other", async () => {
  const { database, open } = device();
  const session = await open();
  play(session, "A1 red");
  await catchUp(session);
  const later = ["a", "b", "c", "d"].map((id) => ({ version: 4, id, at: 9e15, opened: 9e15 }));
  for (const game of later) database.games.set(game.id, game);
  const again = await open();
  play(again, "A2 red");
  assert.deepEqual((await again.shelf.latest(Infinity)).unreadable, later);
  assert.ok((await allGames(again)).some((game) => shown(game)[0] === "R"));
});

test("opening reads as few games from 500 as from 30", async () => {
  const reads = [];
  for (const count of [30, 500]) {
    const { database, open } = device();
    const first = await open();
    for (let at = 0; at < count; at++) database.games.set(`${at}`, { ...first.secrets, id: `${at}`, at });
    database.reads = 0;
    await (await open()).shelf.latest(30);
    reads.push(database.reads);
  }
  assert.equal(reads[1], reads[0]);
});

test("a backup moves every game, twice changes nothing, and overwrites no move", async () => {
  const source = await device().open();
  play(source, "red: OCEAN 2", "D5 assassin");
  source.newGame();
  useKey(source, OTHER_KEY);
  play(source, "A1 red");
  const file = JSON.parse(JSON.stringify(backedUp(await allGames(source))));
  assert.deepEqual(
    file.map(({ format }) => format),
    ["keyspotter-game", "keyspotter-game"],
  );
  const target = await device().open();
  const restore = () =>
    addGames(
      target,
      file.map((entry) => restored(entry, 0)),
    );
  assert.deepEqual([await restore(), await restore()], [2, 0]);
  assert.deepEqual([keyOf(target), shown(target.table)[0]], [OTHER_KEY, "R"]);
  play(target, "A2 bystander");
  await restore();
  assert.equal(shown(target.table).slice(0, 2), "RN");
  for (const entry of [
    {},
    { ...file[0], kept: { ...file[0].kept, cards: [] } },
    { ...file[0], kept: null, version: 2 },
  ])
    assert.throws(() => restored(entry, 0));
});

const released = (path) => JSON.parse(readFileSync(new URL(`released/${path}.json`, import.meta.url)));

async function opened(stores) {
  const { storage, open } = device();
  Object.assign(storage, stores);
  const session = await open();
  for (const { migrated } of oldStores(storage)) {
    await session.shelf.write(migrated.games.map((fresh) => ({ id: fresh.id, fresh })));
    for (const [screen, steps] of Object.entries(migrated.steps ?? {})) session.history.set(screen, steps);
  }
  return session;
}

test("the evening of 10c9432 opens whole: four games, the key and the undo history", async () => {
  const session = await opened(released("10c9432/storage-evening"));
  assert.deepEqual([shown(session.table), keyOf(session)], ["RR..R" + MIDGAME.slice(5), KEY]);
  assert.deepEqual([logOf(session.table).at(-1), wordsOf(session.table)[4]], ["red MUSIC 2 A5", "DRUM"]);
  const games = (await allGames(session)).filter(({ events }) => events.length).map(asShown);
  const [duet, classic, , lost] = games;
  assert.deepEqual(
    [games.length, follow(lost).winner, logOf(lost)[1].slice(0, 10)],
    [4, "blue", "red BIRD 1"],
  );
  for (const [game, name] of [
    [duet, "duet"],
    [classic, "classic"],
  ]) {
    const file = released(`10c9432/game-${name}`);
    assert.deepEqual(fileOf(game), { winner: null, language: null, other_key: null, turn_limit: null, ...file, start: fileOf(game).start, no_agents: [] });
  }
  const boards = [];
  while (await session.undo()) boards.push(shown(session.table));
  assert.deepEqual(
    [boards.length, boards[0], boards[1], boards[2], boards[5]],
    [6, MIDGAME, EMPTY, shown(lost), EMPTY],
  );
  while (await session.redo());
  assert.equal(shown(session.table), "RR..R" + MIDGAME.slice(5));
});

test("the saved games of e5326bc open with their covers, words, clue, key and history", async () => {
  const guesser = await opened(released("e5326bc/storage-guesser"));
  assert.deepEqual(
    [shown(guesser.table), logOf(guesser.table).at(-1)],
    ["RR..R" + MIDGAME.slice(5), "red BIRD"],
  );
  assert.equal(wordsOf(guesser.table)[2], "MIRROR");
  await guesser.undo();
  assert.equal(shown(guesser.table), MIDGAME);
  const spymaster = await opened(released("e5326bc/storage-spymaster"));
  assert.deepEqual([keyOf(spymaster), spymaster.table.dealt, spymaster.undoable], [KEY, true, undefined]);
});

test("an old game keeps its turn of the grid, its spare key and the spymaster's steps apart", async () => {
  const saved = JSON.parse(released("10c9432/storage-evening")["keyspotter.game"]);
  const last = saved.history.steps.at(-1);
  saved.history.steps.push({ ...last, turned: 1, tiles: turned(last.tiles, 1) });
  Object.assign(saved.history, { at: 7, secret: 1 });
  saved.keys.unshift({ ...saved.keys[0], cells: cellsOf(OTHER_KEY), away: true });
  const session = on(await opened({ "keyspotter.game": JSON.stringify(saved) }), "spymaster");
  assert.deepEqual(follow(session.table).board, turned(parse("RR..R" + MIDGAME.slice(5)), 1));
  assert.deepEqual(facing(session.secrets).clashes, []);
  await session.undo();
  await session.undo();
  assert.deepEqual([shown(session.table), keyOf(session)], ["RR..R" + MIDGAME.slice(5), OTHER_KEY]);
});

test("an old store that cannot be read is left where it is", () => {
  for (const text of ["{", '{"version": 9}', '{"version": 2, "history": {"steps": []}}', "null"]) {
    const { storage } = device();
    Object.assign(storage, { "keyspotter.game": text, "keyspotter.games": text });
    assert.deepEqual(
      oldStores(storage).map(({ migrated }) => migrated),
      [null, null],
    );
  }
});
