// Putting a release on a host, and watching the service worker take it up.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";

/** Unpacks what scripts/package wrote. */
export function unpack(folder) {
  const version = readFileSync("Cargo.toml", "utf8").match(/^version = "(.*)"/m)[1];
  mkdirSync(folder, { recursive: true });
  execFileSync("tar", ["-xzf", `hunch-${version}.tar.gz`, "-C", folder]);
}

export const releaseOf = (page) => page.locator("html").getAttribute("data-release");

export const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** Looks for a new service worker, and gives its fate: "activated" or "redundant". */
export const update = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!/activated|redundant/.test(worker.state)) {
      await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
    }
    return worker.state;
  });

/** The address of everything that is cached, in order. */
export const cached = (page) =>
  page.evaluate(async () => {
    const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return lists.flatMap((requests) => requests.map(({ url }) => url)).sort();
  });
