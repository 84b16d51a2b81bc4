// Trunk's last step: turns its staged output into the site.
//
// Code and messages go into a folder named after their contents, the first styles and the boot script go
// inline under a content security policy, and the service worker gets the hash of each file.

import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { bundleScript, bundleStyles } from "./bundle.mjs";
import { escapeHtml, fillMessages, readCatalogues } from "./catalogues.mjs";
import { takeCode } from "./code.mjs";
import { hashesByName, hashOf } from "./hashes.mjs";

const site = process.env.TRUNK_STAGING_DIR ?? "";
const siteUrl = process.env.HUNCH_SITE_URL?.replace(/\/$/, "");
const PUBLIC = "web/public";
/** Only chat apps fetch the preview, and only installing fetches an icon that is not the SVG. */
const NOT_CACHED = /\.png$/;
/** What `trunk serve` adds to reload the page. Trunk fills it in later, so that no hash could allow it. */
const RELOADER = /<script>(?:(?!<script>).)*__TRUNK_ADDRESS__.*?<\/script>/s;

const staged = readFileSync(join(site, "index.html"), "utf8");
const [reloader] = staged.match(RELOADER) ?? [];

/** @param {string} firstWords @param {object[]} languages */
function readMarkup(firstWords, languages) {
  const markup = staged
    .replace(RELOADER, "")
    .replace(/<!--.*?-->/gs, "")
    .replace(/\n\s+/g, "\n")
    .replace("LANGUAGES", () => escapeHtml(JSON.stringify(languages)))
    // Most chat apps want the preview's whole address.
    .replace("SITE_URL", () => encodeURI(siteUrl || "."));
  return fillMessages(markup, firstWords);
}

/** @param {(string | Buffer)[]} contents */
function nameRelease(contents) {
  const digest = createHash("sha256");
  for (const content of contents) digest.update(content);
  return `r-${digest.digest("hex").slice(0, 12)}`;
}

/** @param {string} page @param {string} tag */
function hashesOf(page, tag) {
  const inline = [...page.matchAll(new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, "gs"))];
  return inline.map((match) => `'${hashOf(match[1])}'`).join(" ");
}

/** @param {string} markup @param {string} styles @param {string} boot */
function inline(markup, styles, boot) {
  const page = markup
    .replace('<link rel="stylesheet" href="styles/main.css">', () => `<style>${styles}</style>`)
    .replace('<script src="web/boot.js"></script>', () => `<script>${boot}</script>`);
  if (reloader) return page.replace(/<meta[^>]*"POLICY">/, () => reloader);
  const policy = [
    "default-src 'self'",
    `script-src 'self' 'wasm-unsafe-eval' ${hashesOf(page, "script")}`,
    `style-src 'self' ${hashesOf(page, "style")}`,
    "base-uri 'none'",
    "form-action 'self'",
    "object-src 'none'",
  ];
  return page.replace("POLICY", policy.join("; "));
}

const { code, parts } = await takeCode(site);
// Code names a message by its id, which therefore stands in the wasm as it is.
const ofGames = Buffer.concat(
  ["hunch_bg.wasm", ...(parts.games ?? [])].map((file) => Buffer.from(code.get(file) ?? "")),
);
const { languages, files: catalogues, firstWords } = readCatalogues("locales", (id) => ofGames.includes(id));
const markup = readMarkup(firstWords, languages);
const styles = bundleStyles("styles/main.css");
const laterStyles = bundleStyles("styles/later.css");
const boot = bundleScript("web/boot.js", {
  PARTS: parts,
  FIRST_WORDS: firstWords,
  LATER_STYLES_HASH: hashOf(laterStyles),
  WORKS_OFFLINE: !reloader,
});

const files = new Map([...code, ...catalogues, ["later.css", laterStyles]]);
const extras = readdirSync(PUBLIC)
  .filter((name) => !NOT_CACHED.test(name))
  .sort()
  .map((name) => /** @type {[string, Buffer]} */ ([name, readFileSync(join(PUBLIC, name))]));
const release = nameRelease([
  markup,
  styles,
  boot,
  readFileSync("web/service-worker.js"),
  ...[...files, ...extras].flat(),
]);

for (const [name, contents] of files) {
  const path = join(site, release, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}
cpSync(PUBLIC, site, { recursive: true });
writeFileSync(join(site, "index.html"), inline(markup.replaceAll("RELEASE", release), styles, boot));
const lists = { RELEASE: release, FILES: hashesByName(files), EXTRAS: hashesByName(extras) };
writeFileSync(
  join(site, "service-worker.js"),
  bundleScript(reloader ? "web/retired-worker.js" : "web/service-worker.js", lists),
);
