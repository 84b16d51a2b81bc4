// What each kind of link downloads before it can be played, and what offline play downloads in all.
// The budgets are for brotli. GitHub Pages serves gzip, so that is reported too.

import { readdirSync, readFileSync } from "node:fs";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { serve } from "../scripts/lib/server.mjs";
import { LINKS } from "./links.mjs";
import { launch, open, report } from "./support.mjs";

/** @typedef {{ budget: number, ceiling: number }} Limit in KB. Over the budget is reported, and over the ceiling fails. */
const PLAIN = { budget: 145, ceiling: 160 };
const LINK = { budget: 240, ceiling: 345 };
const OFFLINE = { budget: 800, ceiling: 1030 };
const WORKER = /\/(coach|clerk)(\.js|_bg\.wasm)$/;
/** A headless browser may skip these. */
const ALWAYS = ["/", "/icon.svg", "/manifest.webmanifest"];

const release = readdirSync("dist").find((name) => name.startsWith("r-"));
const [server, browser] = await Promise.all([serve("dist"), launch()]);

/** @type {Map<string, { brotli: number, gzip: number }>} */
const sizes = new Map();
/** @param {string} path */
function sizeOf(path) {
  const file = readFileSync(`dist${path.replace(/\/$/, "/index.html")}`);
  const size = sizes.get(path) ?? { brotli: brotliCompressSync(file).length, gzip: gzipSync(file).length };
  sizes.set(path, size);
  return size;
}

/** In kilobytes. @param {string[]} paths @param {"brotli" | "gzip"} [packing] */
const total = (paths, packing = "brotli") => paths.reduce((sum, path) => sum + sizeOf(path)[packing], 0) / 1000;

/** @param {string} name @param {string[]} paths @param {Limit} [limit] */
function hold(name, paths, limit) {
  const isOver = limit && total(paths) > limit.budget;
  const label = `${name} (gzip ${Math.round(total(paths, "gzip"))})${isOver ? `, OVER ${limit.budget}` : ""}`;
  report(label, total(paths), "KB", { atMost: isOver ? limit.ceiling : limit?.budget });
}

/** @param {string[]} paths */
function list(paths) {
  for (const path of paths) hold(`  ${path.replace(`/${release}`, "")}`, [path]);
}

/** Runs in the page. From the mark on it gets no more files, whoever asks. */
function cutOffAtPlayable() {
  const isPlayable = () => performance.getEntriesByName("playable").length > 0;
  const [fetchFile, append] = [fetch, Element.prototype.append];
  window.fetch = (...request) => (isPlayable() ? Promise.reject(new TypeError("cut off")) : fetchFile(...request));
  // A stylesheet is no fetch.
  HTMLHeadElement.prototype.append = function (...links) {
    if (!isPlayable()) append.apply(this, links);
  };
}

/**
 * Opens the link and makes its first move with nothing more let through, which proves the list whole.
 * @param {import("./links.mjs").Link} link
 */
async function downloadsOf({ query, keys = "", answered }) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  const paths = new Set(ALWAYS);
  await page.addInitScript(cutOffAtPlayable);
  await page.route("**", (route) => {
    const { pathname } = new URL(route.request().url());
    if (WORKER.test(pathname)) return route.abort();
    paths.add(pathname);
    return route.continue();
  });
  await open(page, server.url + query);
  await page.keyboard.type(keys);
  await page.locator(answered).first().waitFor();
  await page.close();
  return [...paths];
}

/** Another language adds its first file, and has the others in place of English. @param {string[]} paths */
function inHeaviestLanguage(paths) {
  const others = readdirSync("locales").filter((language) => language !== "en");
  /** @param {string} language */
  const filesIn = (language) => [
    `/${release}/${language}/first.ftl`,
    ...paths.map((path) => path.replace("/en/", `/${language}/`)),
  ];
  return others.map(filesIn).sort((a, b) => total(b) - total(a))[0];
}

/** All that the host is asked for until the service worker has taken over. */
async function downloadsForOffline() {
  const page = await browser.newPage();
  const before = server.requests.length;
  await open(page, server.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.close();
  return [...new Set(server.requests.slice(before))].sort();
}

const coach = [`/${release}/coach.js`, `/${release}/coach_bg.wasm`];
for (const link of LINKS) {
  const [paths, isPlain] = [await downloadsOf(link), link.query === ""];
  hold(link.name, paths, isPlain ? PLAIN : LINK);
  if (isPlain) list(paths);
  hold("  in its heaviest language", inHeaviestLanguage(paths), LINK);
  if (link.waitsForCoach) hold("  in English with the coach, which it may add", [...paths, ...coach]);
}

const offline = await downloadsForOffline();
hold("Offline play in English", offline, OFFLINE);
list(offline);
await browser.close();
server.close();
