// Solves the puzzle on show, for scenes and tests.

/**
 * The code that fits every row, and one that does not. It reads the rows in any language.
 * @param {import("@playwright/test").Page} page
 */
export async function answersTo(page) {
  const rows = page.locator(".history .row");
  await rows.first().waitFor();
  const clues = await rows.evaluateAll((all) =>
    all.map((row) => ({
      guess: [...(row.querySelector(".tiles")?.textContent ?? "")],
      counts: [...row.querySelectorAll(".answer [data-count]")].map((count) =>
        Number(count.getAttribute("data-count")),
      ),
    })),
  );
  const places = clues[0].guess.length;
  /** @param {string} code */
  const fits = (code) =>
    new Set(code).size === places &&
    clues.every(
      ({ guess, counts: [bulls, cows] }) =>
        guess.filter((digit, place) => code[place] === digit).length === bulls &&
        guess.filter((digit) => code.includes(digit)).length === bulls + cows,
    );
  const solve = Array.from({ length: 10 ** places }, (_, code) => String(code).padStart(places, "0")).find(fits) ?? "";
  return { solve, miss: [...solve].reverse().join("") };
}
