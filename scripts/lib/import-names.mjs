// wasm-bindgen ends each import's name in a hash, which brotli cannot shrink, and the script holds each
// name again. wasm-opt can rename imports, but Trunk drops the map that the script would need.

/**
 * Numbers the imports instead. A name keeps its length, so nothing else in the module moves.
 * @param {string} script @param {Buffer<ArrayBuffer>} wasm
 */
export function numberImports(script, wasm) {
  const renamed = { script, wasm: Buffer.from(wasm) };
  let offset = 0;
  for (const [index, { name }] of WebAssembly.Module.imports(new WebAssembly.Module(wasm)).entries()) {
    const numbered = `$${index.toString(36)}`.padStart(name.length, "_");
    offset = wasm.indexOf(name, offset);
    offset += renamed.wasm.write(numbered, offset);
    renamed.script = renamed.script.replace(new RegExp(`\\b${name}:`), () => `${numbered}:`);
  }
  return renamed;
}
