/** Sheets and toasts. Their look is in styles/overlays.css. */

import { button } from "./controls.js";
import { fill, h, set } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Child } from "./dom.js" */

const TOAST_MS = 7000;

/**
 * A modal panel at the bottom of the screen. Escape, Back, its button or a tap outside closes it.
 * @param {string} title
 * @param {...Child} children
 */
export function openSheet(title, ...children) {
  const close = set(
    button(icon("close"), () => sheet.close(), "quiet"),
    { "aria-label": "Close" },
  );
  const body = h(
    "div",
    { class: "stack" },
    h("div", { class: "sheet-title" }, h("h2", {}, title), close),
    ...children,
  );
  /** @type {HTMLDialogElement} */
  const sheet = h("dialog", { class: "sheet", "aria-label": title }, body);
  /** @type {EventTarget | null} */
  let pressed = null;
  sheet.addEventListener("pointerdown", (event) => (pressed = event.target));
  sheet.addEventListener(
    "click",
    (event) => {
      // The finger whose long press opened the sheet must not choose something as it lifts.
      if (event.detail && !pressed) event.stopPropagation();
      else if (event.target === sheet && pressed === sheet) sheet.close();
    },
    { capture: true },
  );
  sheet.addEventListener("close", () => sheet.remove());
  document.body.append(sheet);
  sheet.showModal();
  return sheet;
}

export const sheetIsOpen = () => Boolean(document.querySelector("dialog[open]"));

const toasts = document.body.appendChild(
  h("aside", { class: "toasts", "aria-label": "News", "aria-live": "polite" }),
);

/**
 * A passing message above the dock. Returns the function that takes it away early.
 * @param {string} text
 * @param {{label: string, run: () => unknown}} [action]
 */
export function toast(text, action) {
  const element = h("div", { class: "toast" }, h("span", {}, text));
  const dismiss = () => element.remove();
  if (action) element.append(button(action.label, () => (dismiss(), action.run()), "quiet"));
  fill(toasts, element);
  setTimeout(dismiss, TOAST_MS);
  return dismiss;
}
