// Cuts the app's wasm into a main file and parts, at the functions marked `wasm_split`.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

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
 * The splitter tells which chunks a part shares with others only in its script.
 * @param {string} folder
 * @returns {Record<string, string[]>}
 */
function filesOfParts(folder) {
  const script = readFileSync(join(folder, LOADERS), "utf8");
  const loaders = [...script.matchAll(/const __wasm_split_load_(\w+) = .*?, \[([\w, ]*)\]\)\);/gs)];
  const parts = loaders.map(([, name, chunks]) => {
    const files = [`split_${name}`, ...(chunks.match(/chunk_\d+/g) ?? [])].map((stem) => `${stem}.wasm`);
    // A part may have no code of its own.
    return [name, files.filter((file) => existsSync(join(folder, file)))];
  });
  return Object.fromEntries(parts.sort());
}

/**
 * Replaces hunch.js and hunch_bg.wasm in `folder`, and writes the parts beside them.
 * @param {string} folder
 * @returns each part's files
 */
export function split(folder) {
  execFileSync("wasm-split-cli", [linkedApp(), folder, "--out-name=hunch"], { stdio: "inherit" });
  const bindgen = ["--target=web", "--no-typescript", "--no-demangle", "--keep-lld-exports"];
  execFileSync("wasm-bindgen", [join(folder, "hunch.wasm"), "--out-dir", folder, ...bindgen], { stdio: "inherit" });

  const parts = filesOfParts(folder);
  const loaders = [
    'import { initSync } from "./hunch.js";',
    `import { loaderOf } from ${JSON.stringify(resolve("web/parts.js"))};`,
    ...Object.entries(parts).map(
      ([name, files]) => `export const __wasm_split_load_${name} = loaderOf(${JSON.stringify(files)}, initSync);`,
    ),
  ];
  writeFileSync(join(folder, LOADERS), loaders.join("\n"));
  return parts;
}
