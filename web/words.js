// The catalogue of messages, for the shell and for the app. The first English comes with the page, another
// language's first file before it is shown, and the rest with the parts that speak from them.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { chosen, LANGUAGES, reopenIn } from "./language.js";

const RIGHT_TO_LEFT = ["ar", "fa", "he", "ur"];
const root = document.documentElement;

/** @type {Map<string, Promise<unknown>>} */
const downloads = new Map();
let bundle = speak(chosen);

/** @param {string} language */
function speak(language) {
  root.lang = language;
  root.dir = RIGHT_TO_LEFT.includes(language) ? "rtl" : "ltr";
  // Latin digits, as on the keypad. Isolation marks would change the fixed English sentences.
  const spoken = new FluentBundle(`${language}-u-nu-latn`, { useIsolating: root.dir === "rtl" });
  if (language === "en") spoken.addResource(new FluentResource(FIRST_WORDS));
  return spoken;
}

/** @param {string} path */
export const inRelease = (path) => new URL(`${root.dataset.release}/${path}`, location.href).href;

/** @param {string} id @param {Record<string, string | number>} [values] */
export function say(id, values) {
  const pattern = bundle.getMessage(id)?.value;
  /** @type {Error[]} */
  const errors = pattern ? [] : [new Error(`the message ${id} has not been loaded`)];
  const text = pattern ? bundle.formatPattern(pattern, values, errors) : id;
  errors.forEach((error) => void reportError(error));
  return text;
}

/** Runs `download` once, or again after it has failed. @param {string} name @param {() => Promise<unknown>} download */
function once(name, download) {
  const started = downloads.get(name) ?? download();
  downloads.set(name, started);
  started.catch(() => downloads.delete(name));
  return started;
}

/** @param {string} path */
async function fetchMessages(path) {
  const response = await fetch(inRelease(path));
  const messages = new FluentResource(await response.text());
  // Some hosts answer for a missing file with a page.
  if (!response.ok || response.headers.get("Content-Type")?.includes("html")) throw new Error(`${path} is missing`);
  return messages;
}

/** @param {string} name */
function loadMessages(name) {
  const [path, asking] = [`${root.lang}/${name}.ftl`, bundle];
  return once(path, async () => asking.addResource(await fetchMessages(path)));
}

/** @param {string} name */
function fetchStyles(name) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: inRelease(name) });
  return new Promise((onload, onerror) => document.head.append(Object.assign(link, { onload, onerror })));
}

/**
 * A part that has words of its own has styles too: just its own for a first screen, and later all of them.
 * @param {string} part @param {string[]} files of messages
 */
export function loadWordsAndStyles(part, files) {
  const isFirst = FIRST_STYLES.includes(`${part}.css`) && performance.getEntriesByName("playable").length === 0;
  const styles = isFirst ? `${part}.css` : "later.css";
  return Promise.all([...files.map(loadMessages), files.length > 0 && once(styles, () => fetchStyles(styles))]);
}

/** Settles when `say` can be called. A language that cannot be fetched gives way to English. */
export async function loadFirstWords() {
  if (chosen === "en") return;
  await loadMessages("first").catch(() => {
    bundle = speak("en");
  });
}

/** Fails, and changes nothing, if that language cannot be fetched. @param {string} language */
export async function chooseLanguage(language) {
  if (language !== "en") await fetchMessages(`${language}/first.ftl`);
  reopenIn(language);
}

// What src/browser/words.rs calls.
const hunchWords = {
  say_message: say,
  say_date: (/** @type {string} */ iso) =>
    new Date(`${iso}T12:00`).toLocaleDateString(bundle.locales, { dateStyle: "medium" }),
  load_part: (/** @type {string} */ part, /** @type {string} */ files) =>
    loadWordsAndStyles(part, files.match(/\S+/g) ?? []),
  language_codes: () => [...LANGUAGES.keys()],
  language_name: (/** @type {string} */ code) => LANGUAGES.get(code)?.name,
  choose_language: chooseLanguage,
};
Object.assign(globalThis, { hunchWords });
