// Home, the path, and what a win leads to.

import { layoutFaults, overflow } from "./layout.js";
import { expect, NOON, test } from "./support.js";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

const link = (page, name) => page.locator("#app").getByRole("link", { name });
const goHome = (page) => page.getByRole("link", { name: "Home" }).click();
const stars = (page, earned) => page.getByRole("img", { name: `${earned} of 3 stars` });
const done = (page) => page.locator("ol[aria-label=Steps] > li[data-done]");
const historyOf = (rounds) => JSON.stringify({ format: "hunch-history", version: 1, rounds });

test("Learn has an imported win graded, and counts it", async ({ player, page }) => {
  await player.open("?mode=learn");
  await expect(page.locator("ol[aria-label=Steps] > li[aria-current]")).toContainText("Find it");
  await player.press("Statistics");
  const round = { id: "a", ended: 1, began: "2026-12-01", mode: "bulls", secret: "4567", moves: "0123,4568,4567" };
  await player.importFile(historyOf([round]));
  await player.sees("Imported 1 round");
  await player.open("?mode=learn");
  await expect(done(page)).toContainText(["Four places"]);
});

test("a win has stars for its reasoning and one sentence, and no figure", async ({ player, page }) => {
  for (const [secret, guesses, earned, sentence] of [
    [88, [50, 76, 89, 82, 86, 88], 3, "Flawless"],
    [50, [50], 1, "what luck!"],
    [30, [50, 75, 25, 37, 31, 28, 30], 2, "75 was already ruled out"],
    [4, [1, 2, 3, 10, 4], 1, "aim for the middle"],
  ]) {
    await player.open(`?secret=${secret}`);
    await player.guess(...guesses);
    await expect(stars(page, earned)).toBeVisible();
    await expect(page.locator(".result")).toContainText(sentence);
    await expect(page.locator(".result")).not.toContainText(/Skill|Perfect/);
  }
  await player.open("?secret=73");
  await player.press("Hint");
  await expect(player.prompt).toContainText("hinted");
  await player.guess(50, 75, 62, 68, 71, 73);
  await expect(stars(page, 1)).toBeVisible();
});

test("once a code is cracked, a win leads to the daily while that waits", async ({ player, page }) => {
  await page.clock.setFixedTime(NOON);
  await player.open("?secret=7408");
  await player.guess("7408");
  await link(page, /Today’s code/).click();
  await player.guess("6852");
  await expect(stars(page, 1)).toBeVisible();
  await expect(page.locator(".next-thing")).toHaveCount(0);
  await goHome(page);
  await player.sees("1-day streak", "Result");
});

test("a second tap on Guess ends nothing, and a lost round marks its secret", async ({ player, page }) => {
  await player.open("?secret=35&guesses=1");
  await player.field.fill("50");
  const { x, y, width, height } = await player.button("Guess").boundingBox();
  await player.press("Guess");
  await expect(page.locator(".square .missed")).toHaveText("35");
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await expect(player.prompt).toContainText("You lost");
});

test("Home lists the games under way, the latest first, and does not move as the history comes", async ({
  player,
  page,
}) => {
  for (const [address, entry] of [
    ["?mode=bulls&seed=family", "1111"],
    ["?max=50", "0"],
    ["?mode=match&against=friend", "1234"],
  ]) {
    await player.open(address);
    await page.keyboard.type(`${entry}\n`);
    await expect(page.locator("#entry")).toHaveValue("");
  }
  let admit;
  const admitted = new Promise((resolve) => (admit = resolve));
  await page.route("**/clerk.js", (route) => admitted.then(() => route.continue()));
  await player.open("?mode=home");
  const games = page.locator("ul[aria-label='Under way'] a");
  await expect(games).toContainText(["Match", "Higher or Lower", "Bulls and Cows"]);
  await expect(games.filter({ visible: true })).toHaveCount(2);
  const tops = () => page.locator(".home > *").evaluateAll((all) => all.map((each) => each.offsetTop));
  const before = await tops();
  admit();
  await player.sees("step 1 of");
  expect(await tops()).toEqual(before);
  expect((await overflow(page))[1]).toBeLessThan(80);
  await player.press("Show 1 more");
  await expect(games.last()).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(player.rows).toContainText(["1111"]);
});

test("a door opens on a round to play, and not on the last result", async ({ player, page }) => {
  await player.open();
  await player.giveUp();
  await goHome(page);
  await link(page, /^Higher or Lower/).click();
  await expect(player.field).toBeFocused();
});

test("Versus leads to the computer, Duel, Match or a challenge", async ({ player, page }) => {
  for (const [opponent, what, leadsTo] of [
    ["computer", "Match", "Hide a code for the computer"],
    ["this device", "Duel", "it is your turn to hide"],
    ["this device", "Match", "Player 1, hide your code."],
    ["far away", "Number", "Choose a whole number from 1 to 100."],
    ["far away", "Code", "Choose 4 different digits"],
  ]) {
    await player.open("?mode=home");
    await page.getByRole("button", { name: /^Versus/ }).click();
    await player.sheet.getByRole("group", { name: opponent }).getByText(what, { exact: true }).click();
    await player.sees(leadsTo);
  }
});

test("the paper plane sends the puzzle on show, and offers a code in a match", async ({ player, page }) => {
  await player.open("?mode=puzzle&level=1");
  const first = (await player.rows.first().textContent()).slice(0, 3);
  await player.press("Challenge a friend");
  await expect(page.locator("input[name=link]")).toHaveValue(new RegExp(`mode=puzzle&clues=${first}`));
  await player.open("?mode=match&length=3");
  await player.press("Challenge a friend");
  await player.sees("Choose 3 different digits");
});

test("Statistics shows the trend, and Back from an old round keeps the place", async ({ player }) => {
  const round = (index) => ({
    ...{ id: `r${index}`, ended: index, began: "2026-12-01", mode: "solo", secret: 30, perfect: 7, exact: 1 },
    ...(index < 15 ? { moves: "50,75,50,30", skill: 40 } : { moves: "50,25,37,30", skill: 95 }),
  });
  await player.open();
  await player.press("Statistics");
  await player.importFile(historyOf(Array.from({ length: 30 }, (_, index) => round(index))));
  await expect(player.sheet.locator(".trend h3")).toHaveText("You are getting better");
  await player.sees("already ruled out 25% of your guesses");
  await player.press("Show more");
  await expect(player.sheet.locator(".rounds li")).toHaveCount(16);
  const old = player.sheet.locator(".rounds button").nth(15);
  await old.scrollIntoViewIfNeeded();
  const { y } = await old.boundingBox();
  await old.click();
  await player.sees("Guess 2 mattered most", "50 was a repeat of guess 1");
  await player.press("Back to Statistics");
  await expect(old).toBeFocused();
  expect((await old.boundingBox()).y).toBeCloseTo(y, -1);
});

test("Review's headline names a guess that was already ruled out", async ({ player }) => {
  await player.open("?secret=30");
  await player.guess(50, 75, 60, 90, 10, 15, 30);
  await player.press("Review");
  await expect(player.sheet.locator(".opening")).toContainText(/(75|60|90) was already ruled out/);
});

test("Statistics shows a puzzle by itself, and hiding counts the computer's finds", async ({ player }) => {
  await player.open("?mode=puzzle&clues=682-1-0,614-0-1,206-0-2,738-0-0,780-0-1");
  await player.guess("042");
  await player.press("Statistics");
  await expect(player.sheet.getByRole("heading", { name: "Puzzles" })).toBeVisible();
  await expect(player.sheet).not.toContainText("No rounds yet");
  await player.open("?host=player");
  await player.press("Correct", "Play again", "Correct", "Stop");
  await player.sees("The computer found 2 of 2.");
});

test("nothing is covered, in a long language on a small phone", async ({ player, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const lang of ["de", "fr", "ru", "ar"]) {
    for (const address of ["?mode=puzzle&level=1", "?host=adversary&strict"]) {
      await player.open(`${address}&lang=${lang}`);
      await page.locator(".hint-button").click();
      await expect(page.locator(".marks .tag")).toHaveCount(address.includes("puzzle") ? 1 : 3);
      expect(await layoutFaults(page)).toEqual([]);
    }
  }
});
