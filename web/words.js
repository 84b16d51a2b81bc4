// The catalogue of messages, for the shell and for the app. The first files come with the page, and
// the rest with the parts that speak from them.

import { FluentBundle, FluentResource } from "@fluent/bundle";

const LANGUAGE = "en";
// Isolation marks would change the fixed sentences.
const bundle = new FluentBundle(LANGUAGE, { useIsolating: false });
bundle.addResource(new FluentResource(FIRST_WORDS));

/** @type {Map<string, Promise<unknown>>} */
const downloads = new Map();

/** @param {string} path */
export const inRelease = (path) => new URL(`${document.documentElement.dataset.release}/${path}`, location.href).href;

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

/** @param {string} name */
async function fetchMessages(name) {
  const response = await fetch(inRelease(`${LANGUAGE}/${name}.ftl`));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  bundle.addResource(new FluentResource(await response.text()));
}

function fetchStyles() {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: inRelease("later.css") });
  return new Promise((onload, onerror) => document.head.append(Object.assign(link, { onload, onerror })));
}

/** A part that has words of its own has styles of its own too. @param {string} name */
export const loadFile = (name) => Promise.all([once(name, () => fetchMessages(name)), once("later.css", fetchStyles)]);

/** @param {string} iso */
const sayDate = (iso) => new Date(`${iso}T12:00`).toLocaleDateString(LANGUAGE, { dateStyle: "medium" });

// What src/browser/words.rs calls.
Object.assign(globalThis, { hunchWords: { say_message: say, say_date: sayDate, load_file: loadFile } });
