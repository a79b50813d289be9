/** Starts the app, and shows the screen that the address names. */

import { App } from "./app.js";
import { connect } from "./backend/connect.js";
import { COLUMNS, ROWS } from "./engine/board.js";
import { button } from "./lib/controls.js";
import { fill, h, set } from "./lib/dom.js";
import { keepOffline } from "./offline.js";
import { SCREENS } from "./screens.js";
import { refreshDeck } from "./table/decks.js";

/** @import { Screen } from "./screens.js" */

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const nav = /** @type {HTMLElement} */ (document.querySelector("nav"));

/** @param {App} app */
function navigate(app) {
  const links = SCREENS.map(({ id, label }) => h("a", { href: `#${id}` }, label));
  fill(nav, ...links);
  /** @type {(() => void) | undefined} */
  let leave;
  let visits = 0;

  async function show() {
    const visit = ++visits;
    const { hash } = location;
    const screen =
      SCREENS.find(({ id, link }) => hash === `#${id}` || (link && hash.startsWith(link))) ?? SCREENS[0];
    links.forEach((link, i) => set(link, { "aria-current": SCREENS[i] === screen && "page" }));
    const module = await loadScreen(screen).catch(() => null);
    if (visit !== visits) return;
    leave?.();
    leave = undefined;
    if (!module) return showFailure("This screen could not be loaded. Check the connection.");
    const element = h("div");
    fill(main, element);
    leave = module.mount(element, app);
  }

  refreshDeck(app);
  addEventListener("hashchange", show);
  return show();
}

/** @param {Screen} screen */
async function loadScreen({ script, styles }) {
  const styled =
    styles &&
    !document.querySelector(`link[href="${styles}"]`) &&
    new Promise((done) =>
      document.head.append(h("link", { rel: "stylesheet", href: styles, onload: done, onerror: done })),
    );
  const [module] = await Promise.all([import(script), styled]);
  return module;
}

/** @param {string} message */
function showFailure(message) {
  fill(
    main,
    h(
      "div",
      { class: "note warn", role: "alert" },
      message,
      button("Reload", () => location.reload()),
    ),
  );
}

set(document.documentElement, { "--rows": ROWS, "--columns": COLUMNS });
connect()
  .then(
    (site) => navigate(new App(site)),
    (error) => showFailure(error.message),
  )
  .finally(keepOffline);
