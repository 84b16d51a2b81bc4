import { expect, test } from "./support.js";

const best = (page) => page.locator("output[name=best]");

test("a hint gives what is certain, then the best guess and its split", async ({ player, page }) => {
  await player.open("?secret=7408");
  await player.guess("1235", "8047");
  await player.press("Hint");
  await player.sees("0, 4, 7 and 8 must be in the secret.");
  await expect(best(page)).toHaveCount(0);
  await player.press("Hint");
  await expect(best(page)).toHaveText(/^\d{4}$/);
  await player.sees("Exact", "How it splits the 9 secrets left", "four different digits", "hinted");
  await player.guess("0478");
  await expect(best(page)).toHaveCount(0);
});

for (const link of ["?seed=a", "?seed=a&mode=bulls", "?seed=a&mode=duel&guesses=7&hints=on"]) {
  test(`following the hints at ${link} wins with full marks`, async ({ player, page }) => {
    await player.open(link);
    while (await player.field.count()) {
      await player.press("Hint", "Hint");
      await expect(page.locator(".best")).toContainText("Exact");
      await player.guess(await best(page).textContent());
    }
    expect(await player.rows.count()).toBeLessThanOrEqual(7);
    await player.press("Review");
    await expect(player.figure("Skill")).toHaveText("100");
  });
}

test("a game too large to solve gets an estimate and shows progress, and a guess cancels the search", async ({
  player,
  page,
}) => {
  const searching = page.waitForEvent("worker");
  await player.open("?mode=bulls&length=6&seed=a");
  await player.press("Hint", "Hint");
  await player.sees("Estimate");
  await expect(page.getByRole("progressbar", { name: "Searching" })).toBeVisible();
  const stopped = (await searching).waitForEvent("close");
  await expect.poll(() => page.workers().length, "a spare stands by").toBe(2);
  await player.guess("012345");
  await stopped;
  await player.press("Hint");
  await expect(page.locator(".facts")).toBeVisible();
  await expect(best(page)).toHaveCount(0);
});

test("a review names what was ignored, and any move can be tried again", async ({ player, page }) => {
  await player.open("?secret=35&hints=off");
  await expect(player.button("Hint")).toHaveCount(0);
  await player.guess(50, 60, 35);
  await player.press("Review");
  const moves = player.sheet.locator(".moves").first().locator("li");
  await expect(moves.nth(0)).toContainText(/Full marks.*100 → 49/);
  await expect(moves.nth(1)).toContainText(/Lost1\.00.*guess 1 \(50: Too high\) had ruled it out/);
  await expect(page.getByRole("img", { name: "Secrets left" })).toBeVisible();
  await expect(page.locator(".perfect-line li").last()).toHaveText("35 Correct");

  await player.press("Try again from guess 2");
  await expect(player.field).toBeFocused();
  await player.guess(25);
  await player.reload();
  await expect(player.rows).toHaveText(["50 Too high", "25 Too low"]);
  await player.guess(35);
  await page.goBack();
  await expect(player.rows).toHaveText(["50 Too high", "60 Too high", "35 Correct"]);
  await player.press("Statistics");
  await expect(player.figure("Played")).toHaveText("1");
});

test("the round after a retry is a free one, and outlasts its tab", async ({ player, page, newTab }) => {
  await player.open("?secret=35");
  await player.guess(35);
  await player.press("Review", "Try again from guess 1", "Give up", "Play again");
  await player.guess(0);
  expect(page.url()).toBe(player.site);
  await expect((await newTab("")).rows).toHaveCount(1);
});

test("a repeated digit that beats the best is praised", async ({ player }) => {
  await player.open("?secret=7459");
  await player.guess("4730", "0283", "7496", "7119");
  await expect(player.rows.nth(2)).toContainText("2 bulls, 1 cow");
  await player.press("Give up", "Review");
  await expect(player.sheet.locator(".moves li").nth(3)).toContainText(/Full marks.*Brilliant/);
});

test("a page that is left ends its workers, and takes their jobs up when it is back", async ({ player, page }) => {
  await player.open("?secret=35");
  await player.guess(35);
  await player.sees("Skill");
  await page.evaluate(async () => {
    document.querySelector("[data-sheet=statistics]").click();
    while (!document.querySelector("#sheet[open]")) await new Promise((done) => setTimeout(done));
    dispatchEvent(new Event("pagehide"));
  });
  await expect.poll(() => page.workers().length).toBe(0);
  await page.evaluate(() => dispatchEvent(new Event("pageshow")));
  await expect(player.figure("Won")).toHaveText("1");
});

for (const file of ["coach.js", "coach_bg.wasm"]) {
  test(`without ${file} the game plays on`, async ({ stranger }) => {
    const player = await stranger({ serviceWorkers: "block" });
    await player.page.context().route(`**/${file}`, (route) => route.abort());
    await player.open("?secret=35");
    await player.press("Hint");
    await expect(player.alert).toContainText("could not be loaded");
    await player.guess(35);
    await player.sees("You won in 1 guess!");
  });
}
