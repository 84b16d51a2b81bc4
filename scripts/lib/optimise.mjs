// Runs wasm-opt. Trunk could, but only on files that have not been split.

import { execFile } from "node:child_process";
import { promisify } from "node:util";

/** What Safari 16, Chrome 97 and Firefox 115 all have. */
const FEATURES = [
  "bulk-memory",
  "multivalue",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
];

const SMALLEST = [
  "--low-memory-unused",
  "--zero-filled-memory",
  "--one-caller-inline-max-function-size=60",
  // These two take out repeats that brotli packs better.
  "--skip-pass=merge-similar-functions",
  "--skip-pass=local-cse",
  "--converge",
  "-Oz",
  // Copies of one generic function then lie together.
  "--reorder-functions-by-name",
];

const SETTINGS = {
  hunch: SMALLEST,
  clerk: SMALLEST,
  // Safari has SIMD from 16.4. Before that, the games play without the coach.
  coach: ["-O3", "--enable-simd"],
};

/** @param {string} path @param {string[]} options */
const wasmOpt = (path, options) => promisify(execFile)("wasm-opt", [path, "-o", path, ...options]);

/**
 * Optimises a file in place, and fails if it uses a feature that a supported browser lacks.
 * @param {string} path @param {keyof typeof SETTINGS} program
 */
export async function optimise(path, program) {
  const features = FEATURES.map((name) => `--enable-${name}`);
  // wasm-opt allows whatever the file's own list of features names, so that goes first.
  await wasmOpt(path, [...features, "--no-validation", "--strip-target-features", "--debuginfo", "--strip-producers"]);
  await wasmOpt(path, [...features, ...SETTINGS[program], "--strip-debug"]);
}
