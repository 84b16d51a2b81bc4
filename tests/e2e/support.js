import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { serve } from "../../scripts/lib/server.mjs";

export { expect };
export const NOON = new Date("2026-12-25T12:00:00Z");
export const SAMPLE_HISTORY = readFileSync("crates/formats/tests/samples/history-v1.json", "utf8");
export const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };

/** A player at one tab. */
export class Player {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.field = page.locator("input[name=guess]");
    this.rows = page.locator("ol[aria-label=Guesses] > li");
    this.alert = page.locator("[role=alert]");
    this.prompt = page.locator(".prompt");
    this.sheet = page.locator("#sheet");
  }

  async open(link = "") {
    await this.page.goto(new URL(link, this.site).href);
    await this.ready();
    return this;
  }

  ready() {
    return expect(this.page.locator("#shell")).toHaveCount(0);
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async enter(name, text) {
    const field = this.page.locator(`input[name=${name}]`);
    await field.fill(text);
    await field.press("Enter");
  }

  async guess(...guesses) {
    for (const guess of guesses) await this.enter("guess", String(guess));
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  /** Giving up asks once. */
  giveUp() {
    return this.press("Give up", "Give up");
  }

  /** Goes to a game by the header's tabs, or else by its door on Home. */
  async tab(name) {
    const isTab = ["Daily", "Learn", "Puzzles"].includes(name);
    await this.page
      .getByRole("navigation")
      .getByText(isTab ? name : "Games")
      .click();
    if (name === "Duel") await this.page.getByRole("button", { name: "Versus" }).click();
    if (!isTab) await this.page.locator(".door", { hasText: name }).click();
  }

  async sees(...texts) {
    for (const text of texts) await expect(this.page.locator("#app")).toContainText(text, { useInnerText: true });
  }

  /** The value under `label` in the sheet's first such figure. */
  figure(label) {
    return this.sheet.locator(`dt:text-is("${label}") + dd, dt:has(:text-is("${label}")) + dd`).first();
  }

  async importFile(text) {
    const file = { name: "history.json", mimeType: "application/json", buffer: Buffer.from(text) };
    await this.page.locator("input[type=file]").setInputFiles(file);
  }

  async passesAxe() {
    await this.page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
    const { violations } = await new AxeBuilder({ page: this.page })
      // The usual mode opens a second page on every call, which only frames of another origin need.
      .setLegacyMode()
      .options({ rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] })
      .analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html + node.failureSummary)}`)).toEqual(
      [],
    );
  }
}

/** Every test also fails on a crash, a breach of the page's policy, or a request to another origin. */
function watch(context, faults) {
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
  context.on(
    "request",
    (request) => /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || faults.push(request.url()),
  );
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await serve("dist");
      await use(server.url);
      server.close();
    },
    { scope: "worker" },
  ],
  player: async ({ page, site }, use) => {
    const faults = [];
    watch(page.context(), faults);
    await use(new Player(page, site));
    expect(faults).toEqual([]);
  },
  /** Opens another tab of the same browser profile. */
  newTab: ({ context, site }, use) => use(async (link) => new Player(await context.newPage(), site).open(link)),
  /** Makes a player with a browser profile of their own. */
  stranger: async ({ browser, site }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (options) => {
      contexts.push(await browser.newContext(options));
      watch(contexts.at(-1), faults);
      return new Player(await contexts.at(-1).newPage(), site);
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

/** Keeps requests that match `pattern` waiting, and gives what lets them through. */
export async function holdBack(page, pattern) {
  let letIn;
  const held = new Promise((resolve) => {
    letIn = resolve;
  });
  await page.route(pattern, (route) => held.then(() => route.continue()));
  return letIn;
}

export function score(guess, secret) {
  const bulls = [...guess].filter((digit, place) => secret[place] === digit).length;
  const cows = [...guess].filter((digit) => secret.includes(digit)).length - bulls;
  return `${bulls} bull${bulls === 1 ? "" : "s"}, ${cows} cow${cows === 1 ? "" : "s"}`;
}

/** The codes of three different digits that fit the rows on the board. */
export async function fitting(player) {
  const rows = (await player.rows.allTextContents()).map((row) => [row.slice(0, 3), row.slice(4)]);
  const codes = Array.from({ length: 1000 }, (_, code) => String(code).padStart(3, "0"));
  return codes.filter((code) => new Set(code).size === 3 && rows.every(([guess, told]) => score(guess, code) === told));
}
