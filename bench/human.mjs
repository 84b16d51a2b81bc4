// Seeded rounds of classic Bulls and Cows, played as people play.

import { dice } from "./support.mjs";

const CODES = Array.from({ length: 10_000 }, (_, number) => String(number).padStart(4, "0"));
/** @param {string} code */
export const repeatsADigit = (code) => new Set(code).size < code.length;
const SECRETS = CODES.filter((code) => !repeatsADigit(code));
const REPEATING = CODES.filter(repeatsADigit);

/** @param {string} guess @param {string} secret */
const answer = (guess, secret) =>
  [...guess].reduce((sum, digit, place) => sum + (secret[place] === digit ? 10 : Number(secret.includes(digit))), 0);

/**
 * Of 20 guesses, 11 fit the answers so far, 7 ignore them, 1 was played before and 1 repeats a digit.
 * @param {number} count
 */
export function humanRounds(count) {
  const roll = dice(2026);
  /** @param {string[]} codes */
  const pick = (codes) => codes[roll(codes.length)];
  return Array.from({ length: count }, () => {
    const secret = pick(SECRETS);
    /** @type {string[]} */
    const guesses = [];
    for (let left = SECRETS; guesses.at(-1) !== secret; ) {
      const mood = roll(20);
      const guess = pick(mood < 11 ? left : mood < 18 ? SECRETS : mood < 19 && guesses.length ? guesses : REPEATING);
      guesses.push(guess);
      left = left.filter((code) => answer(guess, code) === answer(guess, secret));
    }
    return { secret, guesses };
  });
}
