// Serves one release from a cache, so that a repeat visit waits on no network.
//
// A release's code lies in a folder named after it, and its page names that folder. A page can
// therefore only ever ask for its own files, and an older cache is kept while a tab may need it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other sites, other copies of Hunch among them, can share this origin.
const family = `hunch ${scope} `;
const cacheName = family + RELEASE;
/** Hosts serve the page at either address or both, or redirect one to the other. */
const PAGES = [scope, `${scope}index.html`];

/** @typedef {[address: string, response: Response]} Download */

/** The language of a file of messages, in any release. @param {string} address */
const languageOf = (address) => address.match(/([^/]+)\/[^/]+\.ftl$/)?.[1];

const cachesOfFamily = async () => (await caches.keys()).filter((name) => name.startsWith(family));

/**
 * Gives a copy, read whole: a body left unread can stall other fetches, and a redirected response fails as a page.
 * @param {string} address @param {RequestInit} options
 * @returns {Promise<Download>}
 */
async function download(address, options) {
  const response = await fetch(address, options);
  const bytes = await response.arrayBuffer();
  if (!response.ok) throw new Error(`${address}: status ${response.status}`);
  const headers = new Headers(response.headers);
  headers.delete("Vary");
  return [address, new Response(bytes, { headers })];
}

/**
 * The hash refuses a file that was cut short, and a page that a host sends for a missing one. The browser may
 * have cached either, so the second try goes past its cache.
 * @param {string} address @param {string} integrity
 */
const downloadChecked = (address, integrity) =>
  download(address, { integrity }).catch(() => download(address, { integrity, cache: "reload" }));

/** @param {string} file */
const downloadFile = (file) => downloadChecked(`${RELEASE}/${file}`, FILES[file]);

/** @returns {Promise<Download>} */
async function downloadPage() {
  for (const address of PAGES) {
    // The page keeps its address from one release to the next, so it must be asked for anew.
    const [, page] = await download(address, { cache: "no-cache" }).catch(() => []);
    const text = (await page?.clone().text()) ?? "";
    // Hosts add to a page, so it has no hash. A listing of the site's folder names the release, but not in this attribute.
    if (page && text.includes(`data-release="${RELEASE}"`) && text.includes("</html>")) return [scope, page];
  }
  throw new Error("the site is between two releases");
}

/** @param {Download[]} downloads */
async function store(downloads) {
  const cache = await caches.open(cacheName);
  await Promise.all(downloads.map(([address, response]) => cache.put(address, response)));
}

/** English, and each language that is cached for this release or an older one. */
async function languagesInUse() {
  const requests = await Promise.all((await cachesOfFamily()).map(async (name) => (await caches.open(name)).keys()));
  return new Set(["en", ...requests.flat().map(({ url }) => languageOf(url))]);
}

/** Caches the release whole, or not at all. A host may withhold the icons and the manifest. */
async function fill() {
  const page = await downloadPage();
  const languages = await languagesInUse();
  const wanted = Object.keys(FILES).filter((file) => !languageOf(file) || languages.has(languageOf(file)));
  const files = await Promise.all(wanted.map(downloadFile));
  const extras = await Promise.allSettled(
    Object.entries(EXTRAS).map(([address, hash]) => downloadChecked(address, hash)),
  );
  await store([...files, ...extras.flatMap((extra) => (extra.status === "fulfilled" ? [extra.value] : []))]);
  // Last, so that a cache with the page has everything.
  await store([page]);
}

/** @type {Promise<void> | undefined} */
let refilling;

/** Another app on the origin may clear every cache. If this fails, the next request tries again. */
async function refillIfCleared() {
  if (await caches.match(scope, { cacheName })) return;
  refilling ??= fill().finally(() => {
    refilling = undefined;
  });
  await refilling.catch(console.warn);
}

/** Caches all of a language's messages. If this fails, the next request for one tries again. @param {string} language */
async function keepLanguage(language) {
  const files = Object.keys(FILES).filter((file) => languageOf(file) === language);
  const cached = await Promise.all(files.map((file) => caches.match(`${RELEASE}/${file}`, { cacheName })));
  if (!cached.every(Boolean)) await Promise.all(files.map(downloadFile)).then(store, console.warn);
}

/** @param {string} newcomer the id of the page that is opening */
async function dropOldReleases(newcomer) {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = worker.registration;
  if (installing || waiting || pages.some((page) => page.id !== newcomer)) return;
  const names = await cachesOfFamily();
  // Caches are listed in the order in which they were made.
  await Promise.all(names.slice(0, Math.max(names.indexOf(cacheName), 0)).map((name) => caches.delete(name)));
}

/** @param {FetchEvent} event */
async function answer(event) {
  const { origin, pathname } = new URL(event.request.url);
  const isPage = PAGES.includes(origin + pathname);
  if (isPage) event.waitUntil(dropOldReleases(event.resultingClientId));
  const wanted = isPage ? scope : event.request;
  const cached = (await caches.match(wanted, { cacheName })) ?? (await caches.match(wanted, { ignoreVary: true }));
  event.waitUntil(refillIfCleared());
  if (cached) return cached;
  const language = languageOf(pathname);
  if (language) event.waitUntil(keepLanguage(language));
  return fetch(event.request);
}

worker.addEventListener("install", (event) => event.waitUntil(fill().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event)));
// On a first visit the page fetches its language before this worker can see it, and so says which.
worker.addEventListener("message", (event) => event.waitUntil(keepLanguage(String(event.data?.language))));
