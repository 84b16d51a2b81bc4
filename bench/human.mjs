// Seeded rounds of classic Bulls and Cows and of Pegs, played as people play.

import { dice } from "./support.mjs";

const CODES = Array.from({ length: 10_000 }, (_, number) => String(number).padStart(4, "0"));
/** @param {string} code */
export const repeatsADigit = (code) => new Set(code).size < code.length;
const SECRETS = CODES.filter((code) => !repeatsADigit(code));
const REPEATING = CODES.filter(repeatsADigit);

/** @param {string} guess @param {string} secret */
const answer = (guess, secret) =>
  [...guess].reduce((sum, digit, place) => sum + (secret[place] === digit ? 10 : Number(secret.includes(digit))), 0);

/** Each peg of the secret counts once. @param {string} guess @param {string} secret */
function pegsAnswer(guess, secret) {
  const copies = (/** @type {string} */ code, /** @type {string} */ key) => code.split(key).length - 1;
  const right = [..."123456"].reduce((sum, key) => sum + Math.min(copies(guess, key), copies(secret, key)), 0);
  return right + 10 * [...guess].filter((key, place) => secret[place] === key).length;
}

const CLASSIC = { secrets: SECRETS, odd: REPEATING, answer };
const IN_PEGS = CODES.filter((code) => /^[1-6]+$/.test(code));
export const PEGS = { secrets: IN_PEGS, odd: IN_PEGS, answer: pegsAnswer };

/**
 * Of 20 guesses, 11 fit the answers so far, 7 ignore them, 1 was played before and 1 repeats a digit.
 * @param {number} count
 */
export function humanRounds(count, { secrets, odd, answer } = CLASSIC) {
  const roll = dice(2026);
  /** @param {string[]} codes */
  const pick = (codes) => codes[roll(codes.length)];
  return Array.from({ length: count }, () => {
    const secret = pick(secrets);
    /** @type {string[]} */
    const guesses = [];
    for (let left = secrets; guesses.at(-1) !== secret; ) {
      const mood = roll(20);
      const guess = pick(mood < 11 ? left : mood < 18 ? secrets : mood < 19 && guesses.length ? guesses : odd);
      guesses.push(guess);
      left = left.filter((code) => answer(guess, code) === answer(guess, secret));
    }
    return { secret, guesses };
  });
}
