/** The Spymaster screen: getting a key, and keeping it out of sight. While hidden, none of it is in the page. */

import { turned } from "../engine/board.js";
import { cellsOf, facing, isHeld, withKey } from "../game/key.js";
import { button, note, tool } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { acceptDrops, photoButtons } from "../photo/inputs.js";
import { createIntake } from "../table/intake.js";
import { clearTable, openMenu, tableActions } from "../table/menu.js";
import { coverCard, welcomeCards } from "./cards.js";
import { dealKey, showCode, takeLink } from "./deal.js";
import { keyEditor } from "./editor.js";
import { createTable } from "./table.js";

/** @import { App } from "../app.js" */
/** @import { KeyCard } from "../photo/scan.js" */
/** @import { Action } from "../table/menu.js" */

const HELP = [
  "Tap a card when it is covered, and again to uncover it. Hold it to set its colour or correct its word.",
  "The key stays on this device and never shows on the Board screen. It hides itself whenever you leave.",
];

/** Built once and kept, as the guesser's is. @type {ReturnType<typeof build>} */
let screen;

/** @param {HTMLElement} element @param {App} app */
export function mount(element, app) {
  screen ??= build(app);
  element.append(screen.element);
  screen.complain(takeLink(app));
  screen.hide();
  return screen.hide;
}

/** @param {App} app */
function build(app) {
  let shown = false;
  let shownAtSnap = false;
  /** @type {HTMLElement | null} */
  let editor = null;
  /** @type {HTMLDialogElement | undefined} */
  let code;

  const intake = createIntake(app, () => {}, takeKeyCard);
  const news = h("div", { class: "spy-news" }, ...intake.elements);
  const problem = h("div", { class: "intake", role: "alert" });
  const body = h("div");
  const table = createTable(app, () => edit(true));
  const undo = tool("undo", "Undo", () => app.undo());
  const hider = tool("hide", "Hide", () => (hide(), reveal.focus()));
  const reveal = button([icon("show"), "Show the key"], () => (show(), hider.focus()), "primary");
  const cover = coverCard(reveal);
  const welcome = welcomeCards(app, () => edit(false), deal);

  /** @param {string} message */
  const complain = (message) => void fill(problem, message && note("warn", message));

  function show() {
    shown = true;
    draw();
  }

  function hide() {
    shown = false;
    code?.close();
    draw();
  }

  /** Opening the camera hides the key, and whoever took the photo expects it back. @param {File} file */
  function take(file) {
    shown ||= !facing(app.game) || shownAtSnap;
    editor = null;
    complain("");
    draw();
    intake.take(file);
  }

  /** A spare key card beside the board must not replace the key unasked. @param {KeyCard} card @param {number | null} turns */
  function takeKeyCard({ layout, doubtful }, turns) {
    const cells = turned(cellsOf(layout, doubtful), turns ?? 0);
    const use = () => app.change({ ...withKey(app.game, cells, false), dealt: false, qr: null });
    const key = facing(app.game);
    if (!key || turns === null) return void use();
    return !doubtful.length && !isHeld(key, cells) && button("Use that key", use);
  }

  /** @param {boolean} correcting */
  function edit(correcting) {
    const key = correcting ? facing(app.game) : null;
    editor = keyEditor(key && key.cells, (cells) => {
      editor = null;
      if (!cells) return draw();
      const dealt = key && isHeld(key, cells) ? {} : { dealt: false, qr: null };
      return app.change({ ...withKey(app.game, cells, key?.settledBy === "player"), ...dealt });
    });
    show();
    scrollTo(0, 0);
  }

  async function deal() {
    complain("");
    try {
      await dealKey(app);
    } catch (error) {
      return complain(/** @type {Error} */ (error).message);
    }
    editor = null;
    if (element.isConnected && !document.hidden) show();
    else hide();
    return openCode();
  }

  function openCode() {
    if (shown && app.game.qr) code = showCode(app.game.qr);
  }

  function showMenu() {
    const open = shown && facing(app.game);
    /** @type {(Action | false | null)[]} */
    const actions = [
      open && { icon: "edit", label: "Correct the key", run: () => edit(true) },
      open && app.game.qr && { icon: "code", label: "Show the QR code", run: openCode },
      app.backend.can.dealing && { icon: "deal", label: "Deal a fresh key", run: deal },
      ...tableActions(app),
      { icon: "plus", label: "New game", run: () => (intake.cancel(), (editor = null), clearTable(app)) },
    ];
    openMenu(
      actions.flatMap((action) => action || []),
      HELP,
    );
  }

  function draw() {
    const key = facing(app.game);
    const secret = Boolean(key || editor);
    const wanted = !secret ? welcome : shown ? (editor ?? table.element) : cover;
    if (key && wanted === table.element) table.draw(key);
    if (body.firstChild !== wanted) fill(body, wanted);
    // Under the key, news never moves a tile.
    const newsPlace = wanted === table.element ? table.news : top;
    if (news.parentNode !== newsPlace) newsPlace.append(news);
    hider.disabled = !(secret && shown);
    undo.disabled = !app.canUndo || Boolean(editor);
  }

  const photo = app.backend.can.photos ? photoButtons(take, "the key card or the table") : [];
  for (const label of photo) label.addEventListener("click", () => (shownAtSnap = shown));
  const top = h("div", { class: "spy-news" }, problem);
  const dock = h("div", { class: "dock" }, undo, hider, ...photo, tool("more", "More", showMenu));
  const element = h("div", { class: "spy" }, h("h2", { class: "spoken" }, "Spymaster"), top, body, dock);
  if (app.backend.can.photos) acceptDrops((file) => element.isConnected && take(file));
  document.addEventListener("visibilitychange", () => document.hidden && hide());
  app.subscribe(draw);
  return { element, hide, complain };
}
