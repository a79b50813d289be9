/** The runtimes and models, from the device or else from the host. publishing/packs.py writes them. */

import "../store.js";
import { BackendError, downloading } from "../backend/backend.js";

/** @import { Progress } from "../backend/backend.js" */
/** @typedef {string} Pack "reader", "lists", "clues", or the name of a language */
/** @typedef {Item & {size: number}} Piece */
/** @typedef {Map<string, Uint8Array<ArrayBuffer>>} Files */
/** @typedef {(progress: Progress) => unknown} Tell */
/** @typedef {{bytes: Promise<ArrayBuffer>, arrived: number, stop: AbortController}} Transfer */

const ROOT = new URL("../", import.meta.url).href;
const FORMAT_VERSION = 1;
const AT_ONCE = 4;

/** @type {Record<Pack, string | undefined>} */
const NAMES = { reader: "the reader", lists: "the word lists", clues: "the clue model" };

/** @param {Pack} pack */
export const nameOf = (pack) => NAMES[pack] ?? `the ${pack} dictionary`;

export class Packs {
  store = new FileStore(ROOT);
  /** @type {Partial<Record<Pack, Record<string, Piece[]>>>} */
  #listing = {};
  /**
   * Pieces on their way, and those that storage has no room for, so that none is downloaded twice.
   * @type {Map<Piece, Transfer>}
   */
  #transfers = new Map();
  /** The downloads that callers are waiting for. @type {Set<{pieces: Piece[], tell: () => unknown}>} */
  #downloads = new Set();
  /** Pieces whose hash has been checked on this visit. @type {Set<Piece>} */
  #checked = new Set();

  async open() {
    try {
      const response = await fetch(`${ROOT}core.json`);
      if (!response.ok) throw FileStore.refusal(response);
      const { version, packs } = await response.json();
      if (version !== FORMAT_VERSION) throw Object.assign(new Error(), { name: "Outdated" });
      this.#listing = packs;
    } catch (error) {
      throw failure(nameOf("reader"), /** @type {Error} */ (error));
    }
    return this;
  }

  get names() {
    return /** @type {Pack[]} */ (Object.keys(this.#listing));
  }

  /** @param {string} file */
  holding(file) {
    return this.names.find((pack) => this.#listing[pack]?.[file]);
  }

  /** The bytes still to download. @param {Pack[]} packs */
  async lacking(packs) {
    return sizeOf(await this.#notKept(packs));
  }

  /** Drops the pieces that are damaged, so that they count as lacking. */
  async check() {
    const kept = await this.store.names();
    for (const piece of this.#pieces(this.names))
      if (kept.has(piece.hash) && !this.#checked.has(piece)) await this.#find(piece);
  }

  /** Gets what the device lacks of a pack. Without room, it is held until it is read. @param {Pack} pack @param {Tell} tell */
  async download(pack, tell) {
    await this.#download([pack], await this.#notKept([pack]), tell);
  }

  /** Puts every pack on the device. @param {Tell} tell @param {AbortSignal} signal */
  async keepAll(tell, signal) {
    const missing = await this.#notKept(this.names);
    this.store.keeps = true;
    await this.#download(this.names, missing, tell, signal, (piece) => {
      this.#transfers.delete(piece);
      if (!this.store.keeps) throw new BackendError("storage_full", "There is no room.");
    });
  }

  /**
   * A pack's files. It downloads what the device lacks or has damaged.
   * @param {Pack} pack @param {Tell} tell
   * @returns {Promise<Files>}
   */
  async read(pack, tell) {
    /** @type {Map<Piece, ArrayBuffer | undefined>} */
    const found = new Map();
    const pieces = this.#pieces([pack]);
    await Promise.all(pieces.map(async (piece) => found.set(piece, await this.#find(piece))));
    const missing = pieces.filter((piece) => !found.get(piece));
    await this.#download([pack], missing, tell, undefined, (piece, bytes) => found.set(piece, bytes));
    // These are about to be in use, and a phone has no memory for a second copy.
    for (const piece of pieces) this.#transfers.delete(piece);
    const files = Object.entries(this.#listing[pack] ?? {});
    return new Map(files.map(([name, parts]) => [name, joined(parts.map((piece) => found.get(piece)))]));
  }

  /** @param {Pack[]} packs */
  #pieces(packs) {
    return packs.flatMap((pack) => Object.values(this.#listing[pack] ?? {}).flat());
  }

  /** @param {Pack[]} packs */
  async #notKept(packs) {
    const kept = await this.store.names();
    return this.#pieces(packs).filter(({ hash }) => !kept.has(hash));
  }

  /** @param {Piece} piece */
  async #find(piece) {
    const bytes = (await this.store.find(piece))?.bytes;
    this.#checked.add(piece);
    return bytes;
  }

  /**
   * Callers that want the same piece share its transfer, and each is told of its own total.
   * @param {Pack[]} packs @param {Piece[]} pieces @param {Tell} tell @param {AbortSignal} [signal]
   * @param {(piece: Piece, bytes: ArrayBuffer) => unknown} [use]
   */
  async #download(packs, pieces, tell, signal, use) {
    /** @type {Set<Piece>} */
    const done = new Set();
    /** @param {Piece} piece */
    const arrived = (piece) => (done.has(piece) ? piece.size : (this.#transfers.get(piece)?.arrived ?? 0));
    const what = packs.length === 1 ? nameOf(packs[0]) : "everything";
    const download = {
      pieces,
      tell: () => tell(downloading(what, sum(pieces.map(arrived)), sizeOf(pieces))),
    };
    const queue = [...pieces];
    const work = async () => {
      for (let piece; (piece = queue.shift());) {
        signal?.throwIfAborted();
        const bytes = await this.#piece(piece);
        done.add(piece);
        use?.(piece, bytes);
      }
    };
    this.#downloads.add(download);
    signal?.addEventListener("abort", () => this.#downloads.delete(download) && this.#stopUnwanted());
    try {
      await Promise.all(Array.from({ length: AT_ONCE }, work));
    } catch (error) {
      queue.length = 0;
      signal?.throwIfAborted();
      throw error instanceof BackendError ? error : failure(what, /** @type {Error} */ (error));
    } finally {
      this.#downloads.delete(download);
    }
    // The service worker brings marked packs up to date with each release.
    if (this.store.keeps) for (const pack of packs) await this.store.mark(pack);
  }

  /** @param {Piece} piece */
  #piece(piece) {
    const underWay = this.#transfers.get(piece);
    if (underWay) return underWay.bytes;
    const stop = new AbortController();
    /** @param {number} bytes */
    const hear = (bytes) => {
      transfer.arrived = bytes;
      this.#downloads.forEach(({ tell }) => tell());
    };
    const fetchPiece = async () => {
      let isHeld = false;
      try {
        const bytes =
          (await this.#find(piece)) ?? (await this.store.download(piece, hear, stop.signal)).bytes;
        isHeld = !this.store.keeps;
        return bytes;
      } finally {
        if (!isHeld && !stop.signal.aborted) this.#transfers.delete(piece);
      }
    };
    /** @type {Transfer} */
    const transfer = { bytes: fetchPiece(), arrived: 0, stop };
    this.#transfers.set(piece, transfer);
    return transfer.bytes;
  }

  #stopUnwanted() {
    const wanted = [...this.#downloads].flatMap(({ pieces }) => pieces);
    for (const [piece, { stop }] of this.#transfers) {
      if (wanted.includes(piece)) continue;
      stop.abort();
      this.#transfers.delete(piece);
    }
  }
}

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @param {Piece[]} pieces */
const sizeOf = (pieces) => sum(pieces.map(({ size }) => size));

/** @param {(ArrayBuffer | undefined)[]} buffers */
function joined(buffers) {
  const parts = buffers.map((buffer) => new Uint8Array(buffer ?? []));
  if (parts.length === 1) return parts[0];
  const whole = new Uint8Array(sum(parts.map(({ length }) => length)));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

/** @param {string} what @param {Error} error from the store, or from reading what is not JSON */
function failure(what, { name, message }) {
  if (name === "Outdated")
    return new BackendError(
      "outdated",
      `This version's copy of ${what} is gone from the site. Reload to update.`,
    );
  const carriesOn = "a download carries on where it stopped.";
  let cause = `This device does not have ${what} yet, or the browser cleared it. Connect to the internet and try again: ${carriesOn}`;
  if (name === "Refused")
    cause = `The site could not send ${what} (${message}). The fault is the site's, so try again in a while: ${carriesOn}`;
  if (name === "Damaged" || name === "SyntaxError")
    cause = `The download of ${what} arrived damaged. If this Wi-Fi has a sign-in page, sign in or use mobile data.`;
  return new BackendError("model_unavailable", cause);
}
