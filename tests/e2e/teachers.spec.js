// A lesson, from its screen to its results, and the worksheets.

import { link, scan } from "./sending.js";
import { expect, test } from "./support.js";

const start = ({ page }, name) => page.getByRole("button", { name }).first().click();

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

/** Plays the three rounds, each with `playRound`, as far as the name. */
async function play(pupil, playRound) {
  for (let round = 0; round < 3; round++) {
    await pupil.sees(`Round ${round + 1} of 3`);
    await expect(pupil.button("Hint")).toHaveCount(0);
    await playRound(round);
    if (round < 2) await expect(pupil.button("Play again")).toContainText(`Round ${round + 2} of 3`);
    await pupil.press(round < 2 ? "Play again" : "Hand in");
  }
  await expect(pupil.page.locator("input[name=name]")).toHaveValue("");
}

/** Plays, hands in, and gives the link. */
async function run(pupil, name, playRound) {
  await play(pupil, playRound);
  await pupil.enter("name", name);
  return link(pupil);
}

test("a lesson runs from one screen, for five pupils on two devices, and no name reaches the host", async ({
  player: teacher,
  page,
  stranger,
}) => {
  // Three profiles play 16 rounds.
  test.slow();
  const [one, two, requests] = [await stranger(), await stranger(), []];
  for (const { page } of [teacher, one, two])
    page.on("request", (request) => requests.push(`${request.url()} ${request.headers().referer}`));
  await teacher.open("?mode=teachers");
  await start(teacher, "Start the lesson");
  const address = await link(teacher);
  expect(address).toMatch(/\?mode=class&seed=\d{6}&rounds=3$/);
  expect(await scan(teacher)).toBe(address);
  await teacher.open("?mode=teachers");
  await start(teacher, "Go on with today’s class");
  expect(await link(teacher)).toBe(address);

  await one.open(`http://${await page.locator(".short-address").innerText()}`);
  const halved = [];
  const maria = await run(one, "María Fernández López", async () => halved.push(await halve(one, 100)));
  expect(await scan(one)).toBe(maria);
  const lucky = (pupil) => (round) => pupil.guess(halved[round].at(-1));
  await teacher.sees("Who has a method?");
  await one.press("Next pupil");
  await run(one, "=1+1", lucky(one));
  await one.press("Everyone");
  const both = await one.page.locator("textarea[name=links]").inputValue();
  expect(both.split("\n")).toEqual([maria, expect.stringContaining("?mode=reply#r=")]);

  // One leaves after round 1, and two Emmas follow.
  await two.open(address);
  await lucky(two)(0);
  await two.reload();
  await expect(two.page.locator(".table")).toHaveCount(0);
  await two.press("Next pupil", "Next pupil");
  const emma = await run(two, "Emma", () => two.giveUp());
  await two.press("Close", "Next pupil");
  await play(two, lucky(two));
  await two.enter("name", "emma");
  await two.press("No, I am another emma");
  const namesake = await link(two);

  await page.keyboard.press("ArrowRight");
  await page
    .locator("textarea[name=replies]")
    .fill([`Emma: (${emma}).`, maria.slice(0, -9).replace("#r=0", "#r=1"), both].join("\n"));
  await teacher.sees("New replies: 3.");
  await expect(teacher.alert).toContainText("Line 2: This link is damaged");
  const stage = page.url();
  await (await teacher.open(namesake)).sees("New replies: 1.");
  await teacher.open(stage);
  await expect(page.locator(".pupil")).toHaveCount(4);
  expect(await rows(teacher)).toEqual([
    ["=1+1", "1", "1", "1"],
    ["emma (2)", "1", "1", "1"],
    ["Emma", ...Array(3).fill("Not found")],
    ["María Fernández López", ...halved.map((guesses) => String(guesses.length))],
  ]);
  await teacher.press("María Fernández López", "=1+1");
  await expect(page.locator(".compared section")).toHaveCount(2);
  await expect(page.locator(".compared tbody tr").first()).toHaveText(/^50(Too low50|Too high49|Correct1)$/);
  await page.getByLabel("Hide names").check();
  await expect(page.locator("#app")).not.toContainText("María");

  await teacher.press("Next");
  await teacher.sees("Is it 50?", "100 possible");
  await expect(page.locator(".square .asked")).toHaveText("50");
  await teacher.press("Too low");
  await teacher.reload();
  await teacher.sees("Why are 7 guesses always enough?", "Is it 75?", "50 possible");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("input[name=link]")).toHaveValue(/\?mode=class&max=1000&guesses=10&seed=\d{6}&rounds=3$/);
  await expect(page.locator(".qr svg")).toBeVisible();
  await teacher.press("Next");
  await page.locator("textarea[name=replies]").fill(maria);
  await teacher.sees("Replies from another class");
  await teacher.open("?mode=results");
  await expect(page.locator("select[name=class] option")).toHaveText([/0 handed in/, /4 handed in/]);
  await teacher.press("Erase this class", "Erase this class");
  await teacher.sees("4 handed in");
  expect(requests.filter((request) => /[?&](r|name)=|emma/i.test(request))).toEqual([]);
});

test("a sample class is marked, and nothing of it is stored", async ({ player, page }) => {
  await player.open("?mode=teachers");
  await start(player, "Try it with a sample class");
  await player.press("Next");
  await player.reload();
  await player.sees("Its pupils are made up");
  await page.getByLabel("Count Sample 3").uncheck();
  await player.sees("Pupils left out of this chart: 1");
  await player.press("Next", "Too low");
  await player.sees("Is it 75?");
  await player.press("Leave the sample class");
  await player.sees("Is it 50?");
  await (await player.open("?mode=results")).sees("No replies yet");
  await expect(page).toHaveURL(/mode=results$/);
});

test("a worksheet's address holds its six puzzles, and it and its key each print on one page", async ({
  player,
  page,
}) => {
  const pages = async (format) =>
    (await page.pdf({ format, landscape: true, preferCSSPageSize: true }))
      .toString("latin1")
      .match(/\/Type\s*\/Page\b/g).length;
  await page.addInitScript(() => Object.assign(window, { print() {} }));
  await player.open("?mode=worksheet&level=7");
  await expect(page.locator(".key h3")).toHaveCount(6);
  await expect(page).toHaveURL(/&clues6=\d+-\d-\d,/);
  const dealt = await page.locator(".paper").allInnerTexts();
  await player.reload();
  await expect(page.locator(".key h3")).toHaveCount(6);
  expect(await page.locator(".paper").allInnerTexts()).toEqual(dealt);
  for (const button of ["Print", "Print the key"]) {
    for (const format of ["A4", "Letter"]) {
      await player.press(button);
      expect(await pages(format), `${button} on ${format}`).toBe(1);
    }
  }
  await page.getByRole("link", { name: "Halving" }).click();
  await player.sees("Swap after each round.");
  expect([await pages("A4"), await pages("Letter")]).toEqual([1, 1]);

  await player.open("?mode=worksheet&seed=x");
  await expect(player.alert).toContainText("seed");
  await player.open("?mode=worksheet&clues1=123-0-0");
  await expect(player.alert).toContainText("210 codes fit");
});
