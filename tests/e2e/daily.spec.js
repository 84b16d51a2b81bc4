import { expect, NOON, test } from "./support.js";

for (const [timezoneId, now, number, secret, countdown] of [
  ["Pacific/Kiritimati", "2026-12-25T00:30:00+14:00", 25, "6852", "23:30:00"],
  ["America/New_York", "2026-12-25T12:00:00-05:00", 25, "6852", "12:00:00"],
  ["Pacific/Pago_Pago", "2026-12-25T23:30:00-11:00", 25, "6852", "0:30:00"],
  // The clocks go forward on this day.
  ["America/New_York", "2027-03-14T00:30:00-05:00", 104, "1869", "22:30:00"],
  ["America/New_York", "2027-03-14T23:30:00-04:00", 104, "1869", "0:30:00"],
  ["America/New_York", "2027-03-15T00:30:00-04:00", 105, "2348", "23:30:00"],
]) {
  test(`the daily in ${timezoneId} at ${now}`, async ({ stranger }) => {
    const player = await stranger({ timezoneId });
    await player.page.clock.setFixedTime(now);
    await player.open("?daily");
    await expect(player.page.locator("h1")).toHaveText(`Daily #${number}`);
    await player.sees("8 guesses left");
    await player.guess(secret);
    await player.sees("YOU WIN!", `Next puzzle in ${countdown}`, /Perfect play: \d guesses/);
  });
}

test("midnight changes no secret, and the round counts for the day it began", async ({ player, page }) => {
  await page.clock.setFixedTime("2026-12-25T23:59:00");
  await player.open("?daily");
  await player.guess("0123");
  await page.clock.setFixedTime("2026-12-26T07:00:00");
  await player.sees("Play today’s puzzle");
  await player.reload();
  await player.guess("6852");
  await player.sees("YOU WIN!");
  await player.press("Play today’s puzzle");
  await player.guess("7403");
  await player.press("Statistics");
  await expect(player.figure("Streak")).toHaveText("2");
});

test("a day has one counted try, and past days are open by date", async ({ player, page, context, newTab }) => {
  await context.clock.setFixedTime("2026-12-25T12:00:00");
  await player.open("?daily");
  const early = await newTab("?daily");
  page.on("dialog", (dialog) => dialog.accept());
  await player.press("Give up", "Play again");
  await player.sees("This is practice");
  await context.clock.setFixedTime("2026-12-25T12:05:00");
  await early.guess("6852");
  await (await newTab("?daily&hints=off")).sees("You gave up.");
  await player.press("Statistics");
  await expect(player.figure("Played")).toHaveText("1");
  await expect(player.figure("Won")).toHaveText("0");
  await player.press("Close");

  await page.getByLabel("Past day").fill("2026-12-01");
  await player.press("Open");
  await player.guess("6027");
  await player.sees("YOU WIN!");
  await player.open("?daily=2026-12-26");
  await expect(player.alert).toContainText("from 2026-12-01 to 2026-12-25");
});

test("of two tabs, the one that has used more of the try stands", async ({ player, context, newTab }) => {
  await context.clock.setFixedTime(NOON);
  await player.open("?daily");
  await (await newTab("?daily")).guess("0123", "4567");
  await player.guess("8901");
  await player.reload();
  await expect(player.rows).toContainText(["0123", "4567"]);
});

test("the Daily tab leads back to the result, unless a practice round is under way", async ({ player, page }) => {
  const tab = page.getByRole("link", { name: "Daily" });
  await page.clock.setFixedTime(NOON);
  await player.open("?daily");
  await player.guess("6852");
  for (const presses of [["Play again"], ["Stop"], ["Stop", "Start again"]]) {
    await player.press(...presses);
    await tab.click();
    await player.sees("YOU WIN!");
  }
  await player.press("Play again");
  await player.guess("1111");
  await tab.click();
  await expect(player.rows).toContainText(["1111"]);
});
