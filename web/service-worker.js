// Serves one release from a cache, so that a repeat visit waits on no network.
//
// A release's code lies in a folder named after it, and its page names that folder. A page can
// therefore only ever ask for its own files, and an older cache is kept while a tab may need it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites, other copies of Hunch among them, can share this origin.
const family = `hunch ${worker.registration.scope} `;
const cacheName = family + RELEASE;

async function install() {
  const fetched = await Promise.all(
    // The page keeps its address from one release to the next, so it must be asked for anew.
    FILES.map((file) => fetch(file, { cache: file.startsWith(RELEASE) ? "default" : "no-cache" })),
  );
  const page = await fetched[FILES.indexOf("./")].clone().text();
  if (!fetched.every((response) => response.ok) || !page.includes(RELEASE)) {
    throw new Error("the site is between two releases");
  }
  const cache = await caches.open(cacheName);
  await Promise.all(FILES.map((file, index) => cache.put(file, fetched[index])));
  await worker.skipWaiting();
}

/** @param {string} newcomer the id of the page that is opening */
async function dropOldReleases(newcomer) {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = worker.registration;
  if (installing || waiting || pages.some((page) => page.id !== newcomer)) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(family));
  // Caches are listed in the order in which they were made.
  await Promise.all(names.slice(0, Math.max(names.indexOf(cacheName), 0)).map((name) => caches.delete(name)));
}

/** @param {FetchEvent} event */
async function answer(event) {
  const { origin, pathname } = new URL(event.request.url);
  const isPage = [worker.registration.scope, `${worker.registration.scope}index.html`].includes(origin + pathname);
  if (isPage) event.waitUntil(dropOldReleases(event.resultingClientId));
  const wanted = isPage ? "./" : event.request;
  const cached =
    (await caches.match(wanted, { cacheName, ignoreVary: true })) ?? (await caches.match(wanted, { ignoreVary: true }));
  return cached ?? fetch(event.request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event)));
