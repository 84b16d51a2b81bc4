// Every screen, and how to get to it in any language. Pictures and tests go through this list.

import { answersTo } from "./puzzles.mjs";
import { FIB } from "./scenes-fib.mjs";
import { TOGETHER } from "./scenes-together.mjs";

/** @typedef {import("@playwright/test").Page} Page */
/**
 * A step is typed, unless it starts with `click `, `press ` (a click on what may be hidden), `fill ` or `await ` and a selector.
 * `fill` has its text after ` with `. `solve` and `miss` answer a puzzle that was dealt.
 * @typedef {[name: string, link: string, ...steps: string[]]} Scene
 */

/** The scenes' date: the daily's code is 6852. */
export const SCENE_TIME = "2026-12-25T12:00:00";

const LOCK = "?mode=puzzle&clues=682-1-0,614-0-1,206-0-2,738-0-0,780-0-1";
const TODAYS_LOCK = "?mode=puzzle&daily";
const PEGS = "?mode=pegs&secret=1526";
const REVIEW = "click .review-button";
const HINT = "click .hint-button";
/** @param {number} row @param {number} place */
const tile = (row, place) => `click .history .row:nth-of-type(${row}) [data-place="${place - 1}"]`;
/** @param {number} step */
const lesson = (step) => `?mode=learn&step=${step}`;
/** @param {number} number */
const choice = (number) => `click .choices > :nth-child(${number})`;
const GO_ON = "click .tasks .actions button";
/** @param {string} name */
const sheet = (name) => `click [data-sheet=${name}]:visible`;

/** @param {string} text @returns {[string, ...string[]]} */
const pasted = (text) => [
  "?mode=analyse",
  `fill textarea[name=clues] with ${text}`,
  "click .pasting button",
  "await .pasted",
];

const HOME = "click header .name a";
const CUSTOM = "click .corner button";
const FRIENDS = "?mode=match&against=friend";

/** @type {Scene[]} */
export const SCENES = [
  ["number-start", ""],
  ["number-playing", "?secret=73", "50\n85\n62\n7"],
  ["number-hint", "?secret=73", "50\n85\n", HINT, HINT, "await output[name=best]"],
  ["number-refused", "?secret=73", "50\n3.5\n"],
  ["number-give-up", "?secret=73", "50\n", "click .corner button"],
  ["number-won", "?secret=73", "50\n85\n62\n73\n", "await .lesson > *"],
  ["number-lost", "?secret=73&guesses=3", "50\n85\n62\n"],
  ["number-stopped", "?secret=73,5", "50\n73\nn"],
  ["line", "?max=1000&secret=640", "500\n750\n600\n"],
  ["code-example", "?daily"],
  ["code-notes", "?daily", "1234\n5678\n1290\n", tile(3, 3), tile(3, 4), tile(2, 4), tile(2, 4), "68"],
  ["code-hint", "?daily", "1234\n5678\n", HINT, "await .hint .card:not(.quiet)"],
  ["code-best", "?daily", "1234\n5678\n1290\n7851\n", HINT, HINT, "await output[name=best]"],
  [
    "code-what-if",
    "?mode=bulls&secret=5297",
    "0123\n1456\n4278\n2968\n4890\n",
    HINT,
    "click .coach .buttons > :last-child",
    "await .lines-of-proof",
  ],
  ["code-won", "?daily", "1234\n5678\n1290\n7851\n6852\n", "await .lesson > *", "await .next-thing"],
  ["code-lost", "?secret=6852&guesses=3", "1234\n5678\n1290\n"],
  ["code-six", "?mode=bulls&length=6&secret=940275", "012345\n594027\n112233\n94"],
  [
    "code-suppose",
    "?secret=6852",
    "1234\n1567\n2358\n9012\n7890\n3456\n4567\n0369\n",
    HINT,
    "await output[name=reason]",
  ],
  ["review-number", "?secret=73", "50\n90\n40\n73\n", "await .lesson > *", REVIEW, "await .moves"],
  ["review-code", "?secret=6852", "1234\n5678\n1290\n7851\n6852\n", "await .lesson > *", REVIEW, "await .moves"],
  ["review-details", "?secret=73&guesses=1", "5\n", REVIEW, "click .review summary", "click .chart summary"],
  ["pegs-example", "?mode=pegs"],
  [
    "pegs-notes",
    PEGS,
    "1122\n3344\n5561\n",
    tile(2, 1),
    tile(3, 4),
    tile(3, 4),
    tile(1, 1),
    tile(1, 1),
    tile(1, 1),
    "62",
  ],
  ["pegs-hint", PEGS, "1122\n3344\n5561\n", HINT, "await output[name=reason]"],
  ["pegs-big", "?mode=pegs&length=5&colours=8&secret=87153", "12345\n67788\n", HINT, HINT, "await output[name=best]"],
  ["pegs-review", PEGS, "1122\n3344\n3345\n1526\n", "await .lesson > *", REVIEW, "await .moves"],
  ["pegs-won", PEGS, "1122\n3344\n5561\n1526\n", "await .lesson > *"],
  ["pegs-rules", "?mode=pegs", sheet("rules"), "await .rules"],
  ["pegs-challenge", "?mode=pegs", sheet("challenge"), "click .secret-keys button"],
  ["pegs-hide", "?mode=pegs&host=player", "await .counts button:enabled"],
  ["pegs-match", "?mode=match&length=6&digits=6&repeats&look=pegs", "62153"],
  ["puzzle-example", "?mode=puzzle&level=7", "await .worked"],
  ["puzzle-step", LOCK, HINT, "click .coach .primary", "await .coach .done"],
  ["puzzle-wrong", LOCK, "052\n"],
  ["puzzle-share", LOCK, sheet("challenge"), "await .sending"],
  ["puzzle-solved", LOCK, "042\n"],
  ["lock-wrong", TODAYS_LOCK, "3608\n"],
  ["lock-opened", TODAYS_LOCK, "3608\n3607\n", "await .streak b"],
  ["lock-late", `${TODAYS_LOCK}=2026-12-06`, "90236\n", "await .result"],
  ["lock-calendar", TODAYS_LOCK, "3607\n", "await .streak b", "click .actions > :nth-child(2)", "await .calendar .won"],
  ["lock-statistics", TODAYS_LOCK, "3607\n", sheet("statistics"), "await .figures"],
  ["climb-wrong", "?mode=climb", "await .history .row", "miss"],
  ["climb-open", "?mode=climb", "miss", "solve", "await .result"],
  [
    "climb-over",
    "?mode=climb",
    "solve",
    "click .actions button",
    "await .keypad",
    "miss",
    "miss",
    "miss",
    "await .headline",
  ],
  ["puzzle-unfit", "?mode=puzzle&clues=123-0-0"],
  ["analyse-empty", "?mode=analyse"],
  ["analyse-found", "?mode=analyse&clues=1234-0-1,5678-0-3,7851-2-0", "await output[name=best]"],
  ["analyse-answer", "?mode=analyse&clues=1234-0-1", "5678\n", "await .answers"],
  ["analyse-slip", ...pasted("1234 0 1\n9O12 0 2")],
  ["analyse-waiting", ...pasted("472 Fermi Pico\n368 0A0B\n12 0A1B")],
  ["analyse-columns", ...pasted("Guess | Digits right | In place\n0123 | 1 | 0")],
  ["analyse-colours", ...pasted("RRGB C:1 P:1\nKWGV C:0 P:2")],
  ["analyse-pegs", "?mode=analyse&digits=6&repeats&clues=0011-0-1,2233-1-1&look=pegs", "await output[name=best]"],
  ["analyse-conflict", "?mode=analyse&clues=1234-0-0,5678-0-3,1290-2-1", "await [data-cited]"],
  ["duel-secret", "?mode=duel", "80"],
  ["duel-budget", "?mode=duel", "fill #name1 with Al", "click #entry", "80\n"],
  ["duel-hand-over", "?mode=duel", "80\n7\n"],
  ["duel-over", "?mode=duel", "80\n2\n14\n90\n", "await .headline"],
  ["duel-stopped", "?mode=duel", "80\n2\n80\nn"],
  ["hide-number", "?host=player", "click .answers .low", "await .answers .high"],
  [
    "hide-code",
    "?mode=bulls&host=player",
    "click .counts.bulls button:enabled",
    "click .counts.cows button:nth-of-type(3)",
    "click .counts.bulls button:nth-of-type(2):enabled",
  ],
  [
    "hide-slip",
    "?host=player",
    "click .answers .low",
    "await .answers .high",
    "40\n",
    "await .say:has-text('40')",
    "click .answers .high",
    "await .slip",
    "73\n",
  ],
  ["match-hide", "?mode=match", "74"],
  ["match-hide-friend", FRIENDS, "fill #name1 with Al", "click #entry", "74"],
  [
    "match-computer",
    "?mode=match&hints",
    "7408\n1123\n4456\n",
    "await .sides:has(.side-board + * .row + .row)",
    "await .latest",
  ],
  ["match-friend", FRIENDS, "7408\n6852\n1234\n5678\n5678\n7023\n6852\n74"],
  ["match-over", FRIENDS, "7408\n6852\n1234\n5678\n5678\n7408\n"],
  ...FIB,
  ...TOGETHER,
  ["home-new", "?mode=home", "await .ring :text('1')"],
  [
    "home",
    "?daily",
    "1234\n5678\n6852\n",
    "await .daily-news b",
    HOME,
    "click .doors a:nth-child(2)",
    "await .entry-row",
    "1111\n",
    HOME,
    "click .doors a",
    "await .square .lit:text('100')",
    "0\n",
    HOME,
    "await .week .won",
  ],
  ["versus", "?mode=home", "click button.door", "await a[href*=duel].door"],
  ["learn", "?mode=learn", "await .steps .card"],
  ["lesson-numbers", lesson(1), choice(1), GO_ON, "click .square :nth-child(7) button", "await .said .wrong"],
  [
    "lesson-game",
    lesson(2),
    choice(2),
    GO_ON,
    "click .square :nth-child(6) button",
    GO_ON,
    choice(2),
    GO_ON,
    choice(2),
    GO_ON,
    "await #entry",
    "3\n",
  ],
  ["lesson-answered", lesson(4), choice(1), "await .said .good"],
  ["lesson-digits", lesson(13), "3", "await .said .wrong"],
  ["lesson-pegs", lesson(9), choice(2), "await .said .wrong"],
  ["lesson-goal", lesson(2), "click .lesson-bar .plain", "await .cheer"],
  ["step-hint", "?mode=bulls&length=3&step=6", "await .goal-line p", HINT, "await .before-hint"],
  ["step-missed", "?max=100&guesses=7&host=adversary&step=2", "1\n2\n3\n4\n5\n6\n7\n", "await .step-missed"],
  ["step-done", "?host=adversary", "50\n75\n88\n94\n97\n99\n100\n", "await .step-done", "await .stars"],
  ["settings", "", sheet("settings")],
  ["custom", "", CUSTOM, "await .presets"],
  ["custom-mistake", "?mode=bulls", CUSTOM, "fill [name=digits] with 3", "\n", "await #mistake"],
  [
    "duel-new-players",
    "?mode=duel",
    "fill #name1 with WWWWWWWWWWWWWWWWWWWW",
    "click #entry",
    "80\n2\n80\nn",
    "click .actions > :last-child",
  ],
  ["rules-number", "", sheet("rules")],
  ["rules-code", "?daily", sheet("rules")],
  ["share", "?daily", "1234\n5678\n6852\n", "await .next-thing", "click .share-button", "await .sending"],
  ["challenge", "", sheet("challenge"), "fill #sheet [name=secret] with 35", "await .sending"],
  ["calendar", "?daily", "6852\n", "click .daily-news button", "await .calendar .won"],
  [
    "statistics",
    "?max=1",
    "0\n0\n1\ny".repeat(3),
    "0\n1\ny".repeat(5),
    sheet("statistics"),
    "await .statistics .figures",
  ],
  ["statistics-erase", "?max=1", "1\n", sheet("statistics"), "await .rounds", "click .transfers .danger"],
  ["daily-early", "?daily=2026-12-26"],
  ["refused", "?mode=chess"],
];

/** Opens a scene, and waits until it has come to rest. @param {Page} page @param {string} site @param {Scene} scene */
export async function stage(page, site, [, link, ...steps]) {
  await page.clock.setFixedTime(SCENE_TIME);
  await page.goto(site + link);
  await page.locator("#shell").waitFor({ state: "detached" });
  for (const step of steps) {
    const [, verb, selector, text] = step.match(/^(click|press|fill|await) (.*?)(?: with (.*))?$/s) ?? [];
    if (step === "solve" || step === "miss") await page.keyboard.type(`${(await answersTo(page))[step]}\n`);
    else if (!verb) await page.keyboard.type(step);
    else if (verb === "click") await page.locator(selector).first().click();
    else if (verb === "press") await page.locator(selector).first().dispatchEvent("click");
    else if (verb === "fill") await page.locator(selector).fill(text);
    else await page.locator(selector).first().waitFor();
  }
  await page.locator("p.late").first().waitFor({ state: "detached" });
  await page.waitForFunction(() => [...document.fonts].some(({ family }) => family === "Nunito"));
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
}
