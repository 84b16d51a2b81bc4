// The screens of One Fib.

const GAME = "?mode=fib&secret=35&fib=2";
const WON = "50\n25\n12\n24\n37\n31\n34\n35\n";
const HINT = "click .hint-button";
/** @param {string} answer @param {number} row */
const say = (answer, row) => [`click .answers .${answer}`, `await .chips li:nth-of-type(${row})`];

/** @type {import("./scenes.mjs").Scene[]} */
export const FIB = [
  ["fib-start", "?mode=fib"],
  ["fib-playing", "?mode=fib&secret=58&fib=0", "50\n71\n58"],
  ["fib-hint", "?mode=fib&secret=58&fib=0", "50\n75\n", HINT, "await output[name=reason]"],
  ["fib-caught", GAME, "50\n25\n12\n24\n", HINT, HINT, "await output[name=best]"],
  ["fib-won", GAME, WON, "await .stars"],
  ["fib-lost", "?mode=fib&host=adversary&max=9", "1\n2\n3\n4\n5\n", "await .reveal"],
  ["fib-review", GAME, WON, "click .review-button", "await .moves"],
  ["fib-ways", "?mode=fib", "click .corner button", "await #sheet .door"],
  ["fib-trick", "?mode=fib&host=player", ...say("low", 1), ...say("high", 2)],
  ["fib-trick-done", "?mode=fib&host=player&max=3", ...say("low", 1), ...say("high", 2), ...say("hit", 3)],
  [
    "fib-statistics",
    "?mode=fib&max=1",
    "1\n",
    "await .stars",
    "click [data-sheet=statistics]:visible",
    "await .figures",
  ],
  ["fib-lesson", "?mode=learn&step=14", "click .choices > :nth-child(1)", "await .said .wrong"],
];
