// Nunito, as scripts/lib/typeface.mjs cuts it. Until it has come, and in other scripts, the system's font stands in.

/** Each file, and the weights that it is drawn for. It is a light face, so its 600 is the text. */
const FILES = { "nunito-600.woff2": "100 500", "nunito-800.woff2": "600 900" };

/** Both weights come in at once, and no text is ever hidden while they load. */
export async function loadTypeface() {
  const faces = Object.entries(FILES).map(([file, weight]) =>
    new FontFace("Nunito", `url(${file})`, { weight }).load(),
  );
  for (const face of await Promise.all(faces).catch(() => [])) document.fonts.add(face);
}
