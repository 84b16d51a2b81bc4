// The game in a frame, far down a lesson on another site.

import { readFileSync } from "node:fs";
import { serve } from "../../scripts/lib/server.mjs";
import { test as base, expect } from "./support.js";

const DOCUMENTED = readFileSync("docs/links.md", "utf8").match(/<iframe.*?<\/iframe>/s)[0];

const test = base.extend({
  /** Opens a lesson with the manual's frame in it, and gives the game. Taking `player` has it watched for errors. */
  embed: async ({ player: { page, site } }, use) => {
    let lesson = "";
    const server = await serve("dist", { quirk: (_, response) => response.end(lesson) });
    await use(async (link, sandbox) => {
      const frame = DOCUMENTED.replace(/src=".*?"/, `src="${site}${link}"`);
      const framed = sandbox ? frame.replace(/sandbox=".*?"/, `sandbox="${sandbox}"`) : frame;
      lesson = `<!doctype html><input autofocus><div style="height: 3000px"></div>${framed}<div style="height: 3000px">`;
      await page.goto(server.url);
      const game = page.frames()[1];
      // A frame that is out of sight gets no animation frames to poll by.
      await game.waitForFunction(() => performance.getEntriesByName("playable").length, null, { polling: 50 });
      return game;
    });
    server.close();
  },
});

const scrollToGame = (page) => page.locator("iframe").evaluate((frame) => frame.scrollIntoView({ block: "center" }));
const scrolled = (frame) => frame.evaluate(() => scrollY);

test("a framed game waits for a click, and scrolls neither the lesson nor itself", async ({ embed, page }) => {
  for (const [link, keys, ending] of [
    ["?secret=35", "50\n35\n", "You won in 2 guesses!"],
    ["?secret=7408", "2468\n7408\n", "YOU WIN!"],
  ]) {
    const game = await embed(link);
    await page.keyboard.type("12");
    await expect(page.locator("input")).toHaveValue("12");
    expect(await scrolled(page)).toBe(0);

    await scrollToGame(page);
    const before = await scrolled(page);
    await game.locator(".prompt").click();
    await page.keyboard.type(keys);
    await expect(game.locator(".prompt")).toContainText(ending);
    expect(await scrolled(page)).toBe(before);
    expect(await game.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
  }
});

test("the manual's frame may copy, share, print and fill the screen", async ({ embed, page }) => {
  const sheet = await embed("?mode=worksheet&sheet=halving");
  const prints = sheet.evaluate(() => new Promise((done) => addEventListener("beforeprint", () => done(true))));
  await sheet.getByRole("button", { name: "Print" }).dispatchEvent("click");
  expect(await prints).toBe(true);
  const allowed = (await page.locator("iframe").getAttribute("allow")).split("; ");
  expect(allowed).toEqual(["clipboard-write", "fullscreen", "web-share"]);
});

test("scripts and its own origin are all that it needs of a sandbox", async ({ embed, page }) => {
  const game = await embed("?secret=35", "allow-scripts allow-same-origin");
  await scrollToGame(page);
  // Waiting for a sheet to come to rest, Playwright would scroll the lesson about.
  await page.emulateMedia({ reducedMotion: "reduce" });
  const press = async (name) => {
    await scrollToGame(page);
    await game.getByRole("button", { name, exact: true }).click();
  };
  await game.locator("input[name=guess]").fill("50");
  await press("Guess");
  await expect(game.locator("ol[aria-label=Guesses] > li")).toHaveText([/50.*Too high/]);
  for (const name of ["Hint", "Hint"]) await press(name);
  await expect(game.locator("output[name=best]")).toHaveText(/\d/);
  for (const name of ["Rules", "Close", "Give up", "Give up"]) await press(name);
  await expect(game.locator(".result")).toContainText("The secret was 35");
  for (const name of ["Settings", "Close", "Play again"]) await press(name);
  await expect(game.locator("dialog[open]")).toHaveCount(0);
  await expect(game.locator("input[name=guess]")).toBeVisible();
});
