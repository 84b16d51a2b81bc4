// Today's lock and the Climb. Their rules are tested in the crates.

import { answersTo } from "../../scripts/lib/puzzles.mjs";
import { exportFile } from "./profile.js";
import { expect, NOON, test } from "./support.js";

const stars = (page, count) => page.getByRole("img", { name: `${count} of 3 stars` });
const home = (page) => page.getByRole("link", { name: "Home" }).click();
const lockOnHome = (page) => page.locator("a[aria-describedby=todays-lock]");

test("today's lock is played from Home, shared, and shown as opened where it is imported", async ({
  player,
  page,
  stranger,
}) => {
  await page.clock.setFixedTime(NOON);
  await player.open("?mode=home");
  await lockOnHome(page).click();
  await expect(page.locator("#title")).toHaveText("Lock #25");
  await player.sees("A hint or a wrong answer costs a star.");
  await player.guess("3608");
  await player.field.fill("3608");
  await player.sees("You already tried 3608.");
  await player.guess("3607");
  await expect(stars(page, 2)).toBeVisible();
  await player.sees("1-day streak");
  await player.press("Share");
  await expect(player.sheet.locator(".message")).toHaveText("Hunch · Lock #25 · Level 5 · ★★☆");
  await expect(page.locator("input[name=link]")).toHaveValue(`${player.site}?mode=puzzle&daily=2026-12-25`);
  await player.press("Close");
  await home(page);
  await expect(lockOnHome(page)).toHaveText("Result");
  await expect(page.locator("#todays-lock")).toContainText("1-day streak");
  await expect(page.locator("#todays-code")).not.toContainText("streak");
  await player.press("Past dailies", "Locks");
  await expect(page.getByRole("link", { name: "Dec 25, 2026: won" })).toHaveAttribute("href", "./?mode=puzzle&daily");
  await player.press("Close", "Statistics");

  const other = await stranger({ serviceWorkers: "block" });
  await other.page.clock.setFixedTime(NOON);
  await other.open("?mode=puzzle&daily");
  await other.press("Statistics");
  await other.importFile(await exportFile(page));
  await expect(other.figure("Opened")).toHaveText("1");
  await other.press("Close");
  await expect(stars(other.page, 2)).toBeVisible();
  await other.press("Statistics", "Erase", "Erase everything", "Close");
  await expect(other.field).toBeVisible();
});

test("a past day's lock says that it adds nothing to the streak", async ({ player, page }) => {
  await page.clock.setFixedTime("2026-12-27T12:00:00");
  await player.open("?mode=puzzle&daily=2026-12-25");
  await player.guess("3607");
  await player.sees("Too late for your streak");
});

test("midnight takes no lock that was begun, and moves on from one that was not", async ({ player, page }) => {
  await page.clock.setFixedTime("2026-12-25T23:59:00");
  await player.open("?mode=puzzle&daily");
  await player.press("Hint");
  await player.sees("hinted");
  await page.clock.setFixedTime("2026-12-26T02:30:00");
  await player.reload();
  await player.guess("3607");
  await expect(stars(page, 2)).toBeVisible();
  await player.sees("1-day streak");
  await player.press("Play today’s puzzle");
  await expect(page.locator("#title")).toHaveText("Lock #26");
  await page.clock.setFixedTime("2026-12-27T00:00:01");
  await expect(page.locator("#title")).toHaveText("Lock #27");

  await player.open("?mode=puzzle&daily=2026-12-28");
  await player.press("Play today’s puzzle");
  await expect(page.locator("#title")).toHaveText("Lock #27");
});

test("Home says to check a clock that is before the first daily", async ({ player, page }) => {
  await page.clock.setFixedTime("2000-01-01T12:00:00");
  await player.open("?mode=home");
  await expect(page.locator(".today")).toHaveText(/date is Jan 1, 2000.*Check its clock/);
});

test("a climb is left and continued, and the next one is held against its score", async ({ player, page }) => {
  const answer = async (kind, times = 1) => {
    await expect(player.field).toBeVisible();
    await player.guess(...Array(times).fill((await answersTo(page))[kind]));
  };
  await player.open("?mode=home");
  await page.getByRole("link", { name: "The Climb" }).click();
  await answer("miss");
  await expect(page.locator("[data-cited]")).toHaveCount(1);
  await expect(player.button("Hint")).toHaveCount(0);
  await answer("solve");
  await page.keyboard.press("y");
  await answer("solve");
  await player.press("Next lock: level 2");
  await home(page);
  await page.locator('ul[aria-label="Under way"] a', { hasText: "2 locks opened 2 lives left" }).click();
  await answer("miss", 2);
  await player.sees("No lives left", "2 locks opened", "The code is");
  await player.press("Climb again");
  await answer("solve");
  await player.sees("1 lock opened", "Your best is 2.");
  await player.press("Statistics");
  await expect(player.figure("Best")).toHaveText("2");
  const { items } = JSON.parse(await exportFile(page));
  expect(items.map(({ kind, text }) => `${kind} ${text}`).sort()).toEqual(["climb v=1&opened=1", "climb v=1&opened=2"]);
});
