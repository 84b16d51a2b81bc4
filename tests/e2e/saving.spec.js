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

test("two tabs that finish the same saved round keep both results", async ({ player, newTab }) => {
  await player.open("?max=1");
  const other = await newTab("?max=1");
  await Promise.all([player.guess(1), other.guess(0, 1)]);
  await expect(other.page.locator(".stars")).toBeVisible();
  await other.page.close();
  await player.reload();
  await player.press("Statistics");
  await expect(player.figure("Won")).toHaveText("2");
});

test("reloading an old tab does not undo the play of a newer one", async ({ player, newTab }) => {
  await player.open();
  await (await newTab("")).guess(0, 101);
  await player.reload();
  await expect(player.rows).toHaveCount(0);
  await expect((await newTab("")).rows).toHaveCount(2);
});

test("Stop in an old tab does not undo the play of a newer one", async ({ player, newTab }) => {
  await player.open();
  await player.giveUp();
  const newer = await newTab("");
  await newer.press("Play again");
  await newer.guess(0);
  await player.press("Stop");
  await expect((await newTab("")).rows).toHaveCount(1);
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
    await page.goBack();
    await expect(player.rows).toHaveCount(2);
    await page.goBack();
    await player.guess(35);
    await player.sees("You won in 2 guesses!");
    await page.goForward();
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
