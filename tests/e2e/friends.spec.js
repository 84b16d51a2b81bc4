// Two friends far apart, who have only links between them.

import { link } from "./sending.js";
import { expect, Player, test } from "./support.js";

const race = ({ page }) => page.locator(".race li");

async function reply(sender, secret, name) {
  await sender.press("Reply");
  if (name) await sender.page.locator("input[name=name]").fill(name);
  await sender.page.getByLabel("Hide one back").fill(secret);
  // A reply counts as sent once its link has been taken.
  await sender.press("Copy");
  return link(sender);
}

async function takeUp(player, address, ...seen) {
  await (await player.open(address)).sees(...seen);
  await player.press("Find it");
}

test("two friends play three rounds, and agree on the score at every step", async ({ player: ann, stranger }) => {
  // Every link is a fresh load of the page.
  test.slow();
  let ben = await stranger();
  await ann.open("?secret=35");
  await ann.guess(50, 25, 35);
  await ann.press("Challenge a friend");
  await ann.page.locator("input[name=name]").fill("<b>Ann</b>");
  const challenge = await link(ann);
  await (await ben.open(challenge)).sees("<b>Ann</b> challenges you.", "Guesses to beat: 3");
  await ben.guess(50);
  const closed = ben.page;
  ben = await new Player(await closed.context().newPage(), ben.site).open(challenge);
  await closed.close();
  await ben.guess(35);
  await ben.sees("You beat your friend’s 3 guesses.", "you 1, your friend 0");
  const first = await reply(ben, "61", "李明");
  await ben.press("Close", "Play again");
  await ben.guess(0);
  await ben.press("Reply");
  expect(await link(ben)).toBe(first);
  await (await ben.open(first)).sees("your own reply");

  await (await ann.open(first)).sees("李明 did better.", "you 0, your friend 1, drawn 0");
  await expect(ann.page.locator(".attempt ol")).toHaveText([/^50.*35 Correct$/, /^50.*25.*35 Correct$/]);
  await ann.open("?mode=home");
  await ann.page.locator("ul[aria-label='Under way'] a", { hasText: "李明 is waiting for you" }).click();
  await ann.press("Find it");
  await ann.sees("Round 2: 李明 hid this.", "You 0 · 李明 1");
  await ann.guess(50, 61);
  await ann.sees("李明 is still to play.");
  await expect(ann.page.locator(".result .actions > :first-child")).toHaveText("Reply");

  await takeUp(ben, await reply(ann, "7"), "It is a race");
  await ben.sees("at your secret");
  await expect(race(ben)).toHaveCount(0);
  await ben.guess(1);
  await expect(race(ben)).toHaveText(["50 Too low"]);
  await expect(ben.rows).toHaveCount(1);
  await ben.guess(2, 7);
  await ben.sees("<b>Ann</b> takes round 2.", "you 1, your friend 1, drawn 0");

  await takeUp(ann, await reply(ben, "88"), "You did better.", "you 1, your friend 1, drawn 0");
  await ann.guess(1, 88);
  // She hides the very secret that she has just found.
  await takeUp(ben, await reply(ann, "88"), "It is a race");
  await ben.guess(2);
  await expect(ben.page.locator(".race .face-down")).toHaveCount(2);
  await expect(race(ben)).toHaveCount(0);
  await ben.guess(88);
  await ben.sees("Round 3 is a draw.", "you 1, your friend 1, drawn 1");
  const last = await reply(ben, "");
  await (await ann.open(last)).sees("You did equally well.", "you 1, your friend 1, drawn 1", "李明");

  await (await ann.open(first)).press("Back to your round");
  await ann.sees("You won in 2 guesses!");
  await (await ann.open("?mode=home")).sees("For teachers");
  await expect(ann.page.locator("#app")).not.toContainText("waiting for you");
  await ann.open(last.replace(/.$/, (was) => (was === "0" ? "1" : "0")));
  await expect(ann.alert).toContainText("damaged");
});

test("a reply to a hinted win announces no winner, since none is scored", async ({ player: ann, stranger }) => {
  await ann.open("?secret=35");
  await ann.press("Hint");
  await ann.sees("hinted");
  await ann.guess(35);
  await ann.press("Share");
  const ben = await (await stranger()).open(await link(ann));
  await ben.guess(35);
  await (await ann.open(await reply(ben, "", "Ben"))).sees("Ben played your secret.");
  await expect(ann.page.locator(".attempt")).toHaveCount(2);
  await expect(ann.page.locator("#app")).not.toContainText("better");
});
