// wasm-bindgen ends each import's name in a hash, which brotli cannot shrink, and the script holds each
// name again.

/**
 * Numbers the imports instead. A name keeps its length, so nothing else in the module moves.
 * @param {string} script @param {Buffer<ArrayBuffer>} wasm
 */
export function numberImports(script, wasm) {
  const renamed = { script, wasm: Buffer.from(wasm) };
  let offset = 0;
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
  // The others load parts, and are in a script of their own.
  for (const [index, { name }] of imports.filter(({ module }) => module.endsWith("_bg.js")).entries()) {
    const numbered = `$${index.toString(36)}`.padStart(name.length, "_");
    offset = wasm.indexOf(name, offset);
    offset += renamed.wasm.write(numbered, offset);
    renamed.script = renamed.script.replace(new RegExp(`\\b${name}:`), () => `${numbered}:`);
  }
  return renamed;
}
