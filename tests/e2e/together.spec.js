import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { expect, PHONE, Player, score, test } from "./support.js";

const link = ({ page }) => page.locator("input[name=link]").inputValue();

async function scan({ page }) {
  const { data, width, height } = PNG.sync.read(await page.getByRole("img", { name: "QR code" }).screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height, { inversionAttempts: "dontInvert" })?.data;
}

/** The cells of each pupil's row. */
const rows = ({ page }) =>
  page.locator(".pupil").evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent.trim())));

test("two people win one match each and draw one, through reloads and with no code in sight", async ({
  player,
  page,
}) => {
  await player.open("?mode=match&against=friend");
  await page.getByLabel("Name of player 2").fill("<b>Al</b>");
  await player.enter("secret", "1123");
  await expect(player.alert).toContainText("cannot repeat");
  await expect(page.locator("input[name=secret]")).toHaveCSS("-webkit-text-security", "disc");
  for (const [guesses, ending] of [
    [["6852", "1234"], "Player 1 wins!"],
    [["1234", "1235", "7408", "1236"], "<b>Al</b> wins!"],
    [["6852", "7408"], "It is a draw."],
  ]) {
    const hidden = new Set(["7408", "6852"]);
    for (const [index, text] of ["7408", "6852", ...guesses].entries()) {
      const everything =
        (await page.locator("body").evaluate((body) => body.innerHTML + body.textContent)) + page.url();
      for (const code of hidden) expect(everything).not.toContain(code);
      await player.enter(index < 2 ? "secret" : "guess", text);
      if (index >= 2) hidden.delete(text);
      await player.reload();
    }
    await player.sees(ending, "Player 1 hid 7408", "<b>Al</b> hid 6852");
    await player.press("Play again");
  }
  await player.sees("Player 1, hide your code.");
  await player.press("Statistics");
  await expect(page.locator(".match-scores tbody tr")).toHaveText(["Friend111"]);
});

test("the computer answers in its turn, keeps up with fast typing, and each side opens in Review", async ({
  stranger,
}) => {
  const player = await (await stranger(PHONE)).open("?mode=match&against=expert");
  const [own, other] = ["You", "Computer"].map((name) => player.page.getByRole("group", { name, exact: true }));
  await player.enter("secret", "7408");
  await expect(player.button("Hint")).toHaveCount(0);
  // With a repeated digit none of these can win, and the expert needs at most seven.
  await player.page.keyboard.type("1123\n".repeat(2));
  await expect(other.locator("li")).toHaveCount(2);
  await expect(other.locator("li").first()).toBeHidden();
  await player.page.getByRole("button", { name: /^Computer/ }).tap();
  await expect(other.locator("li").first()).toBeVisible();
  await player.page.keyboard.type("1123\n".repeat(5));
  await player.sees("The computer wins.", "Your code was 7408");
  const turns = await other.locator("li").allTextContents();
  for (const turn of turns) expect(turn).toContain(score(turn.slice(0, 4), "7408"));
  await expect(own.locator("li")).toHaveCount(turns.length);
  for (const [side, guess] of [
    ["You", "1123"],
    ["Computer", "7408"],
  ]) {
    await player.press(`Review: ${side}`);
    await expect(player.sheet).toContainText(guess);
    await player.press("Close");
  }
  await player.press("Play again", "Pick for me");
  await expect(other.locator("li")).toHaveCount(1);
});

test("two profiles play three rounds by links alone, and agree on the score", async ({ player: ann, stranger }) => {
  // Every link is a fresh load of the page.
  test.slow();
  const bob = await stranger();
  await ann.open("?secret=35");
  await ann.guess(50, 25, 35);
  await ann.press("Share");
  const challenge = await link(ann);
  await (await bob.open(challenge)).guess(50);

  const reply = async (sender, name, secret) => {
    await sender.press("Reply");
    if (name) await sender.page.locator("input[name=name]").fill(name);
    await sender.page.getByLabel("Hide one back").fill(secret);
    return link(sender);
  };
  const answer = async (player, address, ...guesses) => {
    await (await player.open(address)).press("Find it");
    await player.guess(...guesses);
  };
  const closed = bob.page;
  const bobAgain = await new Player(await closed.context().newPage(), bob.site).open(challenge);
  await closed.close();
  await bobAgain.guess(35);
  const first = await reply(bobAgain, "李明", "61");
  await (await bobAgain.open(first)).sees("your own reply");

  await (await ann.open(first)).sees("李明 did better.", "you 0, your friend 1, drawn 0");
  await expect(ann.page.locator(".attempt ol")).toHaveText([/^50.*35 Correct$/, /^50.*25.*35 Correct$/]);
  await answer(ann, first, 61);
  await answer(bobAgain, await reply(ann, "Ann", "7"), 1, 7);
  await answer(ann, await reply(bobAgain, "", "8"), 1, 8);
  await answer(bobAgain, await reply(ann, "", "9"), 2, 9);
  const last = await reply(bobAgain, "", "");
  await expect(bobAgain.sheet).toContainText("you 1, your friend 1, drawn 1");
  await (await ann.open(last)).sees("You did equally well.", "you 1, your friend 1, drawn 1", "李明");

  await (await ann.open(first)).press("Back to your round");
  await ann.sees("You won in 1 guess!");
  await (await ann.open(last)).sees("you 1, your friend 1, drawn 1");
  await ann.open(last.replace(/.$/, (was) => (was === "0" ? "1" : "0")));
  await expect(ann.alert).toContainText("damaged");
});

test("a teacher shows a code, five pupils hand in, and their chat gives the table", async ({
  player: teacher,
  page,
  stranger,
}) => {
  // Six profiles each load the page afresh.
  test.slow();
  await teacher.open();
  await teacher.press("For a class");
  const address = await link(teacher);
  expect(address).toMatch(/\?mode=class&seed=\d{6}&rounds=3$/);
  expect(await scan(teacher)).toBe(address);
  await teacher.press("Close", "For a class");
  expect(await link(teacher)).toBe(address);

  const [secrets, links] = [[], []];
  // The first pupil gives up three times, and so tells the others the secrets.
  for (const [seat, name] of ["<b>Al</b>", "=1+1", "李明", "Sam", "Sam"].entries()) {
    let pupil = await (await stranger()).open(address);
    for (let round = 0; round < 3; round++) {
      await pupil.sees(`Round ${round + 1} of 3`);
      await expect(pupil.button("Hint")).toHaveCount(0);
      if (seat === 0) {
        await pupil.giveUp();
        secrets.push((await pupil.page.getByText(/The secret was/).innerText()).match(/\d+/)[0]);
      } else {
        await pupil.guess(...Array(Math.min(seat, 3) - 1).fill(0));
        if (seat === 2 && round === 1) {
          const closed = pupil.page;
          pupil = await new Player(await closed.context().newPage(), pupil.site).open(address);
          await closed.close();
        }
        await pupil.guess(secrets[round]);
      }
      await pupil.press(round < 2 ? "Play again" : "Hand in");
    }
    await pupil.enter("name", name);
    links.push(await link(pupil));
    if (seat === 1) {
      expect(await scan(pupil)).toBe(links[1]);
      await pupil.reload();
      await pupil.sees("free for the next pupil");
      await pupil.press("Hand in");
      await expect(pupil.page.locator("input[name=name]")).toHaveValue(name);
      await pupil.enter("name", name);
      links.push(await link(pupil));
    }
    await pupil.page.close();
  }

  await teacher.press("Class results");
  // Once the tables are there, they hear every input event of a paste.
  await teacher.sees("No replies yet");
  const chat = [
    `Al: (${links[0]}).`,
    `“${links[1]}”, ${links[2]}!`,
    links[3].slice(0, -9),
    `好：${links[3]}。`,
    `*${links[4]}*`,
  ];
  await page.locator("textarea[name=replies]").fill(chat.join("\n"));
  await teacher.sees("New replies: 4. Already counted: 1.");
  await expect(teacher.alert).toContainText("Line 3: This link is damaged");
  await (await teacher.open(links[5])).sees("New replies: 1.");
  const sam = ["Sam", "3", "3", "3"];
  // The secrets are new each time, and so is how near the middle they lie.
  expect((await rows(teacher)).map(([name, , ...guesses]) => [name, ...guesses.slice(0, 3)])).toEqual([
    ["<b>Al</b>", ...Array(3).fill("Not found")],
    ["=1+1", "1", "1", "1"],
    sam,
    sam,
    ["李明", "2", "2", "2"],
  ]);
  await teacher.press("李明");
  await expect(page.locator(".attempt ol")).toHaveText(secrets.map((secret) => `0 Too low${secret} Correct`));

  const [download] = await Promise.all([page.waitForEvent("download"), teacher.press("Download CSV")]);
  const csv = readFileSync(await download.path(), "utf8").split("\r\n");
  expect(csv[0]).toMatch(/^\uFEFF"Name","Found","Guesses"/);
  expect(csv[2]).toContain(`"'=1+1",3,3,1,1,1,1,1,1,0,0,1,`);
  expect(csv[5]).toContain(`"李明",3,6,1,2,1,2,1,2,0,0,1,`);

  await page.getByLabel("Hide names").check();
  await teacher.reload();
  await teacher.sees("Pupil 5");
  await expect(page.locator("#app")).not.toContainText("Sam");
  await teacher.press("Erase this class", "Erase this class");
  await teacher.sees("No replies yet");
  await teacher.reload();
  await teacher.sees("No replies yet");
});

test("a retry in a class has no hints, and leads back to the next round", async ({ player }) => {
  await player.open("?mode=class&game=bulls&seed=room-12&rounds=2");
  await player.guess("1234", "5641");
  await player.press("Review");
  await player.sheet
    .getByRole("button", { name: /Try again/ })
    .first()
    .click();
  await player.sees("second try");
  await player.reload();
  await expect(player.button("Hint")).toHaveCount(0);
  await player.guess("5641");
  await player.press("Play again");
  await player.sees("Round 2 of 2");
});

test("the poster hides set secrets, follows its form, and scans under forced dark mode", async ({
  player,
  page,
  stranger,
}) => {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  await player.open("?secret=35,36");
  await player.press("For a class");
  const scanned = await scan(player);
  expect(scanned).toMatch(/\?mode=class&c=\w+&rounds=2$/);
  expect(page.url()).not.toContain("secret");
  expect(await player.sheet.boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
  const pupil = await (await stranger()).open(scanned);
  await pupil.guess(35);
  await pupil.sees("You won in 1 guess!");

  await page.locator("[name=rounds]").fill("11");
  await expect(player.alert).toContainText("from 1 to 10");
  await page.locator("[name=rounds]").fill("5");
  await expect(player.sheet).toContainText("only 2 secrets");
  await page.locator("[name=game]").selectOption("Bulls and Cows");
  expect(await link(player)).toMatch(/\?mode=class&game=bulls&seed=\d{6}&rounds=5$/);
  await player.press("Close");
  expect(page.url()).toContain("?secret=35,36");

  await player.open("?mode=duel&secret=35");
  await player.press("For a class");
  expect(await scan(player)).toMatch(/\?c=\w+$/);
  await expect(page.locator("[name=rounds]")).toHaveCount(0);
});
