// Scripts and styles, minified and lowered for the oldest browsers that Hunch supports.

import { buildSync } from "esbuild";

export const BROWSERS = ["safari16.4", "ios16.4", "chrome97", "firefox115"];
/** The page's own scripts have to run in older ones too, to tell them that they are too old. */
const OLDER_SYNTAX = { target: "es2019", supported: { "dynamic-import": true } };

/** @param {import("esbuild").BuildOptions} options */
function build(options) {
  const settings = { bundle: true, minify: true, charset: /** @type {const} */ ("utf8"), target: BROWSERS };
  return buildSync({ ...settings, ...options, write: false }).outputFiles[0].text.trim();
}

/** check-styles.mjs finds what cannot be lowered. @param {string} entry */
export const bundleStyles = (entry) => build({ entryPoints: [entry] });

/** @param {string} entry @param {Record<string, unknown>} constants values for the names in web/release.d.ts */
export function bundleScript(entry, constants) {
  const define = Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));
  return build({ entryPoints: [entry], define, ...OLDER_SYNTAX });
}

/** The app, of which web/boot.js needs only the function that starts it. @param {string} folder */
export const bundleApp = (folder) =>
  build({
    stdin: { contents: 'export { default } from "./hunch.js";', resolveDir: folder },
    format: "esm",
    // wasm-bindgen lists the script of the parts' loaders once for each of them.
    logOverride: { "duplicate-object-key": "silent" },
  });

/** @param {string} contents */
export const bundleWorker = (contents) => build({ stdin: { contents } });
