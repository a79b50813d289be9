/** A board at a glance. */

import { isCovered } from "../engine/board.js";
import { shape } from "../lib/controls.js";
import { h } from "../lib/dom.js";

/** @import { State } from "../engine/board.js" */

/** @param {{state: State, changed?: boolean}[]} tiles */
export const miniature = (tiles) =>
  h(
    "span",
    { class: "miniature" },
    ...tiles.map(({ state, changed }) =>
      h("span", { "data-state": state, "data-new": changed }, isCovered(state) && shape(state)),
    ),
  );
