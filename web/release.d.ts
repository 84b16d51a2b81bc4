// Filled in by scripts/lib/finish-site.mjs.

// In boot.js and what it imports:

/** The parts, each with its files of messages. Empty where the wasm is not split. */
declare const PARTS: Record<string, string[]>;
/** The English messages that a first screen needs. */
declare const FIRST_WORDS: string;
/** The stylesheets of the parts that can be a first screen. */
declare const FIRST_STYLES: string[];

// In service-worker.js:

/** The name of the release folder. */
declare const RELEASE: string;
/** All that is in it. A language's messages are in a folder of their own. */
declare const FILES: string[];
/** The icons and the manifest, which lie beside the page. */
declare const EXTRAS: string[];
