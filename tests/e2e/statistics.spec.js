import { readFileSync } from "node:fs";
import { expect, holdBack, SAMPLE_HISTORY, test } from "./support.js";

async function exported(player) {
  const download = player.page.waitForEvent("download");
  await player.press("Export");
  return readFileSync(await (await download).path(), "utf8");
}

const historyOf = (rounds, items) => JSON.stringify({ format: "hunch-history", version: 1, rounds, items });
const WON = { began: "2026-12-01", mode: "solo", secret: 35, moves: [50, 35], skill: 90, perfect: 6 };
const wins = (count) => Array.from({ length: count }, (_, index) => ({ id: `r${index}`, ended: index, ...WON }));

test("export, erase and import give the same statistics", async ({ player }) => {
  const rounds = player.sheet.locator(".rounds li");
  const shown = () => player.sheet.locator(".statistics :is(.figures, .tabular, .rounds)").allInnerTexts();
  await player.open("?max=2");
  await player.guess(0);
  await player.giveUp();
  await player.press("Statistics");
  await player.importFile(SAMPLE_HISTORY);
  await player.sees("Imported 5 rounds");
  await player.press("Show more");
  // Those that came without a grade get one, unless they were given up or the computer guessed.
  await expect(rounds.filter({ hasText: "skill" })).toHaveCount(3);
  const [hiding, games] = [player.sheet.locator("section:has(select)"), player.sheet.getByLabel("Game")];
  await games.selectOption(await games.getByText("you hide").textContent());
  await expect(hiding).toContainText("Found by the computer");
  await expect(hiding).not.toContainText(/Won|Your wins|Streak/);
  const [before, file] = [await shown(), await exported(player)];

  await player.press("Erase", "Keep them");
  await expect(player.button("Erase")).toBeFocused();
  for (const variant of [file, `\ufeff${file.replaceAll("\n", "\r\n")}`]) {
    await player.press("Erase", "Erase everything");
    await player.sees("No rounds yet", "The history is erased.");
    await player.importFile(variant);
    await expect.poll(shown).toEqual(before);
    await expect(player.sheet.getByText("Imported 6 rounds")).toBeInViewport();
  }
  await player.importFile(file);
  await player.sees("Imported 0 rounds; 6 already here.");
  for (const [bad, why] of [
    [file.slice(0, -20), "not JSON"],
    [file.replaceAll('"id":"', '"id":"new').replace('"-7"', '"-70"'), "“secret” is missing or wrong"],
  ]) {
    await player.importFile(bad);
    await expect(player.alert).toContainText(why);
  }
  await player.page.locator("input[type=file]").evaluate((input) => {
    const chosen = new DataTransfer();
    chosen.items.add(new File([new ArrayBuffer(100_000_001)], "large.json"));
    Object.assign(input, { files: chosen.files }).dispatchEvent(new Event("change", { bubbles: true }));
  });
  await expect(player.alert).toContainText("100 MB");
  await rounds.getByText("Higher or Lower: won in 3 guesses").click();
  await expect(player.sheet.getByRole("heading", { name: "Review", exact: true })).toBeVisible();
  await player.press("Back to Statistics");
  await expect.poll(shown).toEqual(before);
});

test("an import shows progress, is told with its sheet closed, and is exported whole", async ({ player, context }) => {
  const items = [{ kind: "later", id: "李/1", text: "v=1&name=%3Cb%3E" }];
  let admitClerk;
  const admitted = new Promise((admit) => (admitClerk = admit));
  await context.route("**/clerk_bg.wasm", (route) => admitted.then(() => route.continue()));
  await player.open();
  await player.press("Statistics");
  await player.importFile("{");
  await expect(player.sheet.getByRole("progressbar")).toBeInViewport();
  await player.press("Close");
  admitClerk();
  await expect(player.page.locator(".notices")).toContainText("not JSON");
  await player.press("Statistics");
  const progress = await player.sheet.evaluateHandle((sheet) => {
    const seen = [];
    const note = () => seen.push(sheet.querySelector("progress")?.value);
    new MutationObserver(note).observe(sheet, { subtree: true, attributeFilter: ["value"] });
    return seen;
  });
  await player.importFile(historyOf(wins(500), items));
  await player.sees("Imported 500 rounds");
  expect((await progress.jsonValue()).some((percent) => percent > 0)).toBe(true);
  await expect(player.figure("Won")).toHaveText("500");
  await player.press("Show more");
  await expect(player.sheet.locator(".rounds li")).toHaveCount(16);
  await player.importFile(historyOf(wins(600)));
  await player.sees("Imported 100 rounds; 500 already here.");
  const file = JSON.parse(await exported(player));
  expect([file.rounds.map(({ id }) => id), file.items]).toEqual([wins(600).map(({ id }) => id), items]);
});

test("a round that waited for the clerk is in the export", async ({ player, context }) => {
  await context.route("**/clerk.js", (route) => route.abort());
  await player.open("?secret=35");
  await player.guess(35);
  await player.sees("not in Statistics yet");
  await player.press("Statistics", "Erase", "Erase everything");
  await expect(player.sheet.locator(".transfers [role=alert]")).toContainText("could not be loaded");
  await context.unrouteAll();
  expect(JSON.parse(await exported(player)).rounds).toMatchObject([{ secret: "35", moves: "35" }]);
  await expect(player.figure("Won")).toHaveText("1");
  await expect(player.page.locator(".notices")).toBeEmpty();
});

test("rounds that queue for a slow clerk are each sent once", async ({ player, page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.sent = [];
    Worker.prototype.postMessage = function (bytes) {
      sent.push(new TextDecoder().decode(bytes));
      post.call(this, bytes);
    };
  });
  const letThrough = await holdBack(page, "**/clerk.js");
  await page.route("**/coach.js", (route) => route.abort());
  await player.open("?max=1");
  for (let round = 0; round < 8; round++) {
    await player.guess(1);
    await player.press("Play again");
  }
  letThrough();
  await page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.startsWith("hunch.outbox.")));

  expect(await page.evaluate(() => sent.filter((text) => /^.Keep.*&ended=/s.test(text)).length)).toBe(8);
});
