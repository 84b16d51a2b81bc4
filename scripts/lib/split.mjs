// Cuts the app's wasm into a main file and parts, at the functions marked `wasm_split`.

import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { quietPanics } from "./quiet-panics.mjs";
import { readSections, writeSections } from "./wasm-bytes.mjs";

/** The splitter's name for the script through which the main file loads its parts. */
const LOADERS = "__wasm_split.js";

/** @param {string} script what wasm-bindgen wrote for the whole app */
export const hasSplitPoints = (script) => script.includes("__wasm_split_placeholder__");

/** Trunk stages only wasm-bindgen's output, which has lost the relocations that the splitter follows. */
function readLinkedApp() {
  const metadata = execFileSync("cargo", ["metadata", "--no-deps", "--format-version=1"], { encoding: "utf8" });
  const target = join(JSON.parse(metadata).target_directory, "wasm32-unknown-unknown");
  return process.env.TRUNK_PROFILE === "release"
    ? quietPanics(readFileSync(join(target, "small/hunch.wasm")))
    : readFileSync(join(target, "debug/hunch.wasm"));
}

/**
 * A part's pieces are its own code and what it shares with other parts. The splitter lists them only in its script.
 * @param {string} folder
 */
function piecesOfParts(folder) {
  const script = readFileSync(join(folder, LOADERS), "utf8");
  const loaders = [...script.matchAll(/const __wasm_split_load_(\w+) = .*?, \[([\w, ]*)\]\)\);/gs)].sort();
  return new Map(
    loaders.map(([, name, chunks]) => {
      const files = [...(chunks.match(/chunk_\d+/g) ?? []), `split_${name}`].map((stem) => `${stem}.wasm`);
      // A part may have no code of its own.
      return [name, files.filter((file) => existsSync(join(folder, file)))];
    }),
  );
}

/**
 * Replaces hunch.js and hunch_bg.wasm in `folder`, and writes the pieces beside them.
 * @param {string} folder
 * @returns each part's pieces
 */
export function split(folder) {
  const [whole, main] = ["whole.wasm", "hunch.wasm"].map((name) => join(folder, name));
  writeFileSync(whole, readLinkedApp());
  execFileSync("wasm-split-cli", [whole, folder, "--out-name=hunch"], { stdio: "inherit" });
  // Unaware of reference types, wasm-bindgen keeps objects in its script and writes no shims: 1.3 KB less.
  writeFileSync(main, writeSections(readSections(readFileSync(main)).filter(({ name }) => name !== "target_features")));
  const bindgen = ["--target=web", "--no-typescript", "--no-demangle", "--keep-lld-exports"];
  execFileSync("wasm-bindgen", [main, "--out-dir", folder, ...bindgen], { stdio: "inherit" });

  const parts = piecesOfParts(folder);
  const loaders = [
    'import { initSync } from "./hunch.js";',
    `import { loaderOf } from ${JSON.stringify(resolve("web/parts.js"))};`,
    ...[...parts.keys()].map((name) => `export const __wasm_split_load_${name} = loaderOf("${name}", initSync);`),
  ];
  writeFileSync(join(folder, LOADERS), loaders.join("\n"));
  return parts;
}

/**
 * One file for a part, which takes one request and is an eighth smaller with brotli than its pieces are apart.
 * It is a module of custom sections, so that web/parts.js needs no parser.
 * @param {string} folder @param {string[]} pieces
 */
export const pack = (folder, pieces) =>
  writeSections([
    { id: 0, name: "names", bytes: Buffer.from(pieces.join()) },
    ...pieces.map((piece) => ({ id: 0, name: "piece", bytes: readFileSync(join(folder, piece)) })),
  ]);

/** The files of messages that each `part!` names, for the boot script to fetch early. */
export function wordsOfParts() {
  const sources = readdirSync("src", { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".rs"));
  const code = sources.sort().map((name) => readFileSync(join("src", name), "utf8"));
  const parts = code.join("").matchAll(/^part!\([^:]* as (\w+):.*?words\s*\[(.*?)\]/gms);
  return Object.fromEntries([...parts].map(([, name, files]) => [name, files.match(/[\w-]+/g) ?? []]));
}
