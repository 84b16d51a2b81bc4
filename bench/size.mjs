// What a first visit downloads before the first guess, and what the workers add later.

import { readdirSync, readFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";
import { serve } from "../scripts/lib/server.mjs";
import { launch, open, report, timeGuess } from "./support.mjs";

/** @param {string} path */
const kilobytes = (path) =>
  brotliCompressSync(readFileSync(`dist${path === "/" ? "/index.html" : path}`)).length / 1000;

const [server, browser] = await Promise.all([serve("dist"), launch()]);
const page = await browser.newPage({ serviceWorkers: "block" });
// A guess is played without these, which proves that it does not wait for them.
await page.route(/coach|clerk/, (route) => route.abort());
await open(page, server.url);
await timeGuess(page, 50);
await browser.close();
server.close();

let total = 0;
// A headless browser may skip the icon and the manifest.
for (const path of new Set([...server.requests, "/icon.svg", "/manifest.webmanifest"])) {
  const size = kilobytes(path);
  report(`  ${path}`, size, "KB");
  total += size;
}
report("Before the first guess, with brotli", total, "KB", { atMost: 140 });

const release = readdirSync("dist").find((name) => name.startsWith("r-"));
/** @param {string} name */
const worker = (name) => kilobytes(`/${release}/${name}.js`) + kilobytes(`/${release}/${name}_bg.wasm`);
report("Later: the coach, with its book", worker("coach"), "KB", { atMost: 100 });
report("Later: the clerk", worker("clerk"), "KB");
