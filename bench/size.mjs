// What each kind of link downloads before it can be played, with brotli, and what the workers add later.

import { readdirSync, readFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";
import { serve } from "../scripts/lib/server.mjs";
import { LINKS } from "./links.mjs";
import { launch, open, report } from "./support.mjs";

const [PLAIN_BUDGET, LINK_BUDGET, COACH_BUDGET] = [130, 150, 130];
const WORKER = /\/(coach|clerk)(\.js|_bg\.wasm)$/;
/** A headless browser may skip these. */
const ALWAYS = ["/", "/icon.svg", "/manifest.webmanifest"];

const release = readdirSync("dist").find((name) => name.startsWith("r-"));
const [server, browser] = await Promise.all([serve("dist"), launch()]);

/** @type {Map<string, number>} */
const sizes = new Map();
/** @param {string} path */
function kilobytes(path) {
  const size = sizes.get(path) ?? brotliCompressSync(readFileSync(`dist${path.replace(/\/$/, "/index.html")}`)).length;
  sizes.set(path, size);
  return size / 1000;
}
/** @param {string[]} paths */
const total = (paths) => paths.reduce((sum, path) => sum + kilobytes(path), 0);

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
  return Math.max(...others.map((language) => total(filesIn(language))));
}

/**
 * A link that is known to be over its budget says so, and fails the run only if it grows past its ceiling.
 * @param {string} name @param {number} size @param {number} budget @param {number} [ceiling]
 */
function hold(name, size, budget, ceiling = budget) {
  if (size <= budget || ceiling === budget) report(name, size, "KB", { atMost: budget });
  else report(`${name} (OVER THE BUDGET OF ${budget})`, size, "KB", { atMost: ceiling });
}

for (const link of LINKS) {
  const [paths, isPlain] = [await downloadsOf(link), link.query === ""];
  hold(link.name, total(paths), isPlain ? PLAIN_BUDGET : LINK_BUDGET, link.ceilings?.english);
  for (const path of isPlain ? paths : []) report(`  ${path.replace(`/${release}`, "")}`, kilobytes(path), "KB");
  hold("  in its heaviest language", inHeaviestLanguage(paths), LINK_BUDGET, link.ceilings?.translated);
}

/** @param {string} name */
const worker = (name) => total([`/${release}/${name}.js`, `/${release}/${name}_bg.wasm`]);
report("Later: the coach, with its book", worker("coach"), "KB", { atMost: COACH_BUDGET });
report("Later: the clerk", worker("clerk"), "KB");
await browser.close();
server.close();
