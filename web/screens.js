/** The screens in the navigation. Each script offers `mount(element, app)`, and is loaded on first use. */

/** @typedef {{id: string, label: string, script: string, styles?: string, link?: string}} Screen `link` starts another address that opens it */

/** @type {Screen[]} */
export const SCREENS = [
  { id: "board", label: "Board", script: "./play/screen.js" },
  {
    id: "spymaster",
    label: "Spymaster",
    script: "./spymaster/screen.js",
    styles: "spymaster/screen.css",
    link: "#key=",
  },
  { id: "odds", label: "Odds", script: "./odds/screen.js", styles: "odds/screen.css" },
];
