// The messages in locales/, as the site serves them.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { END_OF_MESSAGES } from "../../web/messages-end.js";

/** What the plain address needs. English has it in the page itself. */
const FIRST = ["shell.ftl", "play.ftl", "refusals.ftl", "loading.ftl"];
const NOT_FOR_THE_PAGE = "terminal.ftl";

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
    .filter((name) => name.endsWith(".ftl") && name !== NOT_FOR_THE_PAGE)
    .sort()
    .map((name) => [name, compact(readFileSync(join(folder, name), "utf8"))]);

/**
 * Gives messages that take no arguments. One that is unknown, or needs an argument, is an error.
 * @param {string} language @param {string} catalogue
 */
function speakerOf(language, catalogue) {
  const messages = new FluentBundle(language, { useIsolating: false });
  messages.addResource(new FluentResource(catalogue));
  return (/** @type {string} */ id) => {
    const pattern = messages.getMessage(id)?.value;
    if (!pattern) throw new Error(`the page needs the message "${id}", which it cannot find in locales/${language}`);
    /** @type {Error[]} */
    const errors = [];
    const text = messages.formatPattern(pattern, {}, errors);
    if (errors.length > 0) throw new Error(`the page cannot show the message "${id}": ${errors[0].message}`);
    return text;
  };
}

/**
 * @param {string} root the folder that holds one folder a language
 * @param {(id: string) => boolean} [isOfGames] whether the part `games` can say a message. Only other parts fetch the rest.
 * @returns the languages as web/language.js reads them, the files by their paths in the release folder,
 *   and the English for the page
 */
export function readCatalogues(root, isOfGames = () => true) {
  const folders = readdirSync(root, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  /** @type {Map<string, string>} */
  const files = new Map();
  const languages = [];
  for (const language of folders.map(({ name }) => name).sort()) {
    const catalogues = readLanguage(join(root, language));
    const joined = (/** @type {boolean} */ isFirst) =>
      catalogues.map(([name, text]) => (FIRST.includes(name) === isFirst ? text : "")).join("");
    const others = joined(false).split(/^(?=[a-z][\w-]* *=)/m);
    const chosen = (/** @type {boolean} */ isWanted) =>
      others.filter((message) => isOfGames(message.replace(/(-in-pegs)? *=.*/s, "")) === isWanted).join("");
    for (const [name, text] of Object.entries({ first: joined(true), later: chosen(true), rest: chosen(false) })) {
      files.set(`${language}/${name}.ftl`, text + END_OF_MESSAGES);
    }
    const say = speakerOf(language, joined(false));
    languages.push([language, { name: say("language-name"), offer: say("language-offer") }]);
  }
  const firstWords = files.get("en/first.ftl") ?? "";
  files.delete("en/first.ftl");
  return { languages, files, firstWords };
}

/** @param {string} text */
export const escapeHtml = (text) => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

/**
 * Replaces each `{{message-id}}` with its English. In the body the id stays too, for web/shell.js to translate by.
 * @param {string} page @param {string} firstWords
 */
export function fillMessages(page, firstWords) {
  const say = speakerOf("en", firstWords);
  const nameMessages = (/** @type {string} */ body) =>
    body.replace(/>(\{\{(.*?)\}\})/g, "><!--$2-->$1").replace(/aria-label="\{\{(.*?)\}\}"/g, 'data-label="$1" $&');
  return page.replace(/<body>.*/s, nameMessages).replace(/\{\{(.*?)\}\}/g, (_, id) => escapeHtml(say(id)));
}
