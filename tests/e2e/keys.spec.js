// Keys reach the game wherever the focus is, and however slow the device.

import { expect, test } from "./support.js";

for (const [link, keys, ending] of [
  ["?secret=35,72,1", "50\n25\n35\nY1\n72\ny1\nn", "3 rounds played, 3 won."],
  ["?secret=7408,0395", "1234\n7408\ny0123\n0395\nn", "2 rounds played, 2 won."],
  ["?mode=duel", "80\n2\n14\n80\ny20\n1\n5\nn", "Player 2 wins, 2 to 0."],
]) {
  test(`no key is lost at ${link} on a processor slowed twenty times`, async ({ player, page }) => {
    await player.open(link);
    const browser = await page.context().newCDPSession(page);
    await browser.send("Emulation.setCPUThrottlingRate", { rate: 20 });
    // All at once, without waiting for the page to take one before sending the next.
    const send = (text) => {
      const key = text === "\n" ? { key: "Enter", text: "\r", windowsVirtualKeyCode: 13 } : { key: text, text };
      return ["keyDown", "keyUp"].map((type) => browser.send("Input.dispatchKeyEvent", { type, ...key }));
    };
    await Promise.all([...keys].flatMap(send));
    await browser.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    await player.sees(ending);
  });
}

test("a digit typed after a click or a closed sheet goes into the guess", async ({ player, page }) => {
  await player.open("?secret=35");
  await player.guess(10);
  await player.rows.first().click();
  await page.keyboard.type("50\n");
  await player.press("Rules", "Close");
  await page.keyboard.type("40\n");
  await expect(player.rows).toHaveText(["10 Too low", "50 Too high", "40 Too high"]);
  await expect(page.locator("dialog[open]")).toHaveCount(0);
});

test("Y is its key on a layout without Latin letters, and its letter on one with them", async ({ player, page }) => {
  const press = (key, code) =>
    page.evaluate((init) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", init)), {
      key,
      code,
      bubbles: true,
    });
  await player.open("?secret=1,2,3");
  await player.guess(1);
  await press("н", "KeyY");
  await player.guess(2);
  await press("z", "KeyY");
  await player.sees("You won");
  await press("y", "KeyZ");
  await player.guess(3);
  await press("т", "KeyN");
  await player.sees("3 rounds played");
});

for (const viewport of [
  { width: 1366, height: 650 },
  { width: 390, height: 664 },
]) {
  test(`notes are one tab stop at ${viewport.width} wide, and outlast a reload`, async ({ player, page }) => {
    await page.setViewportSize(viewport);
    await player.open("?secret=7408");
    await page.keyboard.type("1234\n4567\n");
    await expect(player.rows).toHaveCount(2);
    for (const stop of ["Give up", "Hint", "Guess", "Note on 0: unmarked"]) {
      await page.keyboard.press("Tab");
      await expect(player.button(stop)).toBeFocused();
    }
    await expect(player.button("Note on 0: unmarked")).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".table :is(.notes, .history) [tabindex='0']")).toHaveCount(1);
    for (const key of [
      "ArrowRight",
      "Space",
      "Space",
      ...Array(3).fill("ArrowRight"),
      "ArrowDown",
      "ArrowDown",
      "Space",
      "Space",
    ]) {
      await page.keyboard.press(key);
    }
    await expect(player.button("4 in place 2: here")).toBeFocused();
    await page.keyboard.type("7418\n");
    await expect(player.rows).toHaveCount(3);
    await player.reload();
    await expect(player.rows.last().locator(".tiles > span")).toHaveClass(["open", "here", "out", "open"]);
  });
}
