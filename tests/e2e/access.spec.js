import { expect, PHONE, SAMPLE_HISTORY, test } from "./support.js";

for (const colorScheme of ["light", "dark"]) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme });

    for (const [link, miss, hit] of [
      ["?secret=35", 50, 35],
      ["?secret=7408", 7447, 7408],
      ["?mode=duel&hints", 14, 80],
    ]) {
      test(`axe finds nothing before, during or after ${link}`, async ({ player, page }) => {
        await player.open(link);
        await player.passesAxe();
        if (link.includes("duel")) {
          await player.enter("secret", "80");
          await player.passesAxe();
          await player.enter("guesses", "7");
        }
        await player.guess(miss, "x");
        await player.press("Hint", "Hint");
        await expect(page.locator("output[name=best]")).toBeVisible();
        await player.passesAxe();
        await player.guess(hit);
        await player.passesAxe();
        await player.press("Stop");
        await player.passesAxe();
      });
    }

    test("axe finds nothing in any sheet, in the daily or on a refused link", async ({ player, page }) => {
      await page.clock.setFixedTime("2026-12-25T12:00:00");
      await player.open("?daily");
      await player.guess("0123", "0123", "6852");
      await player.passesAxe();
      for (const name of ["Rules", "Settings", "Review", "Share", "Challenge a friend", "For a class", "Statistics"]) {
        await player.press(name);
        if (name === "Statistics") await player.importFile(SAMPLE_HISTORY);
        await expect(page.locator("dialog[open]")).not.toContainText("Working…");
        await player.passesAxe();
        await page.keyboard.press("Escape");
        await expect(player.button(name)).toBeFocused();
      }
      await player.open("?mode=chess");
      await player.passesAxe();
    });
  });
}

test("focus stays in the field, moves to the result, and comes back", async ({ player, page }) => {
  await player.open("?secret=35,72");
  await expect(player.field).toBeFocused();
  await page.keyboard.type("50\n35");
  await expect(player.field).toBeFocused();
  await page.keyboard.down("Enter");
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(page.getByRole("group", { name: "Result" })).toBeFocused();
  await expect(player.rows).toHaveCount(2);
  await page.keyboard.press("y");
  await expect(player.field).toBeFocused();
});

test("one live region says each answer once, with its guess and the guesses left", async ({ player, page }) => {
  await player.open("?secret=35");
  await page.evaluate(() => {
    window.heard = [];
    for (const region of document.querySelectorAll("[role=status], [aria-live]")) {
      const said = () =>
        [...region.childNodes]
          .map((line) => line.textContent)
          .join(" ")
          .trim();
      const hear = () => said() && window.heard.push(said());
      new MutationObserver(hear).observe(region, { subtree: true, childList: true, characterData: true });
    }
  });
  await player.guess(50, 35);
  await player.sees("Skill");
  expect(await page.evaluate(() => window.heard)).toEqual([
    "You guessed 50. Too high; Try again. 9 guesses left · 49 possible",
    "You guessed 35. You won in 2 guesses! 8 guesses left",
  ]);
});

test("nothing moves when motion is to be reduced", async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.open("?secret=35");
  await player.guess(35);
  await expect(page.locator(".confetti i").first()).toHaveCSS("animation-name", "none");
  await expect(page.locator(".line .open")).toHaveCSS("transition-duration", "0s");
});

test.describe("a small phone", () => {
  test.use(PHONE);

  for (const [link, guess] of [
    ["?secret=35", "50"],
    ["?secret=7408", "1234"],
    ["?mode=duel&secret=8&guesses=9", "50"],
    ["?mode=bulls&length=6&secret=012345", "543210"],
  ]) {
    test(`shows the prompt, the newest row, the field and the keypad at ${link}`, async ({ player, page }) => {
      await player.open(link);
      await expect(player.field).toHaveAttribute("inputmode", "none");
      for (let round = 0; round < 6; round++) {
        for (const key of [..."9", "Delete", ...guess, "Guess"]) await player.button(key).tap();
      }
      await expect(player.rows.last()).toContainText(guess);
      for (const part of [player.prompt, player.rows.nth(5), player.field, page.locator(".keypad")]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
      expect(await page.evaluate(() => [scrollY, document.documentElement.scrollWidth])).toEqual([0, 320]);
      const small = await page
        .locator(":is(a, button, input):visible")
        .evaluateAll((all) =>
          all
            .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
            .map((target) => target.outerHTML),
        );
      expect(small).toEqual([]);
    });
  }

  test("shows a hint with the field, and the next answer with its prompt", async ({ player, page }) => {
    await player.open("?secret=7408");
    await player.guess("0123");
    for (const key of ["Hint", "Hint"]) await player.button(key).tap();
    for (const part of [page.locator("output[name=best]"), player.field, page.locator(".keypad")]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    await expect(player.prompt).not.toBeInViewport({ ratio: 0.99 });
    for (const key of [..."4567", "Guess"]) await player.button(key).tap();
    await expect(player.prompt).toBeInViewport({ ratio: 0.99 });
  });

  test("opens and closes a sheet once at a double tap", async ({ player, page }) => {
    await player.open("?secret=35");
    for (const name of ["Settings", "Rules"]) {
      await player.button(name).dblclick({ delay: 200 });
      await expect(page.getByRole("dialog", { name })).toBeVisible();
      await player.button("Close").dblclick({ delay: 200 });
      await expect(page.locator("dialog[open]")).toHaveCount(0);
      await expect(page).toHaveURL(/secret=35$/);
    }
  });

  test("fits the review of the widest range", async ({ player }) => {
    await player.open("?min=-1000000000&max=1000000000&secret=-999999999");
    await player.guess(0, -999999999);
    await player.press("Review");
    await expect(player.figure("Luck")).toBeVisible();
    expect(await player.sheet.evaluate((sheet) => sheet.scrollWidth)).toBe(320);
  });

  test("keeps a guess of six places on one line with its pegs", async ({ player }) => {
    await player.open("?mode=bulls&length=6&secret=940275");
    await player.guess("594027");
    const [code, pegs] = await Promise.all(["b", ".pegs"].map((part) => player.rows.locator(part).boundingBox()));
    expect(pegs.x).toBeGreaterThan(code.x + code.width);
  });

  test("breaks no word of the result's buttons", async ({ player, page }) => {
    await player.open("?secret=35");
    await player.guess(35);
    const lines = (button) => {
      const text = new Range();
      text.selectNodeContents(button);
      return text.getClientRects().length;
    };
    for (const name of ["Play again", "Stop", "Review", "Share"])
      expect(await player.button(name).evaluate(lines)).toBe(1);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });

  test("remembers the choice of the system keyboard", async ({ player, page }) => {
    await player.open();
    await player.button("Use the system keyboard").tap();
    await expect(player.field).toHaveAttribute("inputmode", "numeric");
    await player.reload();
    await expect(page.locator(".keypad")).toBeHidden();
  });
});

for (const viewport of [
  { width: 568, height: 320 },
  { width: 844, height: 390 },
]) {
  for (const secret of ["35", "7408"]) {
    test(`a phone on its side, ${viewport.width} wide, shows the whole game of ${secret}`, async ({ stranger }) => {
      const player = await stranger({ ...PHONE, viewport });
      await player.open(`?secret=${secret}`);
      for (const key of [..."4087", "Guess"]) await player.button(key).tap();
      expect((await player.rows.boundingBox()).height).toBeLessThan(44);
      for (const part of [player.prompt, player.rows, player.field, player.page.locator(".keypad")]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
      const extent = await player.page.evaluate(() => [scrollY, document.documentElement.scrollWidth]);
      expect(extent).toEqual([0, viewport.width]);
      await player.passesAxe();
    });
  }
}

test("a double click presses nothing that appears under it", async ({ player, page }) => {
  // Slow enough for the page to change between the two clicks.
  const twice = (name) => player.button(name).dblclick({ delay: 200 });
  await player.open("?host=player");
  await twice("Too low");
  await player.sees("Is it 75?");
  await expect(player.rows).toHaveCount(1);

  await player.open("?secret=7408");
  await twice("Note on 3: unmarked");
  await expect(player.button("Note on 3: out")).toBeVisible();
  await player.field.fill("0123");
  await twice("Guess");
  await expect(player.rows).toHaveCount(1);
  await expect(player.alert).toHaveCount(0);
  await twice("Give up");
  await player.sees("You gave up.");
  await expect(page.locator("dialog[open]")).toHaveCount(0);
  await twice("Play again");
  await expect(player.field).toBeFocused();
});
