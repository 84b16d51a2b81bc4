// One Fib's hint in Chromium, from cold: each position is opened in a new browser context, and Hint is its first press.

import { serve } from "../scripts/lib/server.mjs";
import { launch, median, open, report } from "./support.mjs";

/** The widest searches come first in a round, and after a guess far from the middle. */
const POSITIONS = [100, 120].flatMap((max) =>
  ["", "50", "3", "20,90", "50,75", "10,95,30", "50,25,12,6", "1,2,3,4,5"].map((moves) => ({ max, moves })),
);

const [server, browser] = await Promise.all([serve("dist"), launch()]);
/** @type {number[][]} */
const [reasons, guesses] = [[], []];
for (const { max, moves } of POSITIONS) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await open(page, `${server.url}?mode=fib&max=${max}&secret=35&fib=2`);
  // The lock answers without a search, so playing warms nothing up.
  if (moves) await page.keyboard.type(`${moves.replaceAll(",", "\n")}\n`);
  await page.waitForFunction(
    (rows) => document.querySelectorAll(".chips li").length === rows,
    moves ? moves.split(",").length : 0,
  );
  // While the player reads the prompt, the page fetches its other parts.
  await page.waitForTimeout(1000);
  await page.waitForLoadState("networkidle");
  reasons.push(await timeHint(page, "output[name=reason]"));
  guesses.push(await timeHint(page, "output[name=best]"));
  await page.close();
}
report(`One Fib, ${reasons.length} first hints, until the reason shows: median`, median(reasons), "ms");
report("  slowest", Math.max(...reasons), "ms", { atMost: 100 });
report("  slowest second press, until the guess shows", Math.max(...guesses), "ms", { atMost: 100 });
await browser.close();
server.close();

/** The milliseconds from a press of Hint until `selector` matches. @param {import("./support.mjs").Page} page @param {string} selector */
function timeHint(page, selector) {
  return page.evaluate(async (selector) => {
    const began = performance.now();
    /** @type {HTMLElement} */ (document.querySelector(".hint-button")).click();
    while (!document.querySelector(selector) && performance.now() - began < 5000) {
      await new Promise((done) => setTimeout(done, 1));
    }
    return performance.now() - began;
  }, selector);
}
