// Whether a long history slows a guess, how Statistics grows with it, and what moving it costs.

import { classReplies } from "../scripts/lib/replies.mjs";
import { serve } from "../scripts/lib/server.mjs";
import { humanRounds } from "./human.mjs";
import { launch, median, open, report, timeGuess } from "./support.mjs";

/** @typedef {import("./support.mjs").Page} Page */

const [server, browser] = await Promise.all([serve("dist"), launch()]);
const ROUNDS = humanRounds(100);

/** @param {number} index */
function classicRound(index) {
  const { secret, guesses } = ROUNDS[index % ROUNDS.length];
  return { secret, moves: guesses };
}

/** Replaying it would start from a million secrets. */
const dodgedRound = () => ({ length: 6, repeats: true, host: "adversary", moves: ["001122", "334455"], gaveup: true });

/** @param {number} count @param {(index: number) => object} round */
function historyFile(count, round) {
  const rounds = Array.from({ length: count }, (_, index) => {
    const ended = Date.UTC(2026, 0, 1) + index * 300_000;
    const began = new Date(ended).toISOString().slice(0, 10);
    return { id: `r${index}`, ended, began, mode: "bulls", ...round(index), skill: index % 101, perfect: 5 };
  });
  const buffer = Buffer.from(JSON.stringify({ format: "hunch-history", version: 1, rounds }));
  return { name: "history.json", mimeType: "application/json", buffer };
}

/** A new browser profile, and how long its clerk took to import the rounds. @param {number} count @param {(index: number) => object} round */
async function imported(count, round) {
  const page = await browser.newPage();
  await open(page, `${server.url}?max=1`);
  await page.getByRole("button", { name: "Statistics" }).click();
  const input = page.locator("input[type=file]");
  // Handing the file to the browser is no part of the import.
  await input.evaluate((field) => field.addEventListener("change", () => performance.mark("chosen")));
  await input.setInputFiles(historyFile(count, round));
  const news = count > 0 ? `Imported ${count.toLocaleString("en")} rounds` : "nothing new";
  await page.getByText(news).waitFor({ timeout: 120_000 });
  return { page, time: await page.evaluate(() => performance.measure("import", "chosen").duration) };
}

/** A browser profile with `count` saved rounds. @param {number} count @param {(index: number) => object} round */
async function profile(count, round = classicRound) {
  const { page } = await imported(count, round);
  await open(page, page.url());
  return page;
}

/** @param {Page} page */
async function timeExport(page) {
  await page.locator(".rounds").waitFor({ timeout: 120_000 });
  const button = page.getByRole("button", { name: "Export", exact: true });
  await button.evaluate((pressed) => pressed.addEventListener("click", () => performance.mark("pressed")));
  await Promise.all([page.waitForEvent("download", { timeout: 120_000 }), button.click()]);
  return page.evaluate(() => performance.measure("export", "pressed").duration);
}

/** @param {Page} page @returns {Promise<number>} */
async function timeStatistics(page) {
  const time = await page.evaluate(async () => {
    const began = performance.now();
    /** @type {HTMLElement} */ (document.querySelector("[data-sheet=statistics]")).click();
    while (!document.querySelector(".rounds")) await new Promise((done) => setTimeout(done, 1));
    return performance.now() - began;
  });
  await page.getByRole("button", { name: "Close" }).click();
  return time;
}

/** From the tap on the header's link to the next step on Home. @param {Page} page @returns {Promise<number>} */
async function timeHome(page) {
  const time = await page.evaluate(async () => {
    const began = performance.now();
    /** @type {HTMLElement} */ (document.querySelector("header .name a")).click();
    while (!document.querySelector(".ring")?.textContent) await new Promise((done) => setTimeout(done, 1));
    return performance.now() - began;
  });
  await page.goBack();
  return time;
}

/** A miss, then the hit that ends the round and saves it. @param {Page} page */
async function timeRound(page) {
  const time = (await timeGuess(page, 0)) + (await timeGuess(page, 1));
  await page.getByRole("button", { name: "Play again" }).click();
  return time / 2;
}

/** From a paste to its table, which is shown once the replies are stored. @param {number} count @returns {Promise<number>} */
async function timeReplies(count) {
  const page = await browser.newPage();
  await open(page, `${server.url}?mode=results`);
  await page.getByText("No replies yet").waitFor();
  const chat = classReplies(count).map((query) => `12:00 Pupil: here it is (${server.url}${query}).`);
  const time = await page
    .locator("[name=replies]")
    .evaluate(async (/** @type {HTMLTextAreaElement} */ field, lines) => {
      const began = performance.now();
      field.value = lines.join("\n");
      field.dispatchEvent(new Event("input", { bubbles: true }));
      while (document.querySelectorAll(".pupil").length < lines.length)
        await new Promise((done) => setTimeout(done, 1));
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      return performance.now() - began;
    }, chat);
  await page.close();
  return time;
}

/** Takes turns, so that both meet the same machine. @template Case @param {Case[]} pages @param {(page: Case) => Promise<number>} time @param {number} runs */
async function medians(pages, time, runs) {
  const times = pages.map(() => /** @type {number[]} */ ([]));
  for (let run = 0; run < runs; run++) {
    for (const [index, page] of pages.entries()) times[index].push(await time(page));
  }
  return times.map(median);
}

const [empty, thousand, tenThousand] = [await profile(0), await profile(1000), await profile(10_000)];
const [few, many] = await medians([thousand, tenThousand], timeStatistics, 9);
report("Statistics with 1,000 rounds", few, "ms");
report("Statistics with 10,000 rounds", many, "ms");
report("  against 1,000", many / few, "×", { atMost: 10 });
const [statistics, home] = await medians([timeStatistics, timeHome], (time) => time(tenThousand), 9);
report("Home's progress with 10,000 rounds", home, "ms");
report("  against Statistics", home / statistics, "×", { atMost: 1 });
const [light, laden] = await medians([empty, tenThousand], timeRound, 80);
report("Enter to paint, starting with no history", light, "ms");
report("Enter to paint with 10,000 rounds", laden, "ms");
report("  against none", laden / light, "×", { atMost: 1.2 });
const [classic, dodged] = await medians([await profile(100), await profile(100, dodgedRound)], timeStatistics, 9);
report("Statistics with 100 classic rounds", classic, "ms");
report("Statistics with 100 six-place adversary rounds", dodged, "ms");
report("  against classic", dodged / classic, "×", { atMost: 1.5 });
const [fifty, fiveHundred] = await medians([50, 500], timeReplies, 7);
report("Class results from 50 pasted replies", fifty, "ms");
report("Class results from 500 pasted replies", fiveHundred, "ms");
report("  against 50", fiveHundred / fifty, "×", { atMost: 10 });
const long = await imported(100_000, classicRound);
const exported = await timeExport(long.page);
report("Export of 100,000 rounds", exported, "ms");
report("Import of 100,000 rounds", long.time, "ms");
report("  against export", long.time / exported, "×", { atMost: 3 });

await browser.close();
server.close();
