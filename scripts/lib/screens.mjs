// Photographs every screen at each size in both themes, and lays each set out on contact sheets.
// Arguments narrow it down: sizes, themes, and the beginnings of scenes' names. --lang=de sets the language.

import { mkdirSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { args, executablePath } from "./chromium.mjs";
import { SCENES, stage } from "./scenes.mjs";
import { serve } from "./server.mjs";

const FOLDER = "target/screens";
/** @type {Record<string, { width: number, height: number, touch: boolean, across: number, down: number }>} */
const SIZES = {
  phone: { width: 390, height: 664, touch: true, across: 5, down: 2 },
  small: { width: 320, height: 568, touch: true, across: 6, down: 2 },
  sideways: { width: 667, height: 331, touch: true, across: 3, down: 4 },
  tablet: { width: 820, height: 1180, touch: true, across: 4, down: 2 },
  laptop: { width: 1366, height: 650, touch: false, across: 2, down: 3 },
};

/** Those of `all` that an argument names, or all if none is named. @template {string} Name @param {Name[]} all */
function chosen(all) {
  const named = all.filter((name) => process.argv.slice(2).some((argument) => name.startsWith(argument)));
  return named.length > 0 ? named : all;
}

const language = process.argv.find((argument) => argument.startsWith("--lang="))?.slice("--lang=".length);
const suffix = language ? `-${language}` : "";
const [server, browser] = await Promise.all([serve("dist"), chromium.launch({ executablePath, args })]);
const names = chosen(SCENES.map(([name]) => name));
mkdirSync(FOLDER, { recursive: true });

for (const size of chosen(Object.keys(SIZES))) {
  const { width, height, touch, across, down } = SIZES[size];
  for (const colorScheme of chosen(["light", "dark"])) {
    /** @type {string[]} */
    const pictures = [];
    for (const scene of SCENES.filter(([name]) => names.includes(name))) {
      const device = { viewport: { width, height }, hasTouch: touch, isMobile: touch, colorScheme };
      const page = await browser.newPage({ ...device, serviceWorkers: "block" });
      page.on("pageerror", (error) => console.error(`${scene[0]}: ${error}`));
      const [name, link, ...steps] = scene;
      const address = language ? `?lang=${language}${link.replace("?", "&")}` : link;
      await stage(page, server.url, [name, address, ...steps]).catch((error) => console.error(`${scene[0]}: ${error}`));
      const picture = await page.screenshot();
      writeFileSync(`${FOLDER}/${name}-${size}-${colorScheme}${suffix}.png`, picture);
      pictures.push(`<img src="data:image/png;base64,${picture.toString("base64")}">`);
      await page.close();
    }
    const page = await browser.newPage({ viewport: { width: across * (width + 10), height } });
    for (let number = 1; pictures.length > 0; number++) {
      const sheet = pictures.splice(0, across * down).join("");
      await page.setContent(`<body style="margin:0;background:#888;display:flex;flex-wrap:wrap;gap:8px">${sheet}`);
      const path = `${FOLDER}/all-${size}-${colorScheme}${suffix}-${number}.png`;
      await page.screenshot({ path, fullPage: true });
      console.log(path);
    }
    await page.close();
  }
}

await browser.close();
server.close();
