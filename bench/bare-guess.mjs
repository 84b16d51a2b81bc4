/**
 * Runs in a page of Bulls and Cows before the app does. Once the board has a row, a plain script takes all
 * input, and makes only the changes to the document that a guess makes. That leaves the browser's own share.
 */
export function bypassTheApp() {
  const find = (/** @type {string} */ selector) => /** @type {HTMLInputElement} */ (document.querySelector(selector));

  function showEntry() {
    document.querySelectorAll(".entry-row .tiles > *").forEach((tile, place) => {
      const digit = find("#entry").value[place];
      if (digit) tile.setAttribute("data-typed", digit);
      else tile.removeAttribute("data-typed");
    });
  }

  function play() {
    const list = find(".history ol");
    list.append(find(".history li").cloneNode(true));
    if (list.childElementCount > 40) list.firstElementChild?.remove();
    for (const line of [".say", ".meter > span", ".remark p:last-child"].map(find)) {
      const textContent = `${find("#entry").value} guesses`;
      line.replaceChildren(Object.assign(document.createElement("span"), { textContent }));
    }
    find(".waiting > div")?.remove();
    find("#entry").value = "";
    showEntry();
    find(".history").scrollTo(0, 0);
  }

  /** @param {() => void} instead @returns {(event: Event) => void} */
  const takeOver = (instead) => (event) => {
    if (!find(".history li")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    // No later listener hears the event itself, so this tells the stopwatch when it came.
    dispatchEvent(new CustomEvent(`bypassed-${event.type}`, { detail: event.timeStamp }));
    instead();
  };
  addEventListener("input", takeOver(showEntry), true);
  addEventListener("keydown", takeOver(play), true);
}
