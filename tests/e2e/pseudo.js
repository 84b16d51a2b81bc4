// A copy of the built site with three made-up languages. In two, every letter of English is another script's.
// The third looks like English, but ends each word with an invisible mark.

import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { escapeHtml, readCatalogues } from "../../scripts/lib/catalogues.mjs";
import { hashesByName } from "../../scripts/lib/hashes.mjs";
import { SEALED_NAMES } from "../../scripts/lib/replies.mjs";
import { stage } from "../../scripts/lib/scenes.mjs";
import { serve } from "../../scripts/lib/server.mjs";
import { test as base } from "./support.js";

/**
 * They borrow codes that browsers know, for dates and for the direction. Persian has digits of its own. Greek has
 * the plurals of English, and no Latin letter in a date.
 */
export const [PSEUDO, PSEUDO_RTL, MARKED] = ["uk", "fa", "el"];
const FIRST_LETTER = { [PSEUDO]: 0x430, [PSEUDO_RTL]: 0x627 };
const [MARK, MARKED_WORD] = ["\u2060", /[A-Za-z]+\u2060/g];
/** What a refused link is told to write instead. */
const LINK_WORDS =
  "mode home learn solo duel bulls pegs fib match class results reply puzzle climb analyse teachers worksheet";

/** Ids, comments, the keys of variants, and what is in braces. */
const SYNTAX = /^[\w-]+ *=|^#.*|^ +\*?\[.*?\]|\{[^{}\n]*/gm;
const SYNTAX_OR_WORD = new RegExp(`${SYNTAX.source}|([A-Za-z]+)`, "gm");

function disguiseWord(word, language) {
  if (language === MARKED) return word + MARK;
  return word.replace(/./g, (letter) =>
    String.fromCharCode(FIRST_LETTER[language] + ((Number.parseInt(letter, 36) - 10) % 20)),
  );
}

export const disguise = (text, language = PSEUDO) =>
  text.replace(SYNTAX_OR_WORD, (match, word) => (word ? disguiseWord(word, language) : match));

export const latinWords = (text) => text.toLowerCase().match(/\p{Script=Latin}{2,}/gu) ?? [];

/** The words in Latin letters that a language's messages have. */
export function vocabulary(language) {
  const texts = readdirSync(join("locales", language)).map((name) => readFileSync(join("locales", language, name)));
  return new Set(latinWords(texts.join("\n").replace(/^#.*/gm, "").replace(SYNTAX, " ")));
}

function writePseudoSite(folder) {
  cpSync("dist", folder, { recursive: true });
  const release = readdirSync(folder).find((name) => name.startsWith("r-"));
  const { files, firstWords, languages } = readCatalogues("locales");
  const english = [...files, ["en/first.ftl", firstWords]].filter(([path]) => path.startsWith("en/"));
  const added = new Map();
  for (const language of [PSEUDO, PSEUDO_RTL, MARKED]) {
    mkdirSync(join(folder, release, language));
    languages.push([language, { name: disguise("Pseudo", language), offer: disguise("Play", language) }]);
    for (const [path, text] of english) added.set(path.replace("en", language), disguise(text, language));
  }
  for (const [path, text] of added) writeFileSync(join(folder, release, path), text);
  const edit = (name, old, fresh) =>
    writeFileSync(join(folder, name), readFileSync(join(folder, name), "utf8").replace(old, fresh));
  edit("index.html", /data-languages=".*?"/, `data-languages="${escapeHtml(JSON.stringify(languages))}"`);
  edit("service-worker.js", /"later\.css":/g, `${JSON.stringify(hashesByName(added)).slice(1, -1)},$&`);
}

/** Its `site` has the made-up languages. */
export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), "hunch-"));
      writePseudoSite(folder);
      const server = await serve(folder);
      await use(server.url);
      server.close();
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],
});

/** Runs in the page. All that a player reads or hears, but for addresses and what is marked as not to be translated. */
function readPage() {
  const texts = [document.title];
  for (const element of document.body.querySelectorAll(":not(noscript, [translate=no], [translate=no] *)")) {
    texts.push(...[...element.childNodes].map((node) => (node.nodeType === Node.TEXT_NODE ? node.data : "")));
    texts.push(...["aria-label", "title", "placeholder", "alt"].map((name) => element.getAttribute(name) ?? ""));
  }
  return texts.join("\n").replace(/(https?:\/\/|127\.0\.0\.1)\S*/g, "");
}

/** The words in Latin letters that the page shows, but for marked ones. */
export const wordsOn = async (page) => [
  ...new Set(latinWords((await page.evaluate(readPage)).replace(MARKED_WORD, " "))),
];

export const inLanguage = (link, language) => `?lang=${language}${link.replace("?", "&")}`;

/** Stages a scene in `language`, and gives the words on it that the scene did not bring itself. */
export async function stageIn(language, page, site, [name, link, ...steps]) {
  await stage(page, site, [name, inLanguage(link, language), ...steps]);
  const typed = steps.map((step) => step.replace(/^(click|await) .*|^fill .*? with /s, ""));
  typed.push(...(await page.locator("[name=clues]").evaluateAll((fields) => fields.map(({ value }) => value))));
  const given = latinWords([link, ...typed, ...SEALED_NAMES, name === "refused" ? LINK_WORDS : ""].join(" "));
  return (await wordsOn(page)).filter((word) => !given.includes(word));
}
