// What the app calls: src/browser/words.rs, language.rs and parts.rs, and the loaders that scripts/lib/split.mjs writes.

import { hasSimd, isOutdated } from "./failures.js";
import { LANGUAGES } from "./language.js";
import { loaderOf, loadPart } from "./parts.js";
import { chooseLanguage, say, sayDate } from "./words.js";

const hunchWords = {
  say_message: say,
  say_date: sayDate,
  load_part: loadPart,
  loader_of: loaderOf,
  has_simd: hasSimd,
  is_outdated: isOutdated,
  language_codes: () => [...LANGUAGES.keys()],
  language_name: (/** @type {string} */ code) => LANGUAGES.get(code)?.name,
  choose_language: chooseLanguage,
};
Object.assign(globalThis, { hunchWords });
