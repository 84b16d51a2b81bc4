// Fetches the app's parts, and loads them into its running wasm. scripts/lib/split.mjs packs them.

import { once } from "./downloads.js";
import { loadMessages } from "./words.js";

/** Parts share pieces, and a second install would reset a piece's statics. @type {Map<string, Promise<unknown>>} */
const installs = new Map();

/** Half a stylesheet would load without an error, but for its hash. @param {string} href @param {RequestCache} cache */
async function addStyles(href, cache) {
  // A link cannot go past the cache by itself.
  if (cache === "reload") await (await fetch(href, { cache })).blob();
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href, integrity: LATER_STYLES_HASH });
  return new Promise((onload, onerror) => document.head.append(Object.assign(link, { onload, onerror })));
}

/** @param {string} address @param {RequestCache} cache */
const fetchPack = async (address, cache) => WebAssembly.compile(await (await fetch(address, { cache })).arrayBuffer());

/** @param {string} part */
const loadCode = (part) => Promise.all((PARTS[part] ?? []).map((file) => once(file, fetchPack)));

/** Fetches a part's code, with its messages and the styles that all parts share. @param {string} part */
export const loadPart = (part) =>
  Promise.all([
    loadCode(part),
    loadMessages("later"),
    part !== "games" && loadMessages("rest"),
    once("later.css", addStyles),
  ]);

/** @param {WebAssembly.Module} pack @param {WebAssembly.Exports} app */
async function install(pack, app) {
  const [[list], pieces] = ["names", "piece"].map((name) => WebAssembly.Module.customSections(pack, name));
  const names = new TextDecoder().decode(list).split(",");
  pieces.forEach((piece, index) => {
    if (!installs.has(names[index])) installs.set(names[index], WebAssembly.instantiate(piece, { __wasm_split: app }));
  });
  await Promise.all(names.map((name) => installs.get(name)));
}

/**
 * @param {string} part @param {() => WebAssembly.Exports} running
 * @returns {(callback: number, caller: number) => Promise<void>} what the wasm calls, and is answered by
 */
export const loaderOf = (part, running) => async (callback, caller) => {
  const app = running();
  const isInstalled = await loadCode(part)
    .then((packs) => Promise.all(packs.map((pack) => install(pack, app))))
    .then(
      () => true,
      (error) => console.error(error),
    );
  /** @type {WebAssembly.Table} */ (app.__indirect_function_table).get(callback)(caller, isInstalled === true);
};
