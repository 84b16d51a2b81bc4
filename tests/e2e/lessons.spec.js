// The lessons, and a game that is opened from a step.

import { expect, fitting, test } from "./support.js";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

const link = (page, name) => page.locator("#app").getByRole("link", { name });
const progress = (page) => page.locator("progress[aria-label=Lesson]");

/** Guesses the middle of what the board says is left. */
async function halve(player) {
  while ((await player.page.locator(".result").count()) === 0) {
    const [rows, left] = [await player.rows.count(), await player.page.locator(".numbers").getAttribute("aria-label")];
    const [low, high = low] = left.match(/\d+/g).map(Number);
    await player.guess(Math.floor((low + high) / 2));
    await expect(player.rows).toHaveCount(rows + 1);
  }
}

test("a child plays the first lesson, with mistakes, and the path leads on from each goal", async ({
  player,
  page,
}) => {
  await player.open("?mode=learn");
  await link(page, "Start").click();
  await player.press("Too high");
  await player.sees("3 is smaller than the secret, 7.");
  await player.press("Too low", "Go on", "9", "10");
  await player.sees("Here is the answer.", "1, 2 and 3 are out.");
  await player.press("Go on", "9");
  await player.sees("1 more to find");
  await player.press("10", "Go on", "8", "Go on");
  await expect(progress(page)).toHaveAttribute("value", "4");
  await player.guess(10, 5);
  await player.sees("so it cannot be 5");
  await expect(player.rows).toHaveCount(1);
  await player.guess(13);
  await player.press("Go on");
  await link(page, "Go for the goal").click();
  await player.sees("Step 1: Win Higher or Lower");
  await halve(player);
  await link(page, "Next: Cut it in half").click();
  await player.press("Skip the lesson");
  await link(page, "Go for the goal").click();
  await player.sees("Step 2: Beat the adversary");
  await player.guess(1, 2, 3, 4, 5, 6, 7);
  await player.sees("guess the very middle");
  await expect(link(page, "Lesson")).toHaveAttribute("href", "./?mode=learn&step=2");
  await player.press("Play again");
  await expect(player.field).toBeFocused();
  await halve(player);
  await player.sees("Step 2 done", "Next: A thousand in ten");
  await player.open("?mode=learn");
  await expect(page.locator("ol[aria-label=Steps] > li[data-done]")).toHaveCount(2);
  await expect(page.locator("ol[aria-label=Steps] > li[aria-current]")).toContainText("A thousand in ten");
});

test("a lesson is played on its tiles, or by keyboard alone", async ({ player, page }) => {
  await player.open("?mode=learn&step=4");
  await player.rows.locator("[data-digit='5']").click();
  await expect(player.button("Go on")).toBeFocused();
  await page.keyboard.press("Enter");
  for (const task of ["1", "2"]) {
    await expect(progress(page)).toHaveAttribute("value", task);
    await expect(page.getByRole("group", { name: "Choices" })).toBeFocused();
    for (const key of ["Tab", "Tab", "Enter", "Enter"]) await page.keyboard.press(key);
  }
  await player.sees("Nothing in 738 is right.");
  await page.keyboard.type("73");
  await expect(player.button("7")).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.type("8");
  await expect(page.getByRole("status").filter({ hasText: "Yes!" })).toContainText("3, 7 and 8 are out");
  await expect(player.rows.locator(".out")).toHaveCount(5);
});

test("a hint at a step asks first, and makes only that puzzle practice", async ({ player, page }) => {
  await player.open("?mode=puzzle&level=1&step=4");
  await player.sees("Step 4: Solve three puzzles");
  await player.press("Hint", "Keep playing");
  await expect(player.prompt).not.toContainText("hinted");
  await player.press("Hint", "Show the hint");
  await expect(page.locator("output[name=reason]")).toBeVisible();
  await player.guess(...(await fitting(player)));
  await player.sees("Good practice!");
  await player.press("Next puzzle");
  await player.sees("Step 4: Solve three puzzles");
  await player.press("Hint", "Keep playing");
  await player.guess(...(await fitting(player)));
  await player.sees("1 of 3 solved");
});

test("a browser without SIMD is told once, and in Learn", async ({ player, page }) => {
  await page.addInitScript(() => Object.assign(WebAssembly, { validate: () => false }));
  await player.open();
  await expect(page.locator(".notice")).toContainText("Safari 16.4");
  await player.open("?mode=learn");
  await expect(page.locator(".learn .notice")).toContainText("most goals in Learn cannot be met");
  await page.clock.install();
  await player.open();
  await page.clock.runFor(1000);
  await player.guess(0);
  await expect(player.rows).toHaveCount(1);
  await expect(page.locator(".notice")).toHaveCount(0);
});
