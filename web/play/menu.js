/** The More sheet: what is needed seldom, and how to read the board. */

import { button, shape } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { openSheet } from "../lib/overlays.js";

/** @import { IconName } from "../lib/icons.js" */
/** @typedef {{icon: IconName, label: string, run: () => unknown}} Action */

const LEGEND = { red: "Red agent", blue: "Blue agent", bystander: "Bystander", assassin: "Assassin" };
const HELP = [
  "The box has only 40 key cards, so a few covered cards give the key away. Yes, this is cheating.",
  "Tap a tile to go through red, blue, bystander, assassin and hidden. Hold it to pick one directly.",
  "A percentage is the chance that a tile is yours. A black tag gives the assassin's chance, where it is 10% or more. The ring marks the best guess.",
  "Trust is the chance that the key is right, allowing for a wrong tile or a box with other keys.",
];

/** @param {Action[]} actions @param {string | false} footnote */
export function openMenu(actions, footnote) {
  const buttons = actions.map((action) =>
    button([icon(action.icon), action.label], () => (sheet.close(), action.run())),
  );
  const legend = Object.entries(LEGEND).map(([state, name]) =>
    h("li", { "data-state": state }, shape(state), name),
  );
  const sheet = openSheet(
    "Help and tools",
    h("ul", { class: "legend" }, ...legend),
    ...HELP.map((text) => h("p", { class: "muted" }, text)),
    footnote && h("p", { class: "muted" }, footnote),
    ...buttons,
  );
}
