// Prints the browser options for wasm-bindgen-test.

import { args, executablePath } from "./chromium.mjs";

console.log(JSON.stringify({ "goog:chromeOptions": { binary: executablePath, args } }));
