// What only a browser shows of the flow between games, sheets and workers.

import { classReplies } from "../../scripts/lib/replies.mjs";
import { expect, test } from "./support.js";

const refuseCoach = (page) => page.route("**/coach.js", (route) => route.abort());

test("Back closes a sheet, and a sheet that was closed costs no step", async ({ player, page }) => {
  await player.open("?secret=35");
  await player.guess(50);
  await player.tab("Daily");
  await player.press("Rules");
  await page.goBack();
  await expect(player.sheet).toHaveCount(0);
  await expect(page).toHaveURL(/daily$/);
  await player.press("Rules", "Close", "Statistics", "Close");
  await page.goBack();
  await expect(page).toHaveURL(/secret=35$/);
  await expect(player.rows).toHaveCount(1);
});

test("without the coach, a match's computer plays any code that fits and says so", async ({ player, page }) => {
  await refuseCoach(page);
  await player.open("?mode=match&against=expert");
  await page.keyboard.type("9876\n1111\n2222\n");
  await expect(player.rows).toHaveCount(4);
  await player.sees("The coach could not be loaded");
});

test("without the coach, a puzzle says so and the keyboard works", async ({ player, page }) => {
  await refuseCoach(page);
  await player.open();
  await player.tab("Puzzles");
  await expect(player.alert).toContainText("could not be loaded");
  await page.keyboard.press("1");
  await page.unrouteAll();
  await player.button("Try again").focus();
  await page.keyboard.press("Enter");
  await expect(player.field).toBeFocused();
});

test("an answer that was being changed is forgotten with its round", async ({ player }) => {
  await player.open("?host=player");
  await player.press("Too low", "Change the answer to 50", "End this round", "End this round", "Play again", "Too low");
  await player.sees("Is it 75?");
  await player.press("Too high");
  await expect(player.rows).toContainText(["Too low", "Too high"]);
});

test("a slip can be traced when the computer has run out of guesses", async ({ player }) => {
  await player.open("?host=player&guesses=2");
  await player.press("Too high");
  await player.sees("Is it 25?");
  await player.press("Too low");
  await player.enter("secret", "30");
  await expect(player.alert).toContainText("All your answers fit that secret.");
  await player.enter("secret", "73");
  await player.press("Correct it");
  await player.sees("Is it 75?");
});

test("Class results follows an import", async ({ player, page, stranger }) => {
  await player.open("?mode=results");
  await page.locator("[name=replies]").fill(classReplies(2).join(" "));
  await expect(page.locator(".pupil")).toHaveCount(2);
  const download = page.waitForEvent("download");
  await player.press("Statistics", "Export");
  const other = await (await stranger()).open("?mode=results");
  await other.press("Statistics");
  await other.page.locator("input[type=file]").setInputFiles(await (await download).path());
  await expect(other.page.locator(".pupil")).toHaveCount(2);
});
