// Pegs: the code game drawn with colours, and everything that must keep that look.

import { readFileSync } from "node:fs";
import { expect, test } from "./support.js";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

const DIGIT_WORDS = /digit|bull|cow/i;
const linkIn = (player) => player.sheet.locator("[name=link]").inputValue();

test("colours fill the holes, and a tap on a peg empties its own", async ({ player }) => {
  await player.open("?mode=pegs&secret=1123");
  await player.press("red", "green", "blue", "yellow", "purple");
  await expect(player.field).toHaveValue("1234");
  await player.press("Empty hole 2", "Guess");
  await expect(player.alert).toHaveText("It takes 4 pegs, and you have 3.");
  await player.press("Empty hole 1", "orange");
  await player.page.keyboard.type("1\n");
  await expect(player.rows).toHaveText(["orange red blue yellow 1 black, 1 white"]);
  await player.guess(1237);
  await expect(player.alert).toHaveText("The colours have the numbers 1 to 6.");
  await expect(player.page.locator(".cover .peg")).toHaveCount(0);
  await player.guess(1123);
  await player.sees("YOU WIN!");
  await expect(player.page.locator(".cover .peg")).toHaveCount(4);
});

test("Rules, notes, hints, Review and Share speak of colours", async ({ player, page }) => {
  await player.open("?mode=pegs&secret=1123");
  await expect(page.locator(".table")).not.toContainText(DIGIT_WORDS);
  await player.press("Rules");
  await expect(player.sheet.locator(".rules > h3")).toHaveText("Pegs");
  await expect(player.sheet.locator(".rules > p").first()).toContainText("Find 4 pegs, of 6 colours");
  await page.keyboard.press("Escape");
  await player.guess(4455, 1166);
  await player.rows.first().locator(".peg").first().click();
  await player.sees(/You marked\s+yellow/);
  await page.locator(".hint-button").click();
  await expect(page.locator(".hint .peg").first()).toBeVisible();
  await expect(page.locator(".hint")).not.toContainText(DIGIT_WORDS);
  await page.locator(".hint-button").click();
  const best = page.locator("output[name=best][data-exact]");
  await expect(best).toHaveText(/^[1-6]{4}$/);
  await player.guess(1123);
  await player.press("Review");
  await expect(player.sheet.locator(".moves li").first()).toContainText("yellow yellow purple purple 0 black, 0 white");
  await expect(player.sheet).not.toContainText(DIGIT_WORDS);
  await page.keyboard.press("Escape");
  await player.press("Share");
  await expect(player.sheet).toContainText(/Pegs.*➖➖➖➖\s+⚫⚫➖➖\s+⚫⚫⚫⚫/s);
  expect(await linkIn(player)).toContain("look=pegs");
});

test("a reload, Home, export and import keep the look, and a past round opens as it was played", async ({
  player,
  page,
  stranger,
}) => {
  await player.open("?mode=pegs&seed=family&guesses=2");
  await player.guess(1111);
  await player.reload();
  await page.getByRole("link", { name: "Home" }).click();
  await page.locator(".under-way").getByRole("link", { name: /^Pegs/ }).click();
  await expect(player.rows).toContainText(["red red red red"]);
  await player.guess(2222);
  await player.press("Statistics");
  await expect(player.sheet.locator("section h3")).toHaveText("Pegs");
  const [download] = await Promise.all([page.waitForEvent("download"), player.press("Export")]);

  const other = await (await stranger()).open("?mode=bulls&secret=7408");
  await other.guess(1234);
  await other.press("Statistics");
  await other.importFile(readFileSync(await download.path(), "utf8"));
  await other.sheet.getByRole("button", { name: /^Pegs/ }).click();
  await expect(other.sheet.locator(".moves li").first()).toContainText("red red red red");
  await other.page.keyboard.press("Escape");
  await expect(other.rows).toHaveText(["1234 0 bulls, 1 cow"]);
});

test("More ways has pegs for a child, and Home has a door", async ({ player, page }) => {
  await player.open("?mode=home");
  await player.press("More ways");
  await page.getByRole("link", { name: "First pegs" }).click();
  await expect(page).toHaveURL(/\?mode=pegs&colours=4&length=3$/);
  await expect(page.locator(".keypad .peg")).toHaveCount(4);
  await page.getByRole("link", { name: "Home" }).click();
  await page.getByRole("link", { name: "Pegs" }).click();
  await expect(page.locator(".keypad .peg")).toHaveCount(6);
});

test("a match and Analyse can be in pegs", async ({ player, page }) => {
  await player.open("?mode=match&digits=6&repeats&look=pegs");
  await page.getByRole("link", { name: "Easy" }).click();
  await player.press("orange", "orange", "red", "blue", "Hide");
  await player.guess(1122);
  await expect(player.rows.first()).toContainText("red red green green");

  await player.open("?mode=analyse&digits=6&repeats&clues=0011-0-0,2233-2-2&look=pegs");
  await expect(player.rows.first()).toContainText("red red green green 0 black, 0 white");
  await expect(page.locator(".fitting li").first()).toContainText("blue yellow blue yellow");
});

test("with a board that pegs cannot draw, the look is left aside", async ({ player }) => {
  await player.open("?secret=7408&look=pegs");
  await player.guess(1234);
  await expect(player.rows).toHaveText(["1234 0 bulls, 1 cow"]);
});

test("a challenge and its reply stay in pegs", async ({ player, stranger }) => {
  await player.open("?mode=pegs");
  await player.press("Challenge a friend");
  for (const name of ["orange", "orange", "red", "blue"]) await player.sheet.getByRole("button", { name }).click();
  const friend = await (await stranger()).open(await linkIn(player));
  await friend.guess(6613);
  await friend.press("Reply");
  await friend.sheet.locator("input[name=secret]").fill("1122");
  await player.open(await linkIn(friend));
  await player.page.locator(".card .primary").click();
  await player.guess(1122);
  await expect(player.rows).toHaveText(["red red green green 4 black, 0 white"]);
});

test("a class hands in pegs, and its teacher sees them", async ({ player, stranger }) => {
  await player.open("?mode=pegs&secret=1123");
  await player.page.locator("[data-sheet=class]").dispatchEvent("click");
  const pupil = await (await stranger()).open(await linkIn(player));
  await pupil.guess(4455, 1123);
  await pupil.press("Hand in");
  await pupil.enter("name", "Mia");
  await player.open("?mode=results");
  await player.page.locator("textarea[name=replies]").fill(await linkIn(pupil));
  await player.sees("New replies: 1.");
  await expect(player.page).toHaveURL(/look=pegs/);
  await player.open("?mode=results");
  await player.press("Mia");
  await player.sees(/yellow\s+yellow\s+purple\s+purple/);
});
