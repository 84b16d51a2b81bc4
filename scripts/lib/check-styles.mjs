// Checks the bundled styles against the oldest browsers that Hunch supports, by MDN's data.

import { createRequire } from "node:module";
import { parse, walk } from "css-tree";
import { BROWSERS, bundleStyles } from "./bundle.mjs";

/** @type {import("@mdn/browser-compat-data").CompatData} */
const { css } = createRequire(import.meta.url)("@mdn/browser-compat-data");
/** Properties that a browser either has no use for, or looks only a little plainer without. */
const OPTIONAL = /^(cursor|resize|text-wrap|scrollbar-\w+|(forced|print)-color-adjust|break-after|page)$/;

/** @typedef {import("@mdn/browser-compat-data").Identifier} Feature */

/** MDN's entries by their names, wherever they are nested. @param {Feature} group @returns {[string, Feature][]} */
const entriesOf = (group) =>
  Object.entries(/** @type {Record<string, Feature>} */ (group))
    .filter(([name]) => name !== "__compat")
    .flatMap(([name, feature]) => [[name, feature], ...entriesOf(feature)]);
const FUNCTIONS = new Map([...entriesOf(css.types).reverse(), ...Object.entries(css.types)]);

/** @param {string} unit */
function unitFeature(unit) {
  if (unit.startsWith("cq")) return css.types.length.container_query_length_units;
  if (/^[dsl]v/.test(unit)) return css.types.length.viewport_percentage_units_dynamic;
  return css.types.length[unit];
}

/** @param {import("css-tree").CssNode} node @param {string} property the one that it is a value of */
function featureOf(node, property) {
  if (node.type === "Declaration") return css.properties[node.property];
  if (node.type === "Atrule") return css["at-rules"][node.name];
  if (node.type === "PseudoClassSelector" || node.type === "PseudoElementSelector") return css.selectors[node.name];
  if (node.type === "Function") return FUNCTIONS.get(node.name);
  if (node.type === "Dimension") return unitFeature(node.unit);
  if (node.type === "Identifier") return /** @type {Record<string, Feature>} */ (css.properties[property])?.[node.name];
  if (node.type === "Operator" && node.value === "/" && property === "content") return css.properties.content.alt_text;
}

/** A prefix will do, since the bundler adds it. @param {Feature | undefined} feature */
const lacking = (feature) =>
  BROWSERS.filter((browser) => {
    const [, name, version] = browser.match(/(\D+)(.*)/) ?? [];
    const id = /** @type {"chrome"} */ (name === "ios" ? "safari_ios" : name);
    const ways = [feature?.__compat?.support[id] ?? []].flat();
    const since = ways.filter((way) => !way.flags).map((way) => Number(String(way.version_added).replace("≤", "")));
    return ways.length > 0 && !since.some((added) => added <= Number(version));
  });

/** What `styles` use that one of the browsers lacks, outside `@supports`. @param {string} styles */
export function tooNew(styles) {
  const faults = new Set();
  walk(parse(styles, { parseCustomProperty: true }), {
    /** @this {import("css-tree").WalkContext} @param {import("css-tree").CssNode} node */
    enter(node) {
      if (node.type === "Atrule" && /^(supports|page)$/.test(node.name)) return this.skip;
      if (node.type === "Declaration" && OPTIONAL.test(node.property)) return this.skip;
      const feature = featureOf(node, this.declaration?.property ?? "");
      const name = "name" in node ? node.name : "unit" in node ? node.unit : "property" in node ? node.property : "/";
      // What has a vendor's prefix is meant for that vendor alone.
      const browsers = String(name).startsWith("-") ? [] : lacking(/** @type {Feature | undefined} */ (feature));
      if (browsers.length > 0) faults.add(`${name} is unknown to ${browsers.join(", ")}`);
    },
  });
  return [...faults];
}

/** Each of these must be found, or the check has gone blind. */
const KNOWN_FAULTS = ["a{width:1cqw}", 'a{content:"x" / ""}', "a:has(b){}", "a{--b:color-mix(red,blue)}", "a{scale:2}"];

const faults = [
  ...KNOWN_FAULTS.filter((styles) => tooNew(styles).length === 0).map((styles) => `the check misses ${styles}`),
  ...["styles/main.css", "styles/later.css"].flatMap((entry) =>
    tooNew(bundleStyles(entry)).map((fault) => `${entry}: ${fault}`),
  ),
];
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
