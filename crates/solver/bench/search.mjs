// Checks the known optima by search alone on one thread, and times it natively, in wasm and
// against a peer. Then plays the coach against every secret of a game that is too large to solve.
// Run it with --help for the options.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const USAGE = `Usage: search.mjs [--peer PATH] [--slow]
  --peer PATH  also time this build of mmstrat
  --slow       add the games that take the peer many seconds`;

/**
 * @typedef {{ length: number, digits: number, total: number, repeats?: boolean, strict?: boolean,
 *   raced?: boolean, slow?: boolean }} Game
 * @typedef {(length: number, digits: number, repeats: boolean, strict: boolean) => number} Optimum
 */

/** @type {Game[]} */
const GAMES = [
  { length: 3, digits: 10, total: 3575 },
  { length: 4, digits: 6, total: 1446 },
  { length: 4, digits: 7, total: 3639 },
  { length: 4, digits: 8, total: 7817, raced: true },
  { length: 3, digits: 9, repeats: true, total: 3596 },
  { length: 4, digits: 6, repeats: true, total: 5625, raced: true },
  { length: 4, digits: 10, strict: true, total: 26688 },
  { length: 4, digits: 7, repeats: true, total: 11228, slow: true },
  { length: 4, digits: 10, total: 26274, slow: true, raced: true },
];
// The targets hold for the games marked `raced`.
const LEAST_LEAD_ON_PEER = 2;
const MOST_WASM_SLOWDOWN = 2;
// The best published total for five places of eight, of a strategy that guesses only possible secrets.
const PUBLISHED_FIVE_OF_EIGHT = 179_929;
// A timing is the least of up to RUNS runs, as many as start within SECONDS.
const RUNS = 15;
const SECONDS = 3;

/** @param {string} message @returns {never} */
function fail(message, status = 1) {
  console.error(message);
  process.exit(status);
}

function readOptions() {
  const flag = /** @type {const} */ ({ type: "boolean" });
  try {
    return parseArgs({ options: { peer: { type: "string" }, slow: flag, help: flag } }).values;
  } catch (error) {
    fail(`${/** @type {Error} */ (error).message}\n${USAGE}`, 2);
  }
}

/** @param {string[]} args */
function cargo(...args) {
  const cwd = fileURLToPath(new URL("..", import.meta.url));

  const run = spawnSync("cargo", args, { cwd, stdio: ["ignore", "pipe", "inherit"], encoding: "utf8" });
  if (run.status !== 0) fail(`cargo ${args.join(" ")} failed. ${run.error?.message ?? ""}`);
  return run.stdout;
}

async function build() {
  const release = ["build", "--quiet", "--release", "-p", "hunch-solver"];
  cargo(...release, "--bins", "--example", "play_out");
  cargo(...release, "--example", "optimum", "--target", "wasm32-unknown-unknown");
  const target = JSON.parse(cargo("metadata", "--no-deps", "--format-version=1")).target_directory;
  const wasm = readFileSync(join(target, "wasm32-unknown-unknown/release/examples/optimum.wasm"));
  const { instance } = await WebAssembly.instantiate(wasm);
  return {
    program: join(target, "release/hunch-solver"),
    playOut: join(target, "release/examples/play_out"),
    optimum: /** @type {Optimum} */ (instance.exports.optimum),
  };
}

/** Node cannot read a child's processor time, but bash can. @param {string} program @param {string[]} args */
function runProgram(program, args) {
  const script = 'TIMEFORMAT="%3U %3S"; time "$@"';
  const env = { ...process.env, LC_ALL: "C" };
  const run = spawnSync("bash", ["-c", script, "bash", program, ...args], { encoding: "utf8", env });
  if (run.status !== 0) fail(`${program} failed: ${run.stderr ?? run.error}`);
  const [user, system] = run.stderr.trim().split("\n").slice(-1)[0].split(" ").map(Number);
  return { output: run.stdout, seconds: Math.max(user + system, 0.001) };
}

/** @param {string} program @param {Game} game */
function runNative(program, { length, digits, repeats, strict }) {
  const switches = [repeats ? "--repeats" : [], strict ? "--strict" : []].flat();
  const args = ["best", "--no-book", `--length=${length}`, `--digits=${digits}`, ...switches];
  const { output, seconds } = runProgram(program, args);
  const { total, exact } = JSON.parse(output);
  return { total: exact ? total : NaN, seconds };
}

/** @param {Optimum} optimum @param {Game} game */
function runWasm(optimum, { length, digits, repeats = false, strict = false }) {
  const start = process.cpuUsage();
  const total = optimum(length, digits, repeats, strict);
  const { user, system } = process.cpuUsage(start);
  return { total, seconds: (user + system) / 1e6 };
}

/** @param {string} peer @param {Game} game */
function runPeer(peer, { length, digits, repeats }) {
  const rules = `p${length}c${digits}${repeats ? "r" : "n"}`;
  const { output, seconds } = runProgram(peer, ["-S", "-q", "-r", rules, "-s", "optimal"]);
  return { total: Number.parseInt(output, 10), seconds };
}

/** @param {string} who @param {Game} game @param {(game: Game) => { total: number, seconds: number }} run */
function time(who, game, run) {
  let least = Infinity;
  for (let runs = 0, spent = 0; runs < RUNS && spent < SECONDS; runs++) {
    const { total, seconds } = run(game);
    if (total !== game.total) fail(`${who} totals ${total} on ${title(game)}, not ${game.total}.`);
    least = Math.min(least, seconds);
    spent += seconds;
  }
  return least;
}

/** @param {Game} game */
function title({ length, digits, repeats, strict }) {
  return `${length} of ${digits}${repeats ? ", repeats" : ""}${strict ? ", strict" : ""}`;
}

/** @param {string} name @param {(string | number)[]} cells */
function printRow(name, ...cells) {
  console.log(name.padEnd(18) + cells.map((cell) => String(cell).padStart(13)).join(""));
}

const options = readOptions();
if (options.help) {
  console.log(USAGE);
  process.exit(0);
}
const { program, playOut, optimum } = await build();
const peerPath = options.peer;
const misses = [];
console.log(`${cpus()[0]?.model}, Node ${process.version}; processor time on one thread`);
printRow("places of digits", "total", "native s", "wasm s", "wasm/native", "peer s", "peer/native");
for (const game of GAMES.filter(({ slow }) => options.slow || !slow)) {
  const native = time("The solver", game, (game) => runNative(program, game));
  const wasm = time("The wasm solver", game, (game) => runWasm(optimum, game));
  // The peer's nearest thing to strict play is another game: see docs/solver.md.
  const peer = peerPath && !game.strict && time("The peer", game, (game) => runPeer(peerPath, game));
  const versus = peer ? [peer.toFixed(3), (peer / native).toFixed(1)] : ["-", "-"];
  printRow(title(game), game.total, native.toFixed(3), wasm.toFixed(3), (wasm / native).toFixed(2), ...versus);
  if (game.raced && wasm > MOST_WASM_SLOWDOWN * native) {
    misses.push(`${title(game)}: wasm takes over ${MOST_WASM_SLOWDOWN} times as long as native.`);
  }
  if (game.raced && peer && peer < LEAST_LEAD_ON_PEER * native) {
    misses.push(`${title(game)}: the solver is not ${LEAST_LEAD_ON_PEER} times as fast as the peer.`);
  }
}
const played = runProgram(playOut, []);
const total = Number(played.output);
console.log(`\nThe coach on every secret of 5 of 8, repeats: ${total} guesses, in ${played.seconds.toFixed(0)} s`);
if (!(total < PUBLISHED_FIVE_OF_EIGHT)) misses.push(`5 of 8: the coach takes ${PUBLISHED_FIVE_OF_EIGHT} or more.`);
if (misses.length > 0) fail(misses.join("\n"));
