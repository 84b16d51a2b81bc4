// Every screen, at every size and in both themes, with no word that the catalogue lacks.

import { SCENES } from "../../scripts/lib/scenes.mjs";
import { layoutFaults, overflow, setDefaultFont } from "./layout.js";
import { MARKED, stageIn, test } from "./pseudo.js";
import { expect } from "./support.js";

const ONE_SCREEN = [
  { width: 390, height: 664 },
  { width: 360, height: 640 },
  { width: 1366, height: 650 },
];
const TIGHT = [
  { width: 820, height: 1180 },
  { width: 1024, height: 1366 },
  { width: 1100, height: 1000 },
  { width: 320, height: 568 },
  { width: 568, height: 320 },
  { width: 844, height: 390 },
];
const IN_VIEW_TOGETHER = [".prompt", ".history li:last-child", "#entry", ".keypad", ".hint > *", ".result", ".answers"];

test.use({ viewport: ONE_SCREEN[0], hasTouch: true, reducedMotion: "reduce" });

for (const scene of SCENES) {
  test(`${scene[0]} passes axe and fits every screen`, async ({ player, page, site }) => {
    expect.soft(await stageIn(MARKED, page, site, scene), "words that are not from the catalogue").toEqual([]);
    await player.passesAxe();
    const count = (selector) => page.locator(selector).count();
    const isGame = (await count(".table")) > 0 && (await count("dialog[open], .analyse")) === 0;
    for (const viewport of [...ONE_SCREEN, ...TIGHT]) {
      const size = `${viewport.width}×${viewport.height}`;
      await page.setViewportSize(viewport);
      // On a phone, a teacher's question stands over its game, and the two scroll.
      const scrolls = (await count(".presenter")) > 0 && viewport.width < viewport.height;
      if (isGame && !scrolls && ONE_SCREEN.includes(viewport)) {
        expect.soft(await overflow(page), size).toEqual([0, 0]);
        for (const part of await page.locator(".table > :is(.board, .controls)").all()) {
          const { x, y, width, height } = await part.boundingBox();
          const margins = [x, viewport.width - x - width, viewport.height - y - height];
          expect.soft(Math.min(...margins), `${size}: the margin`).toBeGreaterThanOrEqual(12);
        }
        for (const part of await page.locator(IN_VIEW_TOGETHER.join()).filter({ visible: true }).all()) {
          await expect.soft(part, size).toBeInViewport({ ratio: 0.97, timeout: 2000 });
        }
      }
      expect.soft(await layoutFaults(page), size).toEqual([]);
    }

    await page.setViewportSize(ONE_SCREEN[2]);
    await page.emulateMedia({ colorScheme: "dark" });
    await player.passesAxe();

    await page.setViewportSize(ONE_SCREEN[1]);
    await setDefaultFont(page, 32);
    await expect(page.locator("html")).toHaveCSS("font-size", "32px");
    expect(await layoutFaults(page), "a doubled font").toEqual([]);
  });
}
