// A shared device: what the next pupil can find of the last one's run.

import { expect, test } from "./support.js";

/** Numbers too large to turn up by chance. */
const SECRETS = ["731517", "482963"];

/** Every control that the next pupil can press without playing, or opening a reply on purpose. */
const WAYS =
  ":is(a[href], button, summary):visible:enabled:not(.keypad *, .sending *, .transfers *, .sheet :is(.pairs, .calendar) *)";

for (const [seed, keys, then] of [
  [1, "731517\ny482963\n", ["Hand in", "name", "Close"]],
  [2, "731517\ny482963\n", ["Review", "Close", "Hand in", "name", "Close", "Next pupil"]],
  [3, "731517\ny5\n", ["Next pupil", "Next pupil"]],
  [4, "731517\n", ["Next pupil", "Next pupil"]],
  [5, "731517\ny482963\n", ["reload"]],
]) {
  test(`after ${then.join(", ")}, walk ${seed} through screens, tabs and history shows no secret`, async ({
    player,
    page,
    newTab,
  }) => {
    await player.open(`?max=1000000&secret=${SECRETS}`);
    await player.press("For a class");
    const address = await page.locator("input[name=link]").inputValue();
    // Only the teacher's own tab has the secrets in its address.
    await page.close();
    const [older, pupil] = [await newTab(address), await newTab("?mode=home")];
    await pupil.open(address);
    await pupil.page.keyboard.type(keys);
    await expect(pupil.rows.first()).toBeVisible();
    const special = { name: () => pupil.enter("name", "Al"), reload: () => pupil.reload() };
    for (const name of then) await (special[name]?.() ?? pupil.press(name));
    await expect(pupil.page.getByRole("button", { name: /^Review/ })).toHaveCount(0);

    let state = seed;
    const roll = (count) => {
      state = (state * 48271) % 2147483647;
      return state % count;
    };
    const seesNone = async ({ page }) => {
      const shown = await page.evaluate(
        () => document.body.innerHTML + [...document.querySelectorAll("input")].map((it) => it.value),
      );
      for (const secret of SECRETS) expect(shown, page.url()).not.toContain(secret);
    };
    for (const sheet of ["Statistics", "Challenge a friend"]) {
      await pupil.press(sheet);
      await expect(pupil.sheet.locator(".late")).toHaveCount(0);
      await seesNone(pupil);
      await pupil.press("Close");
    }
    for (let step = 0; step < 20; step++) {
      const { page } = roll(4) ? pupil : older;
      const move = roll(8);
      if (move === 0) await page.goBack();
      else if (move === 1) await page.goForward();
      else if (move === 2) await page.reload();
      else {
        const ways = await page.locator(WAYS).filter({ hasNotText: "Give up" }).elementHandles();
        if (ways.length) await ways[roll(ways.length)].dispatchEvent("click");
      }
      if (!page.url().startsWith("http")) await page.goto(address);
      await expect(page.locator("#shell, .late")).toHaveCount(0);
      await seesNone({ page });
    }
  });
}

test("a link's listed secrets leave the address, and Hand in closes when another pupil starts", async ({
  player,
  page,
  newTab,
}) => {
  await player.open("?mode=class&secret=35");
  await expect(page).toHaveURL(/\?mode=class&c=\w+&rounds=1$/);
  await player.guess(35);
  await player.press("Hand in");
  await expect(player.sheet).toBeVisible();
  await (await newTab(page.url())).press("Next pupil", "Next pupil");
  await expect(player.sheet).toBeHidden();
});

test("a class's rounds get no stars or advice, and a review only at the end, with no replay", async ({
  player,
  page,
}) => {
  await player.open("?mode=class&seed=room-12&rounds=2");
  await player.guess(1, 2, 70);
  await expect(player.button("Play again")).toBeVisible();
  await expect(page.locator(".stars, .verdict")).toHaveCount(0);
  await expect(player.button("Review")).toHaveCount(0);
  await player.press("Stop");
  await player.sees("Round 1 of 2 is done.");
  await player.press("Play again");
  await (await player.open("?mode=home")).sees("Class: Higher or Lower", "Hand in after the last.");
  await page.locator("ul[aria-label='Under way'] a").click();
  await player.guess(99);
  await player.press("Review round 1");
  await expect(player.sheet.locator(".moves li")).toHaveCount(3);
  await expect(player.sheet.getByRole("button", { name: /Replay/ })).toHaveCount(0);
  await player.press("Close", "Hand in");
  await player.enter("name", "Al");
  await player.press("Close", "Hand in");
  await expect(page.locator("input[name=link]")).toHaveValue(/mode=reply#r=/);
  await expect(page.locator("input[name=name]")).toHaveCount(0);
  await player.press("Close", "Statistics");
  await expect(player.sheet.locator(".late")).toHaveCount(0);
  await expect(player.figure("Played")).toHaveCount(0);
});
