// The coach in Chromium. Hint is pressed the moment a guess is made, so it gets no thinking time.

import { serve } from "../scripts/lib/server.mjs";
import { humanRounds, PEGS, repeatsADigit } from "./human.mjs";
import { exposeWasmMemory, launch, median, open, percentile, report, timeGuess } from "./support.mjs";

const ROUNDS = humanRounds(40);
const PUZZLES = 11;
const PATIENCE = 20_000;
const [server, browser] = await Promise.all([serve("dist"), launch()]);
const page = await browser.newPage({ serviceWorkers: "block" });

// A secret can come twice, and must not resume its finished round.
await page.addInitScript(() => sessionStorage.clear());

const worst = { memory: 0, task: 0 };
page.on("console", (message) => {
  const [kind, value] = message.text().split(" ");
  if (kind === "memory" || kind === "task") worst[kind] = Math.max(worst[kind], Number(value));
});
// A worker that is stopped mid-search cannot be asked, so it tells as it goes.
const TELL_MEMORY = `(${exposeWasmMemory})(); { const post = postMessage; let told = 0; self.postMessage = (message) => {
  const size = self.wasmMemory?.buffer.byteLength ?? 0;
  if (size > told) console.log("memory " + (told = size));
  post(message); }; }`;
await page.context().route("**/coach.js", async (route) => {
  await route.fulfill({ contentType: "text/javascript", body: TELL_MEMORY + (await (await route.fetch()).text()) });
});

/** @param {string} query */
async function start(query) {
  await open(page, server.url + query);
  // The time it takes to read the prompt, in which the coach is downloaded.
  await page.waitForTimeout(1000);
  await page.evaluate(() => {
    const tell = (/** @type {PerformanceEntry} */ task) => console.log(`task ${task.duration}`);
    new PerformanceObserver((list) => list.getEntries().forEach(tell)).observe({ type: "longtask" });
  });
}

/** @param {string} guess */
async function play(guess) {
  await page.locator("input[name=guess]").fill(guess);
  await page.keyboard.press("Enter");
}

/**
 * Presses a button `presses` times, and gives the milliseconds until each selector matches.
 * @param {string} label @param {number} presses @param {string[]} selectors @param {number} patience
 */
function press(label, presses, selectors, patience) {
  return page.evaluate(
    async ({ label, presses, selectors, patience }) => {
      const began = performance.now();
      /** @type {number[]} */
      const times = [];
      const pause = () => new Promise((done) => setTimeout(done, 1));
      for (let pressed = 0; pressed < presses; pressed++) {
        [...document.querySelectorAll("button")].find((button) => button.textContent?.startsWith(label))?.click();
        await pause();
      }
      for (const selector of selectors) {
        while (!document.querySelector(selector) && performance.now() - began < patience) await pause();
        times.push(document.querySelector(selector) ? performance.now() - began : Infinity);
      }
      return times;
    },
    { label, presses, selectors, patience },
  );
}

/** @param {number} patience */
async function hint(patience) {
  const [step] = await press("Hint", 1, ["output[name=reason]"], patience);
  const [exact] = await press("Hint", 1, ["output[name=best][data-exact]"], patience);
  return [step, step + exact];
}

/** Chooses a level with no puzzle saved, and gives the milliseconds until it can be played. @param {number} level */
function deal(level) {
  return page.evaluate(async (level) => {
    const pause = () => new Promise((done) => setTimeout(done, 1));
    const field = () => document.querySelector("input[name=guess]");
    localStorage.clear();
    const [before, began] = [field(), performance.now()];
    const choice = /** @type {HTMLSelectElement} */ (document.querySelector("select[name=level]"));
    choice.value = String(level);
    choice.dispatchEvent(new Event("change", { bubbles: true }));
    while (!field() || field() === before) await pause();
    return performance.now() - began;
  }, level);
}

/** @type {number[][]} */
const [shown, plain, repeating, reviews, large] = [[], [], [], [], []];
for (const { secret, guesses } of ROUNDS) {
  await start(`?secret=${secret}`);
  for (const [played, guess] of guesses.entries()) {
    const [something, exact] = await hint(PATIENCE);
    shown.push(something);
    (guesses.slice(0, played).some(repeatsADigit) ? repeating : plain).push(exact);
    await play(guess);
  }
}
for (const { secret, guesses } of ROUNDS) {
  // Again without hints, so that the review starts with empty tables.
  await start(`?secret=${secret}&hints=off`);
  for (const guess of guesses) await play(guess);
  reviews.push(...(await press("Review", 1, [".review[data-exact]"], PATIENCE)));
}
/** @param {number[]} times @param {number} limit */
const within = (times, limit) => (100 * times.filter((time) => time <= limit).length) / times.length;
report(`Classic, ${shown.length} hints, until the first step shows: median`, median(shown), "ms");
report("  within 100 ms", within(shown, 100), "%", { atLeast: 95 });
report("  slowest", Math.max(...shown), "ms");
report(`No digit repeated, ${plain.length} hints: exact within 250 ms`, within(plain, 250), "%", { atLeast: 95 });
report("  slowest to turn exact", Math.max(...plain), "ms");
report(`After a repeated digit, ${repeating.length} hints: exact within 250 ms`, within(repeating, 250), "%");
report(`  exact within ${PATIENCE / 1000} s`, within(repeating, PATIENCE), "%");
report(`${reviews.length} reviews, until exact: median`, median(reviews), "ms", { atMost: 1000 });
report("  90th percentile", percentile(reviews, 0.9), "ms");

/** @type {number[][]} */
const [pegHints, pegReviews] = [[], []];
for (const { secret, guesses } of humanRounds(20, PEGS)) {
  await start(`?mode=pegs&guesses=30&secret=${secret}`);
  for (const guess of guesses) {
    pegHints.push((await hint(PATIENCE))[1]);
    await play(guess);
  }
  pegReviews.push(...(await press("Review", 1, [".review[data-exact]"], PATIENCE)));
}
report(`Pegs, ${pegHints.length} hints: exact within 250 ms`, within(pegHints, 250), "%", { atLeast: 95 });
report("  slowest to turn exact", Math.max(...pegHints), "ms", { atMost: PATIENCE });
report(`  slowest of ${pegReviews.length} reviews to turn exact`, Math.max(...pegReviews), "ms", { atMost: PATIENCE });

const SIX_PLACES = ["012345", "456789", "001122", "975310"];
for (const query of ["length=6&secret=940275", "length=6&repeats&secret=940047"]) {
  await start(`?mode=bulls&${query}`);
  for (const guess of SIX_PLACES) {
    large.push((await hint(3000))[0]);
    await play(guess);
  }
  await press("Give up", 1, [".asking"], PATIENCE);
  await page.locator(".asking").getByRole("button", { name: "Give up" }).click();
  await press("Review", 1, [".review"], PATIENCE);
}
report(`Six places: slowest of ${large.length} hints to show something`, Math.max(...large), "ms", { atMost: 100 });

// A level's first puzzle is dealt while the player waits. Later ones are made ahead.
for (let level = 1; level <= 7; level++) {
  /** @type {number[]} */
  const dealt = [];
  for (let puzzle = 0; puzzle < PUZZLES; puzzle++) {
    await start("?mode=puzzle&clues=682-1-0,614-0-1,206-0-2,738-0-0,780-0-1");
    dealt.push(await deal(level));
  }
  report(`Level ${level}, ${PUZZLES} puzzles, until the clues show: median`, median(dealt), "ms", { atMost: 300 });
}
/** @type {number[]} */
const following = [];
await start("?mode=puzzle&level=6");
for (let puzzle = 0; puzzle < 5; puzzle++) {
  while (!(await page.locator("output[name=reason]", { hasText: "the code is" }).count())) {
    await press("Hint", 1, [], 0);
    await page.waitForTimeout(50);
  }
  await play((await page.locator("output[name=reason]").innerText()).replace(/\D/g, ""));
  await page.locator(".result").waitFor();
  following.push(...(await press("Next puzzle", 1, ["input[name=guess]"], PATIENCE)));
}
report("Level 6, from Next puzzle to its clues: slowest", Math.max(...following), "ms", { atMost: 100 });
report("The coach's memory, at most", worst.memory / 1e6, "MB", { atMost: 128 });
report("Longest main-thread task over 50 ms (0: none)", worst.task, "ms", { atMost: 50 });

// The adversary answers on the main thread, and its first answer goes through every secret.
await start("?mode=bulls&length=6&repeats&host=adversary&hints=off");
for (const [index, guess] of SIX_PLACES.entries()) {
  report(`The adversary with a million secrets: guess ${index + 1} to paint`, await timeGuess(page, guess), "ms");
}

await browser.close();
server.close();
