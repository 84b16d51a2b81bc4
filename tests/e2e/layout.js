// What the layout tests ask of a page.

/** Runs in the page. Lists the texts and controls that are cut off or crushed, or that a press could not reach. */
function findFaults() {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const hidden =
    ".spoken, .confetti, .side:not(:focus-within), :is(.entry-row, .with-pegs) input, input[type=file], option, svg *";
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) && !element.closest(hidden);
  const hasText = (element) => [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
  const isControl = (element) => element.matches("a, button, input, select, textarea, summary");

  /** Whether the nearest box that clips `box` on this axis hides some of it for good. */
  const isClipped = (element, box, [axis, start, end]) => {
    for (let around = element.parentElement; around !== document.documentElement; around = around.parentElement) {
      const [overflow, frame] = [getComputedStyle(around)[axis], around.getBoundingClientRect()];
      const isOutside = box[start] < frame[start] - 2 || box[end] > frame[end] + 2;
      // A sheet scrolls only up and down.
      if (/auto|scroll/.test(overflow)) return around.matches("dialog") && axis === "overflowX" && isOutside;
      if (overflow !== "visible" && isOutside) return true;
    }
    return axis === "overflowX" && (box.left < -1 || box.right > document.documentElement.clientWidth + 1);
  };

  /** Whether a word runs over three lines, as in a column that has no width left. A long name in capitals may. */
  const isCrushed = (element) =>
    [...element.childNodes].some((node) =>
      [...(node.nodeType === 3 ? node.data : "").matchAll(/[a-z]{3,}/g)].some(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        return range.getClientRects().length > 2;
      }),
    );

  const faults = [];
  for (const element of [...scope.querySelectorAll("*")].filter((each) => hasText(each) || isControl(each))) {
    if (!isShown(element)) continue;
    const text = new Range();
    text.selectNodeContents(element);
    const box = (isControl(element) ? element : text).getBoundingClientRect();
    const name = element.outerHTML.slice(0, 110);
    const axes = [
      ["overflowX", "left", "right"],
      ["overflowY", "top", "bottom"],
    ];
    // The square's lines are tighter than its font's own, and a row may give way to those that a hint lights.
    const checked = element.closest(".square, [data-citing] .row:not([data-cited])") ? axes.slice(0, 1) : axes;
    if (checked.some((axis) => isClipped(element, box, axis))) faults.push(`cut off: ${name}`);
    const size = Number.parseFloat(getComputedStyle(element).fontSize);
    if (hasText(element) && size > 0 && size < 11.99) faults.push(`under 12 px: ${name}`);
    if (isCrushed(element)) faults.push(`crushed: ${name}`);
    if (element.matches("button") && element.scrollWidth > element.clientWidth + 1) faults.push(`too full: ${name}`);
    if (!isControl(element) || scope.querySelector(".asking")) continue;
    element.scrollIntoView({ block: "center", inline: "nearest" });
    const [{ x, y, width, height }] = element.getClientRects();
    const pressed = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!element.contains(pressed)) faults.push(`covered: ${name}`);
  }
  scrollTo(0, 0);
  return faults;
}

export const layoutFaults = (page) => page.evaluate(findFaults);

/** How far the page could be scrolled, across and down. */
export const overflow = (page) =>
  page.evaluate(() => {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
    return [scrollWidth - clientWidth, scrollHeight - clientHeight];
  });

/** As the browser's own setting does it, so that media queries follow. */
export async function setDefaultFont(page, pixels) {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Page.setFontSizes", { fontSizes: { standard: pixels } });
}
