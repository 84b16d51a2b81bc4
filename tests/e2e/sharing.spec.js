import { PNG } from "pngjs";
import { expect, holdBack, NOON, PHONE, test } from "./support.js";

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
  await friend.open(`${site}?c=${code.toUpperCase()}).`);
  await friend.sees("guesses remaining: 3");
  await friend.guess(80);
  await friend.sees("You guessed the secret number :-)");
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

test("after a daily its link is sent, and not its secret", async ({ player, page }) => {
  await page.clock.setFixedTime(NOON);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open("?daily");
  await player.guess("1234", "6852");
  await player.press("Challenge a friend", "Copy");
  await player.sees("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `I cracked Daily #25 in 2 guesses. Can you beat that?\n${player.site}?daily=2026-12-25`,
  );
  await player.press("Set my own secret");
  const secret = page.locator("input[name=secret]");
  await expect(secret).toHaveValue("");
  await secret.fill("1234");
  await player.press("Copy");
  await player.sees("Copied");
  await secret.fill("1235");
  await expect(player.sheet).not.toContainText("Copied");
});

const RESULT = "Hunch · Bulls and Cows: found in 2 guesses · set secret · ★☆☆\n🟩🟡➖➖\n🟩🟩🟩🟩";

for (const [way, device, says] of [
  ["sheet", PHONE, RESULT],
  ["clipboard", {}, "Copied"],
  ["hand", {}, "select the text"],
]) {
  test(`a result is shared by ${way}`, async ({ stranger }) => {
    const player = await stranger(device);
    await player.page.addInitScript((way) => {
      const keep = (by) => async (text) => Object.assign(window, { sent: [by, text] });
      navigator.share = ({ text }) => keep("sheet")(text);
      navigator.clipboard.writeText = way === "hand" ? () => Promise.reject(new Error("denied")) : keep("clipboard");
    }, way);
    await player.open("?secret=7408");
    await player.guess("7023", "7408");
    await expect(player.page.locator(".stars")).toBeVisible();
    await player.press("Share");
    await expect(player.sheet).toContainText(says);
    await expect(player.sheet).toContainText(RESULT);
    await expect(player.button("Copy")).toBeVisible();
    const address = await link(player.page);
    expect(address).toMatch(/\?c=[0-9a-z]+$/);
    await expect
      .poll(() => player.page.evaluate(() => window.sent))
      .toEqual(way === "hand" ? undefined : [way, `${RESULT}\n${address}`]);
  });
}

test("Share does not wait for the coach's stars", async ({ player, page, context }) => {
  await holdBack(context, "**/coach_bg.wasm");
  await player.open("?secret=7408");
  await player.guess("7023", "7408");
  await player.press("Share");
  await expect(page.locator(".sending .message")).toHaveText(/found in 2 guesses · set secret\s🟩/);
});

test("chat apps find a title, a description, an icon and a preview", async ({ player, page }) => {
  await player.open();
  await expect(page).toHaveTitle("Higher or Lower · Hunch");
  await expect(page.locator("meta[name=description]")).toHaveAttribute("content", /Bulls and Cows/);
  const fetchNamed = async (selector, name) =>
    page.request.get(new URL(await page.locator(selector).getAttribute(name), page.url()).href);
  expect(PNG.sync.read(await (await fetchNamed("meta[property='og:image']", "content")).body()).width).toBe(1200);
  await expect(await fetchNamed("link[rel=icon]", "href")).toBeOK();
});
