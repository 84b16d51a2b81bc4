// Trunk's last step: turns its staged output into the site.
//
// Code goes into a folder named after its contents, styles and the boot script go inline under a
// content security policy, and the service worker gets the list of files.

import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync, transformSync } from "esbuild";
import { numberImports } from "./import-names.mjs";

const site = process.env.TRUNK_STAGING_DIR ?? "";
const PUBLIC = "web/public";
/** Only chat apps fetch it. */
const NOT_CACHED = "preview.png";

/** @param {string} entry @param {Record<string, string>} [define] */
function bundle(entry, define) {
  const { outputFiles } = buildSync({ entryPoints: [entry], bundle: true, minify: true, write: false, define });
  return outputFiles[0].text.trim();
}

/** @param {string} name */
function take(name) {
  const bytes = readFileSync(join(site, name));
  rmSync(join(site, name));
  return bytes;
}

/**
 * A request that comes early waits for the wasm, which replaces `onmessage`. A rejection alone would not
 * reach the page, which must hear that a worker failed to load.
 * @param {string} name
 */
const startWorker = (name) => `
  const started = wasm_bindgen({ module_or_path: "${name}_bg.wasm" });
  started.catch(reportError);
  onmessage = (event) => started.then(() => onmessage(event)).catch(reportError);`;

/** @returns {Map<string, string | Buffer>} */
function takeCode() {
  const code = new Map();
  for (const name of ["hunch", "coach", "clerk"]) {
    const { script, wasm } = numberImports(take(`${name}.js`).toString(), take(`${name}_bg.wasm`));
    const minified =
      name === "hunch"
        ? transformSync(script, { minify: true, format: "esm" })
        : transformSync(script + startWorker(name), { minify: true, format: "iife" });
    code.set(`${name}.js`, minified.code);
    code.set(`${name}_bg.wasm`, wasm);
  }
  return code;
}

/** @param {string} page @param {string} tag */
function hashesOf(page, tag) {
  const inline = [...page.matchAll(new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, "gs"))];
  return inline.map((match) => `'sha256-${createHash("sha256").update(match[1]).digest("base64")}'`).join(" ");
}

function inlinePage() {
  const page = take("index.html")
    .toString()
    .replace(/<!--.*?-->/gs, "")
    .replace(/\n\s+/g, "\n")
    .replace('<link rel="stylesheet" href="styles/main.css">', () => `<style>${bundle("styles/main.css")}</style>`)
    .replace('<script src="web/boot.js"></script>', () => `<script>${bundle("web/boot.js")}</script>`)
    // Most chat apps want the preview's whole address.
    .replace("SITE_URL", () => encodeURI(process.env.HUNCH_SITE_URL?.replace(/\/$/, "") || "."));
  const policy = [
    "default-src 'self'",
    `script-src 'self' 'wasm-unsafe-eval' ${hashesOf(page, "script")}`,
    `style-src ${hashesOf(page, "style")}`,
    "base-uri 'none'",
    "form-action 'self'",
    "object-src 'none'",
  ];
  return page.replace("POLICY", policy.join("; "));
}

const [code, page] = [takeCode(), inlinePage()];
const shared = readdirSync(PUBLIC).sort();
const digest = createHash("sha256").update(page).update(readFileSync("web/service-worker.js"));
for (const contents of [...code.values(), ...shared.map((name) => readFileSync(join(PUBLIC, name)))]) {
  digest.update(contents);
}
const release = `r-${digest.digest("hex").slice(0, 12)}`;

mkdirSync(join(site, release));
for (const [name, contents] of code) writeFileSync(join(site, release, name), contents);
cpSync(PUBLIC, site, { recursive: true });
writeFileSync(join(site, "index.html"), page.replaceAll("RELEASE", release));
const files = [
  "./",
  ...[...code.keys()].map((name) => `${release}/${name}`),
  ...shared.filter((name) => name !== NOT_CACHED),
];
const define = { RELEASE: JSON.stringify(release), FILES: JSON.stringify(files) };
writeFileSync(join(site, "service-worker.js"), bundle("web/service-worker.js", define));
