/** Fair play: a random key, and its way to the second spymaster's phone. */

import { isCovered, starterOf } from "../engine/board.js";
import { boardOf } from "../game/game.js";
import { cellsOf, coloursOf, dealt, facing, isHeld } from "../game/key.js";
import { h, svg } from "../lib/dom.js";
import { openSheet, toast } from "../lib/overlays.js";

/** @import { App } from "../app.js" */
/** @import { Cell } from "../game/game.js" */

const LINK = "#key=";
/** Scanners need this many light modules round a code. */
const QUIET_ZONE = 4;

/** No other phone could open a link to this address. */
const isLoopback = () => /^(127\.[\d.]+|\[::1?\]|0\.0\.0\.0|(.+\.)?localhost)$/.test(location.hostname);

/** @param {App} app */
export async function dealKey(app) {
  const { key, qr } = await app.backend.deal(
    isLoopback() ? {} : { address: location.origin + location.pathname },
  );
  start(app, cellsOf(key), qr);
}

/** @param {App} app @param {Cell[]} cells @param {string[] | null} qr */
function start(app, cells, qr) {
  const cleared = boardOf(app.game).some(isCovered);
  app.change(dealt(app.game, cells, qr));
  if (cleared) toast("A fresh key starts a new game. Undo brings the old one back.");
}

/** @param {string[]} rows */
export function showCode(rows) {
  const modules = rows.flatMap((row, y) =>
    [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const side = rows.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  const how = isLoopback()
    ? "Their camera shows the key as coloured squares. For a link that opens it in the app, deal from the address that serve --lan prints."
    : "Their camera opens the key in this app.";
  return openSheet(
    "For the other spymaster",
    svg(
      "svg",
      { class: "spy-code", viewBox, role: "img", "aria-label": "QR code of the key" },
      svg("path", { d: modules.join("") }),
    ),
    h("p", {}, `${how} Sit side by side: the top row is the one farthest from you.`),
    h("p", { class: "muted" }, "Guessers with the app should choose No deck, under More."),
  );
}

/**
 * Takes the key from a link, and takes it out of the address. Returns what is wrong with it, or "".
 * @param {App} app
 */
export function takeLink(app) {
  const { hash } = location;
  if (!hash.startsWith(LINK)) return "";
  history.replaceState(null, "", "#spymaster");
  const letters = hash.slice(LINK.length).toUpperCase();
  const cells = cellsOf(letters);
  if (!starterOf(coloursOf(cells)))
    return "That link holds no whole key. Scan the code again. Your game is unchanged.";
  // Scanning the code a second time must not clear the game.
  if (!isHeld(facing(app.game), cells)) start(app, cells, null);
  return "";
}
