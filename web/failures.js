// Why a part or a worker could not be loaded.

/** A module with a SIMD type in it. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0];

/** A host keeps one release, so a tab that was open when it was replaced can fetch nothing more. */
export async function isOutdated() {
  const page = await fetch(location.pathname, { cache: "no-cache" })
    .then((response) => response.text())
    .catch(() => "");
  const release = page.match(/data-release="(.*?)"/)?.[1];
  return release !== undefined && release !== document.documentElement.dataset.release;
}

/** The coach's search needs it. */
export const hasSimd = () => WebAssembly.validate(new Uint8Array(SIMD_PROBE));
