// What is typed into the shell is kept, and typed into the app when it takes over.

const entry = () => /** @type {HTMLInputElement | null} */ (document.querySelector("#entry"));
const rendered = () => new Promise((done) => setTimeout(done));

/**
 * @param {HTMLElement} shell
 * @returns {() => Promise<void>} what hands the entries over
 */
export function holdEntries(shell) {
  const field = /** @type {HTMLInputElement} */ (entry());
  /** @type {string[]} */
  const entered = [];

  if (document.documentElement.hasAttribute("data-keypad")) field.inputMode = "none";
  // A duel opens by asking for the secret.
  field.toggleAttribute("data-masked", /mode=duel/i.test(location.search) && !/secret=|seed=/i.test(location.search));

  field.focus();

  shell.addEventListener("submit", (event) => {
    event.preventDefault();
    if (field.value) entered.push(field.value);
    field.value = "";
    /** @type {Element} */ (shell.querySelector(".remark p")).textContent =
      "It will be played as soon as the game has loaded.";
  });
  shell.addEventListener("click", (event) => {
    const key = /** @type {Element} */ (event.target).closest(".keypad button");
    if (!key) return;
    field.value = key.textContent ? field.value + key.textContent : field.value.slice(0, -1);
    field.focus();
  });

  return async () => {
    /** @type {HTMLElement | null} */ (document.querySelector("[data-start]"))?.focus({ preventScroll: true });
    for (const text of entered) {
      type(text)?.form?.requestSubmit();
      await rendered();
      // A refused entry stays in the field, with its reason.
      if (document.querySelector(".remark [role=alert]")) return;
    }
    if (field.value) type(field.value);
  };
}

/** @param {string} text */
function type(text) {
  const field = entry();
  if (field) field.value = text;
  field?.dispatchEvent(new Event("input", { bubbles: true }));
  return field;
}
