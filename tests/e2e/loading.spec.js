// The shell before the app, the parts after it, and what is said when one of them does not come.

import { readdirSync, readFileSync } from "node:fs";
import { firstScreen } from "../../web/first-screen.js";
import { releaseOf } from "./releases.js";
import { expect, holdBack, PHONE, test } from "./support.js";

/** Opens `link` with the app held back, and gives what lets it through. */
async function openShell({ page, site }, link) {
  const letIn = await holdBack(page, "**/hunch_bg.wasm");
  await page.goto(site + link, { waitUntil: "domcontentloaded" });
  await expect(page.locator("#shell #entry")).toBeAttached();
  return letIn;
}

/** Runs in the page. */
function countShifts() {
  window.shift = 0;
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) window.shift += value;
  }).observe({ type: "layout-shift" });
}

const LINKS = ["", "?max=1000", "?min=10&max=50", "?mode=duel", "?daily", "?secret=7408", "?mode=bulls&length=6"];
const LANDMARKS = ["#entry", ".top", ".board", ".keypad", "header"];

for (const [screen, options] of Object.entries({
  phone: { ...PHONE, viewport: { width: 390, height: 664 } },
  desktop: {},
})) {
  test(`on a ${screen}, the shell of each kind of link is where the app will be`, async ({ stranger }) => {
    const player = await stranger({ ...options, serviceWorkers: "block" });
    const { page } = player;
    const boxes = async () =>
      Object.fromEntries(await Promise.all(LANDMARKS.map(async (one) => [one, await page.locator(one).boundingBox()])));
    await page.addInitScript(countShifts);
    // The typeface comes later, and has a test of its own.
    await page.route("**/*.woff2", (route) => route.abort());
    for (const link of LINKS) {
      const letIn = await openShell(player, link);
      const before = await boxes();
      letIn();
      await player.ready();
      expect.soft(await boxes(), link).toEqual(before);
      expect.soft(await page.evaluate("shift"), link).toBe(0);
    }
  });
}

test("the boot script names the part that the app's route does", () => {
  for (const line of readFileSync("tests/parts-of-links.txt", "utf8").trim().split("\n")) {
    const [part, address] = line.split(" ");
    expect(firstScreen(new URL(address, "http://127.0.0.1").search).part, address).toBe(part);
  }
});

test("a first screen's part and words are asked for before the app has come", async ({ player, page }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url().split("/").at(-1)));
  await openShell(player, "?daily");
  await expect.poll(() => asked).toEqual(expect.arrayContaining(["games.wasm", "later.ftl", "later.css"]));
});

test("what is typed before the app arrives is played", async ({ player, page }) => {
  for (const [link, early, rows, late, ending] of [
    ["?secret=35", "50\n25\n3", [/50.*Too high/, /25.*Too low/], "5\n", "You won in 3 guesses!"],
    ["?secret=7408", "2468\n74", [/2468.*2 bulls, 0 cows/], "08\n", "YOU WIN!"],
    ["?mode=duel", "80\n", [], "7\n80\n", "You guessed the secret number"],
  ]) {
    const letIn = await openShell(player, link);
    await page.keyboard.type(early);
    letIn();
    await player.ready();
    await expect(player.rows).toHaveText(rows);
    await page.keyboard.type(late);
    await player.sees(ending);
  }
});

test("what is typed into the shell is not spent on a saved round, but left in the field", async ({ player, page }) => {
  await player.open("?secret=35");
  await player.guess(50);
  const letIn = await openShell(player, "?secret=35");
  await page.keyboard.type("60\n");
  letIn();
  await player.ready();
  await expect(player.field).toHaveValue("60");
  await expect(player.rows).toHaveText([/50/]);
});

test("the shell of a duel masks the secret, and never plays it as a guess", async ({ player, page }) => {
  await player.open("?mode=duel");
  await page.keyboard.type("80\n7\n");
  await expect(player.field).toBeVisible();
  const letIn = await openShell(player, "?mode=duel");
  await expect(page.locator("input[name=secret]")).toHaveAttribute("data-masked");
  await page.keyboard.type("14\n");
  letIn();
  await player.ready();
  await expect(player.field).toHaveValue("");
  await expect(player.rows).toHaveCount(0);
});

for (const file of ["games.wasm", "en/later.ftl", "later.css"]) {
  test(`when ${file} fails to load, the page says so and can try again`, async ({ player, page }) => {
    await page.route(`**/${file}`, (route) => route.fulfill({ status: 503, body: "Unavailable" }));
    await player.open("?secret=7408");
    await expect(player.alert).toContainText("could not be loaded");
    await page.unroute(`**/${file}`);
    await player.press("Try again");
    await player.guess(7408);
    await player.sees("YOU WIN!");
  });
}

test("a sheet that failed to load comes by itself when the network is back", async ({ player, page, context }) => {
  await page.route("**/sheets.wasm", (route) => route.abort());
  await player.open();
  await player.press("Rules");
  await expect(player.sheet.getByRole("alert")).toContainText("could not be loaded");
  await context.setOffline(true);
  await page.unroute("**/sheets.wasm");
  await context.setOffline(false);
  await expect(player.sheet).toContainText("Higher or Lower");
  await expect(player.alert).toHaveCount(0);
});

test("the release has at most eight parts, and fetches no file twice", async ({ player, page }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await player.open("?mode=match&against=friend");
  await player.press("Rules");
  await expect(player.sheet).toContainText("bull");
  const code = asked.filter((address) => /(?<!coach_bg)\.(wasm|ftl|css)$/.test(address));
  expect(code).toEqual([...new Set(code)]);
  const parts = readdirSync(`dist/${await releaseOf(page)}`).filter((name) => /^[a-z]+\.wasm$/.test(name));
  expect(parts).toContain("games.wasm");
  expect(parts.length).toBeLessThanOrEqual(8);
});

/** Serves the first half of a file, as if that were all. */
function halve(page, file) {
  const whole = readFileSync(`dist/${readdirSync("dist").find((name) => name.startsWith("r-"))}/${file}`, "utf8");
  const half = { contentType: "text/plain", body: whole.slice(0, whole.length / 2) };
  return page.route(`**/${file}`, (route) => route.fulfill(half));
}

test("half of a file of messages gives English or the usual notice, and never an id", async ({ player, page }) => {
  await halve(page, "de/first.ftl");
  await player.open("?secret=35&lang=de");
  await player.sees("Enter guess");
  await halve(page, "en/later.ftl");
  await player.open("?secret=7408");
  await expect(player.alert).toContainText("could not be loaded");
  await page.unrouteAll();
  await player.press("Try again");
  await player.guess(7408);
  await player.sees("YOU WIN!");
});

test("a browser without SIMD is told that it is too old for the coach, and for nothing else", async ({
  player,
  page,
  context,
}) => {
  await page.addInitScript(() => Object.assign(WebAssembly, { validate: () => false }));
  await context.route("**/coach_bg.wasm", (route) => route.fulfill({ body: "\0asm" }));
  await player.open("?mode=puzzle&level=2");
  await expect(player.alert).toContainText("too old");
  await expect(player.button("Try again")).toHaveCount(0);
  await context.route("**/clerk.js", (route) => route.abort());
  await player.open("?secret=35");
  await player.press("Hint");
  await expect(player.alert).toContainText("too old");
  await player.press("Statistics");
  await expect(player.sheet.getByRole("alert")).toContainText("Check your connection");
});

test("a tab that a new release has left behind offers a reload, which keeps the round", async ({
  player,
  page,
  context,
  site,
}) => {
  await context.route("**/clerk.js", (route) => route.fulfill({ status: 404 }));
  await player.open("?secret=35");
  await player.guess(50);
  await player.press("Statistics");
  await expect(player.alert).toContainText("Check your connection");

  await page.route(site, (route) => route.fulfill({ contentType: "text/html", body: '<html data-release="r-next">' }));
  await player.press("Try again");
  await expect(player.alert).toContainText("new version");
  await player.passesAxe();
  await context.unrouteAll();
  await Promise.all([page.waitForEvent("load"), player.press("Reload")]);
  await expect(player.rows).toHaveText([/50.*Too high/]);
  await expect(player.alert).toHaveCount(0);
});

test("the page says why it cannot start", async ({ stranger, site }) => {
  const without = (name) => (page) => page.addInitScript((name) => Reflect.deleteProperty(window, name), name);
  // A browser that does not know this keyword refuses all wasm.
  const withoutKeyword = (page) =>
    page.route(site, async (route) => {
      const page = await (await route.fetch()).text();
      await route.fulfill({ contentType: "text/html", body: page.replace("'wasm-unsafe-eval'", "") });
    });
  for (const [says, options, prepare] of [
    ["needs JavaScript", { javaScriptEnabled: false }, () => {}],
    ["needs WebAssembly", {}, without("WebAssembly")],
    ["too old", {}, without("HTMLDialogElement")],
    ["too old", {}, withoutKeyword],
    ["could not be downloaded", {}, (page) => page.route("**/*.wasm", (route) => route.abort())],
    ["could not be downloaded", {}, (page) => page.route("**/*.wasm", (route) => route.fulfill({ body: "<html>" }))],
    ["could not be downloaded", {}, (page) => page.route("**/hunch.js", (route) => route.abort())],
  ]) {
    const { page } = await stranger(options);
    await prepare(page);
    await page.goto(site);
    await expect.poll(() => page.locator(".notice").allInnerTexts()).toEqual([expect.stringContaining(says)]);
  }
});

// Not `player`, whose test fails on any breach of the policy.
test("the policy stops a script that is not the page's own", async ({ page, site }) => {
  await page.goto(site);
  const stopped = page.evaluate(
    () =>
      new Promise((resolve) => {
        document.addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
        document.body.append(
          Object.assign(document.createElement("script"), { textContent: "document.title = 'ran'" }),
        );
      }),
  );
  expect(await stopped).toBe("script-src-elem");
});
