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
  const fetchFile = fetch;
  window.fetch = (...request) =>
    performance.getEntriesByName("playable").length > 0
      ? Promise.reject(new TypeError("cut off"))
      : fetchFile(...request);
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
  // A stylesheet is no fetch, and may have come since the mark.
  const late = await page.evaluate(() => {
    const [{ startTime: playable }] = performance.getEntriesByName("playable");
    return performance
      .getEntriesByType("resource")
      .flatMap(({ name, startTime }) => (startTime > playable ? [name] : []));
  });
  await page.close();
  return [...paths].filter((path) => ALWAYS.includes(path) || !late.some((address) => address.endsWith(path)));
}

const plain = await downloadsOf(LINKS[0]);
for (const path of plain) report(`  ${path.replace(`/${release}`, "")}`, kilobytes(path), "KB");
report("The plain address", total(plain), "KB", { atMost: PLAIN_BUDGET });

// Another language adds its first file, and has the rest in place of English.
const others = readdirSync("locales").filter((language) => language !== "en");
/** @param {string[]} paths @param {string} language */
const inLanguage = (paths, language) =>
  total([`/${release}/${language}/first.ftl`, ...paths.map((path) => path.replace("/en/", `/${language}/`))]);

const translated = [];
for (const link of LINKS) {
  const paths = link === LINKS[0] ? plain : await downloadsOf(link);
  if (paths !== plain) report(link.name, total(paths), "KB", { atMost: LINK_BUDGET });
  for (const language of others)
    translated.push({ name: `${link.name}, ${language}`, size: inLanguage(paths, language) });
}
for (const { name, size } of translated.sort((a, b) => b.size - a.size).slice(0, 1)) {
  report(`The largest in another language: ${name}`, size, "KB", { atMost: LINK_BUDGET });
}

/** @param {string} name */
const worker = (name) => total([`/${release}/${name}.js`, `/${release}/${name}_bg.wasm`]);
report("Later: the coach, with its book", worker("coach"), "KB", { atMost: COACH_BUDGET });
report("Later: the clerk", worker("clerk"), "KB");
await browser.close();
server.close();
