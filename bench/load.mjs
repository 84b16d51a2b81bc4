// Loading and playing on a slow phone, beside a bare Yew page.

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { args, executablePath } from "../scripts/lib/chromium.mjs";
import { serve } from "../scripts/lib/server.mjs";
import { bypassTheApp } from "./bare-guess.mjs";
import { dice, exposeWasmMemory, launch, median, open, report, timeGuess } from "./support.mjs";

/** @typedef {import("./support.mjs").Page} Page */

const RUNS = 9;
const TIMED_GUESSES = 21;
const THINKING_MILLIS = 400;
const AUDITS = 5;
const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };
const browser = await launch();
const [hunch, bare] = await Promise.all(["dist", "target/baseline"].map((folder) => serve(folder, { brotli: true })));

/** @param {Page} page */
async function throttle(page) {
  const tools = await page.context().newCDPSession(page);
  const bytesPerSecond = 1_600_000 / 8;
  await tools.send("Network.enable");
  await tools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: bytesPerSecond,
    uploadThroughput: bytesPerSecond,
  });
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

/** Runs in the page: both pages are playable once Yew's own field is in the document. */
function watchLoading() {
  const seen = { playable: 0, shift: 0 };
  Object.assign(window, { seen });
  new MutationObserver(() => {
    seen.playable ||= document.querySelector("main:not(#shell) input[name=guess]") ? performance.now() : 0;
  }).observe(document, { subtree: true, childList: true });
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) seen.shift += Reflect.get(entry, "value");
  }).observe({ type: "layout-shift" });
}

/** @param {Page} page @param {string} url */
async function visit(page, url) {
  await page.goto(url, { waitUntil: "commit" });
  await page.waitForFunction(() => Reflect.get(window, "seen")?.playable, null, { polling: 250 });
  await page.waitForTimeout(300);
  return page.evaluate(() => {
    const { playable, shift } = Reflect.get(window, "seen");
    const entries = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
    const needed = /** @type {PerformanceResourceTiming[]} */ (entries).filter(({ startTime }) => startTime < playable);
    const paint = performance.getEntriesByName("first-contentful-paint")[0].startTime;
    return { playable, shift, paint, bytes: needed.reduce((sum, { transferSize }) => sum + transferSize, 0) };
  });
}

async function slowPhone() {
  const page = await browser.newPage(PHONE);
  await page.addInitScript(watchLoading);
  await throttle(page);
  return page;
}

async function loading() {
  /** @type {Awaited<ReturnType<typeof visit>>[][]} */
  const [ours, theirs, again] = [[], [], []];
  // The first run has the server compress each file, and is left out.
  for (let run = 0; run <= RUNS; run++) {
    const baseline = await slowPhone();
    theirs.push(await visit(baseline, bare.url));
    await baseline.close();
    const page = await slowPhone();
    ours.push(await visit(page, hunch.url));
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.goto("about:blank");
    again.push(await visit(page, hunch.url));
    await page.close();
  }
  /** @param {typeof ours} runs @param {keyof (typeof ours)[0]} key */
  const middle = (runs, key) => median(runs.slice(1).map((run) => run[key]));
  report("Bare page: transferred, headers included", middle(theirs, "bytes") / 1000, "KB");
  report("Hunch: transferred, headers included", middle(ours, "bytes") / 1000, "KB");
  report("Bare page: playable", middle(theirs, "playable"), "ms");
  report("Hunch: shell painted", middle(ours, "paint"), "ms");
  report("Hunch: playable", middle(ours, "playable"), "ms");
  report("  against the bare page", middle(ours, "playable") / middle(theirs, "playable"), "×", { atMost: 1.7 });
  report("Layout shift, worst run", Math.max(...ours.map((run) => run.shift)), "", { atMost: 0 });
  report("Repeat visit: playable", middle(again, "playable"), "ms");
  report("Repeat visit: bytes from the network before that", middle(again, "bytes"), "", { atMost: 0 });
}

async function guessing() {
  const [page, plain, roll] = [await browser.newPage(PHONE), await browser.newPage(PHONE), dice(7)];
  // A code that starts with 9 never wins.
  const guess = () => 9000 + roll(1000);
  await plain.addInitScript(bypassTheApp);
  for (const each of [page, plain]) await open(each, `${hunch.url}?secret=7408`);
  await timeGuess(plain, guess());
  /** @param {Page} player @param {number} rate */
  const timeSlowed = async (player, rate) => {
    const tools = await player.context().newCDPSession(player);
    await tools.send("Emulation.setCPUThrottlingRate", { rate });
    await player.waitForTimeout(THINKING_MILLIS);
    const time = await timeGuess(player, guess());
    // A slowed page keeps a core busy.
    await tools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    await tools.detach();
    return time;
  };
  for (const reached of [0, 500 - 2 * TIMED_GUESSES]) {
    while ((await page.locator(".history li").count()) < reached) await page.keyboard.type(`${guess()}\n`);
    for (const rate of [4, 1]) {
      /** @type {number[][]} */
      const [ours, least] = [[], []];
      while (ours.length < TIMED_GUESSES) {
        ours.push(await timeSlowed(page, rate));
        least.push(await timeSlowed(plain, rate));
      }
      const name = `Enter to paint, ${reached ? "near guess 500" : "first guesses"}, processor slowed ${rate}×`;
      report(name, median(ours), "ms");
      report("  a plain script that makes the same changes", median(least), "ms");
      report("  against that", median(ours) / median(least), "×", { atMost: 1.5 });
    }
  }
  await Promise.all([page.close(), plain.close()]);
}

async function memory() {
  const page = await browser.newPage();
  await page.addInitScript(exposeWasmMemory);
  await open(page, `${hunch.url}?max=1`);
  const tools = await page.context().newCDPSession(page);
  /** @param {number} rounds */
  const afterPlaying = async (rounds) => {
    for (let round = 0; round < rounds; round++) {
      await page.waitForFunction(() => document.activeElement?.id === "entry");
      await page.keyboard.type("0\n1\n");
      await page.waitForFunction(() => document.activeElement?.className === "result");
      await page.keyboard.press("y");
    }
    await page.waitForTimeout(1000);
    await tools.send("HeapProfiler.collectGarbage");
    const heap = (await tools.send("Runtime.getHeapUsage")).usedSize;
    const { nodes } = await tools.send("Memory.getDOMCounters");
    return { megabytes: (heap + Number(await page.evaluate("wasmMemory.buffer.byteLength"))) / 1e6, nodes };
  };
  const [early, late] = [await afterPlaying(200), await afterPlaying(1000)];
  report("Script heap and wasm memory after 200 rounds", early.megabytes, "MB");
  report("  after 1,000 more, against that", late.megabytes / early.megabytes, "×", { atMost: 1.1 });
  report("  DOM nodes, likewise", late.nodes / early.nodes, "×", { atMost: 1.1 });
  await page.close();
}

/** @param {string} url */
async function audit(url) {
  const flags = `--chrome-flags=--headless ${args.join(" ")}`;
  const { stdout } = await promisify(execFile)(
    ".tools/lighthouse/node_modules/.bin/lighthouse",
    [url, "--quiet", "--output=json", "--no-enable-error-reporting", flags],
    { env: { ...process.env, CHROME_PATH: executablePath }, maxBuffer: 1e8 },
  );
  return JSON.parse(stdout);
}

async function lighthouse() {
  const [ours, theirs] = [[await audit(hunch.url)], [await audit(bare.url)]];
  // One run's performance score varies with the machine's mood, so the two take turns.
  while (ours.length < AUDITS) {
    ours.push(await audit(hunch.url));
    theirs.push(await audit(bare.url));
  }
  /** @param {typeof ours} runs @param {string} category */
  const scores = (runs, category) => runs.map(({ categories }) => Math.round(categories[category].score * 100));
  /** @param {string} name */
  const millis = (name) => median(ours.map(({ audits }) => audits[name].numericValue));
  report("Lighthouse's index of this machine's speed", median(ours.map((run) => run.environment.benchmarkIndex)), "");
  report("Lighthouse, mobile: largest paint", millis("largest-contentful-paint"), "ms");
  report("Lighthouse, mobile: blocking time", millis("total-blocking-time"), "ms");
  const bareScores = scores(theirs, "performance");
  report(`Lighthouse, bare page: performance (${bareScores.join(" ")})`, median(bareScores), "");
  for (const category of Object.keys(ours[0].categories)) {
    const [all, atLeast] = [scores(ours, category), category === "performance" ? median(bareScores) - 3 : 100];
    report(`Lighthouse, mobile: ${category} (${all.join(" ")})`, median(all), "", { atLeast });
  }
}

const chosen = process.argv.slice(2);
for (const part of [loading, guessing, memory, lighthouse]) {
  if (chosen.length === 0 || chosen.includes(part.name)) await part();
}
await browser.close();
hunch.close();
bare.close();
