// A copy of the built site with two made-up languages, in which every letter of English is another script's.

import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { escapeHtml, readCatalogues } from "../../scripts/lib/catalogues.mjs";

/** They borrow codes that browsers know, for dates and for the direction. Persian has digits of its own. */
export const [PSEUDO, PSEUDO_RTL] = ["uk", "fa"];
const FIRST_LETTER = { [PSEUDO]: 0x430, [PSEUDO_RTL]: 0x627 };

/** Ids, comments, the keys of variants, and what is in braces. */
const SYNTAX = /^[\w-]+ *=|^#.*|^ +\*?\[.*?\]|\{[^{}\n]*/gm;
const SYNTAX_OR_LETTER = new RegExp(`${SYNTAX.source}|([A-Za-z])`, "gm");

export const disguise = (text, language = PSEUDO) =>
  text.replace(SYNTAX_OR_LETTER, (match, letter) =>
    letter ? String.fromCharCode(FIRST_LETTER[language] + ((Number.parseInt(letter, 36) - 10) % 20)) : match,
  );

export const latinWords = (text) => text.toLowerCase().match(/\p{Script=Latin}{2,}/gu) ?? [];

/** The words in Latin letters that a language's messages have. */
export function vocabulary(language) {
  const texts = readdirSync(join("locales", language)).map((name) => readFileSync(join("locales", language, name)));
  return new Set(latinWords(texts.join("\n").replace(/^#.*/gm, "").replace(SYNTAX, " ")));
}

export function writePseudoSite(folder) {
  cpSync("dist", folder, { recursive: true });
  const release = readdirSync(folder).find((name) => name.startsWith("r-"));
  const { files, firstWords, languages } = readCatalogues("locales");
  const english = [...files, ["en/first.ftl", firstWords]].filter(([path]) => path.startsWith("en/"));
  const added = [];
  for (const language of [PSEUDO, PSEUDO_RTL]) {
    mkdirSync(join(folder, release, language));
    languages.push([language, { name: disguise("Pseudo", language), offer: disguise("Play", language) }]);
    for (const [path, text] of english) {
      added.push(path.replace("en", language));
      writeFileSync(join(folder, release, added.at(-1)), disguise(text, language));
    }
  }
  const edit = (name, old, fresh) =>
    writeFileSync(join(folder, name), readFileSync(join(folder, name), "utf8").replace(old, fresh));
  edit("index.html", /data-languages=".*?"/, `data-languages="${escapeHtml(JSON.stringify(languages))}"`);
  edit("service-worker.js", '"later.css"', JSON.stringify(["later.css", ...added]).slice(1, -1));
}
