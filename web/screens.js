/** The screens in the navigation. Each script offers `mount(element, app)`, and is loaded on first use. */

/** @typedef {{id: string, label: string, script: string, styles?: string, needsServer?: boolean}} Screen */

/** @type {Screen[]} */
export const SCREENS = [
  { id: "board", label: "Board", script: "./play/screen.js" },
  { id: "odds", label: "Odds", script: "./odds/screen.js", styles: "odds/screen.css" },
];
