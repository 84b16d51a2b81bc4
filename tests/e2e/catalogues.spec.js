// How messages get from locales/ to a browser and stay there, on a tiny site with three languages.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { bundleScript } from "../../scripts/lib/bundle.mjs";
import { fillMessages, readCatalogues } from "../../scripts/lib/catalogues.mjs";
import { hashesByName } from "../../scripts/lib/hashes.mjs";
import { serve } from "../../scripts/lib/server.mjs";
import { cached, installed, update } from "./releases.js";
import { test as base, expect } from "./support.js";

const named = (name) => `language-name = ${name}\nlanguage-offer = ${name}?\n`;
const LOCALES = {
  "en/terminal.ftl": "bye = Bye",
  "en/shell.ftl": "### The shell\n\n# A comment\nname = Hunch\n\nrules =\n    One.\n\n    # Two.\n",
  "en/play.ftl": "guess = Guess\r\n\r\nstop = Stop",
  "en/language.ftl": `# A comment\n${named("English")}`,
  "en/review.ftl": "won = Won\nwon-in-pegs =\n    a = b",
  "de/shell.ftl": "name = Hunch",
  "de/refusals.ftl": "empty = Leer",
  "de/language.ftl": named("Deutsch"),
  "fr/shell.ftl": "name = Hunch",
  "fr/language.ftl": named("Français"),
};

function write(folder, files) {
  for (const [name, text] of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

const test = base.extend({
  serviceWorkers: "allow",
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  catalogues: ({}, use, { outputDir }) => {
    write(join(outputDir, "locales"), Object.entries(LOCALES));
    return use(readCatalogues(join(outputDir, "locales"), (id) => id === "won"));
  },
  /** Opens release r-1, and gives what replaces it with another. */
  publish: async ({ catalogues: { files }, page }, use, { outputDir }) => {
    const folder = join(outputDir, "site");
    const publish = (release, changed = []) => {
      rmSync(folder, { recursive: true, force: true });
      write(join(folder, release), [...files, ...changed]);
      write(folder, [
        ["index.html", `<!doctype html><html data-release="${release}"></html>`],
        [
          "worker.js",
          bundleScript("web/service-worker.js", { RELEASE: release, FILES: hashesByName(files), EXTRAS: {} }),
        ],
      ]);
    };
    publish("r-1");
    const server = await serve(folder);
    await page.goto(server.url);
    await page.evaluate(() => navigator.serviceWorker.register("worker.js"));
    await installed(page);
    await use(publish);
    server.close();
  },
});

const ENGLISH = ["en/later.ftl", "en/rest.ftl"];
const kept = async (page, release) => (await cached(page)).flatMap((url) => url.split(`/${release}/`).slice(1));

test("catalogues lose their comments, and are cut into the first screen's, the games' and the rest", ({
  catalogues,
}) => {
  expect(catalogues.languages).toEqual([
    ["de", { name: "Deutsch", offer: "Deutsch?" }],
    ["en", { name: "English", offer: "English?" }],
    ["fr", { name: "Français", offer: "Français?" }],
  ]);
  expect(catalogues.firstWords).toBe(
    "guess = Guess\nstop = Stop\nname = Hunch\nrules =\n    One.\n\n    # Two.\n# end\n",
  );
  expect(Object.fromEntries(catalogues.files)).toEqual({
    "de/later.ftl": "# end\n",
    "de/rest.ftl": `${named("Deutsch")}# end\n`,
    "de/first.ftl": "empty = Leer\nname = Hunch\n# end\n",
    "en/later.ftl": "won = Won\nwon-in-pegs =\n    a = b\n# end\n",
    "en/rest.ftl": `${named("English")}# end\n`,
    "fr/later.ftl": "# end\n",
    "fr/rest.ftl": `${named("Français")}# end\n`,
    "fr/first.ftl": "name = Hunch\n# end\n",
  });
});

test("the page's messages are escaped, and one that cannot be shown fails the build", () => {
  const english = 'odd = <b> & "$&"\nwon = You won in { $count }.\n';
  expect(fillMessages("<p>{{odd}}</p>", english)).toBe("<p>&#60;b&#62; &#38; &#34;$&#38;&#34;</p>");
  expect(() => fillMessages("{{lost}}", english)).toThrow('"lost"');
  expect(() => fillMessages("{{won}}", english)).toThrow("$count");
});

test("a language is kept whole once it is fetched, and carried into the next release", async ({ publish, page }) => {
  expect(await kept(page, "r-1")).toEqual(ENGLISH);
  await page.evaluate(async () => (await fetch("r-1/de/first.ftl")).text());
  const withGerman = ["de/first.ftl", "de/later.ftl", "de/rest.ftl", ...ENGLISH];
  await expect.poll(() => kept(page, "r-1")).toEqual(withGerman);

  publish("r-2");
  expect(await update(page)).toBe("activated");
  expect(await kept(page, "r-2")).toEqual(withGerman);
});

test("a language is kept when the page names it", async ({ publish: _, page }) => {
  await page.evaluate(() => {
    for (const message of [null, { language: "xx" }, { language: "fr" }]) {
      navigator.serviceWorker.controller.postMessage(message);
    }
  });
  await expect.poll(() => kept(page, "r-1")).toEqual([...ENGLISH, "fr/first.ftl", "fr/later.ftl", "fr/rest.ftl"]);
});

test("a release whose messages are cut short is not kept", async ({ publish, page }) => {
  publish("r-2", [["en/later.ftl", "language-name = Eng"]]);
  expect(await update(page)).toBe("redundant");
});
