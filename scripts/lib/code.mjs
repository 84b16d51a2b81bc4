// The app and its workers, from what Trunk has staged to the files of the release folder.

import { mkdtempSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { bundleApp, bundleWorker } from "./bundle.mjs";
import { optimise } from "./optimise.mjs";
import { packParts } from "./pack.mjs";
import { hasSplitPoints, split } from "./split.mjs";

const PROGRAMS = /** @type {const} */ (["hunch", "coach", "clerk"]);

/**
 * A request that comes early waits for the wasm, which replaces `onmessage`. A rejection alone would not
 * reach the page, which must hear that a worker failed to load. The browser may have cached half of the wasm,
 * so a second try goes past its cache.
 * @param {string} name
 */
const startWorker = (name) => `
  const start = (cache) => wasm_bindgen({ module_or_path: fetch("${name}_bg.wasm", { cache }) });
  const started = start("default").catch(() => start("reload"));
  started.catch(reportError);
  onmessage = (event) => started.then(() => onmessage(event)).catch(reportError);`;

/**
 * wasm-bindgen ends the name of each import with a hash, which cannot be compressed. A number of the same length
 * takes its place, so that nothing in the wasm moves.
 * @param {string} script @param {Buffer} wasm
 */
function numberImports(script, wasm) {
  /** @type {Map<string, string[]>} */
  const hashesOfStems = new Map();
  /** @param {string} text */
  const rename = (text) =>
    text.replace(/(__wbg_\w+?_)([0-9a-f]{16})/g, (_, stem, hash) => {
      const hashes = [...new Set(hashesOfStems.get(stem)).add(hash)];
      hashesOfStems.set(stem, hashes);
      return stem + String(hashes.indexOf(hash)).padStart(hash.length, "0");
    });
  return { script: rename(script), wasm: Buffer.from(rename(wasm.toString("latin1")), "latin1") };
}

/**
 * @param {string} site Trunk's staging folder, from which the code is removed
 * @returns {Promise<{ code: Map<string, string | Buffer>, parts: Record<string, string[]> }>} `parts` is PARTS
 */
export async function takeCode(site) {
  const folder = mkdtempSync(join(site, "code-"));
  /** @param {string} file */
  const read = (file) => readFileSync(join(folder, file));
  const wasmFiles = PROGRAMS.map((name) => `${name}_bg.wasm`);
  for (const file of [...wasmFiles, ...PROGRAMS.map((name) => `${name}.js`)]) {
    renameSync(join(site, file), join(folder, file));
  }

  const parts = hasSplitPoints(read("hunch.js").toString()) ? split(folder) : new Map();
  const pieces = [...new Set([...parts.values()].flat())];
  // Only scripts/build splits, so plain Trunk needs neither the splitter nor wasm-opt.
  if (parts.size > 0) {
    await Promise.all(PROGRAMS.map((name) => optimise(join(folder, `${name}_bg.wasm`), name)));
    for (const piece of pieces) await optimise(join(folder, piece), "hunch");
  }

  const { files, needs } = packParts(parts, read);
  /** @type {Map<string, string | Buffer>} */
  const code = new Map(files);
  for (const name of PROGRAMS) {
    const script = name === "hunch" ? bundleApp(folder) : bundleWorker(read(`${name}.js`) + startWorker(name));
    const numbered = numberImports(script, read(`${name}_bg.wasm`));
    code.set(`${name}.js`, numbered.script).set(`${name}_bg.wasm`, numbered.wasm);
  }
  rmSync(folder, { recursive: true });
  return { code, parts: needs };
}
