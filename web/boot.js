// Loads the app, and keeps the shell in index.html usable until it arrives.

import "./services.js";
import { inRelease } from "./downloads.js";
import { firstScreen } from "./first-screen.js";
import { holdInput } from "./hand-over.js";
import { remembered } from "./language.js";
import { loadPart } from "./parts.js";
import { drawShell, element, find, translateShell } from "./shell.js";
import { loadTypeface } from "./typeface.js";
import { loadFirstWords, say } from "./words.js";

/** A module with a reference type in it. Older browsers refuse that, or any wasm under the page's policy. */
const PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0];

// The installed app starts at #home. A browser takes that address without its fragment for the app's id, so the id
// is the site's own folder, wherever it is hosted.
if (location.hash === "#home" && !location.search) history.replaceState(null, "", "?mode=home");

const root = document.documentElement;
const screen = firstScreen(location.search);

function isTooOld() {
  try {
    new WebAssembly.Module(new Uint8Array(PROBE));
    return !("HTMLDialogElement" in self && "reportError" in self);
  } catch {
    return true;
  }
}

/** @param {() => string} why */
async function explain(why) {
  await shown;
  const notice = element("p", { className: "notice", textContent: why() });
  notice.setAttribute("role", "alert");
  find("main").textContent = "";
  find("main").append(notice);
}

async function start() {
  if (typeof WebAssembly !== "object") return explain(() => say("needs-webassembly"));
  if (isTooOld()) return explain(() => say("browser-too-old"));
  try {
    // Saves the round trip in which the app would find out that it needs it. The app asks again if this fails.
    if (screen.part !== "page") loadPart(screen.part).catch(() => {});
    const [app] = await Promise.all([import(inRelease("hunch.js")), shown]);
    // The browser may have cached half of the file.
    await app
      .default({ module_or_path: hunchWasm })
      .catch(() => app.default({ module_or_path: fetch(inRelease("hunch_bg.wasm"), { cache: "reload" }) }));
  } catch {
    // Or half of a script. The service worker checks each file, and serves the next load.
    keepForOffline();
    await explain(() => say("download-failed"));
  }
}

async function keepForOffline() {
  if (!WORKS_OFFLINE) return;
  try {
    await navigator.serviceWorker.register("service-worker.js");
    (await navigator.serviceWorker.ready).active?.postMessage({ language: root.lang });
  } catch {
    // Without a service worker, as on plain http, the game works but not offline.
  }
}

function showShell() {
  root.removeAttribute("data-undrawn");
  if (root.lang !== "en") translateShell();
  drawShell(screen);
  // The browser takes long over its first plural and number, so that is done while the app downloads.
  setTimeout(() => say("guesses-left", { guesses: 2 }));
  const [handOver, app] = [holdInput(), find("#app")];
  // Watched rather than told, so that no key is lost between the app's first render and its effects.
  const takeOver = new MutationObserver(() => {
    // A puzzle that is still being dealt shows only that it is loading.
    if (!app.querySelector(".screen > :not(p.late)")) return;
    takeOver.disconnect();
    handOver();
    performance.mark("playable");
    if (!isCached) loadTypeface();
    keepForOffline();
  });
  takeOver.observe(app, { childList: true, subtree: true });
}

root.toggleAttribute("data-system-keyboard", remembered("hunch.keyboard") === "system");
root.toggleAttribute("data-framed", self !== top);
root.toggleAttribute("data-undrawn");
root.dataset.tab = screen.tab;

// From the network, the typeface would compete with the app. From the cache, it is there for the first paint.
const isCached = Boolean(navigator.serviceWorker?.controller);
if (isCached) loadTypeface();

const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));
const shown = Promise.all([parsed, loadFirstWords()]).then(showShell);

start();
