import jsQR from "jsqr";
import { PNG } from "pngjs";
import { expect, test } from "./support.js";

const link = (page) => page.locator("input[name=link]").inputValue();

test("a challenge made in one profile plays in another, unless it is damaged", async ({ player, page, stranger }) => {
  await player.open();
  await player.press("Challenge a friend");
  await player.sheet.getByLabel("Game").selectOption("Duel");
  await player.enter("secret", "100");
  await expect(player.alert).toContainText("greater than 99");
  await page.locator("input[name=guesses]").fill("3");
  await page.locator("input[name=secret]").fill("80");
  const [site, code] = (await link(page)).split("?c=");

  const friend = await stranger();
  await friend.open(`${site}?c=${code.toUpperCase()}`);
  await friend.sees("guesses remaining: 3");
  await friend.guess(80);
  await friend.sees("You guessed the secret number :-)");
  for (const [place, was] of [...code].entries()) {
    await friend.open(`?c=${code.slice(0, place)}${was === "0" ? "o" : "0"}${code.slice(place + 1)}`);
    await expect(friend.alert).toContainText("damaged");
  }
  await friend.open(`?c=${code.slice(0, -2)}`);
  await expect(friend.alert).toContainText("damaged");
});

test("the round just played is passed on with its score", async ({ player, page, stranger }) => {
  await player.open("?secret=7408");
  await player.guess("1234", "5678", "7408");
  await player.press("Challenge a friend");
  const friend = await (await stranger()).open(await link(page));
  await friend.sees("A friend found this secret in 3 guesses.");
  await friend.guess("7408");
  await friend.sees("You beat your friend’s 3 guesses.");
});

const RESULT = "Hunch · Bulls and Cows: found in 2 guesses · seeded\n🟩🟡➖➖\n🟩🟩🟩🟩";

for (const [way, says] of [
  ["sheet", RESULT],
  ["clipboard", "Copied"],
  ["hand", "select the text"],
]) {
  test(`a result is shared by ${way}`, async ({ player, page }) => {
    await page.addInitScript((way) => {
      const keep = async (text) => Object.assign(window, { sent: [way, text] });
      navigator.share = way === "sheet" ? ({ text }) => keep(text) : undefined;
      navigator.clipboard.writeText = way === "clipboard" ? keep : () => Promise.reject(new Error("denied"));
    }, way);
    await player.open("?secret=7408");
    await player.guess("7023", "7408");
    await player.press("Share");
    await expect(player.sheet).toContainText(says);
    await expect(player.sheet).toContainText(RESULT);
    expect(await link(page)).toMatch(/\?c=[0-9a-z]+$/);
    expect(await page.evaluate(() => window.sent)).toEqual(
      way === "hand" ? undefined : [way, `${RESULT}\n${await link(page)}`],
    );
  });
}

for (const [from, secret] of [
  ["?seed=room-12", 70],
  ["?secret=35,36", 35],
]) {
  test(`the QR code of ${from} scans to the same round, without hints or a secret in sight`, async ({
    player,
    page,
    stranger,
  }) => {
    await player.open(from);
    await player.press("For a class");
    const { data, width, height } = PNG.sync.read(await page.getByRole("img", { name: "QR code" }).screenshot());
    const scanned = jsQR(new Uint8ClampedArray(data), width, height).data;
    expect(scanned).not.toContain("secret");
    expect(await player.sheet.boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
    const pupil = await (await stranger()).open(scanned);
    await expect(pupil.button("Hint")).toHaveCount(0);
    await pupil.guess(secret);
    await pupil.sees("You won in 1 guess!");
  });
}

test("chat apps find a title, a description, an icon and a preview", async ({ player, page }) => {
  await player.open();
  await expect(page).toHaveTitle("Higher or Lower · Hunch");
  await expect(page.locator("meta[name=description]")).toHaveAttribute("content", /Bulls and Cows/);
  const fetchNamed = async (selector, name) =>
    page.request.get(new URL(await page.locator(selector).getAttribute(name), page.url()).href);
  expect(PNG.sync.read(await (await fetchNamed("meta[property='og:image']", "content")).body()).width).toBe(1200);
  await expect(await fetchNamed("link[rel=icon]", "href")).toBeOK();
});
