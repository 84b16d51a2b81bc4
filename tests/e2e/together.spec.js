import { link, scan } from "./sending.js";
import { expect, PHONE, score, test } from "./support.js";

test("two people win one match each and draw one, through reloads and with no code in sight", async ({
  player,
  page,
}) => {
  await player.open("?mode=match&against=friend");
  await page.getByLabel("Name of player 2").fill("<b>Al</b>");
  await player.enter("secret", "1123");
  await expect(player.alert).toContainText("cannot repeat");
  await expect(page.locator("input[name=secret]")).toHaveCSS("-webkit-text-security", "disc");
  for (const [guesses, ending] of [
    [["6852", "1234"], "Player 1 wins!"],
    [["1234", "1235", "7408", "1236"], "<b>Al</b> wins!"],
    [["6852", "7408"], "It is a draw."],
  ]) {
    const hidden = new Set(["7408", "6852"]);
    for (const [index, text] of ["7408", "6852", ...guesses].entries()) {
      const everything =
        (await page.locator("body").evaluate((body) => body.innerHTML + body.textContent)) + page.url();
      for (const code of hidden) expect(everything).not.toContain(code);
      await player.enter(index < 2 ? "secret" : "guess", text);
      if (index >= 2) hidden.delete(text);
      await player.reload();
    }
    await player.sees(ending, "Player 1 hid 7408", "<b>Al</b> hid 6852");
    await player.press("Play again");
  }
  await player.sees("Player 1, hide your code.");
  await player.press("Statistics");
  await expect(player.sheet.locator("tbody tr")).toHaveText(["Friend111"]);
});

test("the computer answers in its turn, keeps up with fast typing, and each side opens in Review", async ({
  stranger,
}) => {
  const player = await (await stranger(PHONE)).open("?mode=match&against=expert");
  const [own, other] = ["You", "Computer"].map((name) => player.page.getByRole("group", { name, exact: true }));
  await player.enter("secret", "7408");
  await expect(player.button("Hint")).toHaveCount(0);
  // With a repeated digit none of these can win, and the expert needs at most seven.
  await player.page.keyboard.type("1123\n".repeat(2));
  await expect(other.locator("li")).toHaveCount(2);
  await expect(other.locator("li").first()).toBeHidden();
  await player.page.getByRole("button", { name: /^Computer/ }).tap();
  await expect(other.locator("li").first()).toBeVisible();
  await player.page.keyboard.type("1123\n".repeat(5));
  await player.sees("The computer wins.", "Your code was 7408");
  const turns = await other.locator("li").allTextContents();
  for (const turn of turns) expect(turn).toContain(score(turn.slice(0, 4), "7408"));
  await expect(own.locator("li")).toHaveCount(turns.length);
  for (const [side, guess] of [
    ["You", "1123"],
    ["Computer", "7408"],
  ]) {
    await player.press(`Review: ${side}`);
    await expect(player.sheet).toContainText(guess);
    await player.press("Close");
  }
  await player.press("Play again", "Pick for me");
  await expect(other.locator("li")).toHaveCount(1);
});

test("a double tap on Pick for me picks one code", async ({ player }) => {
  await player.open("?mode=match&against=friend");
  await player.button("Pick for me").dblclick();
  await player.sees("Player 2, hide your code.");
});

test("the poster hides set secrets, follows its form, and scans under forced dark mode", async ({
  player,
  page,
  stranger,
}) => {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  await player.open("?secret=35,36");
  await player.press("For a class");
  const scanned = await scan(player);
  expect(scanned).toMatch(/\?mode=class&c=\w+&rounds=2$/);
  expect(page.url()).not.toContain("secret");
  expect(await player.sheet.boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
  const pupil = await (await stranger()).open(scanned);
  await pupil.guess(35);
  await pupil.sees("You won in 1 guess!");

  await page.locator("[name=rounds]").fill("11");
  await expect(player.alert).toContainText("from 1 to 10");
  await page.locator("[name=rounds]").fill("5");
  await expect(player.sheet).toContainText("only 2 secrets");
  await page.locator("[name=game]").selectOption("Bulls and Cows");
  expect(await link(player)).toMatch(/\?mode=class&game=bulls&seed=\d{6}&rounds=5$/);
  await player.press("Close");
  expect(page.url()).toContain("?secret=35,36");

  await player.open("?mode=duel&secret=35");
  await player.press("For a class");
  expect(await scan(player)).toMatch(/\?c=\w+$/);
  await expect(page.locator("[name=rounds]")).toHaveCount(0);
});
