// Loads the app's parts into its running wasm. scripts/lib/split.mjs packs each into one file.

/** Parts share pieces, and a second install would reset a piece's statics. @type {Map<string, Promise<unknown>>} */
const installs = new Map();

/** @param {string} part @param {RequestCache} cache @param {WebAssembly.Exports} app */
async function install(part, cache, app) {
  const response = await fetch(new URL(`${part}.wasm`, import.meta.url), { cache });
  const pack = await WebAssembly.compile(await response.arrayBuffer());
  const [[list], pieces] = ["names", "piece"].map((name) => WebAssembly.Module.customSections(pack, name));
  const names = new TextDecoder().decode(list).split(",");
  names.forEach((name, index) => {
    if (!installs.has(name)) installs.set(name, WebAssembly.instantiate(pieces[index], { __wasm_split: app }));
  });
  await Promise.all(names.map((name) => installs.get(name)));
}

/**
 * @param {string} part @param {() => WebAssembly.Exports} running
 * @returns {(callback: number, caller: number) => Promise<void>} what the wasm calls, and is answered by
 */
export function loaderOf(part, running) {
  let failed = false;
  return async (callback, caller) => {
    const app = running();
    try {
      // The browser may have cached the failure.
      await install(part, failed ? "reload" : "default", app);
      failed = false;
    } catch (error) {
      console.error(error);
      failed = true;
    }
    /** @type {WebAssembly.Table} */ (app.__indirect_function_table).get(callback)(caller, !failed);
  };
}
