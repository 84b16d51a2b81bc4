import { readFileSync } from "node:fs";
import { expect, test } from "./support.js";

const tiles = (page, look) => page.locator(`.square .${look}`);

test("the square, the lock and the result point out the fib", async ({ player, page }) => {
  await player.open("?mode=fib&secret=35&fib=2");
  await player.guess(50, 25);
  await player.sees("Too high… or is it?");
  await expect(page.locator(".numbers")).toHaveAccessibleName(
    "Fits every answer: 1 to 24. Fits all but one: 26 to 49.",
  );
  for (const [look, count] of Object.entries({ lit: 24, dim: 24, gone: 50 })) {
    await expect(tiles(page, look)).toHaveCount(count);
  }
  await player.reload();
  await player.guess(24);
  await player.sees("Too low… Oops, you caught me!");
  await expect(page.locator(".top .padlock")).toHaveAttribute("data-mood", "caught");

  await player.guess(35);
  await player.sees("You won in 4 guesses!", "I fibbed about guess 2 (25: Too high).");
  await expect(tiles(page, "fibbed")).toHaveText("25");
  await expect(player.rows.nth(1)).toHaveText("25 Too high fib");
  await player.press("Share");
  await expect(page.locator(".sending .message")).toContainText("🔽🤥🔼🎯");
  await expect(page.locator("input[name=link]")).toHaveValue(/\?mode=fib$/);
});

test("Hint beats the adversary in ten, with no worker", async ({ player, page }) => {
  await page.route("**/coach.js", (route) => route.abort());
  await player.open("?mode=fib&host=adversary");
  for (let played = 1; played <= 10; played++) {
    await player.press("Hint");
    await expect(page.locator("output[name=reason]")).not.toBeEmpty();
    await player.press("Hint");
    await player.guess(await page.locator("output[name=best]").textContent());
    await expect(player.rows).toHaveCount(played);
  }
  await player.sees("You won in 10 guesses!");
  await expect(page.getByRole("img", { name: "1 of 3 stars" })).toBeVisible();
});

test("a win finishes the path's last step, is counted, and moves to another browser", async ({
  player,
  page,
  stranger,
}) => {
  await player.open("?mode=fib&step=14");
  await page.evaluate(() => localStorage.setItem("hunch.sitting.mode=fib", "v=1&secret=35&fib=1&moves=50"));
  await page.evaluate(() => sessionStorage.clear());
  await player.reload();
  await player.guess(99, 35);
  await player.sees("Step 14 done");
  await player.press("Review");
  await expect(player.sheet).toContainText("The win was certain until guess 2.");
  await page.keyboard.press("Escape");

  await player.press("Statistics");
  const [download] = await Promise.all([page.waitForEvent("download"), player.press("Export")]);
  const other = await (await stranger()).open("?mode=home");
  await other.press("Statistics");
  await other.importFile(readFileSync(await download.path(), "utf8"));
  await expect(other.figure("Won")).toHaveText("1");
});

test("the trick names the lie, and refuses a second one", async ({ player }) => {
  await player.open("?mode=fib&host=player&max=3");
  for (const [guess, answer] of [
    [2, "Too low"],
    [3, "Too high"],
    [1, "Too low"],
  ]) {
    await player.sees(`Is it ${guess}?`);
    await player.press(answer);
  }
  await expect(player.alert).toContainText("two fibs");
  await player.press("Correct");
  await player.sees("Your number is 1!", "And you fibbed about guess 1 (2: Too low).");
});
