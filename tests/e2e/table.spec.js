// The table that every game is played on: it holds still, its holes can be tapped, and a hint's rows are in view.

import { expect, holdBack, test } from "./support.js";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

const boardOf = (page) => page.locator("[aria-label=Board]");

test("the board keeps its size and place from the first guess to the last", async ({ player, page }) => {
  for (const [link, guesses] of [
    ["?secret=73", [50, 85, "3.5", 62]],
    ["?secret=6852&guesses=9", [1234, 5678, 12, 1290, 7851, 1111, 2222, 3333]],
    ["?mode=pegs&secret=1526", [1122, 3344, 5561]],
  ]) {
    for (const viewport of [
      { width: 1366, height: 650 },
      { width: 360, height: 640 },
    ]) {
      await page.setViewportSize(viewport);
      await player.open(link);
      const first = await boardOf(page).boundingBox();
      for (const guess of viewport.width > 1000 ? guesses.slice(0, 1) : guesses) {
        await player.guess(guess);
        expect(await boardOf(page).boundingBox(), `${link} after ${guess}`).toEqual(first);
      }
      await player.press("Hint");
      await expect(page.locator("output[name=reason]")).toBeVisible();
      await expect(player.button("Guess")).toBeVisible({ visible: viewport.width > 1000 });
      expect(await boardOf(page).boundingBox(), `${link} with a hint`).toEqual(first);
    }
    await player.press("Hint");
    await expect(page.locator("output[name=best]")).toBeVisible();
    await page.keyboard.type("12");
    await expect(player.field).toHaveValue("12");
  }
});

test("the typeface comes after the game is playable, and moves nothing", async ({ player, page }) => {
  const letIn = await holdBack(page, "**/*.woff2");
  await player.open("?secret=73");
  const places = () => Promise.all([boardOf(page), player.field, player.button("5")].map((it) => it.boundingBox()));
  const heights = async () => (await places()).map(({ y, height }) => [y, height]);
  const before = await heights();
  letIn();
  await page.waitForFunction(() => [...document.fonts].some(({ family }) => family === "Nunito"));
  expect(await heights()).toEqual(before);
});

test("a tap on any hole makes it the next, with digits as with pegs", async ({ player, page }) => {
  const hole = (place) => page.locator(".entry-row .tiles > *").nth(place - 1);
  for (const [link, keys, played] of [
    ["?secret=6852", ["1", "2", "3", "4", "5"], /^5314 /],
    ["?mode=pegs&secret=1526", ["red", "green", "blue", "yellow", "purple"], /^purple blue red yellow /],
  ]) {
    await player.open(link);
    await hole(4).tap();
    await player.press(keys[0]);
    await hole(2).tap();
    await player.press(keys[1], "Delete", keys[2]);
    await expect(player.field).toHaveValue("_3_1");
    await player.field.fill("");
    await hole(3).tap();
    await player.press(keys[0], keys[1]);
    await expect(player.field).toHaveValue("__12");
    await player.press("Delete", "Guess");
    await expect(player.alert).toContainText(/\b1\b/);
    await hole(2).tap();
    await player.press(keys[2], keys[3], keys[4]);
    await page.keyboard.press("Enter");
    await expect(player.rows).toHaveText([played]);
  }
});

test("every row that a hint lights is in view", async ({ player, page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  for (const [secret, guesses] of [
    ["5297", "0123 1456 4278 2968 4890"],
    ["6852", "1234 1234 1234 1234 1234 1234 1234 1234 1234 1234 5678"],
  ]) {
    await player.open(`?mode=bulls&secret=${secret}`);
    await player.guess(...guesses.split(" "));
    await player.press("Hint");
    await expect(page.locator("[data-cited]").first()).toBeVisible();
    for (let step = 0; step < 12 && (await player.button("Next step").count()) > 0; step++) {
      for (const row of await page.locator("[data-cited]").all()) await expect(row).toBeInViewport({ ratio: 0.97 });
      const reason = await page.locator("output[name=reason]").textContent();
      await player.press("Next step");
      await expect(page.locator("output[name=reason]")).not.toHaveText(reason);
    }
  }
});

test("in Arabic, a range reads from its lower end", async ({ player, page }) => {
  await player.open("?max=1000&secret=640&lang=ar");
  await player.guess(500, 750);
  const [from, to] = await page.locator(".zoom .left").evaluate((line) => {
    const text = document.createTreeWalker(line, NodeFilter.SHOW_TEXT).nextNode();
    return ["501", "749"].map((number) => {
      const range = new Range();
      range.setStart(text, text.data.indexOf(number));
      range.setEnd(text, text.data.indexOf(number) + 3);
      return range.getBoundingClientRect().x;
    });
  });
  expect(from).toBeGreaterThan(to);
});

test("a conflict in five holes leaves the board its room, and ending the round asks", async ({ player, page }) => {
  await player.open("?mode=pegs&length=5&host=player");
  const { height } = await boardOf(page).boundingBox();
  for (const [index, guess] of ["11111", "11111"].entries()) {
    await expect(page.locator(".counts button:enabled").first()).toBeVisible();
    await player.guess(guess);
    await player.press(`${index} black`, "0 white");
  }
  await player.sees("No secret fits");
  await expect(page.locator("[data-cited]")).toHaveCount(2);
  expect((await boardOf(page).boundingBox()).height).toBeGreaterThan(height - 40);
  await player.press("Change answer 1");
  await expect(player.prompt).toContainText("What is the right answer to");
  await player.press("Keep the answer", "End this round", "Keep playing");
  await player.sees("No secret fits");
});

test("Home follows the day, and ticks a late win differently", async ({ player, page }) => {
  await page.clock.setFixedTime("2026-12-26T23:59:00");
  await player.open("?daily=2026-12-25");
  await player.guess(6852);
  await page.getByRole("link", { name: "Home" }).click();
  await player.sees("Daily #26");
  await expect(page.locator(".week .won-later")).toHaveCSS("border-style", "dashed");
  await page.clock.setFixedTime("2026-12-27T00:01:00");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await player.sees("Daily #27");
});

test("the secret of a challenge is shown in pegs alone", async ({ player }) => {
  await player.open("?mode=pegs");
  await player.press("Challenge a friend");
  const secret = player.sheet.locator("[name=secret]");
  await secret.fill("4615");
  await expect(secret).toHaveCSS("color", "rgba(0, 0, 0, 0)");
  await expect(player.sheet.locator(".with-pegs .peg")).toHaveCount(4);
});
