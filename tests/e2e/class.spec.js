// Class results, as a teacher keeps them and takes them away.

import { readFileSync } from "node:fs";
import { classReplies } from "../../scripts/lib/replies.mjs";
import { link } from "./sending.js";
import { expect, NOON, PHONE, test } from "./support.js";

const CHAT = classReplies(5).join("\n");
const names = ({ page }) => page.locator(".pupil th button");
const paste = ({ page }, text) => page.locator("textarea[name=replies]").fill(text);

async function download(player, button) {
  const [file] = await Promise.all([player.page.waitForEvent("download"), player.press(button)]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}

test("a class keeps its name, date, address and who is left out, also through an export", async ({
  player,
  page,
  stranger,
}) => {
  await page.clock.setFixedTime(NOON);
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Object.assign(window, { askedToKeep: true });
  });
  await player.open("?mode=results");
  await paste(player, CHAT);
  await expect(names(player)).toHaveText(["Amara", "Bo", "Noor", "Tomás", "李明"]);
  await player.sees("Dec 25, 2026 · 5 handed in", "Safari");
  await expect(page).toHaveURL(/\?mode=results&seed=room-12&rounds=3$/);
  expect(await page.evaluate(() => window.askedToKeep)).toBe(true);

  await player.press("Name and date");
  await page.getByLabel("Name of the class").fill("<i>7B</i>");
  await page.getByLabel("Date", { exact: true }).fill("2027-01-11");
  await page.getByLabel("Count Bo").uncheck();
  await player.sees("Pupils left out of this chart: 1");
  await player.press("Name", "Invite");
  await expect(page.locator("input[name=link]")).toHaveValue(/\?mode=class&seed=room-12&rounds=3$/);
  await player.press("Close");
  await expect(names(player).first()).toHaveText("李明");

  const other = await (await stranger()).open("?mode=results");
  const [chooser] = await Promise.all([other.page.waitForEvent("filechooser"), other.press("Import a copy")]);
  const { name, text } = await download(player, "Export a copy");
  await chooser.setFiles({ name, mimeType: "application/json", buffer: Buffer.from(text) });
  await other.sees("Imported classes: 1. New replies: 5.");
  await paste(other, CHAT);
  await other.sees("Already counted: 5", "<i>7B</i>", "Jan 11, 2027", "left out of this chart: 1");
  await expect(other.page.getByLabel("Count Bo")).not.toBeChecked();
});

test("the table copies with tabs, and its file suits the region's spreadsheet", async ({ player, page, stranger }) => {
  await page.clock.setFixedTime(NOON);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open("?mode=results");
  await paste(player, CHAT);
  await player.press("Copy the table");
  await player.sees("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^Name\tFound\t.*\r?\nAmara\t2\t25\t/);

  const english = await download(player, "Download CSV");
  expect(english.name).toBe("hunch-class-room-12-2026-12-25.csv");
  expect(english.text).toMatch(/^\uFEFF"Name","Found",.*\r\n"Amara",2,25,/);
  const inGermany = await (await stranger({ locale: "de-DE" })).open("?mode=results");
  await paste(inGermany, CHAT);
  expect((await download(inGermany, "Download CSV")).text).toMatch(/^\uFEFF"Name";"Found";.*\r\n"Amara";2;25;/);
});

test("a long paste is read, or refused, without entering the field", async ({ player, page }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open("?mode=results");
  const field = page.locator("textarea[name=replies]");
  const chat = `${CHAT}\n${CHAT.slice(0, 40)}\n`;
  for (const [extra, says] of [
    [1, "over the limit of 2 MB"],
    [0, "Line 6: This link is damaged"],
  ]) {
    await page.evaluate((text) => navigator.clipboard.writeText(text), chat.padEnd(2 ** 21 + extra, "Hello all! "));
    await field.press("ControlOrMeta+v");
    await expect(player.alert).toContainText(says);
    await expect(field).toHaveValue("");
  }
  await expect(names(player)).toHaveCount(5);
});

test("a class is listed from its start, and the results behind a poster follow it", async ({ player, page }) => {
  await player.open("?mode=teachers");
  await player.press("New class", "New secrets");
  await page.locator("[name=rounds]").fill("5");
  await expect(page).toHaveURL(/mode=results.*rounds=5$/);
  const scanned = await link(player);
  await player.press("Close", "Invite");
  expect(await link(player)).toBe(scanned);
  await expect(page.locator("select[name=class]")).toHaveCount(0);
  await player.open("?mode=results");
  await expect(page).toHaveURL(scanned.replace("mode=class", "mode=results"));
  await expect(page.locator("select[name=class]")).toHaveCount(0);
});

test("every column of the results is in view on a phone", async ({ stranger }) => {
  const teacher = await (await stranger(PHONE)).open("?mode=results&lang=de");
  await paste(teacher, CHAT);
  await expect(names(teacher)).toHaveCount(5);
  expect(await teacher.page.locator(".pupils").evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});
