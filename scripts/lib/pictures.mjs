// Redraws the icons, the chat preview and the README's screenshot from the built site.

import { readFileSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { fillMessages, readCatalogues } from "./catalogues.mjs";
import { args, executablePath } from "./chromium.mjs";
import { SCENES, stage } from "./scenes.mjs";
import { serve } from "./server.mjs";

/** @typedef {import("./scenes.mjs").Scene} Scene */

const server = await serve("dist");
const browser = await chromium.launch({ executablePath, args });

const [, padlock] = readFileSync("index.html", "utf8").match(/<symbol id="padlock"[^>]*>(.*?)<\/symbol>/s) ?? [];
const drawing = padlock.replace(/\n\s*| class="[^"]*"/g, "").replace(/var\(--[\w-]+, (.*?)\)/g, "$1");
/** The lock at rest, in a square. */
const icon = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-2.5 1 53 53" stroke-linecap="round">${drawing}</svg>`;
writeFileSync("web/public/icon.svg", `${icon}\n`);

for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  // Full bleed, with the lock inside the circle that a launcher may cut out.
  await page.setContent(`<body style="margin:0;padding:18vw 19vw 0;background:#2d2566">${icon}`);
  await page.screenshot({ path: `web/public/icon-${size}.png` });
}

/** A scene on a phone, as an image tag. @param {string} name @param {"light" | "dark"} colorScheme */
async function phone(name, colorScheme) {
  const page = await browser.newPage({ viewport: { width: 390, height: 664 }, hasTouch: true, colorScheme });
  await stage(page, server.url, /** @type {Scene} */ (SCENES.find((scene) => scene[0] === name)));
  return `<img src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`;
}

/** @param {string} path @param {number} width @param {number} height @param {string} contents */
async function poster(path, width, height, contents) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(`<style>
    @font-face { font-family: Nunito; src: url(data:font/woff2;base64,${readFileSync("web/public/nunito-800.woff2", "base64")}) }
    body { display: flex; align-items: center; justify-content: center; gap: 24px; height: 100vh; margin: 0;
      background: #5b3df0; color: #fff; font: 32px/1.2 Nunito; text-align: center }
    img { height: calc(100vh - 64px); border-radius: 24px; box-shadow: 0 8px 0 #3a22b8 }
    div { width: 400px }
    svg { width: 190px }
    h1 { margin: 8px 0; font: inherit; font-size: 96px }
  </style>${contents}`);
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({ path });
}

const [home, numbers, won, pegs] = [
  await phone("home-new", "light"),
  await phone("number-playing", "light"),
  await phone("code-won", "light"),
  await phone("pegs-hint", "dark"),
];
await poster("docs/screenshot.png", 1700, 728, home + numbers + won + pegs);
const title = fillMessages("<h1>{{brand}}</h1>{{preview-title}}", readCatalogues("locales").firstWords);
await poster("web/public/preview.png", 1200, 630, `<div>${icon}${title}</div>${numbers}${won}`);

await browser.close();
server.close();
