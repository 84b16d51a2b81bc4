// What `trunk serve` offers as its service worker. One that an earlier site left at the same address
// would hide every edit, so this one takes its place and goes.

const retired = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

async function retire() {
  await retired.registration.unregister();
  for (const page of await retired.clients.matchAll({ type: "window" })) page.navigate(page.url);
}

retired.addEventListener("install", () => retired.skipWaiting());
retired.addEventListener("activate", (event) => event.waitUntil(retire()));
