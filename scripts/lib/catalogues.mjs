// The messages in locales/, as the site serves them.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FluentBundle, FluentResource } from "@fluent/bundle";

/** What every first screen needs. English has it in the page itself, and other languages in one file. */
const FIRST = ["shell.ftl", "play.ftl", "refusals.ftl"];

/** Drops comments and blank lines, but for a blank line inside a message. @param {string} text */
const compact = (text) =>
  `${text
    .replace(/\r\n/g, "\n")
    .replace(/^#.*$/gm, "")
    .replace(/\n\s*\n(?=\S)/g, "\n")
    .trim()}\n`;

/** @param {string} folder @returns {[string, string][]} */
const readLanguage = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(".ftl"))
    .sort()
    .map((name) => [name, compact(readFileSync(join(folder, name), "utf8"))]);

/**
 * @param {string} root the folder that holds one folder a language
 * @returns the languages, the files by their paths in the release folder, and the English for the page
 */
export function readCatalogues(root) {
  const folders = existsSync(root) ? readdirSync(root, { withFileTypes: true }) : [];
  const languages = folders.flatMap((entry) => (entry.isDirectory() ? [entry.name] : [])).sort();
  /** @type {Map<string, string>} */
  const files = new Map();
  let [firstWords, english] = ["", ""];
  for (const language of languages) {
    const catalogues = readLanguage(join(root, language));
    let first = "";
    for (const [name, text] of catalogues) {
      if (FIRST.includes(name)) first += text;
      else files.set(`${language}/${name}`, text);
    }
    if (language === "en") [firstWords, english] = [first, catalogues.map(([, text]) => text).join("")];
    else files.set(`${language}/first.ftl`, first);
  }
  return { languages, files, firstWords, english };
}

/** @param {string} text */
const escapeHtml = (text) => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

/**
 * Replaces each `{{message-id}}` with that message. One that is unknown, or needs an argument, is an error.
 * @param {string} page @param {string} catalogue
 */
export function fillMessages(page, catalogue) {
  const messages = new FluentBundle("en", { useIsolating: false });
  messages.addResource(new FluentResource(catalogue));
  return page.replace(/\{\{(.*?)\}\}/g, (_, id) => {
    const pattern = messages.getMessage(id.trim())?.value;
    if (!pattern) throw new Error(`index.html asks for the message "${id}", which locales/en lacks`);
    /** @type {Error[]} */
    const errors = [];
    const text = messages.formatPattern(pattern, {}, errors);
    if (errors.length > 0) throw new Error(`index.html cannot show the message "${id}": ${errors[0].message}`);
    return escapeHtml(text);
  });
}
