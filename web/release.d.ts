// Filled in by scripts/lib/finish-site.mjs.

// In boot.js and what it imports:

/** The files of code that each part needs. There are none unless the wasm is split. */
declare const PARTS: Record<string, string[] | undefined>;
/** The English messages that a first screen needs. */
declare const FIRST_WORDS: string;
/** The hash of later.css. */
declare const LATER_STYLES_HASH: string;
/** False under `trunk serve`. */
declare const WORKS_OFFLINE: boolean;

// In service-worker.js:

/** The name of the release folder. */
declare const RELEASE: string;
/** The hash of each file in it. A language's messages are in a folder of their own. */
declare const FILES: Record<string, string>;
/** The hashes of the icons, the font and the manifest, which lie beside the page. */
declare const EXTRAS: Record<string, string>;

// Set by index.html:

/** The download of the main wasm file. */
declare const hunchWasm: Promise<Response>;
