import { expect, PHONE, test } from "./support.js";

/** Opens `link` with the app held back, and gives what lets it through. */
async function openShell({ page, site }, link) {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/hunch_bg.wasm", (route) => held.then(() => route.continue()));
  await page.goto(site + link, { waitUntil: "domcontentloaded" });
  return release;
}

for (const [screen, options] of Object.entries({ phone: PHONE, desktop: {} })) {
  for (const link of ["", "?mode=bulls"]) {
    test(`on a ${screen}, the shell of "${link}" is where the app will be`, async ({ stranger }) => {
      const player = await stranger({ ...options, serviceWorkers: "block" });
      const boxes = () =>
        Promise.all(["#entry", ".prompt", "nav"].map((part) => player.page.locator(part).boundingBox()));
      const release = await openShell(player, link);
      await expect(player.field).toBeVisible();
      const before = await boxes();
      release();
      await player.ready();
      expect(await boxes()).toEqual(before);
    });
  }
}

test("what is typed before the app arrives is kept", async ({ player, page }) => {
  const release = await openShell(player, "?secret=35");
  await page.keyboard.type("50\n25\n3");
  release();
  await expect(player.rows).toHaveText(["50 Too high", "25 Too low"]);
  await expect(player.field).toHaveValue("3");
  await page.keyboard.type("5\n");
  await player.sees("You won in 3 guesses!");
});

test("the page says when JavaScript, WebAssembly or the download is missing", async ({ stranger, site }) => {
  for (const [says, options, prepare] of [
    ["needs JavaScript", { javaScriptEnabled: false }, () => {}],
    ["needs WebAssembly", {}, (page) => page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"))],
    ["could not be downloaded", {}, (page) => page.route("**/*.wasm", (route) => route.abort())],
    ["could not be downloaded", {}, (page) => page.route("**/hunch.js", (route) => route.abort())],
  ]) {
    const { page } = await stranger(options);
    await prepare(page);
    await page.goto(site);
    await expect.poll(() => page.locator(".notice").allInnerTexts()).toEqual([expect.stringContaining(says)]);
  }
});

test("the policy stops a script that is not the page's own", async ({ stranger }) => {
  const { page } = await (await stranger()).open();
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
