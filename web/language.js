// Which language the page is in: the link's, else the one chosen in this browser, else English.
// The installed app starts without a link, so where none was chosen it takes the one that was last played in.

import { paramsOf } from "./first-screen.js";

const [CHOSEN_KEY, LAST_KEY] = ["hunch.language", "hunch.last-language"];
const root = document.documentElement;

/**
 * By their codes, each with its name and its offer in its own words.
 * @type {Map<string, { name: string, offer: string }>}
 */
export const LANGUAGES = new Map(JSON.parse(root.dataset.languages ?? "[]"));

/** `pt-BR` is `pt`. @param {string} tag */
const codeOf = (tag) => tag.toLowerCase().match(/[a-z]+/)?.[0] ?? "";

/** @param {string} key */
export function remembered(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    // Storage is denied, so there is no preference.
    return null;
  }
}

/** @param {string} key @param {string} language @returns whether it was stored */
function store(key, language) {
  try {
    localStorage.setItem(key, language);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} language @returns whether it was stored */
export const remember = (language) => store(CHOSEN_KEY, language);

const linked = codeOf(paramsOf(location.search).get("lang") ?? "");
const asked = linked || remembered(CHOSEN_KEY);
const wanted = asked || (matchMedia("(display-mode: standalone)").matches && remembered(LAST_KEY));

export const chosen = wanted && LANGUAGES.has(wanted) ? wanted : "en";

// A page that is only opened, without a language in its link, has not been played in.
if (LANGUAGES.has(linked)) store(LAST_KEY, linked);
for (const kind of ["keydown", "pointerdown"]) addEventListener(kind, () => store(LAST_KEY, chosen), { once: true });

/** The page never switches by itself, since its English labels are handles that scripts rely on. */
export const preferred =
  asked || chosen !== "en" ? undefined : navigator.languages.map(codeOf).find((code) => LANGUAGES.has(code));

// src/browser/address.rs keeps it in the address from game to game.
if (LANGUAGES.has(linked)) root.dataset.linkedLanguage = linked;

/** Opens this address again in `language`. A round in play is saved, and comes back. @param {string} language */
export function reopenIn(language) {
  const fields = location.search.slice(1).split("&");
  const others = fields.filter((field) => field && !paramsOf(field).has("lang"));
  const query = [...others, ...(remember(language) ? [] : [`lang=${language}`])].join("&");
  history.replaceState(history.state, "", `${location.pathname}${query && "?"}${query}${location.hash}`);
  location.reload();
}
