// Makes each panic trap at once. The release prints none, but the compiler still links the code that would word them.

import { leb128, sized } from "./custom-sections.mjs";

/** In mangled names. None of these returns. */
const PANICS =
  /4core9panicking|4core3str\d+slice_error_fail|4core6(option|result)\d+(unwrap|expect)_failed|16slice_index_fail/;
const [CUSTOM, CODE, FUNCTION_NAMES] = [0, 10, 1];
const UNREACHABLE = 0;
/** The kinds of relocation that have an addend. */
const WITH_ADDEND = [3, 4, 5, 8, 9, 11, 14, 15, 16, 17, 21, 22, 23, 25];

class Reader {
  at = 0;

  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  /** @returns {number} */
  number() {
    const byte = this.bytes[this.at++];
    return byte < 128 ? byte : byte - 128 + 128 * this.number();
  }

  /** Bytes that follow their length. They are not copied. */
  run() {
    const length = this.number();
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  /** Items that follow their count. @template Item @param {() => Item} item */
  list(item) {
    return Array.from({ length: this.number() }, item);
  }

  /** All that is left, as sections. */
  sections() {
    const sections = [];
    while (this.at < this.bytes.length) sections.push({ id: this.number(), contents: this.run() });
    return sections;
  }
}

/**
 * No code moves, so the splitter can still follow the relocations. It drops all that only a panic needed.
 * @param {Buffer} linked a module with its names and relocations, which is changed
 */
export function trapAtPanics(linked) {
  const sections = new Reader(linked.subarray(8)).sections();
  /** @param {number} id @param {string} [name] that of a custom section, which the reader is then past */
  const open = (id, name, among = sections) => {
    const readers = among.filter((section) => section.id === id).map(({ contents }) => new Reader(contents));
    const reader = readers.find((reader) => !name || reader.run().toString() === name);
    if (!reader) throw new Error(`the linked app lacks its section ${name ?? id}`);
    return reader;
  };
  const [code, relocations] = [open(CODE), open(CUSTOM, "reloc.CODE")];
  const named = open(FUNCTION_NAMES, undefined, open(CUSTOM, "name").sections());
  const names = named.list(() => ({ index: named.number(), name: named.run().toString() }));
  const bodies = code.list(() => ({ body: code.run(), end: code.at }));
  // Imports have the first indices.
  const imports = Math.max(...names.map(({ index }) => index)) + 1 - bodies.length;
  const panics = names.filter(({ name }) => PANICS.test(name)).map(({ index }) => bodies[index - imports]);
  // The first byte then says that there are no locals, and the last is still `end`.
  for (const { body } of panics) body.fill(UNREACHABLE, 0, body.length - 1);

  relocations.number();
  const head = relocations.bytes.subarray(0, relocations.at);
  const kept = relocations
    .list(() => {
      const [start, kind, offset] = [relocations.at, relocations.number(), relocations.number()];
      for (let left = WITH_ADDEND.includes(kind) ? 2 : 1; left > 0; left--) relocations.number();
      const isGone = panics.some(({ body, end }) => offset >= end - body.length && offset < end);
      return isGone ? [] : [relocations.bytes.subarray(start, relocations.at)];
    })
    .flat();
  const rewritten = sections.flatMap(({ id, contents }) => [
    Buffer.of(id),
    sized(contents === relocations.bytes ? Buffer.concat([head, leb128(kept.length), ...kept]) : contents),
  ]);
  return Buffer.concat([linked.subarray(0, 8), ...rewritten]);
}
