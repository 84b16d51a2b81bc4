// A lesson, from its screen to its results, and the worksheets.

import { link, scan } from "./sending.js";
import { expect, Player, test } from "./support.js";

const step = ({ page }, number) => page.locator(".lessons li button").nth(number - 1);

/** The cells of each pupil's row, but for the share of good guesses and the tick box. */
const rows = ({ page }) =>
  page
    .locator(".pupil")
    .evaluateAll((all) => all.map((row) => [0, 2, 3, 4].map((cell) => row.cells[cell].textContent.trim())));

/** Halves from 1 to `max` until the round is won, and gives the guesses. */
async function halve(pupil, max) {
  const guesses = [];
  for (let [low, high] = [1, max]; ; ) {
    guesses.push((low + high) >> 1);
    await pupil.guess(guesses.at(-1));
    await expect(pupil.rows).toHaveCount(guesses.length);
    const answer = await pupil.rows.last().innerText();
    if (answer.includes("Correct")) return guesses;
    [low, high] = answer.includes("Too low") ? [guesses.at(-1) + 1, high] : [low, guesses.at(-1) - 1];
  }
}

/** Plays the three rounds with `play`, hands in, and gives the link. */
async function run(pupil, name, play) {
  for (let round = 0; round < 3; round++) {
    await pupil.sees(`Round ${round + 1} of 3`);
    await expect(pupil.button("Hint")).toHaveCount(0);
    await play(round);
    if (round < 2) await expect(pupil.button("Play again")).toContainText(`Round ${round + 2} of 3`);
    await pupil.press(round < 2 ? "Play again" : "Hand in");
  }
  await expect(pupil.page.locator("input[name=name]")).toHaveValue("");
  await pupil.enter("name", name);
  return link(pupil);
}

test("the first lesson runs from its screen, with five pupils on three devices", async ({
  player: teacher,
  page,
  stranger,
}) => {
  // Four profiles play 21 rounds.
  test.slow();
  await teacher.open("?mode=home");
  await page.getByRole("link", { name: "For teachers" }).click();
  await step(teacher, 1).click();
  const address = await link(teacher);
  expect(address).toMatch(/\?mode=class&seed=\d{6}&rounds=3$/);
  expect(await scan(teacher)).toBe(address);
  await teacher.press("Close");
  await teacher.sees("No replies yet");

  const [one, two] = [await (await stranger()).open(address), await (await stranger()).open(address)];
  const halved = [];
  const maria = await run(one, "María Fernández López", async () => halved.push(await halve(one, 100)));
  expect(await scan(one)).toBe(maria);
  const lucky = (pupil) => (round) => pupil.guess(halved[round].at(-1));
  await one.press("Next pupil");
  await expect(one.rows).toHaveCount(0);
  await run(one, "=1+1", lucky(one));
  await one.press("Everyone");
  const both = await one.page.locator("textarea[name=links]").inputValue();
  expect(both.split("\n")).toEqual([maria, expect.stringContaining("mode=reply")]);

  const al = await run(two, "<b>Al</b>", () => two.giveUp());
  const again = await new Player(await two.page.context().newPage(), two.site).open(address);
  await two.page.close();
  await expect(again.page.locator(".table")).toHaveCount(0);
  await again.passesAxe();
  await again.press("Hand in");
  expect(await link(again)).toBe(al);
  await again.press("Close", "Next pupil");
  const li = await run(again, "李明", lucky(again));

  const three = await (await stranger()).open(address);
  const sam = await run(three, "Sam", (round) => three.guess(0, halved[round].at(-1)));
  await three.press("Next pupil");
  const samAgain = await run(three, "sam", lucky(three));
  await expect(three.sheet).toContainText("marked as a second try");

  const chat = [`Al: (${al}).`, `“${al}”, ${sam}!`, li.slice(0, -9), `好：${li}。`, both];
  await page.locator("textarea[name=replies]").fill(chat.join("\n"));
  await teacher.sees("New replies: 5. Already counted: 1.");
  await expect(teacher.alert).toContainText("Line 3: This link is damaged");
  await (await teacher.open(samAgain)).sees("New replies: 1.", "Pupils left out of this chart: 1");
  expect(await rows(teacher)).toEqual([
    ["<b>Al</b>", ...Array(3).fill("Not found")],
    ["=1+1", "1", "1", "1"],
    ["María Fernández López", ...halved.map((guesses) => String(guesses.length))],
    ["sam second try", "1", "1", "1"],
    ["Sam", "2", "2", "2"],
    ["李明", "1", "1", "1"],
  ]);
  await expect(page.locator(".pupil", { hasText: "María" })).toContainText("100%");
  await teacher.press("Sam");
  await expect(page.locator(".attempt ol")).toHaveText(halved.map((guesses) => `0 Too low${guesses.at(-1)} Correct`));

  const back = () => page.getByRole("link", { name: "For teachers" }).click();
  await back();
  await step(teacher, 2).click();
  await page.getByLabel("Hide names").check();
  await teacher.reload();
  await teacher.sees("Pupil 6");
  await expect(page.locator("#app")).not.toContainText("Sam");
  await back();
  await step(teacher, 3).click();
  await teacher.sees("Is it 50?");
  await page.goBack();
  await step(teacher, 4).click();
  const larger = await link(teacher);
  expect(larger).toMatch(/\?mode=class&max=1000&guesses=10&seed=\d{6}&rounds=3$/);
  await teacher.press("Close");
  await one.open(larger);
  await page.locator("textarea[name=replies]").fill(await run(one, "Bo", () => one.giveUp()));
  await teacher.sees("1 to 1000", "1 handed in");
  await expect(page.locator("select[name=class] option")).toHaveText([/1 handed in/, /6 handed in/]);
  await teacher.press("Erase this class", "Erase this class");
  await expect(page.locator("select[name=class]")).toHaveCount(0);
  await teacher.reload();
  await teacher.sees("6 handed in");
  await expect(page.locator("select[name=class]")).toHaveCount(0);
  await back();
  await step(teacher, 5).click();
  await teacher.sees("the computer may change its secret");
});

test("a worksheet's address holds its six puzzles, and they fit one page before the key", async ({ player, page }) => {
  const pages = async (format) => (await page.pdf({ format })).toString("latin1").match(/\/Type\s*\/Page\b/g).length;
  await player.open("?mode=worksheet&level=1");
  await expect(page.locator(".key h3")).toHaveCount(6);
  await expect(page).toHaveURL(/&clues6=\d{3}-\d-\d,/);
  const dealt = await page.locator(".paper").allInnerTexts();
  await player.reload();
  await expect(page.locator(".key h3")).toHaveCount(6);
  expect(await page.locator(".paper").allInnerTexts()).toEqual(dealt);
  expect([await pages("A4"), await pages("Letter")]).toEqual([2, 2]);
  await page.getByRole("link", { name: "Halving" }).click();
  await player.sees("Swap after each round.");
  expect([await pages("A4"), await pages("Letter")]).toEqual([1, 1]);

  await player.open("?mode=worksheet&seed=x");
  await expect(player.alert).toContainText("seed");
  await player.open("?mode=worksheet&clues1=123-0-0");
  await expect(player.alert).toContainText("210 codes fit");
});
