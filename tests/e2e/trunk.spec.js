// Plain `trunk serve`, as a developer runs it.

import { spawn } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { serve } from "../../scripts/lib/server.mjs";
import { installed, releaseOf } from "./releases.js";
import { expect, Player, test } from "./support.js";

const FIRST_BUILD = 15 * 60_000;
/** A new file, so that the test changes nobody's work. */
const EDIT = "locales/en/edited-by-a-test.ftl";

test.use({ serviceWorkers: "allow" });

test("trunk serve plays, and reloads after an edit with no service worker in the way", async ({ player: { page } }) => {
  test.setTimeout(FIRST_BUILD + 120_000);
  // Another site was at this address before, and its worker answers for everything.
  const stale = 'onactivate = () => clients.claim(); onfetch = (event) => event.respondWith(new Response("Stale"));';
  const earlier = await serve("web/public", { quirk: (path, response) => path.endsWith(".js") && response.end(stale) });
  await page.goto(`${earlier.url}icon.svg`);
  await page.evaluate(() => navigator.serviceWorker.register("service-worker.js"));
  await installed(page);
  earlier.close();

  const { port } = new URL(earlier.url);
  const options = ["--skip-version-check", "--address=127.0.0.1", `--port=${port}`, "--dist=target/trunk-serve"];
  const trunk = spawn("trunk", ["serve", ...options], { stdio: "inherit" });
  try {
    const isUp = () => fetch(earlier.url).then(Boolean, () => trunk.exitCode !== null);
    await expect.poll(isUp, { timeout: FIRST_BUILD }).toBe(true);
    const player = new Player(page, earlier.url);
    await page.goto(`${earlier.url}?secret=7408`);
    await expect(page.locator("main:not(#shell) #entry")).toBeVisible();
    await player.guess(2468);
    await player.press("Hint", "Hint");
    await expect(page.locator("output[name=best]")).toHaveText(/\d{4}/);

    const [before, reloaded] = [await releaseOf(page), page.waitForEvent("load", { timeout: 90_000 })];
    writeFileSync(EDIT, "edited = Edited\n");
    await reloaded;
    expect(await releaseOf(page)).not.toBe(before);
    await player.ready();
    await player.guess(7408);
    await player.sees("YOU WIN!");
    await expect(player.rows).toHaveCount(2);
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  } finally {
    trunk.kill("SIGINT");
    rmSync(EDIT, { force: true });
  }
});
