/** Answers the page's calls with the project's Python, fetching what each needs. */

import { BackendError } from "../backend/backend.js";
import { megabytes } from "../rules/wording.js";
import { Packs, nameOf } from "./packs.js";
import { openPhoto } from "./photo.js";
import { Python } from "./python.js";

/** @import { Progress } from "../backend/backend.js" */
/** @import { Job, Question } from "../backend/messages.js" */
/** @import { Pack } from "./packs.js" */
/**
 * @typedef {object} Caller
 * @property {(progress: Progress | null) => unknown} tell
 * @property {(question: Question) => Promise<boolean>} mayDownload
 * @property {AbortSignal} signal
 */

/** Photos do not each wait for word lists that could not be had a moment ago. */
const LISTS_RETRY_MS = 30_000;
const STARTING = { message: "Starting the reader…" };
const WITHOUT_LISTS = {
  code: "words_without_lists",
  message:
    "Only the English word list is on this device, so unclear words in other languages are left blank.",
};

export class Core {
  /** @type {Promise<Packs> | null} */
  #packs = null;
  /** @type {Promise<{python: Python, calls: any}> | null} */
  #starting = null;
  #isReady = false;
  #listsFailedAt = -Infinity;
  /** The calls that have used the word model before. @type {Set<string>} */
  #warm = new Set();

  /** Loads the reader, once. A failure is forgotten, so that the next call tries again. @param {Caller} caller */
  async ready(caller) {
    if (this.#isReady) return this.#started(caller);
    try {
      if (!this.#starting) await this.#download("reader", caller);
      caller.signal.throwIfAborted();
      caller.tell(STARTING);
      return await this.#started(caller);
    } finally {
      caller.tell(null);
    }
  }

  /** Downloads everything, for use offline. @param {Caller} caller */
  async keepAll(caller) {
    await (await this.#openPacks()).keepAll(caller.tell, caller.signal);
    this.#listsFailedAt = -Infinity;
  }

  async storage() {
    const packs = await this.#openPacks();
    await packs.check();
    const [lacking, readerLacking] = await Promise.all([
      packs.lacking(packs.names),
      packs.lacking(["reader"]),
    ]);
    return { lacking, hasReader: !readerLacking, keeps: packs.store.keeps };
  }

  /** @param {Caller} caller */
  async heapBytes(caller) {
    return (await this.ready(caller)).python.heapBytes;
  }

  /** @param {string} name one of calls.py's @param {Job} job @param {Caller} caller */
  async answer(name, { photo: file, fields, decks, usesModel }, caller) {
    // First, so that a file that cannot be opened is refused before any download.
    const photo = file ? await openPhoto(file) : null;
    try {
      const [{ python, calls }, packs] = [await this.ready(caller), await this.#openPacks()];
      let lackedLists = false;
      /** @param {string} path */
      const mayFetch = (path) => {
        const pack = packs.holding(path);
        const isOut = pack === "lists" && performance.now() < this.#listsFailedAt + LISTS_RETRY_MS;
        lackedLists ||= isOut;
        return Boolean(pack) && !isOut;
      };
      for (;;) {
        if (usesModel && !this.#warm.has(name))
          caller.tell({ message: "Getting the clue model ready. This takes a while the first time." });
        // A cancellation that arrived during the last computation is still in the queue.
        await new Promise((wake) => setTimeout(wake));
        caller.signal.throwIfAborted();
        Object.assign(python, { photo, mayFetch });
        const reply = await python.parse(calls.answer(name, JSON.stringify(fields), JSON.stringify(decks)));
        if (reply.error) throw new BackendError(reply.error.code, reply.error.message);
        if (reply.fetch) await this.#bring(/** @type {Pack} */ (packs.holding(reply.fetch)), python, caller);
        else {
          if (usesModel) this.#warm.add(name);
          if (lackedLists) reply.result.warnings.push(WITHOUT_LISTS);
          return reply;
        }
      }
    } finally {
      photo?.close();
    }
  }

  #openPacks() {
    return (this.#packs ??= new Packs()
      .open()
      .catch((error) => ((this.#packs = null), Promise.reject(error))));
  }

  /** @param {Caller} caller */
  #started(caller) {
    this.#starting ??= this.#start(caller).catch((error) => {
      this.#starting = null;
      throw error;
    });
    return this.#starting;
  }

  /** @param {Caller} caller */
  async #start(caller) {
    const files = await (await this.#openPacks()).read("reader", caller.tell);
    caller.tell(STARTING);
    const python = await new Python().start(files);
    const calls = python.pyodide.pyimport("keyspotter.phone.calls");
    calls.get_ready();
    this.#isReady = true;
    return { python, calls };
  }

  /** Words can be read without their lists, so a failure to get those is not the call's. */
  async #bring(/** @type {Pack} */ pack, /** @type {Python} */ python, /** @type {Caller} */ caller) {
    try {
      await this.#download(pack, caller);
      await python.add(await (await this.#openPacks()).read(pack, caller.tell));
    } catch (error) {
      if (pack !== "lists" || !(error instanceof BackendError)) throw error;
      this.#listsFailedAt = performance.now();
    }
    caller.tell(null);
  }

  /** @param {Pack} pack @param {Caller} caller */
  async #download(pack, caller) {
    const packs = await this.#openPacks();
    const bytes = await packs.lacking([pack]);
    if (!bytes) return;
    const need = `This needs ${nameOf(pack)}, a download of ${megabytes(bytes)}.`;
    if (!(await caller.mayDownload({ pack, need }))) throw new BackendError("save_data", need);
    await packs.download(pack, caller.tell);
  }
}
