// What the last release left in a browser opens whole in this build. `scripts/test upgrade` builds that release.

import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { serve } from "../../scripts/lib/server.mjs";
import {
  contentsOf,
  enter,
  exportFile,
  fillProfile,
  importsWhole,
  open,
  opensWhole,
  played,
  press,
  rows,
  storesOf,
} from "./profile.js";
import { installed, releaseOf, unpack, update } from "./releases.js";
import { test as base, expect } from "./support.js";

const test = base.extend({
  /** A host with the old release, which `upgrade` replaces. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use, { outputDir }) => {
    const folder = join(outputDir, "site");
    cpSync(process.env.HUNCH_LAST_RELEASE, folder, { recursive: true });
    const { url, close } = await serve(folder);
    const upgrade = () => {
      rmSync(folder, { recursive: true });
      unpack(folder);
    };
    await use({ url, upgrade });
    close();
  },
  /** Starts a browser on the profile of that name, which stays on disk when the browser is closed. */
  launch: async ({ playwright, launchOptions }, use, { outputDir }) => {
    const [browsers, errors] = [[], []];
    await use(async (profile) => {
      const options = { ...launchOptions, serviceWorkers: "allow" };
      const browser = await playwright.chromium.launchPersistentContext(join(outputDir, profile), options);
      browsers.push(browser.on("weberror", (error) => errors.push(String(error.error()))));
      return browser.newPage();
    });
    await Promise.all(browsers.map((browser) => browser.close()));
    expect(errors).toEqual([]);
  },
});

test("a profile and an export of the old release open whole", async ({ host, launch }) => {
  const old = await launch("player");
  const sample = { ...(await fillProfile(old, host.url)), stores: await storesOf(old) };
  writeFileSync("target/sample.json", `${JSON.stringify(sample, null, 2)}\n`);
  await installed(old);
  const oldRelease = await releaseOf(old);
  await old.context().close();

  host.upgrade();
  const page = await launch("player");
  await open(page, `${host.url}?secret=1`);
  expect(await update(page)).toBe("activated");
  await open(page, `${host.url}?secret=1`);
  expect(await releaseOf(page)).not.toBe(oldRelease);
  await opensWhole(page, host.url, sample.boards, sample);
  await importsWhole(await launch("stranger"), host.url, sample);
});

async function guess(page, guesses) {
  const before = await rows(page).count();
  await enter(page, guesses);
  await expect(rows(page)).toHaveCount(before + guesses.length);
}

test("a tab of the old release finishes its round while the new one installs", async ({ host, launch }) => {
  const old = await launch("player");
  await open(old, `${host.url}?secret=35`);
  await guess(old, ["50"]);
  await installed(old);

  host.upgrade();
  const [fate] = await Promise.all([update(old), guess(old, ["25"])]);
  expect(fate).toBe("activated");
  const page = await old.context().newPage();
  await open(page, `${host.url}?secret=60`);
  expect(await releaseOf(page)).not.toBe(await releaseOf(old));
  await guess(page, ["60"]);

  // The host no longer has the old tab's workers.
  await old.bringToFront();
  await press(old, "Hint");
  await press(old, "Hint");
  await expect(old.locator("output[name=best]")).toHaveText(/\d+/);
  await guess(old, ["35"]);
  await expect(old.getByText("You won in 3 guesses!").first()).toBeVisible();
  await press(old, "Statistics");
  const both = [
    { secret: "60", moves: "60" },
    { secret: "35", moves: "50,25,35" },
  ];
  await expect.poll(async () => played(contentsOf(await exportFile(old)).rounds)).toEqual(both);

  await page.bringToFront();
  await press(page, "Statistics");
  expect(played(contentsOf(await exportFile(page)).rounds)).toEqual(both);
});
