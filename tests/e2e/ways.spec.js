// The computer guesses, the computer dodges, and strict play: all by keyboard alone.

import { expect, score, test } from "./support.js";

async function tabTo(page, target) {
  await expect(target).toBeVisible();
  for (let presses = 0; !(await target.evaluate((element) => element === document.activeElement)); presses++) {
    expect(presses).toBeLessThan(80);
    await page.keyboard.press("Tab");
  }
}

async function choose(player, name) {
  await tabTo(player.page, player.button(name));
  await player.page.keyboard.press("Enter");
}

/** Bulls and cows are a press each, but a hit needs no cows. */
async function give(player, answer) {
  const presses = answer.split(", ");
  const hit = (await player.page.locator(".counts.bulls button").count()) - 1;
  for (const name of presses.slice(0, presses[0] === `${hit} bulls` ? 1 : 2)) await choose(player, name);
}

const side = (guess, secret) => ["Too low", "Correct", "Too high"][Math.sign(guess - secret) + 1];

async function asked(player) {
  await player.sees(/Is it -?\d+\?/);
  return (await player.prompt.innerText()).match(/Is it (-?\d+)\?/)[1];
}

for (const [link, secret, answer] of [
  ["?host=player&min=-500&max=500&strict", "-77", side],
  ["?mode=bulls&host=player", "7408", score],
]) {
  test(`the computer finds ${secret} at ${link}`, async ({ player, page }) => {
    await player.open(link);
    for (let guess; guess !== secret; ) {
      guess = await asked(player);
      if ((await player.rows.count()) === 1) {
        await player.reload();
        expect(await asked(player)).toBe(guess);
      }
      await expect(page.locator(".answers")).toBeFocused();
      const turns = await player.rows.count();
      await give(player, answer(guess, secret));
      await expect(player.rows).toHaveCount(turns + 1);
    }
    await player.sees(/Found in \d+ guesses!/);
  });
}

async function playOwn(player, guess, answer) {
  await tabTo(player.page, player.field);
  await player.page.keyboard.type(`${guess}\n`);
  await player.sees(`Is it ${guess}?`);
  if (answer) await give(player, answer);
}

test("only an estimate is labelled, and never a guess of the player's", async ({ player, page }) => {
  const remark = page.locator("#remark");
  await player.open("?host=player");
  await asked(player);
  await expect(remark).toHaveText("Binary search: 50 is the middle of 1 to 100, so any answer rules out half.");
  await player.open("?mode=bulls&host=player&length=6");
  await expect(remark).toContainText("may not be the very best");
  await playOwn(player, "987654");
  await expect(remark).not.toContainText("may not be the very best");
});

test("the computer finds the secret after a slip, which costs it nothing", async ({ player }) => {
  const answerTruly = async (end) => {
    while (!end.test(await player.prompt.innerText())) {
      const turns = await player.rows.count();
      await player.press(side(await asked(player), 73));
      await expect(player.rows).toHaveCount(turns + 1);
    }
  };
  await player.open("?host=player&strict");
  await player.press("Too high");
  await answerTruly(/No secret fits/);
  await player.press("Change the answer to 50", "Too low");
  await expect(player.rows).toHaveCount(1);
  await answerTruly(/Found in 6 guesses!/);
  await player.press("Review");
  // The computer's guesses were all the best, and a best guess offers no replay.
  await expect(player.sheet.locator(".moves li")).toHaveCount(6);
  await expect(player.sheet.getByRole("button", { name: /^Replay/ })).toHaveCount(0);
});

test("an answer given again changes nothing, and a review only supposes a secret not found", async ({ player }) => {
  await player.open("?host=player");
  await playOwn(player, 50, "Too low");
  await playOwn(player, 60);
  await player.press("Change the answer to 50", "Too low");
  await player.sees("Is it 60?");
  await player.press("End this round", "End this round", "Review");
  await expect(player.sheet).toContainText(/suppos/i);
});

test("only answers that some secret gives are offered", async ({ player }) => {
  await player.open("?mode=bulls&host=player");
  await playOwn(player, "1234");
  await choose(player, "3 bulls");
  await expect(player.button("1 cow")).toBeDisabled();
  await playOwn(player, "1231");
  await choose(player, "3 bulls");
  await expect(player.button("1 cow")).toBeEnabled();
  for (const name of ["End this round", "End this round"]) await choose(player, name);
  await player.sees("Not found in 0 guesses.", "Play again (Y/N)");
});

test("a contradiction is pointed out, and mended by hand or by the secret", async ({ player, page }) => {
  await player.open("?host=player");
  await playOwn(player, 50, "Too low");
  await playOwn(player, 90, "Too high");
  await playOwn(player, 40, "Too high");
  await player.sees("guess 1 (50: Too low) and guess 3 (40: Too high).");
  await player.reload();
  await player.passesAxe();
  await choose(player, "Change answer 3");
  await choose(player, "Too low");
  await asked(player);

  await playOwn(player, 30, "Too high");
  await tabTo(page, page.locator("input[name=secret]"));
  await page.keyboard.type("70\n");
  await player.sees("The answer to guess 4 (30: Too high) should be: Too low.");
  await player.passesAxe();
  await choose(player, "Correct it");
  await asked(player);
  await expect(page.getByRole("img", { name: "Still possible: 51 to 89" })).toBeVisible();
});

test("the adversary says that it dodges, and holds out for seven guesses", async ({ player, page }) => {
  await player.open("?host=adversary");
  await player.sees("the computer may change its secret", "the answer that helps you least");
  await page.keyboard.type("50\n75\n88\n");
  await expect(player.rows).toHaveCount(3);
  await player.reload();
  await player.passesAxe();
  await page.keyboard.type("94\n97\n99\n100\n");
  await player.sees("You won in 7 guesses!");
  await player.passesAxe();
});

test("the adversary's code fits every answer", async ({ player, page }) => {
  await player.open("?mode=bulls&host=adversary&guesses=3");
  const guesses = ["0123", "4567", "8901"];
  await page.keyboard.type(`${guesses.join("\n")}\n`);
  await player.sees("A secret that fits every answer");
  const secret = (await page.locator(".reveal").first().textContent()).slice(-4);
  await expect(player.rows).toHaveText(guesses.map((guess) => `${guess} ${score(guess, secret)}`));
  await player.passesAxe();
});

for (const [link, first, refused, why, secret] of [
  ["?secret=35&strict", 50, 60, "guess 1 (50: Too high)", 35],
  ["?secret=7408&strict", 1235, 7401, "guess 1 (1235: 0 bulls, 0 cows)", 7408],
]) {
  test(`strict play at ${link} refuses at no cost, and hints only what it allows`, async ({ player, page }) => {
    await player.open(link);
    await page.keyboard.type(`${first}\n${refused}\n`);
    await expect(player.alert).toContainText(why);
    await expect(player.rows).toHaveCount(1);
    await player.passesAxe();
    await choose(player, "Hint");
    await page.keyboard.press("Enter");
    const hinted = await page.locator("output[name=best]").textContent();
    await tabTo(page, player.field);
    await page.keyboard.type(`${hinted}\n`);
    await expect(player.rows).toHaveCount(2);
    await page.keyboard.type(`${secret}\n`);
    await player.sees("Play again (Y/N)");
    await player.passesAxe();
  });
}
