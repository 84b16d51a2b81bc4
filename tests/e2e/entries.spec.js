import { expect, NOON, test } from "./support.js";

const ENTRIES = {
  "?secret=35": {
    wins: ["35", " 35 ", "+35", "035", "３５", "٣٥", "35\u00a0"],
    refused: [
      "",
      " ",
      "abc",
      "3.5",
      "3.500",
      "3,5",
      "3 5",
      "35a",
      "1e2",
      "0x23",
      "--35",
      "9".repeat(23),
      "0".repeat(65),
    ],
  },
  "?secret=-7&min=-10&max=10": { wins: ["-7", "−7"], refused: ["-", "7-"] },
  "?secret=12500&max=100000": { wins: ["12500", "12,500", "12 500", "12.500"], refused: ["12,50", "1,2500"] },
  "?mode=bulls&secret=0395": {
    wins: ["0395", "0 3 9 5", "0,3,9,5", "0-3-9-5", " 03 95 ", "０３９５"],
    refused: ["", "395", "03951", "03a5", "-0395"],
  },
};
const WON = /You won in 1 guess!|YOU WIN!/;

for (const [link, { wins, refused }] of Object.entries(ENTRIES)) {
  test(`what is typed at ${link}`, async ({ player, newTab }) => {
    await player.open(link);
    for (const text of refused) {
      await player.guess(text);
      await expect(player.alert, text).toHaveText(/\w+/);
      await expect(player.field).toHaveValue(text);
      await expect(player.rows).toHaveCount(0);
    }
    await player.guess(wins[0]);
    await player.sees(WON);
    for (const text of wins) {
      const tab = await newTab(link);
      await tab.guess(text);
      await tab.sees(WON);
      await tab.page.close();
    }
  });
}

const TO_35 = [
  "?secret=35&utm_source=chat&fbclid=x1",
  "?Secret=35",
  "?secret=%2035",
  "?secret=35%2C36",
  "?secret=35&secret=36",
  "?secret=35,",
  "?secret=35#top",
];
for (const [link, secret] of [...TO_35.map((link) => [link, "35"]), ["?MODE=Bulls&secret=7408", "7408"]]) {
  test(`${link} plays`, async ({ player }) => {
    await player.open(link);
    await player.guess(secret);
    await player.sees(WON);
  });
}

for (const [link, says] of Object.entries({
  "?secret=0": "100",
  "?secret=101": "101",
  "?secret=abc": "abc",
  "?secret=35,200": "200",
  "?secret=%3Cb%3Ehi%3C%2Fb%3E": "<b>hi</b>",
  "?secret=%E0%A4%A": "secret",
  "?mode=chess": "chess",
  "?mode=bulls&secret=1123": "1123",
  "?mode=duel&secret=100": "99",
  "?secret=35&seed=a": "seed",
  "?guesses=0": "guesses",
  "?min=50&max=10": "50",
  "?mode=bulls&length=6&digits=4": "digits",
  [`?seed=${"x".repeat(8200)}`]: "8,192",
})) {
  test(`${link.slice(0, 40)} is refused`, async ({ player }) => {
    await player.open(link);
    await expect(player.alert).toContainText(says);
    await player.press("Play a random round");
    await player.guess(0);
    await player.sees("Too low; Try again.");
  });
}

test("a doubtful guess gets a note as it is typed, and still counts", async ({ player }) => {
  await player.open("?secret=35");
  await player.guess(50);
  for (const [text, note] of [
    ["0", "outside the range"],
    ["50", "You tried that"],
    ["60", "ruled out by guess 1 (50: Too high)"],
  ]) {
    await player.field.fill(text);
    await player.sees(note);
    await expect(player.alert).toHaveCount(0);
  }
  await player.field.press("Enter");
  await expect(player.rows).toHaveCount(2);
  await player.open("?secret=7408");
  await player.field.fill("1123");
  await player.sees("repeats a digit");
});

test("Enter waits for an input method, and follows a click on any on-page key", async ({ player, page }) => {
  await player.open("?secret=7408");
  await player.field.fill("1234");
  const pressEnter = (field, how) =>
    field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true, cancelable: true, ...how }));
  for (const stray of [{ isComposing: true }, { keyCode: 229 }, { repeat: true }]) {
    expect(await player.field.evaluate(pressEnter, stray), "its default is prevented").toBe(false);
    await expect(player.field).toHaveValue("1234");
  }
  await player.press("Note on 7: unmarked", "Hint");
  await page.keyboard.press("Enter");
  await expect(player.rows).toHaveCount(1);
  await expect(player.button("Note on 7: in")).toBeVisible();
});

test("a code is typed into tiles, and what is no code shows as it was typed", async ({ player, page }) => {
  const typed = () =>
    page.locator(".entry-row [data-typed]").evaluateAll((all) => all.map((tile) => tile.dataset.typed));
  await player.open("?secret=7408");
  await player.field.fill("７ ４ ");
  await expect.poll(typed).toEqual(["7", "4"]);
  await expect(player.field).toHaveCSS("opacity", "0");
  await player.field.fill("74x");
  await expect(player.field).toHaveCSS("opacity", "1");
});

test("a link plays as it was meant when a chat app leaves punctuation on it", async ({ player, page }) => {
  await page.clock.setFixedTime(NOON);
  await player.open("?daily.");
  await expect(page.locator("h1")).toHaveText("Daily #25");
  await player.open("?mode=bulls&digits=6&repeats)");
  await player.sees("They may repeat.");
});
