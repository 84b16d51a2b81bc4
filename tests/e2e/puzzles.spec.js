import { readFileSync } from "node:fs";
import { expect, fitting, test } from "./support.js";

const LOCK = "682-1-0,614-0-1,206-0-2,738-0-0,780-0-1";
const reason = (page) => page.locator("output[name=reason]");

/** The one code of three places that fits the rows on show. */
async function solve(player) {
  await expect(player.field).toBeVisible();
  const codes = await fitting(player);
  expect(codes).toHaveLength(1);
  return codes[0];
}

test("Hint, Mark it and Next step alone open the lock", async ({ player, page }) => {
  await player.open(`?mode=puzzle&clues=${LOCK}`);
  await player.guess("052");
  await player.sees("614 got 0 bulls, 1 cow. If the code were 052, it would get 0 bulls, 0 cows.");
  await expect(page.locator("[data-cited]")).toHaveText([/^614/]);

  await player.press("Hint");
  await expect(reason(page)).toHaveText("738 has nothing right. So 3, 7 and 8 are out.");
  while (await player.button("Mark it").count()) {
    const said = await reason(page).textContent();
    await player.press("Mark it", "Next step");
    await expect(reason(page)).not.toHaveText(said);
  }
  await expect(reason(page)).toContainText("the code is 042");
  await expect(page.locator(".notes .place .here")).toHaveText(["0", "4", "2"]);
  await player.press("Hint");
  await expect(page.locator("output[name=best]")).toHaveCount(0);
  await player.reload();
  await expect(page.locator(".notes .place .here")).toHaveText(["0", "4", "2"]);
  await page.keyboard.type("042\n");
  await expect(player.prompt).toContainText("YOU WIN!");
});

test("three clean solves lead to the next step, and are counted, exported and shared", async ({
  player,
  page,
  stranger,
}) => {
  await player.open("?mode=puzzle");
  await player.sees("Level 1: an example");
  for (const solved of [1, 2]) {
    await player.guess(await solve(player));
    await player.sees("YOU WIN!", `${solved} of 3 solved`);
    await page.keyboard.press("y");
  }
  const answer = await solve(player);
  await player.press("Challenge a friend");
  const link = await page.locator("input[name=link]").inputValue();
  await player.reload();
  await player.guess(answer);
  await expect(page.locator(".actions > :first-child")).toHaveText("Next: Where can it go?");
  await player.press("Next puzzle");
  await page.getByRole("combobox", { name: "Level" }).selectOption("7");
  await expect(player.rows.first()).toHaveText(/^\d{5} /);

  await player.press("Statistics");
  await expect(player.sheet.locator("tbody tr > *")).toHaveText(["1", "3", "3"]);
  const download = page.waitForEvent("download");
  await player.press("Export");
  const friend = await (await stranger()).open(link);
  expect(await solve(friend)).toBe(answer);
  await friend.press("Statistics");
  await friend.importFile(readFileSync(await (await download).path(), "utf8"));
  await expect(friend.sheet.locator("tbody tr > *")).toHaveText(["1", "3", "3"]);
});

test("clues that make no puzzle lead to Analyse, and a secret beside them is refused", async ({ player, page }) => {
  for (const [query, why] of [
    ["mode=puzzle&level=2&clues=123-0-0", "clues already fixes this"],
    ["mode=puzzle&secret=123", "secret cannot be used here"],
    ["mode=analyse&seed=a", "seed cannot be used here"],
    ["mode=puzzle&clues=123-0-0,124-2-0", "No code fits"],
    ["mode=puzzle&clues=123-0-0", "210 codes fit"],
  ]) {
    await player.open(`?${query}`);
    await expect(player.alert).toContainText(why);
  }
  await page.getByRole("link", { name: "Analyse these clues" }).click();
  await player.sees("210 codes fit.");
});
