// Other languages: no English left in them, and how one is chosen.
// A real language plays the main scenes, or with HUNCH_ALL_SCENES set, all of them.

import { readdirSync } from "node:fs";
import { SCENES } from "../../scripts/lib/scenes.mjs";
import { layoutFaults, overflow } from "./layout.js";
import { disguise, inLanguage, PSEUDO, PSEUDO_RTL, stageIn, test, vocabulary, wordsOn } from "./pseudo.js";
import { cached, installed } from "./releases.js";
import { expect, holdBack } from "./support.js";

const MAIN_SCENES =
  /^(number-won|code-(example|best|won)|duel-over|hide-code|match.*(over|won)|puzzle|pegs-(example|hint)|home-new|learn$|settings$)/;
const SMALL_PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, reducedMotion: "reduce" };

/** Analyse and the path are pages to read, and may scroll down. */
async function scrolls(page) {
  const [across, down] = await overflow(page);
  return across > 0 || (down > 0 && (await page.locator(".analyse, .steps").count()) === 0);
}

for (const language of readdirSync("locales").filter((name) => name !== "en")) {
  test(`"${language}" has no English, and nothing is cut off`, async ({ stranger }) => {
    const scenes = SCENES.filter(([name]) => process.env.HUNCH_ALL_SCENES || MAIN_SCENES.test(name));
    test.setTimeout(scenes.length * 20_000);
    const [english, own] = [vocabulary("en"), vocabulary(language)];
    for (const scene of scenes) {
      const { page, site } = await stranger({ ...SMALL_PHONE, serviceWorkers: "block" });
      const words = await stageIn(language, page, site, scene);
      const faults = [
        ...words.filter((word) => english.has(word) && !own.has(word)),
        ...(await layoutFaults(page)),
        ...((await scrolls(page)) ? ["the page scrolls"] : []),
      ];
      expect.soft(faults, scene[0]).toEqual([]);
      await page.context().close();
    }
  });
}

test("no English is painted first, and only the chosen language is fetched", async ({ player, page, site }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(...(request.url().match(/\w+(?=\/\w+\.ftl)/) ?? [])));
  for (const link of ["", "?mode=duel", "?daily"]) {
    const [letWordsIn, letAppIn] = [await holdBack(page, "**/first.ftl"), await holdBack(page, "**/hunch_bg.wasm")];
    await page.goto(site + inLanguage(link, PSEUDO), { waitUntil: "domcontentloaded" });
    await expect(page.locator("header")).toBeHidden();
    letWordsIn();
    await expect(page.locator("#shell")).toBeVisible();
    expect(await wordsOn(page)).toEqual([]);
    letAppIn();
    await player.ready();
  }
  await expect(page.locator("html")).toHaveAttribute("lang", PSEUDO);
  expect(new Set(fetched)).toEqual(new Set([PSEUDO]));
});

test("a link's language stays from game to game, and is no part of the round", async ({ player, page }) => {
  await player.open(`?secret=35&LANG=${PSEUDO.toUpperCase()}-UA).`);
  await player.guess(50);
  await player.sees(disguise("Too high"));
  await page.locator("nav [data-tab=learn]").click();
  await expect(page).toHaveURL(new RegExp(`\\?mode=learn&lang=${PSEUDO}$`));
  await player.open("?secret=35");
  await expect(player.rows).toHaveText([/50.*Too high/]);
});

test("a language that is unknown or cannot be fetched plays in English", async ({ player, page }) => {
  await page.route(`**/${PSEUDO_RTL}/*.ftl`, (route) => route.abort());
  for (const language of ["tlh", "constructor", PSEUDO_RTL]) {
    await player.open(`?secret=7408&lang=${language}`);
    await player.sees("Enter four digits");
    await expect(page.locator("html[lang=en][dir=ltr]")).toHaveCount(1);
  }
});

test("Settings remembers a language, says when it cannot be had, and keeps the round", async ({ player, page }) => {
  const picker = page.locator("select[name=lang]");
  await player.open("?secret=35&lang=en");
  await player.guess(50);
  await player.press("Settings");
  await expect(player.sheet).not.toContainText("model-labelled");
  await page.route("**/first.ftl", (route) => route.abort(), { times: 1 });
  await picker.selectOption(PSEUDO);
  await expect(player.alert).toContainText("could not be loaded");
  await expect(picker).toHaveValue("en");

  await picker.selectOption(PSEUDO);
  await player.sees(disguise("Too high"));
  await expect(page).toHaveURL(/\?secret=35$/);
  await page.getByRole("button", { name: disguise("Settings") }).click();
  await player.sees(disguise("model-labelled"));
  await player.open("?daily");
  await player.sees(disguise("Enter four digits"));
});

test("a browser's own language is offered, and never switched to unasked", async ({ stranger }) => {
  for (const [answer, language] of [
    [disguise("Play"), PSEUDO],
    ["Stay in English", "en"],
  ]) {
    const player = await (await stranger({ locale: `${PSEUDO}-UA`, serviceWorkers: "block" })).open();
    await player.sees("Enter guess");
    await player.passesAxe();
    await player.press(answer);
    await expect(player.page.locator(".offer")).toHaveCount(0);
    await expect(player.page.locator("html")).toHaveAttribute("lang", language);
    await player.reload();
    await expect(player.page.locator(`html[lang=${language}] .offer`)).toHaveCount(0);
  }
});

test("the installed app opens in the chosen language, or else the one last played in", async ({
  player,
  page,
  newTab,
}) => {
  const app = await newTab("?secret=1");
  // Playwright cannot install an app.
  await app.page.addInitScript(() => {
    const ask = matchMedia;
    window.matchMedia = (query) => ask(query.replace("(display-mode: standalone)", "all"));
  });
  const opensIn = async (who, language) => {
    await who.open();
    await expect(who.page.locator("html")).toHaveAttribute("lang", language);
  };
  await player.open("?lang=es");
  await opensIn(player, "en");
  await opensIn(app, "es");
  await page.keyboard.type("50\n");
  await opensIn(app, "en");
  await app.press("Settings");
  await Promise.all([app.page.waitForEvent("load"), app.page.locator("select[name=lang]").selectOption("de")]);
  await opensIn(app, "de");
  await player.open("?lang=es");
  await page.keyboard.type("25\n");
  await opensIn(app, "de");
});

test("a language fetched on the first visit plays offline, and another falls back", async ({ stranger }) => {
  const player = await (await stranger({ serviceWorkers: "allow" })).open(`?lang=${PSEUDO}`);
  await installed(player.page);
  await expect.poll(() => cached(player.page)).toContainEqual(expect.stringContaining(`/${PSEUDO}/later.ftl`));
  await player.page.context().setOffline(true);
  await player.open(`?mode=chess&lang=${PSEUDO}`);
  await expect(player.alert).toContainText(disguise("cannot"));
  await player.open(`?mode=chess&lang=${PSEUDO_RTL}`);
  await expect(player.alert).toContainText("cannot");
});

test("right to left, digits stay Latin and in order, and names are isolated", async ({ player, page }) => {
  const runsRightward = async (selector) => {
    const lefts = await page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().x));
    expect(lefts[0], selector).toBeLessThan(lefts[1]);
    expect(lefts[1], selector).toBeLessThan(lefts[2]);
  };
  await player.open(`?secret=35&lang=${PSEUDO_RTL}`);
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  await player.guess(50);
  await expect(page.locator(".meter")).toContainText("9");
  for (const selector of [".square > *", ".keypad button"]) await runsRightward(selector);

  await player.open(`?secret=7408&lang=${PSEUDO_RTL}`);
  await player.guess(1234);
  for (const selector of [".history .tiles > *", ".entry-row .tiles > *"]) await runsRightward(selector);
  expect(await layoutFaults(page)).toEqual([]);

  await player.open(`?mode=duel&lang=${PSEUDO_RTL}`);
  await page.locator("#name1").fill("Al!");
  await expect.poll(() => player.prompt.textContent()).toContain("\u2068Al!\u2069");
});

/** Where the first `piece` of the text inside `element` is drawn, from the left. */
const leftOf = (element, piece) =>
  element.evaluate((within, piece) => {
    const texts = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
    while (texts.nextNode() && !texts.currentNode.data.includes(piece));
    const [range, start] = [new Range(), texts.currentNode.data.indexOf(piece)];
    range.setStart(texts.currentNode, start);
    range.setEnd(texts.currentNode, start + piece.length);
    return range.getBoundingClientRect().x;
  }, piece);
const expectLeftToRight = async (element, first, second) =>
  expect(await leftOf(element, first)).toBeLessThan(await leftOf(element, second));

test("a minus sign, a message inside another and a name each keep their direction", async ({ player, page }) => {
  await player.open("?min=-50&max=50&secret=7&lang=ar");
  await player.guess(-20, -30);
  await expectLeftToRight(page.locator(".history li").first(), "-", "20");
  await player.field.fill("-30");
  await expect(page.locator("#remark .note")).toContainText("30");
  await expectLeftToRight(page.locator("#remark .note"), "-", "30");

  await player.open("?secret=7408&lang=ar");
  await player.guess(1235);
  await page.locator(".hint-button").click();
  await expectLeftToRight(page.locator("output[name=reason]:has-text('مستبعد')"), "مستبعد", "و");

  await player.open("?mode=duel&lang=en");
  await page.locator("#name1").fill("علي");
  await expect.poll(() => player.prompt.textContent()).toContain("\u2068علي\u2069");
});
