/** Requests that need the word model: waiting for it, its failures, and only the latest answer. */

import { ApiError, request } from "../lib/api.js";
import { button, note } from "../lib/controls.js";
import { fill, h, set } from "../lib/dom.js";
import { openWordList } from "../words/editor.js";

/** @import { App } from "../app.js" */

const POLL_MS = 700;
export const ENGLISH_ONLY = "Clues and guesses work in English only.";

let ready = false;

/**
 * `element` shows the wait, the failure or the answer's warnings.
 * @param {App} app
 */
export function createAsker(app) {
  const element = h("div", { class: "asker stack", "aria-live": "polite" });
  let current = new AbortController();

  function cancel() {
    current.abort();
    fill(element);
  }

  /** @param {string} text @param {number} [share] of the download */
  function wait(text, share) {
    const bar = share !== undefined && h("progress", { value: share, "aria-label": "Download" });
    if (element.textContent !== text) fill(element, h("p", { class: "muted" }, text), bar);
  }

  /** A slow download would outlast one request's patience, so it is watched from outside. @param {AbortSignal} signal */
  async function awaitModel(signal) {
    for (let first = true; !ready; first = false) {
      const status = await request("api/clues/model", first ? {} : undefined, signal);
      if (status.state === "failed") throw new ApiError("model_unavailable", status.message);
      ready = status.state === "ready";
      if (ready) return;
      wait(
        status.message,
        status.state === "downloading" ? status.fetched_bytes / status.total_bytes : undefined,
      );
      await new Promise((wake) => setTimeout(wake, POLL_MS));
    }
  }

  /**
   * @param {string} path
   * @param {object} body
   * @param {(reply: any) => unknown} use
   */
  async function ask(path, body, use) {
    cancel();
    const { signal } = (current = new AbortController());
    try {
      wait("Thinking…");
      await awaitModel(signal);
      wait("Thinking…");
      /** @type {{warnings: {code: string, message: string}[]}} */
      const reply = await request(path, body, signal);
      const fixWords = (/** @type {string} */ code) => code === "words_missing" && editWords();
      fill(element, ...reply.warnings.map(({ code, message }) => note("warn", message, fixWords(code))));
      use(reply);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (signal.aborted) return;
      const cure =
        error.code === "bad_words"
          ? editWords()
          : !error.code.startsWith("bad_") && button("Try again", () => ask(path, body, use));
      fill(element, set(note("warn", error.message, cure), { role: "alert" }));
    }
  }

  const editWords = () => button("Edit the words", () => openWordList(app));
  return { element, ask, cancel };
}
