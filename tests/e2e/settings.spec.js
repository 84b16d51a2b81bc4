import { expect, test } from "./support.js";

const preset = (player, name) => player.sheet.locator(".presets > *", { hasText: name }).click();
const field = (player, label) => player.sheet.getByLabel(label, { exact: true });

async function fromHome(player, game) {
  await player.page.getByRole("link", { name: "Home" }).click();
  await player.press("More ways");
  if (game) await player.sheet.locator("[name=mode]").selectOption(game);
}

test("More ways starts with named games, and sets what a link sets", async ({ player, page }) => {
  await player.open("?secret=35");
  await player.press("More ways");
  await preset(player, "Three-digit lock");
  await expect(page.getByLabel("Enter three digits")).toBeFocused();

  await player.open("?secret=35");
  await player.press("More ways");
  await expect(field(player, "Secret")).toHaveValue("");
  await player.sheet.locator("[name=host]").selectOption("player");
  await expect(field(player, "Secret")).toHaveCount(0);
  await player.sheet.locator("[name=host]").selectOption("");
  await player.sheet.locator("[name=mode]").selectOption("Bulls and Cows");
  await expect(field(player, "Highest")).toHaveCount(0);
  await field(player, "Places").fill("9");
  await player.press("Play");
  await expect(player.alert).toHaveText("Places: type a whole number from 3 to 6.");
  await expect(field(player, "Places")).toBeFocused();
  await field(player, "Places").fill("5");
  await field(player, "Digits to use").fill("3");
  await player.press("Play");
  await expect(player.alert).toContainText("at least 5 digits");
  await expect(player.alert).toBeInViewport({ ratio: 1 });
  await page.getByLabel("Secrets may repeat").check();
  await page.getByLabel("Offer hints").uncheck();
  await field(player, "Room name").fill("room 12");
  await player.press("Play");
  await expect(page).toHaveURL(/\?mode=bulls&length=5&digits=3&repeats&hints=off&seed=room\+12$/);
  await expect(page.getByLabel("Enter five digits")).toBeFocused();
  await expect(player.button("Hint")).toHaveCount(0);
});

test("Play starts over, but keeps a free round that is under way", async ({ player }) => {
  await player.open("?secret=35");
  await player.guess(35);
  await fromHome(player);
  await field(player, "Secret").fill("35");
  await player.press("Play");
  await expect(player.rows).toHaveCount(0);

  await player.open();
  await player.guess(0);
  await fromHome(player);
  await player.press("Play");
  await expect(player.rows).toHaveCount(1);
  await player.giveUp();
  await fromHome(player);
  await player.press("Play");
  await expect(player.field).toBeFocused();
  await expect(player.rows).toHaveCount(0);
});

test("a grouped secret is one number, in range or not", async ({ player, page }) => {
  await player.open();
  await player.press("More ways");
  await field(player, "Secret").fill("1,250");
  for (const highest of ["1,000", "999"]) {
    await field(player, "Highest").fill(highest);
    await player.press("Play");
    await expect(player.alert).toHaveText(`Secret number cannot be greater than ${highest.replace(",", "")}.`);
  }
  await field(player, "Highest").fill("5000");
  await player.press("Play");
  await expect(page).toHaveURL(/secret=1250$/);
});

test("a duel keeps its pair through More ways, and its secret out of sight", async ({ player, page }) => {
  await player.open("?mode=duel");
  await page.getByLabel("Name of player 2").pressSequentially("Jo Ann");
  await player.enter("secret", "80");
  await player.enter("guesses", "3");
  await player.press("More ways", "Play");
  await player.sees("Player 2 (Jo Ann), guesses remaining: 3");
  await player.guess(80);

  await fromHome(player, "Duel");
  await field(player, "Highest").fill("500");
  await field(player, "Secret").fill("321");
  await expect(field(player, "Secret")).toHaveCSS("-webkit-text-security", "disc");
  await player.press("Play");
  await expect(page).toHaveURL(/\?mode=duel&max=500$/);
  await player.enter("guesses", "1");
  await player.guess(321);
  // It was the second player's turn to hide.
  await player.sees("Player 1 has 1, Player 2 (Jo Ann) has 1.");
  await player.press("Stop", "New players", "Keep them");
  await expect(page.locator(".points .spoken")).toHaveText(["1 point", "1 point"]);
  await player.press("New players", "New players");
  await expect(page.getByLabel("Name of player 2")).toHaveValue("");
  await expect(page.locator(".points .spoken")).toHaveText(["0 points", "0 points"]);
});

test("Rules shows the game in hand first", async ({ player }) => {
  for (const [link, first] of [
    ["", "Higher or Lower"],
    ["?mode=bulls", "Bulls and Cows"],
  ]) {
    await player.open(link);
    await player.press("Rules");
    await expect(player.sheet.locator("h3")).toHaveText([first]);
    await expect(player.sheet.locator(".square, .example").filter({ visible: true })).toHaveCount(1);
  }
});

test("a size is what its card says, and a way to play is for the game on show", async ({ player, page }) => {
  await player.open();
  await player.press("More ways");
  await page.getByRole("checkbox", { name: "Strict" }).check();
  await page.getByLabel("Offer hints").uncheck();
  await preset(player, "Three-digit lock");
  await expect(page).toHaveURL(/\?mode=bulls&length=3$/);
  await player.press("More ways");
  await preset(player, "Adversary");
  await expect(page).toHaveURL(/\?mode=bulls&length=3&host=adversary$/);
});

test("there is no sound until it is chosen", async ({ player, page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.tones = 0;
    OscillatorNode.prototype.start = function (when) {
      window.tones++;
      start.call(this, when);
    };
  });
  const tones = () => page.evaluate(() => window.tones);
  await player.open("?secret=35");
  await player.guess(50);
  await player.press("Settings");
  expect(await tones()).toBe(0);
  await page.getByLabel("Play soft sounds").check();
  await player.reload();
  expect(await tones()).toBe(0);
  await player.guess(25);
  await expect.poll(tones).toBe(1);
});
