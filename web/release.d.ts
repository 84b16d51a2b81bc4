// Filled in by scripts/lib/finish-site.mjs.

// In boot.js and what it imports:

/** Each part's files in the release folder. Empty where the wasm is not split. */
declare const PARTS: Record<string, string[] | undefined>;
/** The English messages that a first screen needs. */
declare const FIRST_WORDS: string;
/** The folders of locales/. */
declare const LANGUAGES: string[];

// In service-worker.js:

/** The name of the release folder. */
declare const RELEASE: string;
/** All that is in it. A language's messages are in a folder of their own. */
declare const FILES: string[];
/** The icons and the manifest, which lie beside the page. */
declare const EXTRAS: string[];
