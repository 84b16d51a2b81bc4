// Fits the shell in index.html to the link that is being opened.

import { LANGUAGES, preferred, remember } from "./language.js";
import { chooseLanguage, say } from "./words.js";

/** The message that names each tab's screen. */
const TITLES = new Map([
  ["solo", "game-solo"],
  ["duel", "game-duel"],
  ["bulls", "game-bulls"],
  ["daily", "game-daily"],
  ["puzzle", "game-puzzles"],
  ["learn", "learn"],
]);

/** @param {string} selector */
export const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @param {string} tag @param {object} properties */
export const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** @param {string} className @param {string} [textContent] */
const span = (className, textContent) => element("span", { className, textContent });

/** The build names each text of the shell in a comment before it, and each label in `data-label`. */
export function translateShell() {
  document.title = say("page-title");
  const comments = document.createTreeWalker(document.body, NodeFilter.SHOW_COMMENT);
  for (let comment = comments.nextNode(); comment?.nextSibling; comment = comments.nextNode()) {
    comment.nextSibling.nodeValue = say(comment.nodeValue ?? "");
  }
  for (const labelled of document.querySelectorAll("[data-label]")) {
    for (const name of ["aria-label", "title"].filter((name) => labelled.hasAttribute(name))) {
      labelled.setAttribute(name, say(labelled.getAttribute("data-label") ?? ""));
    }
  }
}

/** @param {string} language */
function drawOffer(language) {
  const offer = element("div", { className: "offer middle across" });
  const accept = element("button", { lang: language, dir: "auto", textContent: LANGUAGES.get(language)?.offer });
  accept.onclick = () =>
    chooseLanguage(language).catch(() => {
      const failure = element("p", { className: "notice", textContent: say("part-failed") });
      failure.setAttribute("role", "alert");
      offer.replaceChildren(failure, accept, dismiss);
    });
  const dismiss = element("button", { textContent: "×" });
  dismiss.setAttribute("aria-label", say("language-offer-declined"));
  dismiss.onclick = () => {
    remember("en");
    offer.remove();
  };
  offer.append(accept, dismiss);
  find("header").append(offer);
}

/** @param {import("./first-screen.js").Screen} screen */
export function drawShell(screen) {
  document.querySelector(`nav [data-tab="${CSS.escape(screen.tab)}"]`)?.setAttribute("aria-current", "page");
  find("#title").textContent = say(TITLES.get(screen.tab) ?? "brand");
  if (screen.daily > 0) find("#title").textContent = say("daily-title", { number: String(screen.daily) });
  if (preferred && preferred !== "en") drawOffer(preferred);
  if (screen.layout === "codes") drawCodes(screen);
  else drawNumbers(screen);
  find(".table").dataset.layout = screen.layout;
  for (const piece of document.querySelectorAll(`[data-for]:not([data-for=${screen.layout}])`)) piece.remove();
}

/** @param {import("./first-screen.js").Screen} screen */
function drawNumbers({ plain, field, tab, min, max }) {
  if (plain) {
    find(".lead").textContent = say("new-number");
    find(".say").textContent = say("guess-between", { min: String(min), max: String(max) });
  }
  if (plain && max - min < 120 && min > -1000 && max < 10_000) {
    for (let number = min; number <= max; number++) find(".square").append(span("lit", String(number)));
  }
  if (tab === "duel") find(".hint-button").remove();
  if (field === "secret") {
    find(".field label").textContent = say("duel-secret-label");
    find(".keypad .primary").textContent = say("duel-hide");
    find("#entry").setAttribute("name", "secret");
    // A password field would wake password managers.
    find("#entry").toggleAttribute("data-masked");
  }
}

/** @param {import("./first-screen.js").Screen} screen */
function drawCodes({ plain, length, digits, repeats }) {
  const max = digits - 1;
  find(".lead").textContent = plain ? say("new-code") : say("no-secret-picked");
  find(".say").textContent = repeats
    ? say("find-code-with-repeats", { length, max })
    : say("find-code", { length, max });
  find(".table").toggleAttribute("data-notes");
  find(".codes").dataset.places = String(length);
  find(".entry-row label").textContent = say("enter-digits", { length });
  find(".entry-row .tiles").append(...Array.from({ length }, () => span("hole")));
  find(".entry-row .input").append(find("#entry"));
}
