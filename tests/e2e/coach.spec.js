import { expect, PHONE, test } from "./support.js";

const best = (page) => page.locator("output[name=best]");
const reason = (page) => page.locator("output[name=reason]");
const moves = (player) => player.sheet.locator(".moves > li");
const SMALL_PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Presses Next step until the card holds `wanted`. The board is lit a moment later. */
async function stepUntil(player, wanted) {
  await expect(reason(player.page)).toBeVisible();
  while (!(await wanted.count())) {
    const said = await reason(player.page).textContent();
    await player.press("Next step");
    await expect(reason(player.page)).not.toHaveText(said);
  }
}

async function expectCitedInView(player) {
  const cited = await player.page.locator("[data-cited]").all();
  for (const part of [...cited, player.button("Mark it"), player.button("Next step")])
    await expect(part).toBeInViewport({ ratio: 0.95 });
}

test("a hint gives one lit step, starts from the notes, and then gives the best guess with why", async ({
  player,
  page,
}) => {
  await player.open("?secret=6852");
  await player.guess("1347", "1369");
  await player.rows.first().getByText("1", { exact: true }).click();
  await player.rows.first().getByText("1", { exact: true }).click();
  await player.press("Hint");
  await expect(reason(page)).toHaveText(
    "Your note “1 is in” is wrong. 1347 has nothing right. So 1, 3, 4 and 7 are out.",
  );
  await expect(page.locator("[data-cited]")).toHaveText([/^1347/]);
  await expect(page.locator("[data-lit]")).toHaveText(["1", "3", "4", "7"]);
  await expect(player.button("Hint")).toHaveAccessibleDescription("best guess");
  await player.press("Mark it", "Next step");
  await expect(player.rows.first().locator(".out")).toHaveCount(4);
  await expect(reason(page)).toContainText("1369 has no bulls.");
  await player.press("Next step");
  await expect(reason(page)).toContainText(/Nothing more is certain yet\. A good next guess tests \d/);
  await expect(best(page)).toHaveCount(0);

  await player.press("Hint");
  await expect(best(page)).toHaveText(/^\d{4}$/);
  await player.sees("hinted");
  await expect(page.locator(".coach")).toContainText(/tests \d.*At worst it leaves \d+ of the \d+ codes/);
  await player.guess("6850");
  await expect(page.locator(".coach")).toHaveCount(0);
});

test("every step is shown with its rows, the newest one and the entry in view", async ({ stranger }) => {
  const player = await (await stranger(SMALL_PHONE)).open("?secret=6852");
  const { page } = player;
  await player.guess("1234", "1567", "2358", "1829", "3586", "8215", "2561", "5183");
  await player.press("Hint");
  await expect(reason(page)).toBeVisible();
  while (await player.button("Next step").count()) {
    const said = await reason(page).textContent();
    for (const part of [player.prompt, player.rows.last(), player.field, page.locator(".coach")])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    for (const row of await page.locator("[data-cited]").all()) await expect(row).toBeInViewport({ ratio: 0.95 });
    await player.press("Next step");
    await expect(reason(page)).not.toHaveText(said);
  }
  await expect(reason(page)).toContainText("the code is 6852");
});

test("a short supposition is shown whole on the tiles, and a long one page by page", async ({ stranger }) => {
  const player = await (await stranger(PHONE)).open("?secret=2519");
  const { page } = player;
  await player.guess("1348", "5623", "9865", "6192");
  await player.press("Hint");
  await stepUntil(player, reason(page).getByRole("list"));
  await expect(page.locator("#coach-title")).toHaveText("What if 3 is in?");
  await expect(reason(page).getByRole("listitem")).toHaveText([/1348 .* So 1 is out\.$/, /6192 beats 5623/]);
  await expect(reason(page)).toContainText("So 3 is out.");
  await expect(player.button("Why?")).toHaveCount(0);
  await expect(page.locator("[data-supposed]")).toHaveText(["3", "3"]);
  await expect(page.locator("[data-cited] .out")).toHaveText(["1", "1"]);
  await expect(page.locator("[data-letters=a]")).toHaveText([/^1348/]);
  await expect(page.locator("[data-letters=b][data-broken]")).toHaveText([/^5623/, /^6192/]);
  await expectCitedInView(player);
  await player.passesAxe();
  await player.press("Hide this card");
  await expect(page.locator(".history .out"), "what was supposed is not noted").toHaveCount(0);
  await expect(player.button("Guess")).toBeInViewport();

  await player.open("?mode=bulls&digits=6&repeats&secret=3424");
  await player.guess("4404", "4453");
  await player.press("Hint");
  await stepUntil(player, player.button("Why?"));
  await player.press("Why?");
  await expect(page.locator("#coach-title")).toHaveText(/^If \d .* \(1 of \d\)$/);
});

test("a hint starts with what is new, remembers what it has shown, and leaves out what is too long", async ({
  player,
  page,
}) => {
  await player.open("?secret=6852");
  await player.guess("1347");
  await player.press("Hint");
  await expect(reason(page)).toHaveText("1347 has nothing right. So 1, 3, 4 and 7 are out.");
  await player.guess("1369");
  await player.reload();
  await player.press("Hint");
  await expect(reason(page)).toContainText("1369 has no bulls.");
  await player.guess("1345");
  await player.press("Hint");
  await expect(reason(page)).toContainText("1345 has no bulls.");
  await player.press("Next step");
  await expect(reason(page)).toHaveText("1345 has one right digit. We know 1, 3 and 4 are out. So 5 is in.");
  await expect(page.locator("[data-cited] .out")).toHaveText(["1", "3", "4"]);

  await player.open("?mode=bulls&secret=0752");
  await player.guess("0123", "0245");
  await player.press("Hint");
  await stepUntil(player, page.getByText("Time to guess"));
  await expect(reason(page)).toContainText("Nothing more is easy to work out.");
});

test("with repeats, one row bars a place, and the two presses of Hint agree", async ({ player, page }) => {
  await player.open("?digits=6&repeats&mode=bulls&secret=3035");
  await player.press("Hint");
  const named = (await reason(page).textContent()).match(/\d/g);
  await player.press("Hint");
  await expect(best(page)).toHaveAttribute("data-exact");
  expect([...new Set(await best(page).textContent())].sort()).toEqual(named);

  await player.guess("0012");
  await player.press("Hint");
  await expect(reason(page)).toHaveText("0012 has only one right digit. So 0 appears at most once.");
  await player.press("Next step");
  await expect(reason(page)).toContainText("So 0 is not third or fourth.");
});

test("where no step is left and few codes fit, a hint lists them with what they share", async ({ player, page }) => {
  await player.open("?digits=6&repeats&mode=bulls&secret=0441");
  await player.guess("1042", "0111", "3554");
  await player.press("Hint");
  await stepUntil(player, page.getByText("Only a few codes fit"));
  await expect(reason(page)).toHaveText(/^Only .*0441.* fit every answer\. In each of them, \d/);
  await player.press("Mark it");
  await expect(player.button("Mark it")).toHaveClass("done");
});

for (const viewport of [PHONE.viewport, { width: 720, height: 340 }]) {
  test(`at ${viewport.width}×${viewport.height} a card leaves in view what it cites`, async ({ stranger }) => {
    const player = await (await stranger({ ...PHONE, viewport })).open("?secret=95");
    const { page } = player;
    await player.guess(50, 75, 88);
    await player.press("Hint");
    await expect(reason(page)).toContainText("12 numbers are left");
    for (const number of ["89", "94", "100"]) {
      await page.locator(`.square [data-number="${number}"]`).tap();
      await expect(player.field).toHaveValue(number);
    }

    await player.open("?secret=6852");
    await player.guess("1234", "5670", "8901", "1235");
    await player.press("Hint");
    await stepUntil(player, reason(page).filter({ hasText: "beats" }));
    await expect(page.locator("[data-cited]")).toHaveText([/^1234/, /^1235/]);
    await expectCitedInView(player);
  });
}

for (const link of ["?seed=a", "?seed=a&mode=bulls&guesses=7", "?seed=a&mode=duel&guesses=7&hints=on"]) {
  test(`following the hints at ${link} wins with full marks`, async ({ player, page }) => {
    await player.open(link);
    while (await player.field.count()) {
      await player.press("Hint", "Hint");
      await player.guess(await page.locator("output[name=best][data-exact]").textContent());
    }
    expect(await player.rows.count()).toBeLessThanOrEqual(7);
    await player.press("Review");
    await expect(player.sheet).toContainText("Flawless");
    await expect(player.figure("Skill")).toHaveText("100");
  });
}

test("the last guess can win, and the figures are true against the adversary", async ({ player, page }) => {
  await player.open("?secret=6852&guesses=8");
  await player.guess(1234, 1834, 1824, 9824, 9864, 9164, 9184);
  await player.press("Hint", "Hint");
  await player.sees("This is the last guess");
  await player.field.fill(await best(page).textContent());
  await expect(page.locator("#remark .note")).toBeEmpty();

  await player.open("?host=adversary&guesses=6");
  await player.press("Hint");
  await expect(reason(page)).toContainText("100 numbers are left, from 1 to 100. The middle is 50.");
  await player.press("Hint");
  await player.sees("Too few guesses are left to beat the adversary.");
  await player.open("?host=adversary");
  await player.guess(51, 25, 38, 44, 47, 49, 50);
  await player.press("Review");
  await expect(player.sheet.locator(".standing tbody tr")).toContainText(["This round7", "Halving7"]);
  await player.open("?host=player");
  await player.sees("Binary search: 50 is the middle of 1 to 100");
});

test("a game too large to solve gets an estimate and shows progress, and a guess cancels the search", async ({
  player,
  page,
}) => {
  const searching = page.waitForEvent("worker");
  await player.open("?mode=bulls&length=6&seed=a");
  await player.press("Hint", "Hint");
  await player.sees("Estimate");
  await expect(page.getByRole("progressbar", { name: "Searching" })).toBeVisible();
  const stopped = (await searching).waitForEvent("close");
  await expect.poll(() => page.workers().length, "a spare stands by").toBe(2);
  await player.guess("012345");
  await stopped;
  await player.press("Hint");
  await expect(reason(page)).toBeVisible();
  await expect(best(page)).toHaveCount(0);
});

test("a review opens with the guess that mattered, and any move can be tried again", async ({ player, page }) => {
  await player.open("?secret=35&hints=off");
  await expect(player.button("Hint")).toHaveCount(0);
  await player.guess(50, 60, 35);
  const opening = "Guess 2 mattered most. 60 was already ruled out, so it told nothing new.";

  await player.press("Review");
  await expect(player.sheet.locator(".opening")).toContainText(opening);
  await expect(moves(player)).toContainText([/Best/, /Wasted.*60 was already ruled out/, /35/]);
  await expect(player.sheet.locator(".standing tbody tr")).toHaveText(["This round3", "Halving6", "Counting upward35"]);
  await expect(player.figure("Luck")).toBeHidden();
  await player.sheet.getByText("Details").click();
  await expect(page.getByRole("img", { name: "Secrets left" })).toBeVisible();
  await expect(page.locator(".perfect-line li").last()).toHaveText("35 Correct");

  await player.press("Replay from here: guess 2");
  await expect(player.field).toBeFocused();
  await expect(player.button("Hint")).toHaveCount(0);
  await player.guess(25);
  await player.reload();
  await expect(player.rows).toHaveText(["50 Too high", "25 Too low"]);
  await player.guess(35);
  await page.goBack();
  await expect(player.rows).toHaveText(["50 Too high", "60 Too high", "35 Correct"]);
  await player.press("Statistics");
  await expect(player.figure("Played")).toHaveText("1");
  await expect(player.sheet.locator(".habit")).toContainText("Guessing numbers that are already ruled out");
  await player.sheet.getByRole("link", { name: /^Practise/ }).click();
  await player.sees("Strict play");
});

test("the round after a retry is a free one, and outlasts its tab", async ({ player, page, newTab }) => {
  await player.open("?secret=35");
  await player.guess(35);
  await player.press("Review", "Replay from here: guess 1");
  await player.giveUp();
  await player.press("Play again");
  await player.guess(0);
  expect(page.url()).toBe(player.site);
  await expect((await newTab("")).rows).toHaveCount(1);
});

test("a round that was given up gets no score, a long one folds, and a clever repeat is praised", async ({
  player,
  page,
}) => {
  await player.open("?secret=7459");
  await page.keyboard.type(`4730\n0283\n7496\n7119\n${"1111\n".repeat(40)}`);
  await expect(player.rows).toHaveCount(44);
  await player.giveUp();
  await player.press("Review");
  await expect(player.sheet.locator(".standing tbody tr")).toHaveText(["This round (not found)44", /^The coach\d$/]);
  await expect(page.locator(".stars")).toHaveCount(0);
  await expect(moves(player).nth(3)).toContainText("Brilliant");
  await expect(player.figure("Skill")).toHaveCount(0);
  await expect(moves(player)).toHaveCount(40);
  await player.press("Show more guesses (4 left)");
  await expect(moves(player)).toHaveCount(44);
});

test("a page that is left ends its workers, and takes their jobs up when it is back", async ({ player, page }) => {
  await player.open("?mode=bulls&length=5&secret=94027");
  await player.guess("94027");
  await expect.poll(() => page.workers().length).toBeGreaterThan(0);
  await page.evaluate(() => dispatchEvent(new Event("pagehide")));
  await expect.poll(() => page.workers().length).toBe(0);
  await page.evaluate(() => dispatchEvent(new Event("pageshow")));
  await expect(page.getByRole("img", { name: /of 3 stars/ })).toBeVisible();
  await player.press("Review");
  await expect(player.figure("Skill")).toHaveText(/^about \d+$/);
});

for (const file of ["coach.js", "coach_bg.wasm"]) {
  test(`without ${file} the game plays on, and Hint works once it can be fetched`, async ({ stranger }) => {
    const player = await stranger({ serviceWorkers: "block" });
    await player.page.context().route(`**/${file}`, (route) => route.abort());
    await player.open("?secret=35");
    await player.press("Hint");
    await expect(player.alert).toContainText("could not be loaded");
    await player.page.context().unrouteAll();
    await player.press("Hint");
    await expect(reason(player.page)).toContainText("The middle is 50.");
    await player.press("Hint");
    await expect(best(player.page)).toHaveText("50");
    await expect(player.alert).toHaveCount(0);
    await player.guess(35);
    await player.sees("You won in 1 guess!");
  });
}
