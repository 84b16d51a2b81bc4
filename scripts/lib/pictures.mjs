// Redraws the icons, the chat preview and the README's screenshot from the built site.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { fillMessages, readCatalogues } from "./catalogues.mjs";
import { args, executablePath } from "./chromium.mjs";
import { SCENES, stage } from "./scenes.mjs";
import { serve } from "./server.mjs";

/** @typedef {import("./scenes.mjs").Scene} Scene */

const server = await serve("dist");
const browser = await chromium.launch({ executablePath, args });

for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  // Full bleed, with the mark inside the circle that a launcher may cut out.
  await page.setContent(
    `<body style="margin:0;padding:12vw;background:#5238d6">${readFileSync("web/public/icon.svg")}`,
  );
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
    body { display: flex; align-items: center; justify-content: center; gap: 24px; height: 100vh; margin: 0;
      background: #5238d6; color: #fff; font: 30px/1.25 system-ui }
    img { height: calc(100vh - 64px); border-radius: 20px; box-shadow: 0 12px 32px #0005 }
    div { width: 400px }
    h1 { margin: 0 0 12px; font-size: 92px; letter-spacing: -0.03em }
  </style>${contents}`);
  await page.screenshot({ path });
}

const [home, won, pegs, learn] = [
  await phone("home", "light"),
  await phone("step-done", "light"),
  await phone("pegs-hint", "dark"),
  await phone("learn", "light"),
];
await poster("docs/screenshot.png", 1700, 728, home + won + pegs + learn);
const title = fillMessages("<div><h1>{{brand}}</h1>{{preview-title}}</div>", readCatalogues("locales").firstWords);
await poster("web/public/preview.png", 1200, 630, title + won + pegs);

await browser.close();
server.close();
