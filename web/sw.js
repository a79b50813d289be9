/** Serves one whole release from the cache, so that the app opens offline and never mixes two releases. */

/* global RELEASE */
// Browsers compare imported scripts too, so a new release.js is what starts an update.
importScripts("release.js");

const SCOPE = self.registration.scope;
const PREFIX = `keyspotter ${SCOPE} `;
const CACHE = PREFIX + RELEASE.version;
const ADDRESSES = RELEASE.files.map((file) => new URL(file === "index.html" ? "./" : file, SCOPE).href);

self.addEventListener("install", (event) => {
  const requests = ADDRESSES.map((address) => new Request(address, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

self.addEventListener("message", () => self.skipWaiting());

self.addEventListener("activate", (event) =>
  event.waitUntil(dropOldReleases().then(() => self.clients.claim())),
);

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/\/index\.html$/, "/");
  if (event.request.method !== "GET" || !ADDRESSES.includes(address)) return;
  event.respondWith(caches.match(address, { cacheName: CACHE }).then((kept) => kept ?? fetch(event.request)));
});

async function dropOldReleases() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}
