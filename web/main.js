/** Starts the app, and shows the screen that the address names. */

import { App } from "./app.js";
import { request } from "./lib/api.js";
import { button } from "./lib/controls.js";
import { fill, h, set } from "./lib/dom.js";
import { keepOffline } from "./offline.js";
// Every visit starts on the board, so it loads with the page.
import "./play/screen.js";
import { SCREENS } from "./screens.js";

/** @import { Screen } from "./screens.js" */

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const nav = /** @type {HTMLElement} */ (document.querySelector("nav"));

/** @param {App} app */
function navigate(app) {
  const screens = SCREENS.filter((screen) => app.hasServer || !screen.needsServer);
  const links = screens.map(({ id, label }) => h("a", { href: `#${id}` }, label));
  set(fill(nav, ...links), { hidden: links.length < 2 });
  /** @type {(() => void) | undefined} */
  let leave;
  let visits = 0;

  async function show() {
    const visit = ++visits;
    const screen = screens.find(({ id }) => `#${id}` === location.hash) ?? screens[0];
    links.forEach((link, i) => set(link, { "aria-current": screens[i] === screen && "page" }));
    const module = await loadScreen(screen).catch(() => null);
    if (visit !== visits) return;
    leave?.();
    leave = undefined;
    if (!module) return showFailure("This screen could not be loaded. Check the connection.");
    const element = h("div");
    fill(main, element);
    leave = module.mount(element, app);
  }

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

request("site.json")
  .then(
    (site) => navigate(new App(site)),
    (error) => showFailure(error.message),
  )
  .finally(keepOffline);
