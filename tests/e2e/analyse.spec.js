import { expect, PHONE, test } from "./support.js";

const text = (page) => page.locator("textarea[name=clues]");

async function paste(player, clues) {
  await text(player.page).fill(clues);
  await player.press("Analyse");
}

test("rows are entered, changed and removed on the board, and the result follows", async ({ player, page }) => {
  await player.open("?mode=analyse");
  await player.press("1", "2", "3", "4", "Add", "0 bulls", "1 cow");
  await player.sees("1,440 codes fit.");
  await page.keyboard.type("5678\n03");
  await expect(player.rows).toHaveText(["1234 0 bulls, 1 cow", "5678 0 bulls, 3 cows"]);
  await player.sees("So 0 and 9 are out.");
  await expect(page.locator("output[name=best]")).toHaveText(/^\d{4}$/);

  await player.guess("0987");
  await player.press("3 bulls", "0 cows");
  await player.sees("No code fits. These cannot all be true");
  await expect(page.locator("[data-cited]")).toHaveCount(3);
  await player.press("Change row 3", "Remove", "Change row 1", "Change guess");
  await player.guess("1243");
  await player.press("Analyse");
  await page.locator("select[name=digits]").selectOption("1 to 9");
  await player.sees("So 9 is out.");
  expect(page.url()).toBe(`${player.site}?mode=analyse&from=1&clues=1243-0-1,5678-0-3`);

  await player.press("New game");
  await expect(player.rows).toHaveCount(0);
  await page.goBack();
  await player.sees("So 9 is out.");
});

test("a paste adds rows once, Swap outlasts a correction, and Undo takes them away", async ({ player, page }) => {
  await player.open("?mode=analyse&clues=8901-0-1");
  await paste(player, "no clue here");
  await expect(player.alert).toContainText("No clue was found");
  await paste(player, "O123 1 0\n5728 2 1");
  await expect(player.alert).toHaveText("“O” is not a digit.");
  await expect(text(page)).toHaveValue("");
  await player.press("Swap");
  await player.guess("0123");
  await expect(page).toHaveURL(/clues=8901-0-1,0123-0-1,5728-1-2$/);
  await player.reload();
  await player.press("Undo");
  await expect(player.rows).toHaveText(["8901 0 bulls, 1 cow"]);
  await expect(text(page)).toHaveValue("O123 1 0\n5728 2 1");
});

test("one question settles a paste, and what waits outlasts a change of language", async ({ player, page }) => {
  await page.setViewportSize(PHONE.viewport);
  await player.open("?mode=analyse");
  await expect(text(page)).toBeInViewport({ ratio: 1 });
  await expect(player.button("Analyse")).toBeInViewport({ ratio: 1 });
  await paste(player, "1234 XOO\n5678 O\n9012 I forget\n2135 XXO\n3456");
  await player.sees("Which part is which?", "1234 XOO");
  await page.getByLabel("“X” counts").selectOption("Bulls: in the right place");
  await player.press("Done");
  await player.sees("What was the answer to 9012?", "2 rows need your help.", "9012 I forget");

  await text(page).fill("and then");
  for (const language of ["de", "en"]) {
    await page.locator("[data-sheet=settings]").click();
    await page.locator("select[name=lang]").selectOption(language);
    await expect(player.prompt).toContainText(language === "de" ? "2 Zeilen" : "2 rows");
  }
  await expect(text(page)).toHaveValue("and then");
  await player.press("0 bulls", "2 cows", "Remove");
  await expect(page).toHaveURL(/clues=1234-1-2,5678-0-1,9012-0-2,2135-2-1/);
});

test("a colour is drawn and named as itself, also for whoever opens the address", async ({ player, page, newTab }) => {
  await player.open("?mode=analyse");
  await paste(player, "blue blue black black 1 black\nwhite white black grey 2 black");
  await player.sees("Are these the colours of your game?");
  await page.getByRole("checkbox", { name: "green" }).uncheck();
  await player.press("Done", "Add the colour grey");
  await player.press("black", "black", "grey", "red", "Add", "0 black", "2 white");
  const other = await newTab(page.url());
  await expect(other.rows).toHaveText([
    /blue blue black black +1 black, 0 white/,
    /white white black grey +2 black, 0 white/,
    /black black grey red +0 black, 2 white/,
  ]);
  await expect(other.rows.nth(1).locator(".peg[data-colour='9']")).toHaveCount(2);
  await expect(other.page.locator("output[name=best] [role=img]")).toHaveAccessibleName(
    /^((red|blue|yellow|black|white|grey) ?){4}$/,
  );
  await expect(other.page.locator(".findings")).not.toContainText(/green|purple|orange/);
});
