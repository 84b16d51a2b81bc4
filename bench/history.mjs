// Whether a long history slows a guess, how Statistics grows with it, and what moving it costs.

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
  await page.getByText(`Imported ${count.toLocaleString("en")} rounds`).waitFor({ timeout: 120_000 });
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
  const button = page.getByRole("button", { name: "Export" });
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

/** A miss, then the hit that ends the round and saves it. @param {Page} page */
async function timeRound(page) {
  const time = (await timeGuess(page, 0)) + (await timeGuess(page, 1));
  await page.getByRole("button", { name: "Play again" }).click();
  return time / 2;
}

/** Takes turns, so that both meet the same machine. @param {Page[]} pages @param {(page: Page) => Promise<number>} time @param {number} runs */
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
const [light, laden] = await medians([empty, tenThousand], timeRound, 80);
report("Enter to paint, starting with no history", light, "ms");
report("Enter to paint with 10,000 rounds", laden, "ms");
report("  against none", laden / light, "×", { atMost: 1.2 });
const [classic, dodged] = await medians([await profile(100), await profile(100, dodgedRound)], timeStatistics, 9);
report("Statistics with 100 classic rounds", classic, "ms");
report("Statistics with 100 six-place adversary rounds", dodged, "ms");
report("  against classic", dodged / classic, "×", { atMost: 1.5 });
const long = await imported(100_000, classicRound);
const exported = await timeExport(long.page);
report("Export of 100,000 rounds", exported, "ms");
report("Import of 100,000 rounds", long.time, "ms");
report("  against export", long.time / exported, "×", { atMost: 3 });

await browser.close();
server.close();
