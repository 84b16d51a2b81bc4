// Loads the app's parts into its running wasm. This stands in for the splitter's own loader, which needs
// a host that knows wasm's media type, and would take a failed answer from the browser's cache again.

/** @type {Map<string, Promise<unknown>>} */
const installs = new Map();
/** @type {Set<string>} */
const failed = new Set();

/** @param {string} file @param {WebAssembly.Exports} app */
async function install(file, app) {
  try {
    const response = await fetch(new URL(file, import.meta.url), { cache: failed.has(file) ? "reload" : "default" });
    if (!response.ok) throw new Error(`${file}: status ${response.status}`);
    await WebAssembly.instantiate(await response.arrayBuffer(), { __wasm_split: app });
  } catch (error) {
    installs.delete(file);
    failed.add(file);
    throw error;
  }
}

/** A second install would reset the file's statics. @param {string} file @param {WebAssembly.Exports} app */
function installOnce(file, app) {
  if (!installs.has(file)) installs.set(file, install(file, app));
  return installs.get(file);
}

/**
 * @param {string[]} files a part, and the chunks that it shares with others
 * @param {() => WebAssembly.Exports} running
 * @returns {(callback: number, caller: number) => Promise<void>} what the wasm calls, and is answered by
 */
export const loaderOf = (files, running) => async (callback, caller) => {
  const app = running();
  const outcomes = await Promise.allSettled(files.map((file) => installOnce(file, app)));
  const failure = outcomes.find((outcome) => outcome.status === "rejected");
  if (failure) console.error(failure.reason);
  /** @type {WebAssembly.Table} */ (app.__indirect_function_table).get(callback)(caller, !failure);
};
