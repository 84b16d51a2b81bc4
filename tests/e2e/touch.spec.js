// Every game, to its end, by touch alone.

import { expect, score, test } from "./support.js";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

async function tap(player, ...names) {
  for (const name of names) await player.button(name).tap();
}

async function choose(player, ...names) {
  await player.page.getByRole("link", { name: "Home" }).tap();
  for (const name of names)
    await player.page.locator("#app").locator("a, button").filter({ hasText: name }).last().tap();
}

test("Higher or Lower, by the square and the keypad", async ({ player, page }) => {
  await player.open("?secret=35");
  await expect(page.locator(".chips .waiting i")).toHaveCount(10);
  await page.locator(".square").getByText("50", { exact: true }).tap();
  await expect(player.field).toHaveValue("50");
  await tap(player, "Guess", ..."29", "Delete", "5", "Guess");
  await expect(page.locator(".square .lit")).toHaveCount(24);
  await expect(page.locator(".chips .waiting i")).toHaveCount(8);
  await tap(player, ..."35", "Guess");
  await player.sees("You won in 3 guesses!");

  await player.open("?min=-500&max=500&secret=-77");
  await tap(player, "0", "Guess");
  await expect(page.locator(".zoom .left")).toHaveText("-500 to -1");
  await tap(player, "Minus", ..."77", "Guess");
  await player.sees("You won in 2 guesses!");
});

test("the daily, with an example first, notes by tapping, and every digit shown at the end", async ({
  player,
  page,
}) => {
  await page.clock.setFixedTime("2026-12-25T12:00:00");
  await player.open();
  await choose(player);
  await page.getByRole("link", { name: "Play", exact: true }).first().tap();
  await player.sees("right place", "wrong place", "Example", "Enter four digits");
  await expect(player.rows).toHaveCount(0);
  await tap(player, ..."1234", "Guess", ..."2156", "Guess");
  await expect(page.locator(".example")).toHaveCount(0);
  await expect(page.locator(".codes > .waiting > div")).toHaveCount(5);

  const twos = player.rows.locator("[data-digit='2']");
  for (const [tapped, other, key] of [
    ["out", "out", "out"],
    ["elsewhere", "in", "in"],
    ["here", "elsewhere", "here"],
    ["open", "open", "open"],
  ]) {
    await twos.first().tap();
    await expect(twos).toHaveClass([tapped, other]);
    await expect(player.button("2")).toHaveClass(key);
    if (tapped === "elsewhere") await player.sees("You marked 2 as “in, but not here”.");
  }
  await tap(player, ..."6852", "Guess");
  await player.sees("YOU WIN!");
  await expect(player.rows.nth(1).locator(".tiles > span")).toHaveClass(["elsewhere", "out", "here", "elsewhere"]);
  await tap(player, "Play again");
  await expect(page.locator(".example")).toHaveCount(0);
});

test("a duel, with its hand-over and its winners", async ({ player }) => {
  await player.open();
  await choose(player, "Versus", "Duel");
  await tap(player, ..."80", "Hide", "2", "Start");
  await player.sees("Hand over to Player 2");
  await tap(player, ..."80", "Guess");
  await player.sees("Player 2 wins this round.");
  await tap(player, "Stop");
  await player.sees("Player 2 wins, 1 to 0.");
});

test("hiding a code, with a slip on the last answer taken back", async ({ player, page }) => {
  await player.open();
  await choose(player, "Bulls and Cows", "More ways", "You hide");
  await tap(player, "4 bulls");
  await player.sees("Found in 1 guess!");
  await tap(player, "Take back my last answer");
  for (let turn = 0, guess; guess !== "7408"; turn++) {
    await expect(player.rows).toHaveCount(turn);
    await player.sees(/Is it \d+\?/);
    [guess] = (await page.locator(".say").innerText()).match(/\d+/);
    await tap(
      player,
      ...score(guess, "7408")
        .split(", ")
        .slice(0, guess === "7408" ? 1 : 2),
    );
  }
  await player.sees(/Found in \d guesses!/);
  await tap(player, "Statistics");
  await expect(player.figure("Played")).toHaveText("1");
});

test("giving up asks once, and can be called off", async ({ player }) => {
  await player.open("?secret=35");
  await tap(player, "5", "Give up", "Keep playing");
  await expect(player.field).toHaveValue("5");
  await tap(player, "Give up", "Give up");
  await player.sees("The secret was 35");
});
