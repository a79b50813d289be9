/** Reads a photo's words in a second request, so that the key never waits for them. */

import { findPhoto } from "../game/album.js";
import { withWordsRead, wordless } from "../game/words.js";
import { button, note } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { scanPhoto } from "../photo/scan.js";
import { openWordList } from "./editor.js";

/** @import { App } from "../app.js" */
/** @import { Point } from "../engine/geometry.js" */

/** @param {App} app */
export function createWordReader(app) {
  const element = h("div", { class: "intake", "aria-live": "polite" });
  let asked = app.game.photo;
  app.subscribe((game) => (game.photo !== asked || !wordless(game).length) && fill(element));

  /**
   * @param {Blob} [upload] by default, the game's photo
   * @param {Point[]} [corners]
   */
  async function read(upload, corners) {
    const photo = (asked = app.game.photo);
    if (!photo || !wordless(app.game).length) return;
    fill(element, h("p", { class: "muted" }, "Reading the words…"));
    const typeIn = button("Type them in", () => openWordList(app));
    let trouble = null;
    try {
      const picture = upload ?? (await findPhoto(photo));
      const scan = picture && (await scanPhoto(app.backend, picture, { corners, words: true }));
      app.amend((game) => (game.photo === photo ? withWordsRead(game, scan?.tiles ?? []) : game));
      const unread = scan?.warnings.filter(({ code }) => /^(words_|language_model)/.test(code)) ?? [];
      if (unread.length) trouble = note("", unread.map(({ message }) => message).join(" "), typeIn);
    } catch (error) {
      const retry = button("Read them again", () => read(upload, corners));
      trouble = note("", `The words were not read. ${/** @type {Error} */ (error).message}`, retry, typeIn);
    }
    if (app.game.photo === photo) fill(element, trouble);
  }

  return { element, read };
}
