// The packaged site, under a sub-path of a plain server: offline, and across a release.

import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { serve } from "../../scripts/lib/server.mjs";
import { test as base, expect, Player } from "./support.js";

const test = base.extend({
  serviceWorkers: "allow",
  host: async ({ page }, use, { outputDir }) => {
    const folder = join(outputDir, "games/hunch");
    mkdirSync(folder, { recursive: true });
    const version = readFileSync("Cargo.toml", "utf8").match(/^version = "(.*)"/m)[1];
    execFileSync("tar", ["-xzf", `hunch-${version}.tar.gz`, "-C", folder]);
    const server = await serve(outputDir);
    const player = await new Player(page, `${server.url}games/hunch/`).open("?secret=35");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await use({ folder, server, player });
    server.close();
  },
});

test("after one visit everything works with the server gone", async ({ host: { server, player }, page }) => {
  expect(server.requests.filter((path) => !path.startsWith("/games/hunch/"))).toEqual([]);
  const browser = await page.context().newCDPSession(page);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  server.close();
  await player.open("?mode=bulls&seed=room-12");
  await player.press("Hint", "Hint");
  await player.guess(await page.locator("output[name=best]").textContent(), "5641");
  await player.press("Statistics");
  await expect(player.figure("Won")).toHaveText("1");
});

test("a new release takes over without losing a round or mixing files", async ({
  host: { folder, player },
  page,
  context,
}) => {
  const releaseOf = (page) => page.locator("html").getAttribute("data-release");
  const cacheCount = () => page.evaluate(async () => (await caches.keys()).length);
  await player.guess(50);
  const [old, next] = [readdirSync(folder).find((name) => name.startsWith("r-")), "r-next"];
  renameSync(join(folder, old), join(folder, next));
  const publish = (name) =>
    writeFileSync(join(folder, name), readFileSync(join(folder, name), "utf8").replaceAll(old, next));
  const update = () =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      const found = new Promise((resolve) => registration.addEventListener("updatefound", resolve));
      await Promise.all([registration.update(), found]);
      const worker = registration.installing;
      await new Promise((resolve) =>
        worker.addEventListener("statechange", () => /activated|redundant/.test(worker.state) && resolve()),
      );
      return worker.state;
    });

  publish("service-worker.js");
  expect(await update(), "a release that is half uploaded").toBe("redundant");
  publish("index.html");
  expect(await update()).toBe("activated");

  const tab = await new Player(await context.newPage(), player.site).open();
  expect([await releaseOf(page), await releaseOf(tab.page)]).toEqual([old, next]);
  // The old page has not yet loaded its clerk, and the server no longer has it.
  await player.press("Statistics");
  await player.sees("No rounds yet");
  expect(page.workers().map((worker) => worker.url().split("/").at(-2))).toEqual([old, old]);

  await tab.page.close();
  await player.reload();
  expect(await releaseOf(page)).toBe(next);
  await expect(player.rows).toHaveText(["50 Too high"]);
  await page.goto("about:blank");
  await player.open();
  await expect.poll(cacheCount).toBe(1);
});
