// The service worker, which lets the site start with no network.
//
// A build keeps all its code in a folder named after its hash, and index.html points into that
// folder, so a page never mixes two builds. index.html is asked of the network first, which is how
// a reload gets a new build. The other files come from the cache.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** The build writes the site's files here, and their hash. */
const { files, hash } = { files: [""], hash: "" };
const { scope } = worker.registration;
const ADDRESSES = files.map((file) => new URL(file, scope).href);
// Other copies of the site may share the origin, and so its caches.
const PREFIX = `naipes-fast ${scope} `;
const CACHE = PREFIX + hash;
/** On a network that is slower than this to answer, the page starts from the cache. */
const PATIENCE_MS = 2000;

/** Caches the files that are missing: all at first, and again if the browser has evicted them. */
async function fill() {
  const cache = await caches.open(CACHE);
  const cached = (await cache.keys()).map((request) => request.url);
  const missing = ADDRESSES.filter((address) => !cached.includes(address));
  // This stores all the files or none. The folder's files never change, but the others may have.
  const mode = (/** @type {string} */ address) => (address.includes(hash) ? "default" : "no-cache");
  await cache.addAll(missing.map((address) => new Request(address, { cache: mode(address) })));
}

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} address */
const fromCache = (address) => caches.match(address, { cacheName: CACHE }).catch(() => undefined);

async function freshPage() {
  const cached = await fromCache(scope);
  const fetching = fetch(scope, { cache: "no-cache", redirect: "manual" });
  if (!cached) return fetching;
  const fresh = fetching.then((response) => (response.status < 400 ? response : cached));
  /** @type {Promise<Response>} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, cached));
  return Promise.race([fresh.catch(() => cached), tooSlow]);
}

worker.addEventListener("install", (event) =>
  event.waitUntil(fill().then(() => worker.skipWaiting())),
);
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  if (request.method !== "GET" || !ADDRESSES.includes(address)) return;
  if (address === scope && request.mode === "navigate") {
    event.respondWith(freshPage());
    event.waitUntil(fill().catch(() => {}));
  } else {
    event.respondWith(fromCache(address).then((cached) => cached ?? fetch(request)));
  }
});
