import { expect, PHONE, test } from "./support.js";

/** @typedef {import("@playwright/test").Page} Page */

/** @param {Page} page */
const text = (page) => page.locator("textarea[name=clues]");
/** @param {Page} page */
const summary = (page) => page.locator(".findings .summary");

/** @param {import("./support.js").Player} player @param {string} clues */
async function paste(player, clues) {
  await text(player.page).fill(clues);
  await player.press("Analyse");
}

/** @param {Page} page @param {string} guess @param {number} bulls @param {number} cows */
async function answer(page, guess, bulls, cows) {
  await page.getByLabel(`Bulls for ${guess}`).selectOption(String(bulls));
  await page.getByLabel(`Cows for ${guess}`).selectOption(String(cows));
}

test("Analyse reads a paste, explains it, keeps it in the address and names a conflict", async ({
  player,
  page,
  newTab,
}) => {
  await player.open("?mode=analyse");
  await paste(player, "1234 0A1B\n567 0A3B");
  await expect(player.alert).toHaveText("Line 2: This guess has 3 digits, but the one in line 1 has 4.");
  await expect(text(page)).toHaveValue("1234 0A1B\n567 0A3B");

  await paste(player, "1. 1234 +0 -1\n2. 5678 -3");
  await expect(player.rows).toHaveText(["1234 0 bulls, 1 cow", "5678 0 bulls, 3 cows"]);
  await player.sees("codes fit.", "So 0 and 9 are out.");
  await expect(page.locator("output[name=best]")).toHaveText(/^\d{4}$/);

  await page.locator("select[name=bulls]").selectOption("3");
  await player.enter("row", "0987");
  await player.sees("No code fits. These cannot all be true");
  await expect(page.locator("[data-cited]")).toHaveCount(3);
  await expect(page.locator("select[name=bulls]")).toHaveValue("");
  await player.press("Remove 0987");
  await page.locator("select[name=digits]").selectOption("1 to 9");
  await player.sees("So 9 is out.");
  expect(page.url()).toBe(`${player.site}?mode=analyse&from=1&clues=1234-0-1,5678-0-3`);
  await player.reload();
  await expect(text(page)).toHaveValue("1. 1234 +0 -1\n2. 5678 -3\n0987=3,0\n");
  await player.sees("So 9 is out.");
  await expect(text((await newTab(page.url())).page)).toHaveValue("1234=0,1\n5678=0,3\n");

  await player.press("Add");
  await expect(page.locator(".add-row [role=alert]")).toHaveText("Type a guess first.");
  await paste(player, "no clue here");
  await expect(player.alert).toHaveText([/No clue was found/]);
  await expect(page.locator(".findings")).toHaveCount(0);
  await page.goBack();
  await player.sees("So 9 is out.");
});

test("rows wait for their answers, through a change of language, and any row can be corrected", async ({
  player,
  page,
}) => {
  const clues = "Bagels\n472 Fermi Pico\n159 Pico\n368 0A0B";
  await page.setViewportSize(PHONE.viewport);
  await player.open("?mode=analyse");
  await paste(player, clues);
  await player.sees("2 rows need your help.", "Fermi Pico", "One line had no new guess");
  await player.passesAxe();
  await answer(page, "472", 1, 1);
  await expect(summary(page)).toHaveText("One row needs your help.");
  expect(page.url()).not.toContain("clues");

  await text(page).fill(`${clues}\nand then`);
  for (const language of ["de", "en"]) {
    await page.locator("[data-sheet=settings]").click();
    await page.locator("select[name=lang]").selectOption(language);
    await expect(summary(page)).toContainText(language === "de" ? "Eine Zeile" : "One row");
  }
  await expect(text(page)).toHaveValue(`${clues}\nand then`);
  await answer(page, "159", 0, 1);
  await player.sees("codes fit.");
  await player.press("Done", "Change");
  await page.getByLabel("Guess 3").fill("360");
  await player.press("Done");
  await expect(player.rows).toHaveText(["472 1 bull, 1 cow", "159 0 bulls, 1 cow", "360 0 bulls, 0 cows"]);
  expect(page.url()).toContain("clues=472-1-1,159-0-1,360-0-0");
});

test("an unknown heading is asked about once, and bare columns swap with a tap", async ({ player, page }) => {
  await player.open("?mode=analyse");
  await paste(player, "Guess | Digits right | In place\n0123 | 1 | 0\n5728 | 3 | 1");
  await player.sees("What do the two numbers count?", "Guess | Digits right | In place");
  await page.getByLabel("First number").selectOption("All that are right, in any place");
  await page.getByLabel("Second number").selectOption("Bulls: in the right place");
  await expect(player.rows).toHaveText(["0123 0 bulls, 1 cow", "5728 1 bull, 2 cows"]);
  await player.passesAxe();

  await paste(player, "0123 1 0\n5728 2 1");
  await expect(player.rows).toHaveText(["0123 1 bull, 0 cows", "5728 2 bulls, 1 cow"]);
  await player.press("Swap");
  await expect(player.rows).toHaveText(["0123 0 bulls, 1 cow", "5728 1 bull, 2 cows"]);
});

test("colour letters ask for the number of colours, and keep the look of pegs", async ({ player, page }) => {
  await player.open("?mode=analyse");
  await paste(player, "RRGB 1 black 1 white\nOWGG 2 white");
  await player.sees("How many colours does the game have?");
  await page.getByLabel("Colours in the game").selectOption("6");
  await expect(page.locator(".palette li")).toHaveText(["R red", "G green", "B blue", "W yellow", "O orange"]);
  await player.sees("codes fit.");
  await player.reload();
  await player.press("Remove OWGG");
  await expect(page).toHaveURL(/mode=analyse&digits=6&repeats&clues=0012-1-1&look=pegs$/);
});
