/**
 * Runs in a page of Bulls and Cows that has a row. From then on a plain script takes Enter, and makes
 * only the changes to the document that a guess makes. That leaves the browser's own share of the time.
 */
export function bypassTheApp() {
  const find = (/** @type {string} */ selector) => /** @type {HTMLInputElement} */ (document.querySelector(selector));
  const [list, history, field] = [".history ol", ".history", "#entry"].map(find);
  const [row, lines] = [find(".history li"), [".lead", ".say", ".meter"].map(find)];
  const note = /** @type {Text} */ (find(".remark p").firstChild);
  /** @param {KeyboardEvent} event */
  const play = (event) => {
    event.preventDefault();
    event.stopPropagation();
    list.append(row.cloneNode(true));
    if (list.childElementCount > 40) list.firstElementChild?.remove();
    for (const line of lines) /** @type {Text} */ (line.firstChild).data = `You guessed ${field.value}.`;
    note.data = "";
    field.value = "";
    history.scrollTop = 1e9;
  };
  document.addEventListener("keydown", play, true);
}
