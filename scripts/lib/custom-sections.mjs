// A wasm module that only carries named data, which `WebAssembly.Module.customSections` reads back.

const HEADER = Buffer.from("\0asm\x01\0\0\0", "latin1");

/** @param {number} value @returns {Buffer} */
export const leb128 = (value) =>
  value < 128 ? Buffer.of(value) : Buffer.concat([Buffer.of(128 | (value & 127)), leb128(value >>> 7)]);

/** @param {Buffer[]} pieces */
export function sized(...pieces) {
  const bytes = Buffer.concat(pieces);
  return Buffer.concat([leb128(bytes.length), bytes]);
}

/** @param {(readonly [name: string, bytes: Buffer])[]} sections */
export const customSections = (sections) =>
  Buffer.concat([
    HEADER,
    ...sections.flatMap(([name, bytes]) => [Buffer.of(0), sized(sized(Buffer.from(name)), bytes)]),
  ]);
