// Keeping the history: the browser's promise, and a copy in a file.

import { expect, NOON, SAMPLE_HISTORY, test } from "./support.js";

const WON = { began: "2026-12-01", mode: "solo", secret: 35, moves: [50, 35], skill: 90, perfect: 6, good: 0 };
const rounds = Array.from({ length: 20 }, (_, index) => ({ id: `r${index}`, ended: index, ...WON }));

test("the browser is asked daily to keep a history, which is offered an export until it agrees", async ({
  player,
  page,
}) => {
  let [asked, agrees] = [0, false];
  await page.exposeFunction("persist", () => ++asked && agrees);
  await page.addInitScript(() => Object.assign(navigator.storage, { persist: () => window.persist() }));
  await page.clock.setFixedTime(NOON);
  await player.open();
  await player.press("Statistics");
  await player.sees("No rounds yet");
  expect(asked).toBe(0);
  await player.importFile(JSON.stringify({ format: "hunch-history", version: 1, rounds }));
  await Promise.all([page.waitForEvent("download"), player.press("Export a copy")]);
  await player.press("Close", "Statistics");
  await expect(player.button("Export a copy")).toBeVisible();
  expect(asked).toBe(1);

  agrees = true;
  await page.clock.setFixedTime("2026-12-27T12:00:00");
  await player.press("Close", "Statistics");
  await expect.poll(() => asked).toBe(2);
  await expect(player.button("Export a copy")).toHaveCount(0);
});

test("an installed app that is empty points to Import, which takes a file in UTF-16", async ({ player, page }) => {
  const pointer = page.getByRole("button", { name: "Import your games" });
  await player.open("?mode=home");
  await player.sees("step 1");
  await expect(pointer).toHaveCount(0);
  // Playwright cannot install an app.
  await page.addInitScript(() => {
    const ask = matchMedia;
    window.matchMedia = (query) => ask(query.replace("(display-mode: standalone)", "all"));
  });
  await player.reload();
  await pointer.click();
  await player.sees("Press Export there, and Import here.");
  await player.importFile(Buffer.from(`\ufeff${SAMPLE_HISTORY}`, "utf16le"));
  await player.sees("Imported 5 rounds");
  await player.press("Close");
  await expect(pointer).toHaveCount(0);
});
