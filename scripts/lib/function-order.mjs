// Brotli does better when functions that are alike lie together: 1.9 KB on the app's main file.

import { leb128, Reader, readSections, sized, writeSections } from "./wasm-bytes.mjs";

const CODE = 10;
const FUNCTION_NAMES = 1;

/** Each run of four bytes. @param {Buffer} body */
const runsOf = (body) => new Set(Array.from({ length: body.length - 3 }, (_, start) => body.readUInt32LE(start)));

/** From the first function on, always to the likest of those that are left. @param {Buffer[]} bodies */
function tour(bodies) {
  const runs = bodies.map(runsOf);
  /** @type {Map<number, number[]>} */
  const holders = new Map();
  for (const [index, own] of runs.entries()) {
    for (const run of own)
      holders
        .set(run, holders.get(run) ?? [])
        .get(run)
        ?.push(index);
  }
  const [left, order] = [new Set(bodies.keys()), [0]];
  for (let last = 0; left.delete(last) && left.size > 0; order.push(last)) {
    const [shared, size] = [new Uint32Array(bodies.length), runs[last].size];
    for (const run of runs[last]) for (const holder of holders.get(run) ?? []) shared[holder]++;
    const likeness = (/** @type {number} */ index) => shared[index] / (size + runs[index].size - shared[index] + 1);
    last = [...left].reduce((best, index) => (likeness(index) > likeness(best) ? index : best));
  }
  return order;
}

/**
 * Names each function after its place in that order, for `wasm-opt --reorder-functions-by-name`.
 * @param {Buffer<ArrayBuffer>} wasm
 */
export function nameInOrder(wasm) {
  const sections = readSections(wasm);
  const code = new Reader(sections.find(({ id }) => id === CODE)?.bytes ?? Buffer.of(0));
  const bodies = code.list(() => code.sized());
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm)).filter(({ kind }) => kind === "function");
  const order = tour(bodies);
  const names = bodies.flatMap((_, index) => [
    leb128(imports.length + index),
    sized(Buffer.from(String(order.indexOf(index)).padStart(6, "0"))),
  ]);
  const bytes = Buffer.concat([Buffer.of(FUNCTION_NAMES), sized(Buffer.concat([leb128(bodies.length), ...names]))]);
  return writeSections([...sections, { id: 0, name: "name", bytes }]);
}
