// Whether a long history slows a guess, and how Statistics grows with it.

import { serve } from "../scripts/lib/server.mjs";
import { humanRounds } from "./human.mjs";
import { launch, median, open, report, timeGuess } from "./support.mjs";

/** @typedef {import("./support.mjs").Page} Page */

const [server, browser] = await Promise.all([serve("dist"), launch()]);
const ROUNDS = humanRounds(100);

/** @param {number} count */
function historyFile(count) {
  const rounds = Array.from({ length: count }, (_, index) => {
    const { secret, guesses } = ROUNDS[index % ROUNDS.length];
    const ended = Date.UTC(2026, 0, 1) + index * 3_000_000;
    const began = new Date(ended).toISOString().slice(0, 10);
    return { id: `r${index}`, ended, began, mode: "bulls", secret, moves: guesses, skill: index % 101, perfect: 5 };
  });
  return Buffer.from(JSON.stringify({ format: "hunch-history", version: 1, rounds }));
}

/** A browser profile with `count` saved rounds. @param {number} count */
async function profile(count) {
  const page = await browser.newPage();
  await open(page, `${server.url}?max=1`);
  await page.getByRole("button", { name: "Statistics" }).click();
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "h.json", mimeType: "application/json", buffer: historyFile(count) });
  await page.getByText(`Imported ${count.toLocaleString("en")} rounds`).waitFor({ timeout: 120_000 });
  await open(page, page.url());
  return page;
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

await browser.close();
server.close();
