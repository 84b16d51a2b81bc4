// Cuts the app's wasm into a main file and parts, at the functions marked `wasm_split`.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { trapAtPanics } from "./panics.mjs";

/** The splitter's name for the script through which the main file loads its parts. */
const LOADERS = "__wasm_split.js";

/** @param {string} script what wasm-bindgen wrote for the whole app */
export const hasSplitPoints = (script) => script.includes("__wasm_split_placeholder__");

/** Trunk stages only wasm-bindgen's output, which has lost the relocations that the splitter follows. */
function linkedApp() {
  const metadata = execFileSync("cargo", ["metadata", "--no-deps", "--format-version=1"], { encoding: "utf8" });
  const profile = process.env.TRUNK_PROFILE === "release" ? "small" : "debug";
  return join(JSON.parse(metadata).target_directory, "wasm32-unknown-unknown", profile, "hunch.wasm");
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
  const [whole, main] = [join(folder, "whole.wasm"), join(folder, "hunch.wasm")];
  writeFileSync(whole, trapAtPanics(readFileSync(linkedApp())));
  execFileSync("wasm-split-cli", [whole, folder, "--out-name=hunch"], { stdio: "inherit" });
  const bindgen = ["--target=web", "--no-typescript", "--no-demangle", "--keep-lld-exports"];
  execFileSync("wasm-bindgen", [main, "--out-dir", folder, ...bindgen], { stdio: "inherit" });

  const parts = piecesOfParts(folder);
  const loaders = [
    'import { initSync } from "./hunch.js";',
    ...[...parts.keys()].map(
      (name) => `export const __wasm_split_load_${name} = hunchWords.loader_of("${name}", initSync);`,
    ),
  ];
  writeFileSync(join(folder, LOADERS), loaders.join("\n"));
  return parts;
}
