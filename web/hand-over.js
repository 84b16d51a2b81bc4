// What is typed or pressed in the shell is kept, and handed to the app when it takes over.

import { find } from "./shell.js";
import { say } from "./words.js";

const entry = () => /** @type {HTMLInputElement | null} */ (document.querySelector("#entry"));

/** @returns {() => void} what hands it all over */
export function holdInput() {
  const field = entry();
  const layout = find(".table").dataset.layout;
  /** @type {string[]} */
  const entered = [];
  /** @type {HTMLElement | null} */
  let opener = null;
  const listening = new AbortController();
  /** @template {keyof DocumentEventMap} Kind @param {Kind} kind @param {(event: DocumentEventMap[Kind]) => void} hear */
  const on = (kind, hear) => document.addEventListener(kind, hear, { signal: listening.signal });

  /** @param {string} key */
  const press = (key) => {
    if (!field) return;
    if (key === "Enter" && field.value) {
      entered.push(field.value);
      find(".remark").textContent = say("held-until-loaded");
    }
    field.value = key === "Enter" ? "" : key ? field.value + key : field.value.slice(0, -1);
    field.focus({ preventScroll: true });
  };
  on("submit", (event) => {
    event.preventDefault();
    press("Enter");
  });
  on("keydown", (event) => {
    if (event.target === field ? event.key !== "Enter" || event.isComposing : !/^\d$/.test(event.key)) return;
    event.preventDefault();
    press(event.key);
  });
  on("click", ({ target }) => {
    const key = /** @type {Element} */ (target).closest(".keypad button");
    if (key) press(key.matches(".primary") ? "Enter" : (key.textContent ?? ""));
    opener = /** @type {Element} */ (target).closest("[data-sheet]");
  });
  if (field && document.documentElement.hasAttribute("data-system-keyboard")) field.inputMode = "numeric";
  // In a frame, taking the focus would scroll the page around it.
  if (self === top) field?.focus();

  return () => {
    listening.abort();
    if (field) retype(field, entered, layout);
    opener?.click();
  };
}

/**
 * Entries are played only in the round that the shell showed. Otherwise they wait for a field of their kind.
 * @param {HTMLInputElement} typedIn @param {string[]} entered @param {string | undefined} layout
 */
function retype({ name, value }, entered, layout) {
  if (entry()?.name === name && document.querySelector(`.table[data-fresh][data-layout=${layout}]`)) {
    const keys = [...entered.flatMap((text) => [...text, "Enter"]), ...value];
    for (const key of keys) document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    return;
  }
  const text = [...entered, value].join(" ").trim();
  const fields = new MutationObserver(leave);
  function leave() {
    const field = entry();
    if (field?.name !== name) return;
    fields.disconnect();
    field.value ||= text;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
  if (!text) return;
  fields.observe(find("#app"), { childList: true, subtree: true });
  leave();
}
