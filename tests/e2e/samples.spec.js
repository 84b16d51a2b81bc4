// What each release left in a browser, and exported, opens whole. docs/building.md says how to add a sample.

import { readdirSync, readFileSync } from "node:fs";
import { importsWhole, opensWhole } from "./profile.js";
import { test } from "./support.js";

const FOLDER = "tests/e2e/samples";

for (const name of readdirSync(FOLDER)) {
  const sample = JSON.parse(readFileSync(`${FOLDER}/${name}`, "utf8"));
  const { sessionStorage: inTab, ...lasting } = sample.stores;

  test(`the saves in ${name} open whole`, async ({ stranger, site }) => {
    const storageState = { cookies: [], origins: [{ origin: new URL(site).origin, ...lasting }] };
    const { page } = await stranger({ storageState, serviceWorkers: "block" });
    await page.goto(`${site}icon.svg`);
    await page.evaluate((saves) => void Object.assign(sessionStorage, saves), inTab);
    await opensWhole(page, site, sample.tabBoards, sample);
    // A new tab has only what outlasts the browser.
    await opensWhole(await page.context().newPage(), site, sample.boards, sample);
  });

  test(`the export in ${name} imports whole`, ({ player, site }) => importsWhole(player.page, site, sample));
}
