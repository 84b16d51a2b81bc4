// Just enough of wasm's binary format to take a module apart into sections, and to put one together.

/** @typedef {{ id: number, name: string, bytes: Buffer }} Section a custom section has the id 0, and a name */

const HEADER = Buffer.from("\0asm\x01\0\0\0", "latin1");

export class Reader {
  at = 0;

  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  get done() {
    return this.at >= this.bytes.length;
  }

  /** An unsigned LEB128. */
  number() {
    for (let [value, scale] = [0, 1]; ; scale *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  /** As many bytes as the number before them says. They are no copy. */
  sized() {
    const length = this.number();
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  /** As many items as the number before them says. @template Item @param {() => Item} item */
  list(item) {
    return Array.from({ length: this.number() }, item);
  }
}

/** @param {number} value @returns {Buffer} */
export const leb128 = (value) =>
  value < 128 ? Buffer.of(value) : Buffer.concat([Buffer.of(128 | (value & 127)), leb128(value >>> 7)]);

/** @param {Buffer} bytes */
export const sized = (bytes) => Buffer.concat([leb128(bytes.length), bytes]);

/** @param {Buffer} wasm @returns {Section[]} */
export function readSections(wasm) {
  const module = new Reader(wasm.subarray(HEADER.length));
  const sections = [];
  while (!module.done) {
    const [id, section] = [module.number(), new Reader(module.sized())];
    const name = id === 0 ? section.sized().toString() : "";
    sections.push({ id, name, bytes: section.bytes.subarray(section.at) });
  }
  return sections;
}

/** @param {Section[]} sections */
export const writeSections = (sections) =>
  Buffer.concat([
    HEADER,
    ...sections.flatMap(({ id, name, bytes }) => [
      Buffer.of(id),
      sized(id === 0 ? Buffer.concat([sized(Buffer.from(name)), bytes]) : bytes),
    ]),
  ]);
