// Cuts Nunito down to the two weights and the letters that Hunch shows in it. web/typeface.js loads them.

import { readFileSync, writeFileSync } from "node:fs";
// @ts-expect-error: it comes without types
import subset from "subset-font";

const SOURCE = "node_modules/@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2";
const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
/** Those of German, Spanish, French and Portuguese. Any other comes from the system's font. */
const LETTERS = `${ASCII}\u00a0¡¿«»·×ÀÁÂÃÄÇÈÉÊÍÎÑÓÔÕÖÚÜßàáâãäçèéêëíîïñóôõöùúûüœ–—‘’‚“”„…‹›−`;
/** The copyright and the licence, which the Open Font License wants in every copy. */
const NOTICES = [0, 13, 14];

for (const wght of [600, 800]) {
  // Kerning is a third of a file, and only large type needs it.
  const keepFeatures = wght === 800 ? ["kern"] : [];
  const options = { targetFormat: "woff2", variationAxes: { wght }, keepFeatures, preserveNameIds: NOTICES };
  writeFileSync(`web/public/nunito-${wght}.woff2`, await subset(readFileSync(SOURCE), LETTERS, options));
}
