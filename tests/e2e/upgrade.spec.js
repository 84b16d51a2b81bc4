// What release d6750e4 left in a browser opens whole in this build. scripts/test builds that release.
// Both are driven by the handles of docs/rules.md alone.

import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { serve } from "../../scripts/lib/server.mjs";
import { installed, releaseOf, unpack, update } from "./releases.js";
import { test as base, expect } from "./support.js";

const OLD_RELEASE = "target/release-d6750e4";

const FINISHED = [
  { link: "?secret=35", secret: "35", moves: "50,25,35" },
  { link: "?secret=7408", secret: "7408", moves: "2468,7408" },
  { link: "?mode=duel&secret=80&guesses=2", secret: "80", moves: "14,15" },
  { link: "?mode=bulls&seed=room-12", secret: "5641", moves: "0123,5641" },
];
/** Rounds that outlast the browser, with guesses that cannot win. */
const UNFINISHED = { "?host=adversary": ["50", "75"], "?mode=bulls": ["0011"], "?daily=2026-12-01": ["0123", "4567"] };

const test = base.extend({
  /** A host with the old release, which `upgrade` replaces. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use, { outputDir }) => {
    const folder = join(outputDir, "site");
    cpSync(OLD_RELEASE, folder, { recursive: true });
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

test.skip(Boolean(process.env.HUNCH_WITHOUT_OLD_RELEASE), "needs a clone with its history");

const rows = (page) => page.locator("ol[aria-label=Guesses] > li");
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const playable = (page) => page.waitForFunction(() => performance.getEntriesByName("playable").length);

async function open(page, address) {
  await page.goto(address);
  await playable(page);
}

async function guess(page, guesses) {
  for (const text of guesses) {
    const before = await rows(page).count();
    await page.locator("input[name=guess]").fill(text);
    await page.locator("input[name=guess]").press("Enter");
    await expect(rows(page)).toHaveCount(before + 1);
  }
}

/** With Statistics open. */
async function exportFile(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  return readFileSync(await download.path());
}

/** A grade is only cached, and may be worked out again. */
const roundsOf = (file) =>
  JSON.parse(file)
    .rounds.map(({ skill: _skill, perfect: _perfect, exact: _exact, ...round }) => round)
    .sort((a, b) => a.ended - b.ended);

const played = (rounds) => rounds.map(({ secret, moves }) => ({ secret, moves }));

test("a profile and an export of the old release open whole", async ({ host, launch }) => {
  const old = await launch("player");
  for (const { link, moves } of FINISHED) {
    await open(old, host.url + link);
    await guess(old, moves.split(","));
  }
  const boards = {};
  for (const [link, guesses] of Object.entries(UNFINISHED)) {
    await open(old, host.url + link);
    await guess(old, guesses);
    boards[link] = (await rows(old).allTextContents()).map((row) => new RegExp(row.trim().replace(/\s+/, ".*")));
  }
  await press(old, "Statistics");
  const file = await exportFile(old);
  expect(played(roundsOf(file))).toEqual(played(FINISHED));
  await installed(old);
  const oldRelease = await releaseOf(old);
  await old.context().close();

  host.upgrade();
  const page = await launch("player");
  await open(page, `${host.url}?secret=1`);
  expect(await update(page)).toBe("activated");
  for (const [link, board] of Object.entries(boards)) {
    await open(page, host.url + link);
    expect(await releaseOf(page)).not.toBe(oldRelease);
    await expect(rows(page)).toHaveText(board);
  }
  await press(page, "Statistics");
  expect(roundsOf(await exportFile(page))).toEqual(roundsOf(file));

  const stranger = await launch("stranger");
  await open(stranger, host.url);
  await press(stranger, "Statistics");
  await stranger.locator("input[type=file]").setInputFiles({ name: "old.json", mimeType: "text/plain", buffer: file });
  // No handle tells when an import is over, and Export waits for that.
  await expect(stranger.getByText("Imported 4 rounds")).toBeVisible();
  await expect(stranger.locator(".rounds li")).toHaveCount(4);
  expect(roundsOf(await exportFile(stranger))).toEqual(roundsOf(file));
});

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
  await expect.poll(async () => played(roundsOf(await exportFile(old)))).toEqual(both);

  await page.bringToFront();
  await press(page, "Statistics");
  expect(played(roundsOf(await exportFile(page)))).toEqual(both);
});
