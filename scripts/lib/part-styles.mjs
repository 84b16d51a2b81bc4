// A first screen waits only for those of the later styles that its part could use, which saves 3 to 4 KB.
// The whole sheet follows once it is playable.

/** @param {string} styles minified @returns {[head: string, body: string][]} */
function rulesOf(styles) {
  const rules = [];
  let [depth, start, open] = [0, 0, 0];
  for (const { 0: token, index } of styles.matchAll(/"[^"]*"|[{}]/g)) {
    if (token === "{" && depth++ === 0) open = index;
    if (token !== "}" || --depth > 0) continue;
    rules.push(/** @type {[string, string]} */ ([styles.slice(start, open), styles.slice(open + 1, index)]));
    start = index + 1;
  }
  return rules;
}

/** What is in brackets is no sure demand. @param {string} selectors @returns {string} */
const withoutBrackets = (selectors) =>
  selectors.includes("(") ? withoutBrackets(selectors.replace(/\([^()]*\)/g, "")) : selectors;

/**
 * Leaves out each rule that needs a class whose name `code` does not hold.
 * @param {string} styles minified, with no nesting @param {string} code
 * @returns {string}
 */
export function stylesFor(styles, code) {
  /** @param {string} selector */
  const couldMatch = (selector) => (selector.match(/(?<=\.)[\w-]+/g) ?? []).every((name) => code.includes(name));
  const kept = rulesOf(styles).map(([head, body]) => {
    const needed = /^@(media|supports)/.test(head)
      ? stylesFor(body, code)
      : (head.startsWith("@") || withoutBrackets(head).split(",").some(couldMatch)) && body;
    return needed ? `${head}{${needed}}` : "";
  });
  return kept.join("");
}
