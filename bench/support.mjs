// What the browser benchmarks share.

import { chromium } from "@playwright/test";
import { args, executablePath } from "../scripts/lib/chromium.mjs";

/** @typedef {import("@playwright/test").Page} Page */

export const launch = () => chromium.launch({ executablePath, args });

/** @param {Page} page @param {string} url */
export async function open(page, url) {
  await page.goto(url);
  await page.waitForFunction(() => performance.getEntriesByName("playable").length);
}

/** @param {number[]} values @param {number} share */
export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
/** @param {number[]} values */
export const median = (values) => percentile(values, 0.5);

/**
 * Prints a figure. One that misses its target fails the run.
 * @param {string} name @param {number} value @param {string} unit
 * @param {{ atMost?: number, atLeast?: number }} [target]
 */
export function report(name, value, unit, { atMost = Infinity, atLeast = -Infinity } = {}) {
  const met = value <= atMost && value >= atLeast;
  const target = atMost < Infinity ? `at most ${atMost}` : atLeast > -Infinity ? `at least ${atLeast}` : "";
  const figure = `${Number(value.toFixed(value < 10 ? 2 : 1))} ${unit}`;
  console.log(`${name.padEnd(62)}${figure.padEnd(14)}${target && `${target}: ${met ? "met" : "MISSED"}`}`.trimEnd());
  if (!met) process.exitCode = 1;
}

/** Whole numbers below a bound, the same on every run (Lehmer's generator). @param {number} seed */
export function dice(seed) {
  let state = seed;
  return (/** @type {number} */ bound) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % bound;
  };
}

/** Runs in a page or a worker, and makes its wasm memory readable as `wasmMemory`. */
export function exposeWasmMemory() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const made = await instantiate(source, imports);
    Object.assign(globalThis, { wasmMemory: made.instance.exports.memory });
    return made;
  };
}

/**
 * Types a guess with real key events, and gives the milliseconds from Enter to the end of the
 * frame that shows its row.
 * @param {Page} page @param {string | number} guess
 * @returns {Promise<number>}
 */
export async function timeGuess(page, guess) {
  await page.locator("input[name=guess]").fill(String(guess));
  const watch = await page.evaluateHandle(async () => {
    // A person's Enter comes after the frame that shows their last digit.
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const painted = new Promise((done) => {
      // A press that goes unheard gives no figure, which misses any target.
      let pressed = NaN;
      for (const kind of ["keydown", "bypassed-keydown"]) {
        const hear = (/** @type {Event} */ event) => (pressed = Reflect.get(event, "detail") || event.timeStamp);
        addEventListener(kind, hear, { once: true, capture: true });
      }
      const history = /** @type {Element} */ (document.querySelector(".history"));
      const onFrame = () => {
        // The row counts only once it is in view. The history is laid out from its newest end.
        if (Math.hypot(history.scrollTop, history.scrollLeft) > 20) return requestAnimationFrame(onFrame);
        const afterPaint = new MessageChannel();
        afterPaint.port1.onmessage = () => done(performance.now() - pressed);
        afterPaint.port2.postMessage(0);
      };
      const rows = new MutationObserver(() => {
        rows.disconnect();
        requestAnimationFrame(onFrame);
      });
      rows.observe(/** @type {Element} */ (document.querySelector("ol[aria-label=Guesses]")), { childList: true });
    });
    return { painted };
  });
  await page.keyboard.press("Enter");
  return watch.evaluate(({ painted }) => /** @type {Promise<number>} */ (painted));
}
