// Loads the app, and keeps the shell in index.html usable until it arrives.

import { firstScreen } from "./first-screen.js";
import { holdInput } from "./hand-over.js";
import { drawShell, find } from "./shell.js";
import { inRelease, loadFile, say } from "./words.js";

const root = document.documentElement;
const screen = firstScreen(location.search);

function wantsSystemKeyboard() {
  try {
    return localStorage.getItem("hunch.keyboard") === "system";
  } catch {
    // Storage is denied, so there is no preference.
    return false;
  }
}

/** Saves the round trip in which the app would find out that it needs them. */
function preloadParts() {
  for (const file of new Set(screen.parts.flatMap((part) => PARTS[part] ?? []))) {
    const link = { rel: "preload", as: "fetch", crossOrigin: "", href: inRelease(file) };
    document.head.append(Object.assign(document.createElement("link"), link));
  }
  // The app asks again for any that fails.
  for (const part of screen.parts) if (part !== "line") loadFile(part).catch(() => {});
}

/** @param {string} why */
async function explain(why) {
  await parsed;
  const notice = Object.assign(document.createElement("p"), { className: "notice", textContent: why });
  notice.setAttribute("role", "alert");
  find("main").replaceChildren(notice);
}

async function start() {
  if (typeof WebAssembly !== "object") return explain(say("needs-webassembly"));
  try {
    preloadParts();
    const [app] = await Promise.all([import(inRelease("hunch.js")), parsed]);
    await app.default({ module_or_path: inRelease("hunch_bg.wasm") });
  } catch {
    await explain(say("download-failed"));
  }
}

root.toggleAttribute("data-system-keyboard", wantsSystemKeyboard());
root.toggleAttribute("data-framed", self !== top);
root.dataset.tab = screen.tab;

const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done)).then(() => {
  drawShell(screen);
  const [handOver, app] = [holdInput(), find("#app")];
  // Watched rather than told, so that no key is lost between the app's first render and its effects.
  const takeOver = new MutationObserver(() => {
    if (!app.querySelector(".screen > *")) return;
    takeOver.disconnect();
    handOver();
    performance.mark("playable");
    // Without it, as on plain http, the game works but not offline.
    navigator.serviceWorker?.register("service-worker.js").catch(() => {});
  });
  takeOver.observe(app, { childList: true, subtree: true });
});

start();
