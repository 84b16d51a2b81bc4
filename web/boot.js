// Loads the app, and keeps the shell in index.html usable until it arrives.

import { holdEntries } from "./shell.js";

const root = document.documentElement;
/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

function wantsKeypad() {
  try {
    if (localStorage.getItem("hunch.keyboard") === "system") return false;
  } catch {
    // Storage is denied, so there is no preference.
  }
  return matchMedia("(pointer: coarse)").matches;
}

/** @param {string} why */
function explain(why) {
  const notice = Object.assign(document.createElement("p"), { className: "notice", textContent: why });
  notice.setAttribute("role", "alert");
  find("main").replaceChildren(notice);
}

async function start() {
  if (typeof WebAssembly !== "object") {
    await parsed;
    return explain("Hunch needs WebAssembly, which this browser lacks or has switched off.");
  }
  const folder = new URL(`${root.dataset.release}/`, location.href);
  try {
    const [app] = await Promise.all([import(`${folder}hunch.js`), parsed]);
    await app.default({ module_or_path: `${folder}hunch_bg.wasm` });
  } catch {
    await parsed;
    explain("Hunch could not be downloaded. Check your connection and reload the page.");
  }
}

root.toggleAttribute("data-keypad", wantsKeypad());
root.toggleAttribute("data-link", location.search !== "");

const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done)).then(() => {
  const handOver = holdEntries(find("#shell"));
  find("[data-sheet=rules]").onclick = () => /** @type {HTMLDialogElement} */ (find("#rules")).showModal();
  const app = find("#app");
  // Watched rather than told, so that no key is lost between the app's first render and its effects.
  const takeOver = new MutationObserver(async () => {
    if (!app.querySelector("main")) return;
    takeOver.disconnect();
    await handOver();
    performance.mark("playable");
    // Without it, as on plain http, the game works but not offline.
    navigator.serviceWorker?.register("service-worker.js").catch(() => {});
  });
  takeOver.observe(app, { childList: true });
});

start();
