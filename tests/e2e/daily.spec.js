import { expect, NOON, SAMPLE_HISTORY, test } from "./support.js";

for (const [timezoneId, now, number, secret, countdown] of [
  ["Pacific/Kiritimati", "2026-12-25T00:30:00+14:00", 25, "6852", "23:30:00"],
  ["Pacific/Pago_Pago", "2026-12-25T23:30:00-11:00", 25, "6852", "0:30:00"],
  // The clocks go forward on this day.
  ["America/New_York", "2027-03-14T00:30:00-05:00", 104, "1869", "22:30:00"],
  ["America/New_York", "2027-03-15T00:30:00-04:00", 105, "2348", "23:30:00"],
]) {
  test(`the daily in ${timezoneId} at ${now}`, async ({ stranger }) => {
    const player = await stranger({ timezoneId });
    await player.page.clock.setFixedTime(now);
    await player.open("?daily");
    await expect(player.page.locator("#title")).toHaveText(`Daily #${number}`);
    await player.sees("8 guesses left");
    await player.guess(secret);
    await player.sees("YOU WIN!", `Next puzzle in ${countdown}`, "what luck");
  });
}

for (const [won, streak] of [
  ["02:30", "2"],
  ["12:00", "1"],
]) {
  test(`midnight changes no secret, and a win at ${won} leaves a streak of ${streak}`, async ({ player, page }) => {
    await page.clock.setFixedTime("2026-12-25T23:59:00");
    await player.open("?daily");
    await player.guess("0123");
    await page.clock.setFixedTime(`2026-12-26T${won}:00`);
    await player.sees("Play today’s puzzle");
    await player.reload();
    await player.guess("6852");
    await player.sees("YOU WIN!");
    await player.press("Play today’s puzzle");
    await player.sees("8 guesses left");
    await player.guess("7403");
    await player.sees(`${streak}-day streak`);
  });
}

test("the next morning today's puzzle leads, at the plain address", async ({ player, page }) => {
  await page.clock.setFixedTime(NOON);
  await player.open("?daily=2026-12-25");
  await player.guess("6852");
  await player.sees("1-day streak", "Next puzzle in");
  await page.clock.setFixedTime("2026-12-26T08:00:00");
  await expect(page.locator(".daily-news .gold")).toHaveText("Play today’s puzzle");
  await player.press("Play again", "Play today’s puzzle");
  await expect(page).toHaveURL(/\?daily$/);
  await expect(page.locator("#title")).toHaveText("Daily #26");
});

test("a day has one counted try, and the calendar shows what was won", async ({ player, page, context, newTab }) => {
  await context.clock.setFixedTime("2027-01-02T12:00:00");
  await player.open("?daily=2026-12-25");
  const early = await newTab("?daily=2026-12-25");
  await player.giveUp();
  await player.press("Play again");
  await player.sees("This is practice");
  await early.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await early.sees("You gave up.");
  await (await newTab("?daily=2026-12-25&hints=off")).sees("You gave up.");
  await player.press("Statistics");
  await expect(player.figure("Played")).toHaveText("1");
  await expect(player.figure("Won")).toHaveText("0");
  await player.press("Close");

  await page.getByRole("link", { name: "Home" }).click();
  await player.press("Past dailies");
  await expect(player.sheet.getByRole("link")).toHaveText(["1", "2"]);
  await player.press("Earlier month");
  await page.getByRole("link", { name: "Dec 1, 2026: not played" }).click();
  await player.sees("8 guesses left");
  await player.guess("6027");
  await player.press("Past dailies", "Earlier month");
  await expect(player.sheet.getByRole("link", { name: /won|lost/ })).toHaveText(["1", "25"]);
  await expect(player.sheet.getByRole("link", { name: "Dec 1, 2026: won on a later day" })).toBeVisible();
  // It was a Tuesday.
  await expect(player.sheet.locator("td").nth(1)).toHaveText("1");
});

test("a daily that an import has shows its result, and Erase opens it again", async ({ player, stranger }) => {
  const begun = await stranger();
  for (const [each, guesses, shown] of [
    [begun, ["1111"], "second try"],
    [player, [], "YOU WIN!"],
  ]) {
    await each.page.clock.setFixedTime("2026-12-24T01:00:00");
    await each.open("?daily");
    await each.guess(...guesses);
    await each.press("Statistics");
    await each.importFile(SAMPLE_HISTORY);
    await expect(each.prompt).toContainText(shown);
    await each.press("Close");
  }
  await begun.giveUp();
  await begun.press("Statistics");
  await expect(begun.figure("Played")).toHaveText("1");
  await player.press("Statistics");
  await expect(player.figure("Played")).toHaveText("1");
  await expect(player.figure("Won")).toHaveText("1");
  await player.press("Erase", "Erase everything");
  await player.sees("The history is erased.");
  await player.press("Close");
  await expect(player.prompt).toContainText("8 guesses left");
  await expect(player.prompt).not.toContainText("second try");
});

test("a daily that has yet to open says when it does, and a wrong clock is named", async ({ player, page }) => {
  await page.clock.setFixedTime(NOON);
  await player.open("?daily=2026-12-26");
  await expect(player.alert).toContainText("opens on Dec 26, 2026");
  await player.press("Play today’s puzzle");
  await expect(page.locator("#title")).toHaveText("Daily #25");
  await page.clock.setFixedTime("2016-03-01T12:00:00");
  await player.reload();
  await expect(player.alert).toContainText("This device’s date is Mar 1, 2016");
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
  await page.clock.setFixedTime(NOON);
  await player.open("?daily");
  await player.guess("6852");
  for (const presses of [["Play again"], ["Stop"], ["Stop", "Start again"]]) {
    await player.press(...presses);
    await player.tab("Daily");
    await player.sees("YOU WIN!");
  }
  await player.press("Play again");
  await player.guess("1111");
  await player.tab("Daily");
  await expect(player.rows).toContainText(["1111"]);
});

test("a daily that is left open with no guess moves on at midnight", async ({ player, page }) => {
  await page.clock.setFixedTime("2026-12-25T23:59:00");
  await player.open("?daily");
  await expect(page.locator("#title")).toHaveText("Daily #25");
  await page.clock.setFixedTime("2026-12-26T00:01:00");
  await expect(page.locator("#title")).toHaveText("Daily #26");
});
