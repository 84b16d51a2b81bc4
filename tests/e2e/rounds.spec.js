import { expect, test } from "./support.js";

const [LOW, HIGH] = ["Too low; Try again.", "Too high; Try again."];
const [LESS, GREATER] = [
  "Your guess was less than the secret number.",
  "Your guess was greater than the secret number.",
];
const FRESH = "A new number has been generated.";
const AGAIN = "Play again (Y/N)";

/** Each step is a guess and what the page then says. */
async function play(player, steps) {
  for (const [guess, ...texts] of steps) {
    await player.guess(guess);
    await player.sees(...texts);
  }
}
const nineLow = (first) => Array.from({ length: 9 }, (_, index) => [first + index, LOW]);
const lacks = (player, text) => expect(player.page.locator("body")).not.toContainText(text);

test("a win, then a loss whose last guess is out of range", async ({ player, page }) => {
  await player.open("?secret=35+35");
  await player.sees(FRESH, "Guess the secret number between 1 and 100.");
  await play(player, [
    [50, HIGH],
    [25, LOW],
    [35, "You won in 3 guesses!", AGAIN],
  ]);
  await page.keyboard.press("Y");
  await player.sees(FRESH);
  await expect(player.rows).toHaveCount(0);
  await expect(player.field).toHaveValue("");
  await play(player, [...nineLow(1), [0, "Too low; You lost in 10 guesses!", AGAIN]]);
  await expect(page.locator(".reveal").first()).toHaveText("The secret was 35");
  await page.keyboard.press("N");
  await lacks(player, AGAIN);
  await player.sees("2 rounds played, 1 won.");
  await player.press("Start again");
  await player.sees(FRESH, "The link has no more secrets");
});

test("a win on the tenth guess", async ({ player }) => {
  await play(await player.open("?secret=100"), [...nineLow(91), [100, "You won in 10 guesses!"]]);
  await lacks(player, "You lost");
});

test("secrets come in order", async ({ player, page }) => {
  await play(await player.open("?secret=1,72"), [[1, "You won in 1 guess!"]]);
  await page.keyboard.press("y");
  await expect(player.rows).toHaveCount(0);
  await play(player, [
    [1, LOW],
    [72, "You won in 2 guesses!"],
  ]);
  await expect(player.rows).toHaveText(["1 Too low", "72 Correct"]);
});

test("a duel lost, after a refused secret", async ({ player, page }) => {
  await player.open("?mode=duel");
  await player.sees("Player 1");
  const secret = page.locator("input[name=secret]");
  await expect(secret).toHaveCSS("-webkit-text-security", "disc");
  for (const [typed, why] of [
    ["101", "greater than 99."],
    ["-1", "less than 0."],
  ]) {
    await player.enter("secret", typed);
    await expect(player.alert).toHaveText(`Secret number cannot be ${why}`);
    await expect(secret).toHaveValue("");
  }
  await player.enter("secret", "80");
  await player.enter("guesses", "101");
  await expect(player.alert).toContainText("1 to 100");
  await page.locator("input[name=guesses]").fill("5");
  await player.sees("With 5 guesses, perfect play wins 31% of the time.");
  await player.enter("guesses", "7");
  await player.sees("Player 2", "guesses remaining: 7");
  // The square has every number, and must show the secret as it does the others.
  expect((await page.locator("body").innerHTML()).replace(/<span [^>]*class="lit"[^>]*>\d+</g, "")).not.toMatch(
    /\b80\b/,
  );
  await expect(player.button("Hint")).toHaveCount(0);
  const misses = [14, 81, 45, 59, 62, 70].map((guess, used) => [
    guess,
    guess < 80 ? LESS : GREATER,
    `guesses remaining: ${6 - used}`,
  ]);
  await play(player, [...misses, [71, LESS, "Sorry you are out of guesses :-("]]);
});

test("a duel won on the last guess, and a rematch in which the score follows the person", async ({ player, page }) => {
  await player.open("?mode=duel");
  await page.getByLabel("Name of player 2").fill("<b>two</b>");
  await player.enter("secret", "20");
  await player.enter("guesses", "5");
  await player.sees("guesses remaining: 5");
  await play(player, [
    [50, GREATER],
    [10, LESS],
    [25, GREATER],
    [19, LESS, "guesses remaining: 1"],
    [20, "You guessed the secret number :-)"],
  ]);
  await lacks(player, "out of guesses");
  await player.press("Play again");
  await player.sees("Player 2 (<b>two</b>), it is your turn to hide.");
  await player.enter("secret", "99");
  await player.enter("guesses", "1");
  await player.sees("Player 1, guesses remaining: 1");
  await play(player, [[98, "Player 1 has 0, Player 2 (<b>two</b>) has 2"]]);
});

test("a duel of one guess at zero", async ({ player }) => {
  await player.open("?mode=duel&secret=0&guesses=1");
  await player.sees("guesses remaining: 1");
  await play(player, [[0, "You guessed the secret number :-)"]]);
});

for (const [link, ...steps] of [
  ["?mode=bulls&secret=7408", ["2 4 6 8", "2 bulls, 0 cows"], ["3 5 7 9", "0 bulls, 1 cow"], ["7 4 0 8", "YOU WIN!"]],
  ["?secret=3078", ["0579", "1 bull, 1 cow"], ["8703", "0 bulls, 4 cows"], ["3078", "YOU WIN!"]],
  ["?mode=bulls&secret=0395", ["3333", "1 bull, 3 cows", "scored on its own"], ["0395", "YOU WIN!"]],
  [
    "?mode=bulls&digits=6&repeats&secret=1123",
    ["3111", "1 bull, 2 cows"],
    ["1111", "2 bulls, 0 cows"],
    ["1123", "YOU WIN!"],
  ],
]) {
  test(`bulls and cows at ${link}`, async ({ player }) => {
    await player.open(link);
    await player.sees("Enter four digits");
    await play(player, steps);
  });
}

test("a long round folds its first guesses away, and keeps them", async ({ player, page }) => {
  const guesses = Array.from({ length: 60 }, (_, index) => String(9000 + index));
  const shown = player.rows.filter({ visible: true });
  await player.open("?secret=7408,7408");
  await page.keyboard.type(`${guesses.slice(0, -1).join("\n")}\n`);
  await expect(shown).toHaveCount(59);
  await player.guess(guesses.at(-1));
  await expect(shown).toHaveCount(40);
  await expect(player.rows.locator("b")).toHaveText(guesses);
  await expect(player.rows.last()).toBeInViewport();
  await player.passesAxe();

  await player.press("Show the first 20 guesses");
  await expect(shown).toHaveCount(60);
  await expect(player.rows.first()).toBeInViewport();
  await player.press("Hide the first 20 guesses");
  await expect(shown).toHaveCount(40);
  await player.giveUp();
  await player.press("Play again");
  await expect(page.locator(".history button")).toHaveCount(0);
});

test("giving up shows the secret", async ({ player, page }) => {
  await play(await player.open("?secret=7408"), [["8047", "9 possible"]]);
  await player.giveUp();
  await expect(page.locator(".reveal").first()).toHaveText("The secret was 7408");
});

test("a seed gives its run of secrets", async ({ player }) => {
  await play(await player.open("?seed=Room-12"), [[70, "You won"]]);
  await player.press("Play again");
  await play(player, [[99, "You won in 1 guess!"]]);
});

test("a link's rounds are numbered, and it can be replayed after Stop", async ({ player, page }) => {
  await player.open("?secret=35,72");
  await page.keyboard.type("35\ny");
  await player.sees("Round 2 of 2");
  await page.keyboard.type("72\nn");
  await player.press("Replay from round 1");
  await play(player, [[35, "You won in 1 guess!", "Round 1 of 2"]]);
});

test("a refused link leads to a new round, not to an old summary", async ({ player }) => {
  await player.open();
  await player.giveUp();
  await player.press("Stop");
  await player.open("?max=abc");
  await player.press("Play a random round");
  await player.sees(FRESH);
});
