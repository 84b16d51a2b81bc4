// Files of the release that the page fetches after it has opened.

/** @type {Map<string, Promise<unknown>>} */
const started = new Map();
/** @type {Set<string>} */
const failed = new Set();

/** @param {string} path */
export const inRelease = (path) => new URL(`${document.documentElement.dataset.release}/${path}`, location.href).href;

/**
 * Runs `download` once, or again after it has failed, and then past the cache, which may hold the failure.
 * @template Result @param {string} path @param {(address: string, cache: RequestCache) => Promise<Result>} download
 */
export function once(path, download) {
  const result = started.get(path) ?? download(inRelease(path), failed.has(path) ? "reload" : "default");
  started.set(path, result);
  result.catch(() => {
    started.delete(path);
    failed.add(path);
  });
  return /** @type {Promise<Result>} */ (result);
}
