import { expect, PHONE, test } from "./support.js";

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

test("every sheet gives the focus back to its button", async ({ player, page }) => {
  await player.open("?secret=35");
  await player.guess(35);
  for (const name of ["Rules", "Settings", "Review", "Share", "Challenge a friend", "Statistics"]) {
    await player.press(name);
    await expect(page.getByRole("dialog", { name })).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(player.button(name)).toBeFocused();
  }
});

test("one live region says each answer once, with the guesses left", async ({ player, page }) => {
  await player.open("?max=100&guesses=2&host=adversary");
  await page.evaluate(() => {
    window.heard = [];
    for (const region of document.querySelectorAll("[role=status], [aria-live=polite]")) {
      // biome-ignore lint/performance/useDomNodeTextContent: what is heard has a break between paragraphs
      const said = () => region.innerText.replace(/\s+/g, " ").trim();
      const hear = () => said() && window.heard.push(said());
      new MutationObserver(hear).observe(region, { subtree: true, childList: true, characterData: true });
    }
  });
  await player.guess(50);
  await expect(player.rows).toHaveCount(1);
  await player.guess(75);
  await expect(page.locator(".verdict > *")).toBeAttached();
  expect(await page.evaluate(() => window.heard)).toEqual([
    "Too low; Try again. 1 guess left adversary",
    "Too low; You lost in 2 guesses! adversary",
  ]);
});

test("motion says what happened, unless it is to be reduced", async ({ player, page }) => {
  const moving = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((element) => {
        const { animationName, transitionDuration } = getComputedStyle(element);
        return animationName !== "none" || !transitionDuration.startsWith("0s");
      });
  for (const [secret, parts] of [
    ["35", [".confetti i", ".square .gone"]],
    ["7408", [".answer i", ".tiles > span"]],
  ]) {
    await player.open(`?secret=${secret}`);
    await player.guess(secret);
    for (const reducedMotion of ["no-preference", "reduce"]) {
      await page.emulateMedia({ reducedMotion });
      for (const part of parts) expect(await moving(part), part).toBe(reducedMotion !== "reduce");
    }
  }
});

test("in forced colours every state looks different", async ({ player, page }) => {
  /** Each state is put on the same element, and photographed. */
  const differ = async (target, states) => {
    const pictures = new Set();
    for (const state of states) {
      await target.evaluate((element, [name, value = ""]) => {
        if (value === null) element.removeAttribute(name);
        else element.setAttribute(name, value);
      }, state);
      pictures.add((await target.screenshot({ animations: "disabled" })).toString("base64"));
    }
    expect(pictures.size, states.join(" ")).toBe(states.length);
  };
  const classes = (...names) => names.map((name) => ["class", name]);
  await page.emulateMedia({ forcedColors: "active" });
  await player.open("?secret=7408");
  await player.guess("1234");
  const looks = classes("open", "out", "in", "here");
  await differ(player.rows.locator(".tiles > span").first(), [...looks, ...classes("elsewhere", "not-here")]);
  await differ(page.locator(".keypad button").first(), looks);
  await differ(page.locator(".notes .place button").first(), looks);
  await differ(player.rows.locator(".answer i").last(), classes("bulls", "cows"));
  await differ(player.rows, [["data-cited", null], ["data-cited"]]);
  await differ(page.locator("nav a").first(), [
    ["aria-current", null],
    ["aria-current", "page"],
  ]);
  await player.open("?secret=35");
  await differ(page.locator(".square span").first(), classes("lit", "gone", "low", "high", "hit"));
  await player.open("?mode=duel");
  await differ(page.locator(".seat").first(), [["data-active", null], ["data-active"]]);
  await player.open("?mode=bulls&host=player");
  await differ(player.button("1 bull"), [
    ["aria-pressed", "false"],
    ["aria-pressed", "true"],
  ]);
});

test("the page keeps up with a translator that takes over its text", async ({ player, page }) => {
  await page.addInitScript(() => {
    const translate = () => {
      const walker = document.createTreeWalker(document.querySelector("main:not(#shell)") ?? new Text(), 4);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts.filter((node) => node.data.trim() && node.parentElement.tagName !== "FONT")) {
        text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
      }
    };
    new MutationObserver(translate).observe(document, { subtree: true, childList: true });
  });
  await player.open("?secret=35,72");
  await expect(page.locator(".say font")).toBeVisible();
  await page.keyboard.type("50\n25\n");
  await expect(player.prompt).toContainText(/^Too low; Try again.\s*8 guesses left/);
  await page.keyboard.type("35\ny72\n");
  await player.sees("You won in 1 guess!");
  await player.open("?secret=7408");
  await page.keyboard.type("1234\n7480\n");
  await expect(player.rows).toHaveText(["1234 0 bulls, 1 cow", "7480 2 bulls, 2 cows"]);
  await player.open("?host=player");
  await player.press("Too low");
  await expect(page.locator(".say")).toHaveText("Is it 75?");
});

test("every guess of a long round is printed", async ({ player, page }) => {
  await player.open("?secret=7408");
  await page.keyboard.type(Array.from({ length: 61 }, (_, index) => `${9000 + index}\n`).join(""));
  await expect(player.rows).toHaveCount(61);
  await page.emulateMedia({ media: "print" });
  await expect(player.rows.filter({ visible: true })).toHaveCount(61);
  const [history, first, last] = await Promise.all(
    [page.locator(".history"), player.rows.first(), player.rows.last()].map((part) => part.boundingBox()),
  );
  expect(first.y).toBeGreaterThanOrEqual(history.y);
  expect(last.y + last.height).toBeLessThanOrEqual(history.y + history.height + 1);
});

test("a double click presses nothing that appears under it", async ({ player }) => {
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
  await player.sees("It counts as a loss.");
  await twice("Give up");
  await player.sees("You gave up.");
  await twice("Play again");
  await expect(player.field).toBeFocused();
});

test.describe("a small phone", () => {
  test.use(PHONE);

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

  test("remembers the choice of the system keyboard", async ({ player }) => {
    await player.open();
    await expect(player.field).toHaveAttribute("inputmode", "none");
    await player.press("Settings");
    await player.sheet.getByLabel("Use the system keyboard").tap();
    await expect(player.field).toHaveAttribute("inputmode", "numeric");
    await player.reload();
    await expect(player.button("5")).toBeHidden();
    await expect(player.button("Guess")).toBeVisible();
  });
});
