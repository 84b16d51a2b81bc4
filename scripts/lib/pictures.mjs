// Redraws the icons, the chat preview and the README's screenshot from the built site.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { args, executablePath } from "./chromium.mjs";
import { serve } from "./server.mjs";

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

/** @type {[string, "light" | "dark", string, string[]][]} */
const SCENES = [
  ["docs/screenshot.png", "light", "?seed=room-12", ["50", "85", "62", "77"]],
  ["web/public/preview.png", "dark", "?daily=2026-12-01", ["0123", "4567", "8901"]],
];
for (const [path, colorScheme, link, guesses] of SCENES) {
  const page = await browser.newPage({ viewport: { width: 1200, height: 630 }, colorScheme, reducedMotion: "reduce" });
  await page.goto(server.url + link);
  await page.locator("#shell").waitFor({ state: "detached" });
  await page.keyboard.type(`${guesses.join("\n")}\n`);
  await page.screenshot({ path });
}

await browser.close();
server.close();
