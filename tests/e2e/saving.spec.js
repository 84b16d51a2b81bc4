import { expect, test } from "./support.js";

const FREE_ROUND = "hunch.sitting.";

for (const [link, ...moves] of [
  ["?secret=35", ["guess", "50"], ["guess", "25"], ["guess", "35"]],
  ["?mode=bulls&guesses=2", ["guess", "1111"], ["guess", "2222"]],
  ["?mode=duel", ["secret", "80"], ["guesses", "2"], ["guess", "14"], ["guess", "80"]],
]) {
  test(`reloading after every move at ${link} loses nothing`, async ({ player, page }) => {
    const seen = () => page.locator(".prompt, .history, .reveal, .result > .score").allInnerTexts();
    await player.open(link);
    for (const [name, text] of moves) {
      await player.enter(name, text);
      const before = await seen();
      await player.reload();
      expect(await seen()).toEqual(before);
    }
    await player.press("Statistics");
    await expect(player.figure("Played")).toHaveText("1");
  });
}

test("a round under way outlasts its tab, unless the link sets its secret", async ({ player, newTab }) => {
  for (const [link, rows] of [
    ["", 1],
    ["?seed=a", 1],
    ["?secret=35", 0],
  ]) {
    await player.open(link);
    await player.guess(0);
    await expect((await newTab(link)).rows).toHaveCount(rows);
  }
});

test("a round that two tabs finish is one win, and a new tab then opens on a new round", async ({ player, newTab }) => {
  await player.open("?max=1");
  const other = await newTab("?max=1");
  await other.guess(0, 1);
  await other.sees("You won in 2 guesses!");
  await player.guess(1);
  await player.sees("You won in 2 guesses!");
  await expect((await newTab("?max=1")).field).toBeVisible();
  await player.press("Statistics");
  await expect(player.figure("Won")).toHaveText("1");
});

test("a tab that is shown again takes in what another has played", async ({ player, page, newTab }) => {
  await player.open("?mode=pegs&seed=a");
  await player.guess(1111);
  await (await newTab("?mode=pegs&seed=a")).guess(2222, 3333);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await expect(player.rows).toHaveCount(3);
  await expect((await newTab("?mode=bulls&digits=6&repeats&guesses=10&seed=a")).rows).toHaveCount(0);
});

test("a sheet changes nothing beneath it, whatever its pieces and however it is closed", async ({ player, page }) => {
  await player.open("?mode=pegs&secret=1123");
  await player.guess(1123);
  await player.open("?mode=bulls");
  await page.keyboard.type("12");
  await player.press("Statistics");
  await player.sheet.locator(".rounds button").click();
  await expect(player.sheet.locator(".peg").first()).toBeVisible();
  await page.goBack();
  await expect(player.field).toHaveValue("12");
  await expect(page.locator(".table .peg")).toHaveCount(0);

  await player.open("?mode=analyse");
  for (const [text, close] of [
    ["1234 1 0", () => player.press("Close")],
    ["5678 0 2", () => page.goBack()],
  ]) {
    await page.locator("textarea[name=clues]").fill(text);
    await player.press("Settings");
    await close();
    await expect(player.sheet).toHaveCount(0);
  }
  await player.reload();
  await expect(page.locator("textarea[name=clues]")).toHaveValue("5678 0 2");
});

test("a game is put away from Home without a loss, and a new secret asks before it ends a duel", async ({
  player,
  page,
}) => {
  await player.open("?mode=duel&guesses=5");
  await player.enter("secret", "80");
  await player.guess(1, 2);
  await player.open("?mode=home");
  await player.press("Put away: Duel");
  await expect(page.locator("ul[aria-label='Under way'] a")).toHaveCount(0);
  await player.press("More ways");
  await player.sheet.locator("[name=mode]").selectOption("duel");
  await player.sheet.locator("[name=guesses]").fill("5");
  await player.enter("secret", "7");
  await expect(player.sheet).toContainText("A new secret ends it.");
  await player.press("Keep playing");
  await expect((await player.open("?mode=duel&guesses=5")).rows).toHaveCount(2);
});

const BROKEN = {
  working: () => {},
  denied: () => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
};

for (const [state, breakStorage] of Object.entries(BROKEN)) {
  test(`with storage ${state}, every game plays, and Back and Forward lose no round`, async ({ player, page }) => {
    await page.addInitScript(breakStorage);
    await player.open("?secret=35");
    await expect(page.getByText("This round is not being saved")).toHaveCount(state === "working" ? 0 : 1);
    await player.guess(50);
    await player.tab("Bulls and Cows");
    await expect(page).toHaveURL(/\?mode=bulls$/);
    await player.guess("1111", "2222");
    await player.tab("Duel");
    await player.enter("secret", "5");
    await player.enter("guesses", "1");
    await player.guess(5);
    await player.sees("You guessed the secret number :-)");
    // Home lies between two games.
    await page.evaluate(() => history.go(-2));
    await expect(player.rows).toHaveCount(2);
    await page.evaluate(() => history.go(-2));
    await expect(player.rows).toHaveCount(1);
    await player.guess(35);
    await player.sees("You won in 2 guesses!");
    await page.evaluate(() => history.go(2));
    await expect(player.rows).toHaveCount(2);
  });
}

for (const [state, sabotage] of Object.entries({
  denied: "IDBFactory.prototype.open = () => { throw new DOMException('no', 'SecurityError'); };",
  full: "{ const { add } = IDBObjectStore.prototype; IDBObjectStore.prototype.add = function (...all) { const request = add.apply(this, all); this.transaction.abort(); return request; }; }",
})) {
  test(`with IndexedDB ${state} the page says so, and the result waits for it`, async ({ player, context }) => {
    await context.route("**/clerk.js", async (route) => {
      await route.fulfill({ contentType: "text/javascript", body: sabotage + (await (await route.fetch()).text()) });
    });
    await player.open("?secret=35");
    await player.guess(35);
    await player.sees("You won", "Results are not being saved");
    await context.unrouteAll();
    await player.reload();
    await player.press("Statistics");
    await expect(player.figure("Won")).toHaveText("1");
  });
}

for (const [save, says, keptAt] of [
  ["{damaged", "set aside", /^hunch\.damaged\./],
  ["v=2&later=1", "newer version", /^hunch\.sitting\.$/],
]) {
  test(`the save "${save}" is not overwritten`, async ({ player, page }) => {
    await player.open("?secret=35");
    await page.evaluate(([key, save]) => localStorage.setItem(key, save), [FREE_ROUND, save]);
    await player.open();
    await player.guess(0);
    await player.sees(says, "Too low; Try again.");
    const stored = await page.evaluate(() => Object.entries(localStorage));
    expect(stored.filter(([, value]) => value === save)).toEqual([[expect.stringMatching(keptAt), save]]);
  });
}

test("a damaged record is counted and left, and the rest are shown", async ({ player, page }) => {
  await player.open("?secret=35");
  await player.guess(35);
  await player.press("Statistics");
  await expect(player.figure("Won")).toHaveText("1");
  await page.evaluate(async () => {
    const { target } = await new Promise((done) => Object.assign(indexedDB.open("hunch"), { onsuccess: done }));
    const writing = target.result.transaction("rounds", "readwrite");
    writing.objectStore("rounds").put({ not: "a record" }, "damaged");
    await new Promise((done) => Object.assign(writing, { oncomplete: done }));
  });
  await player.press("Close", "Statistics");
  await player.sees("1 saved round could not be read");
  await expect(player.figure("Won")).toHaveText("1");
});
