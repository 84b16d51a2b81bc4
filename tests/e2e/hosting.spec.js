// The packaged site, under a sub-path of many kinds of host: offline, and across a release.

import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { serve } from "../../scripts/lib/server.mjs";
import { cached, installed, releaseOf, unpack, update } from "./releases.js";
import { test as base, expect, Player } from "./support.js";

const HOME = "/games/hunch/";
const INDEX = `${HOME}index.html`;

const test = base.extend({
  serviceWorkers: "allow",
  /** Puts the site on a host and visits it once. Taking `player` has the page watched for errors. */
  visit: async ({ player: { page } }, use, { outputDir }) => {
    const folder = join(outputDir, HOME);
    unpack(folder);
    let server;
    await use(async ({ quirk, entrance = "" } = {}) => {
      server = await serve(outputDir, { quirk: (path, response) => quirk?.(path, response, folder) });
      const player = await new Player(page, new URL(HOME, server.url).href).open(`${entrance}?secret=35`);
      await installed(page);
      return { folder, server, player };
    });
    server?.close();
  },
});

/** Stops the host, and uses a part, both workers and the history without it. */
async function playsOffline({ server, player }, entrance = "") {
  server.close();
  const browser = await player.page.context().newCDPSession(player.page);
  await browser.send("Network.clearBrowserCache");
  await player.open(`${entrance}?mode=bulls&seed=room-12`);
  await player.press("Hint", "Hint");
  await expect(player.page.locator("output[name=best]")).toHaveText(/\d{4}/);
  await player.guess("5641");
  await player.sees("YOU WIN!");
  await player.press("Statistics");
  await expect(player.figure("Won")).toHaveText("1");
}

const redirect = (response, to) => response.writeHead(302, { Location: `${to}${search(response)}` }).end();
const search = ({ req }) => new URL(req.url, "http://127.0.0.1").search;
const listing = (folder) => readdirSync(folder).map((name) => `<a href="${name}">${name}</a>`);

const HOSTS = {
  "redirects ./ to index.html": { quirk: (path, response) => path === HOME && redirect(response, INDEX) },
  "redirects index.html to ./": {
    quirk: (path, response) => path === INDEX && redirect(response, HOME),
    entrance: "index.html",
  },
  "forbids storing": { quirk: (_, response) => response.setHeader("Cache-Control", "no-store").setHeader("Vary", "*") },
  "has no directory index": {
    quirk: (path, response) => path === HOME && response.writeHead(403).end("Forbidden"),
    entrance: "index.html",
  },
  "lists a directory's files": {
    quirk: (path, response, folder) => path === HOME && response.end(listing(folder).join("\n")),
    entrance: "index.html",
  },
  "withholds the manifest": {
    quirk: (path, response) => path.endsWith(".webmanifest") && response.writeHead(404).end("Not found"),
  },
  "does not know wasm's media type": {
    quirk: (path, response) => path.endsWith(".wasm") && response.setHeader("Content-Type", "application/octet-stream"),
  },
};

test("after one visit everything works with the server gone", async ({ visit, page }) => {
  const host = await visit();
  expect(host.server.requests.filter((path) => !path.startsWith(HOME))).toEqual([]);
  const browser = await page.context().newCDPSession(page);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  // Playwright cannot install an app, so this is the id and the first screen that it would have.
  const { manifest } = await browser.send("Page.getAppManifest");
  expect(manifest.id).toBe(host.player.site);
  await playsOffline(host);
  await host.player.open(manifest.startUrl);
  await expect(page.locator(".doors").first()).toBeVisible();
});

for (const file of ["games.wasm", "clerk_bg.wasm", "later.css"]) {
  test(`half of ${file} is never kept, and works once the host is repaired`, async ({ player, page }, {
    outputDir,
  }) => {
    unpack(outputDir);
    let isBroken = true;
    const half = (bytes) => bytes.subarray(0, bytes.length >> 1);
    const server = await serve(outputDir, {
      quirk: (path, response) => isBroken && path.endsWith(file) && response.end(half(readFileSync(outputDir + path))),
    });
    const visitor = await new Player(page, server.url).open("?secret=7408");
    if (file === "clerk_bg.wasm") await visitor.press("Statistics");
    await expect(player.alert).toContainText("could not be loaded");
    // A first service worker that fails to install leaves no registration.
    await expect.poll(() => server.requests).toContain("/service-worker.js");
    await expect
      .poll(() => page.evaluate(async () => Boolean(await navigator.serviceWorker.getRegistration())))
      .toBe(false);
    expect(await cached(page)).toEqual([]);

    isBroken = false;
    await visitor.press("Try again");
    await expect(player.alert).toHaveCount(0);
    await expect(file === "clerk_bg.wasm" ? page.getByText("No rounds yet") : visitor.field).toBeVisible();
    await visitor.open("?secret=35");
    await installed(page);
    await playsOffline({ server, player: visitor });
  });
}

for (const [kind, options] of Object.entries(HOSTS)) {
  test(`on a host that ${kind}, later visits play online and offline`, async ({ visit }) => {
    const host = await visit(options);
    await host.player.open("?secret=60");
    await host.player.guess(50);
    await expect(host.player.rows).toHaveText([/50.*Too low/]);
    await playsOffline(host, options.entrance);
  });
}

test("the cache refills after another app on the origin has cleared it", async ({ visit, page }) => {
  const host = await visit();
  const whole = await cached(page);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await host.player.open();
  await expect.poll(() => cached(page)).toEqual(whole);
  await playsOffline(host);
});

test("a new release takes over without losing a round or mixing files", async ({ visit, page, context }) => {
  const { folder, player } = await visit();
  await player.guess(50);
  const [old, next] = [await releaseOf(page), "r-next"];
  const publish = (name) =>
    writeFileSync(join(folder, name), readFileSync(join(folder, name), "utf8").replaceAll(old, next));

  publish("service-worker.js");
  expect(await update(page), "a release without its page").toBe("redundant");
  publish("index.html");
  expect(await update(page), "a release without its files").toBe("redundant");
  renameSync(join(folder, old), join(folder, next));
  expect(await update(page)).toBe("activated");

  const tab = await new Player(await context.newPage(), player.site).open();
  expect([await releaseOf(page), await releaseOf(tab.page)]).toEqual([old, next]);
  // The old page has not yet loaded its clerk, and the server no longer has it.
  await player.press("Statistics");
  await player.sees("No rounds yet");
  expect(new Set(page.workers().map((worker) => worker.url().split("/").at(-2)))).toEqual(new Set([old]));

  await tab.page.close();
  await player.reload();
  expect(await releaseOf(page)).toBe(next);
  await expect(player.rows).toHaveText([/50.*Too high/]);
  await page.goto("about:blank");
  await player.open();
  await expect.poll(() => page.evaluate(async () => (await caches.keys()).length)).toBe(1);
});
