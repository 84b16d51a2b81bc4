// Filled in by scripts/lib/finish-site.mjs.
declare const RELEASE: string;
declare const FILES: string[];
