import { expect, NOON, test } from "./support.js";

// The crates' tests hold every spelling of an entry and a link. These show that each kind reaches its reader.
const ENTRIES = {
  "?secret=35": { win: " ３５\u00a0", refused: ["", "abc", "3.5", "0".repeat(65)] },
  "?secret=-7&min=-10&max=10": { win: "−7", refused: ["7-"] },
  "?secret=12500&max=100000": { win: "12,500", refused: ["12,50"] },
  "?mode=bulls&secret=0395": { win: "0-3-9-5", refused: ["", "395", "03951", "03a5"] },
};
const WON = /You won in 1 guess!|YOU WIN!/;

test("an entry is read as it was meant, or stays in the field with a message", async ({ player }) => {
  for (const [link, { win, refused }] of Object.entries(ENTRIES)) {
    await player.open(link);
    for (const text of refused) {
      await player.guess(text);
      await expect(player.alert, text).toHaveText(/\w+/);
      await expect(player.field).toHaveValue(text);
      await expect(player.rows).toHaveCount(0);
    }
    await player.guess(win);
    await player.sees(WON);
  }
});

test("a link plays in any letter case, and with what other sites add to it", async ({ player }) => {
  await player.open("?MODE=Bulls&Secret=%207408&utm_source=chat&fbclid=x1#top");
  await player.guess(7408);
  await player.sees(WON);
});

test("a refused link names its fault, as text, and offers a round", async ({ player }) => {
  for (const [link, says] of Object.entries({
    "?secret=35,200": "200",
    "?secret=%3Cb%3Ehi%3C%2Fb%3E": "<b>hi</b>",
    "?secret=%E0%A4%A": "secret",
    "?mode=chess": "chess",
    "?mode=bulls&secret=1123": "1123",
    "?mode=duel&secret=100": "99",
    [`?seed=${"x".repeat(8200)}`]: "8,192",
  })) {
    await player.open(link);
    await expect(player.alert).toContainText(says);
  }
  await player.press("Play a random round");
  await player.guess(0);
  await player.sees("Too low; Try again.");
});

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
