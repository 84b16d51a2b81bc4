// Writes replies from the layout in docs/links.md, for pictures and benchmarks.

const CLASS = "seed=room-12&rounds=3";
const SECRETS = [70, 99, 78];
const NAMES = ["Amara", "Bo", "李明", "Noor", "Tomás"];
const FRIEND = "Ben";
/** All the names that these replies seal. */
export const SEALED_NAMES = [...NAMES, FRIEND];

/** @param {number} number @returns {number[]} */
const varint = (number) => (number < 128 ? [number] : [(number % 128) + 128, ...varint(number >> 7)]);

/** @param {string} text */
const string = (text) => [...varint(Buffer.byteLength(text)), ...Buffer.from(text)];

/** CRC-16/IBM-3740. @param {number[]} bytes */
function checksum(bytes) {
  let sum = 0xffff;
  for (const byte of bytes) {
    sum ^= byte << 8;
    for (let bit = 0; bit < 8; bit++) sum = ((sum << 1) ^ (sum & 0x8000 ? 0x1021 : 0)) & 0xffff;
  }
  return sum;
}

/** @param {number[]} body */
function seal(body) {
  const [salt, wrap] = [checksum(body) & 255, (/** @type {bigint} */ number) => BigInt.asUintN(64, number)];
  let state = wrap((0xcbf29ce484222325n ^ BigInt(salt)) * 0x100000001b3n);
  const masked = body.map((byte) => {
    state = wrap(state + 0x9e3779b97f4a7c15n);
    const once = wrap((state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
    const twice = wrap((once ^ (once >> 27n)) * 0x94d049bb133111ebn);
    return byte ^ Number(((twice ^ (twice >> 31n)) >> 32n) & 255n);
  });
  const sum = checksum([1, salt, ...masked]);
  const bits = [1, salt, ...masked, sum >> 8, sum & 255].map((byte) => byte.toString(2).padStart(8, "0")).join("");
  return bits.replace(/.{1,5}/g, (five) => "0123456789abcdefghjkmnpqrstvwxyz"[Number.parseInt(five.padEnd(5, "0"), 2)]);
}

/** Up to ten guesses, each `share` of the way through what is left. @param {number} secret @param {number} share */
function attempt(secret, share) {
  const guesses = [];
  for (let [low, high] = [1, 100]; guesses.length < 10 && guesses.at(-1) !== secret; ) {
    const guess = Math.floor(low + (high - low) * share);
    guesses.push(guess);
    [low, high] = guess < secret ? [guess + 1, high] : [low, guess - 1];
  }
  return [0, 0, guesses.length, ...guesses.flatMap((guess) => varint(2 * guess))];
}

/** The queries of `count` pupils' replies, each with its `?`. @param {number} count */
export function classReplies(count) {
  return Array.from({ length: count }, (_, index) => {
    const id = [0, 0, 0, 0, 0, 0, index >> 8, index & 255];
    const attempts = SECRETS.flatMap((secret) => attempt(secret, 0.25 + (index % 7) / 12));
    return `?mode=reply&r=${seal([...id, ...string(NAMES[index % NAMES.length]), 1, ...string(CLASS), SECRETS.length, ...attempts])}`;
  });
}

/** The challenge's integers, Ben's guesses, and the secret that he hides back. */
const RACES = {
  numbers: [[8, 10, 0, 1, 100, 35], [50, 25, 37, 35], [61]],
  codes: [[10, 0, 0, 4, 10, 7408], [123, 4567, 489, 7480, 7408], [6852]],
  pegs: [[26, 10, 0, 4, 6, 2031], [11, 2233, 2013, 2031], [415]],
};

/** The query of a reply from the first player of round 3. @param {keyof typeof RACES} game */
export function raceReply(game) {
  const [challenge, guesses, hidden] = RACES[game].map((list) => [
    list.length,
    ...list.flatMap((it) => varint(2 * it)),
  ]);
  const [id, nothingEarlier, score] = [Array(8).fill(7), 0, [1, 1, 0]];
  return `?mode=reply&r=${seal([...id, ...string(FRIEND), 0, ...challenge, 0, 0, ...guesses, nothingEarlier, ...score, ...hidden])}`;
}
