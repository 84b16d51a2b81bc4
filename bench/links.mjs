// One link of each kind, with a first move and the sign that it was answered.

/**
 * @typedef {object} Link
 * @property {string} name
 * @property {number} budget in KB, with brotli
 * @property {string} query
 * @property {string} [keys]
 * @property {string} answered a selector
 * @property {boolean} [waitsForCoach]
 */

const LOCK = "682-1-0,614-0-1,206-0-2,738-0-0,780-0-1";
const ROW = "ol[aria-label=Guesses] > li";
const REPLY = "04r6bgkdk7008x42f9f4nxtm0dj0f9v4vfhn9r77zwy0peg7bq2rxak6y8";

/** @param {number} budget @param {Omit<Link, "budget">[]} links */
const within = (budget, links) => links.map((link) => ({ ...link, budget }));

const PLAIN = within(160, [{ name: "The plain address", query: "", keys: "50\n", answered: ROW }]);

/** The links that strangers are sent most. */
const SHARED = within(260, [
  { name: "The daily", query: "?daily", keys: "0123\n", answered: ROW },
  { name: "Pegs", query: "?mode=pegs", keys: "1122\n", answered: ROW },
  { name: "A challenge with a code", query: "?c=06hq9cp497vfmd36sssg", keys: "0123\n", answered: ROW },
  { name: "A class", query: "?mode=class&game=bulls&seed=a&rounds=3", keys: "0123\n", answered: ROW },
]);

const OTHERS = within(335, [
  { name: "A win at the first guess", query: "?secret=35", keys: "35\n", answered: "[data-key=y]" },
  { name: "A large range", query: "?max=1000&seed=a", keys: "500\n", answered: ".zoom .step" },
  { name: "The adversary", query: "?host=adversary&strict", keys: "50\n", answered: ROW },
  { name: "Duel", query: "?mode=duel", keys: "80\n7\n50\n", answered: ROW },
  { name: "Duel in a large range", query: "?mode=duel&max=999", keys: "80\n7\n50\n", answered: ROW },
  { name: "Bulls and Cows", query: "?mode=bulls", keys: "0123\n", answered: ROW },
  { name: "You hide a number", query: "?host=player&max=1000", answered: ".answers .low" },
  { name: "You hide a code", query: "?host=player&mode=bulls", answered: ".counts.bulls button:enabled" },
  { name: "A shared puzzle", query: `?mode=puzzle&clues=${LOCK}`, keys: "052\n", answered: "[data-cited]" },
  {
    name: "A dealt puzzle",
    query: "?mode=puzzle&level=4",
    // Its worker is held back with the others, which the page then says.
    answered: ".screen [role=alert]",
    waitsForCoach: true,
  },
  { name: "Today's lock", query: "?mode=puzzle&daily=2026-12-01", keys: "123\n", answered: "[data-cited]" },
  { name: "The Climb", query: "?mode=climb", answered: ".screen [role=alert]", waitsForCoach: true },
  { name: "Analyse", query: `?mode=analyse&clues=${LOCK}`, answered: "textarea[name=clues]" },
  { name: "A match", query: "?mode=match&against=friend", keys: "7408\n6852\n0123\n", answered: ".sides:has(.row)" },
  { name: "One Fib", query: "?mode=fib", keys: "50\n", answered: ROW },
  { name: "A friend's reply", query: `?mode=reply&r=${REPLY}`, answered: ".attempt" },
  { name: "Class results", query: "?mode=results", answered: "[name=replies]" },
  { name: "Home", query: "?mode=home", answered: ".doors" },
  { name: "For teachers", query: "?mode=teachers", answered: "a[href*=worksheet]" },
  { name: "A worksheet", query: "?mode=worksheet&sheet=halving", answered: "a[aria-current]" },
  { name: "A refused link", query: "?mode=chess", answered: ".refused button" },
]);

/** The plain address comes first. @type {Link[]} */
export const LINKS = [...PLAIN, ...SHARED, ...OTHERS];
