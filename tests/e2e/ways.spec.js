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

const side = (guess, secret) => ["Too low", "Correct", "Too high"][Math.sign(guess - secret) + 1];

async function asked(player) {
  await player.sees(/Is it -?\d+\?/);
  return (await player.prompt.innerText()).match(/Is it (-?\d+)\?/)[1];
}

for (const [link, secret, answer] of [
  ["?host=player", "73", side],
  ["?host=player&min=-500&max=500&strict", "-77", side],
  ["?mode=bulls&host=player", "7408", score],
  ["?mode=bulls&host=player&length=3&digits=5", "402", score],
]) {
  test(`the computer finds ${secret} at ${link}`, async ({ player, page }) => {
    await player.open(link);
    for (let guess; guess !== secret; ) {
      guess = await asked(player);
      if ((await player.rows.count()) === 1) {
        await player.passesAxe();
        await player.reload();
        expect(await asked(player)).toBe(guess);
      }
      await expect(page.locator(".answers")).toBeFocused();
      await choose(player, answer(guess, secret));
    }
    await player.sees(/Found in \d+ guesses!/);
    await player.passesAxe();
  });
}

async function playOwn(player, guess, answer) {
  await tabTo(player.page, player.field);
  await player.page.keyboard.type(`${guess}\n`);
  await player.sees(`Is it ${guess}?`);
  if (answer) await choose(player, answer);
}

test("the computer says whether its guess is exact, and claims nothing for the player's", async ({ player, page }) => {
  const answers = page.locator(".answers");
  await player.open("?host=player");
  await expect(answers).toContainText("Best guess Exact");
  await playOwn(player, 3);
  await expect(answers).not.toContainText("Exact");
  await player.open("?mode=bulls&host=player&length=6");
  await expect(answers).toContainText("A strong guess Estimate");
});

test("a guess typed while the computer thinks gets none of its earlier labels", async ({ player, page }) => {
  await player.open("?mode=bulls&host=player");
  const first = await asked(player);
  await expect(page.locator(".answers")).toContainText("Exact");
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
  });
  await choose(player, "0 bulls, 1 cow");
  await playOwn(player, first);
  await expect(page.locator(".answers")).not.toContainText("Exact");
});

test("an answer given again changes nothing, and a review only supposes a secret not found", async ({ player }) => {
  await player.open("?host=player");
  await playOwn(player, 50, "Too low");
  await playOwn(player, 60);
  await player.press("Change the answer to 50", "Too low");
  await player.sees("Is it 60?", "Your answer");
  await player.press("End this round", "Review");
  await expect(player.sheet).toContainText(/supposing the secret \d+/);
});

test("only answers that some secret gives are offered", async ({ player }) => {
  await player.open("?mode=bulls&host=player");
  await playOwn(player, "1234");
  await expect(player.button("3 bulls, 1 cow")).toHaveCount(0);
  await playOwn(player, "1231");
  await expect(player.button("3 bulls, 1 cow")).toBeVisible();
  await choose(player, "End this round");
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
  await choose(player, "Change guess 3");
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
  await player.sees("The computer picks no secret.", "leaves the most secrets");
  await page.keyboard.type("50\n75\n88\n");
  await expect(player.rows).toHaveCount(3);
  await player.reload();
  await player.passesAxe();
  await page.keyboard.type("94\n97\n99\n100\n");
  await player.sees("You won in 7 guesses!", "A secret that fits every answer");
  await player.passesAxe();
});

test("the adversary's code fits every answer", async ({ player, page }) => {
  await player.open("?mode=bulls&host=adversary&guesses=3");
  const guesses = ["0123", "4567", "8901"];
  await page.keyboard.type(`${guesses.join("\n")}\n`);
  const secret = await page.locator(".reveal b").textContent();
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
