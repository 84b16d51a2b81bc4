// A quick look at the address, to guess its first screen before the app can read it properly. A wrong
// guess costs a round trip and a redrawn screen, and nothing else.

/**
 * @typedef {object} Screen
 * @property {string} tab the header's tab
 * @property {"numbers" | "codes" | "none"} layout
 * @property {"guess" | "secret"} field
 * @property {boolean} plain whether it opens with the usual two lines
 * @property {string} part to download at once
 * @property {number} daily its number, or 0
 * @property {number} min
 * @property {number} max
 * @property {number} length
 * @property {number} digits
 * @property {boolean} repeats
 */

/** Without what a chat app or an HTML source adds to a link. @param {string} search */
export const paramsOf = (search) =>
  new URLSearchParams(
    search
      .toLowerCase()
      .replace(/(^|&)amp;/g, "$1")
      .replace(/(\W|%\w\w)+$/, ""),
  );

/**
 * The part that holds each mode's screen. Higher or Lower is in the main file, "page", and Home's part refuses
 * any other mode. tests/parts-of-links.txt holds this rule and `Route::part` to the same answers.
 */
const MODES_OF_PARTS = {
  page: ["solo"],
  games: ["duel", "bulls", "pegs", "daily", "class"],
  matches: ["match", "fib", "reply"],
  puzzles: ["puzzle", "climb"],
  analyse: ["analyse", "worksheet"],
  school: ["results", "teachers"],
};

/** @param {string} mode */
const partOf = (mode) => Object.entries(MODES_OF_PARTS).find(([, modes]) => modes.includes(mode))?.[0] ?? "home";

/** @param {string} date a day, or anything else for today */
function dailyNumber(date) {
  const day = /^\d{4}-\d\d-\d\d$/.test(date) ? new Date(`${date}T12:00`) : new Date();
  return (Date.UTC(day.getFullYear(), day.getMonth(), day.getDate()) - Date.UTC(2026, 10, 30)) / 86_400_000;
}

/** @param {string} search @returns {Screen} */
export function firstScreen(search) {
  const query = paramsOf(search);
  const number = (/** @type {string} */ name, /** @type {number} */ usual) =>
    /^-?\d+$/.test(query.get(name) ?? "") ? Number(query.get(name)) : usual;
  const implied = /^\d{4}\b/.test(query.get("secret") ?? "") && !query.has("min") && !query.has("max");
  const isDaily = !/^(0|false|off)$/.test(query.get("daily") ?? "off") && !query.has("mode");
  const mode = isDaily ? "daily" : (query.get("mode") ?? (implied ? "bulls" : "solo"));
  const [codes, duel, hiding] = [mode === "daily" || mode === "bulls", mode === "duel", query.get("host") === "player"];
  const [min, max] = [number("min", duel ? 0 : 1), number("max", duel ? 99 : 100)];
  const known = (codes || duel || mode === "solo") && !hiding && query.get("look") !== "pegs";
  return {
    tab: query.has("c") ? "" : mode,
    layout: known ? (codes ? "codes" : "numbers") : "none",
    field: duel && !query.has("secret") && !query.has("seed") ? "secret" : "guess",
    plain: known && !duel && !query.has("c") && !query.has("host"),
    // You hide comes with the matches.
    part: partOf(hiding ? "match" : mode),
    daily: mode === "daily" ? dailyNumber(query.get("daily") ?? "") : 0,
    min,
    max,
    length: Math.min(Math.max(number("length", 4), 3), 6),
    digits: number("digits", 10),
    repeats: query.has("repeats"),
  };
}
