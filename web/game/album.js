/** The photos that the game and its undo history show. They stay in this browser, in IndexedDB if it allows. */

const STORE = "photos";

/** @type {Map<string, Blob>} */
const inMemory = new Map();

/**
 * Keeps a JPEG and returns its name.
 * @param {Blob} picture
 */
export function keepPhoto(picture) {
  const name = `${Date.now()}-${Math.random().toString(36).slice(2, 8)}`;
  inMemory.set(name, picture);
  // As bytes, because Safari's private windows refuse to store a Blob.
  picture
    .arrayBuffer()
    .then((bytes) => inMemory.has(name) && use("readwrite", (store) => store.put(bytes, name)));
  return name;
}

/** @param {string} name @returns {Promise<Blob | null>} */
export async function findPhoto(name) {
  const held = inMemory.get(name);
  if (held) return held;
  const bytes = await use("readonly", (store) => store.get(name));
  return bytes ? new Blob([bytes], { type: "image/jpeg" }) : null;
}

/** @param {string} name */
export function dropPhoto(name) {
  inMemory.delete(name);
  return use("readwrite", (store) => store.delete(name));
}

/** @returns {Promise<string[]>} */
export const photoNames = async () => (await use("readonly", (store) => store.getAllKeys())) ?? [];

/**
 * One request's result, or null if storage is blocked, full or damaged.
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} action
 */
async function use(mode, action) {
  /** @type {IDBDatabase | undefined} */
  let database;
  try {
    const opening = indexedDB.open("keyspotter", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    database = /** @type {IDBDatabase} */ (await settled(opening));
    return await settled(action(database.transaction(STORE, mode).objectStore(STORE)));
  } catch {
    return null;
  } finally {
    database?.close();
  }
}

/** @param {IDBRequest} request @returns {Promise<any>} */
const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
