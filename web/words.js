// The catalogue of messages, for the shell and for the app. The first English comes with the page, another
// language's first file before it is shown, and the other two with the first part that needs them.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { once } from "./downloads.js";
import { isOutdated } from "./failures.js";
import { chosen, reopenIn } from "./language.js";
import { END_OF_MESSAGES } from "./messages-end.js";

const RIGHT_TO_LEFT = ["ar", "fa", "he", "ur"];
const RIGHT_TO_LEFT_LETTER = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;
const root = document.documentElement;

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

/** Keeps a name, a number or another message in its own direction. @param {string | number} value */
function directed(value) {
  if (typeof value === "number") return value;
  const isRightToLeft = RIGHT_TO_LEFT_LETTER.test(value);
  // Fluent isolates every value here, but browsers guess its direction from the digits of an inner one.
  if (root.dir === "rtl") return (isRightToLeft ? "\u200f" : value.startsWith("-") ? "\u200e" : "") + value;
  return isRightToLeft && !value.includes("\u2068") ? `\u2068${value}\u2069` : value;
}

/** Where pegs need other words, `pegs.ftl` has them. @param {string} id @param {Record<string, string | number>} values */
export function say(id, values = {}, inPegs = false) {
  const pattern = ((inPegs && bundle.getMessage(`${id}-in-pegs`)) || bundle.getMessage(id))?.value;
  /** @type {Error[]} */
  const errors = pattern ? [] : [new Error(`the message ${id} has not been loaded`)];
  const given = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, directed(value)]));
  const text = pattern ? bundle.formatPattern(pattern, given, errors) : id;
  errors.forEach((error) => void reportError(error));
  return text;
}

/** @param {string} iso */
export const sayDate = (iso) => new Date(`${iso}T12:00`).toLocaleDateString(bundle.locales, { dateStyle: "medium" });

/** @param {string} language @param {"first" | "later" | "rest"} file */
const fetchMessages = (language, file) =>
  once(`${language}/${file}.ftl`, async (address, cache) => {
    const text = await (await fetch(address, { cache })).text();
    if (!text.endsWith(END_OF_MESSAGES)) throw new Error(`${address} is missing or cut short`);
    return new FluentResource(text);
  });

/** @param {"first" | "later" | "rest"} file */
export async function loadMessages(file) {
  bundle.addResource(await fetchMessages(root.lang, file));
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
  try {
    if (language !== "en") await fetchMessages(language, "first");
  } catch (error) {
    // The page that opens next is the new release's, which has it.
    if (!(await isOutdated())) throw error;
  }
  reopenIn(language);
}
