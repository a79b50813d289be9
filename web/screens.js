/** The screens in the navigation. All load with the page, so that each still opens once the laptop has gone. */

/** @import { App } from "./app.js" */

import * as odds from "./odds/screen.js";
import * as play from "./play/screen.js";
import * as spymaster from "./spymaster/screen.js";

/**
 * @typedef {object} Screen
 * @property {string} id
 * @property {string} label
 * @property {(element: HTMLElement, app: App) => () => unknown} mount returns what to call on leaving
 * @property {string} [link] starts another address that opens it
 */

/** @type {Screen[]} */
export const SCREENS = [
  { id: "board", label: "Board", mount: play.mount },
  { id: "spymaster", label: "Spymaster", mount: spymaster.mount, link: "#key=" },
  { id: "odds", label: "Odds", mount: odds.mount },
];
