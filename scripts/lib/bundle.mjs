// Scripts and styles, minified and lowered for the oldest browsers that Hunch supports.

import { buildSync } from "esbuild";

const BROWSERS = ["safari16", "ios16", "chrome97", "firefox115"];
/** The page's own scripts have to run in older ones too, to tell them that they are too old. */
const OLDER_SYNTAX = { target: "es2019", supported: { "dynamic-import": true } };
/** What one of those lacks, and esbuild cannot lower. web/tsconfig.json holds the scripts' library likewise. */
const TOO_NEW = /:has\(|@container|@scope|@starting-style|subgrid|color-mix\(|light-dark\(|oklch\(|:popover-open/;

/** @param {import("esbuild").BuildOptions} options */
function build(options) {
  const settings = { bundle: true, minify: true, charset: /** @type {const} */ ("utf8"), target: BROWSERS };
  return buildSync({ ...settings, ...options, write: false }).outputFiles[0].text.trim();
}

/** @param {string} entry */
export function bundleStyles(entry) {
  const styles = build({ entryPoints: [entry] });
  const tooNew = styles.match(TOO_NEW);
  if (tooNew) throw new Error(`${entry} uses ${tooNew[0]}, which one of ${BROWSERS.join(", ")} lacks`);
  return styles;
}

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
