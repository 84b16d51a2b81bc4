// What each kind of link downloads before it can be played, and what offline play downloads in all.
// The budgets are for brotli. GitHub Pages serves gzip, so that is reported too.

import { readdirSync, readFileSync } from "node:fs";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { serve } from "../scripts/lib/server.mjs";
import { LINKS } from "./links.mjs";
import { launch, open, report } from "./support.mjs";

/** In KB. Each link has its own in links.mjs. */
const OFFLINE_BUDGET = 1050;
/** What a language other than English may add to any budget. */
const FOR_A_LANGUAGE = 10;
/** Text shows without it, so it counts only towards offline play. */
const FONT = /\.woff2$/;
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

/** @param {string} name @param {string[]} paths @param {number} [budget] */
const hold = (name, paths, budget) =>
  report(`${name} (gzip ${Math.round(total(paths, "gzip"))})`, total(paths), "KB", { atMost: budget });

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
    if (WORKER.test(pathname) || FONT.test(pathname)) return route.abort();
    paths.add(pathname);
    return route.continue();
  });
  await open(page, server.url + query);
  await page.keyboard.type(keys);
  await page.locator(answered).first().waitFor();
  await page.close();
  return [...paths];
}

/**
 * Another language adds its first file, and has the others in place of English.
 * @param {string[]} paths @param {string[]} [kept] what stays beside it
 */
function inHeaviestLanguage(paths, kept = []) {
  const others = readdirSync("locales").filter((language) => language !== "en");
  /** @param {string} language */
  const filesIn = (language) => [
    `/${release}/${language}/first.ftl`,
    ...paths.map((path) => path.replace("/en/", `/${language}/`)),
    ...kept,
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
  hold(link.name, paths, link.budget);
  if (isPlain) list(paths);
  hold("  in its heaviest language", inHeaviestLanguage(paths), link.budget + FOR_A_LANGUAGE);
  if (link.waitsForCoach) hold("  in English with the coach, which it may add", [...paths, ...coach]);
}

const offline = await downloadsForOffline();
hold("Offline play in English", offline, OFFLINE_BUDGET);
list(offline);
// English stays cached, for links in a language that was never fetched.
const english = offline.filter((path) => path.includes("/en/"));
hold("Offline play in the heaviest language", inHeaviestLanguage(offline, english), OFFLINE_BUDGET + FOR_A_LANGUAGE);
await browser.close();
server.close();
