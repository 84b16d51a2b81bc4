// A release shows no panic's message, yet the standard library words each one and knows its file and line.
// Without them the main file is 8 KB smaller with brotli. Stable Rust has no switch for this, so it is
// done to the linked file. Every check stays, and a panic still stops the app, as a trap.

import { leb128, Reader, readSections, writeSections } from "./wasm-bytes.mjs";

/** Functions that never return. Those that are missed only cost bytes. */
const PANICS = /4core(9panicking|.*(unwrap_failed|expect_failed|slice_\w+_fail|len_mismatch_fail))|11begin_panic/;

// The numbers are those of the WebAssembly tool conventions for linking.
const [CODE, DATA] = [10, 11];
const SYMBOL_TABLE = 8;
const [FUNCTION_SYMBOL, DATA_SYMBOL, SECTION_SYMBOL] = [0, 1, 3];
const [UNDEFINED, NAMED] = [16, 64];
const ADDRESS_IN_CODE = 4;
const WITH_ADDEND = [3, 4, 5, 8, 9, 11];
const [UNREACHABLE, END] = [0, 11];
/** A `core::panic::Location`: the file's name, its length, the line and the column. */
const LOCATION_BYTES = 16;

/** @typedef {{ name: string, index?: number, segment?: number, offset?: number, size?: number }} Symbol */

/** @param {Reader} table @returns {Symbol} */
function readSymbol(table) {
  const [kind, flags] = [table.number(), table.number()];
  if (kind === DATA_SYMBOL) {
    const name = table.sized().toString();
    return flags & UNDEFINED
      ? { name }
      : { name, segment: table.number(), offset: table.number(), size: table.number() };
  }
  const index = table.number();
  const name = kind !== SECTION_SYMBOL && (flags & NAMED || !(flags & UNDEFINED)) ? table.sized().toString() : "";
  return kind === FUNCTION_SYMBOL && !(flags & UNDEFINED) ? { name, index } : { name };
}

/** @param {Buffer} bytes */
function readSymbols(bytes) {
  const linking = new Reader(bytes);
  const _version = linking.number();
  while (linking.number() !== SYMBOL_TABLE) linking.sized();
  const table = new Reader(linking.sized());
  return table.list(() => readSymbol(table));
}

/** @param {Buffer} bytes */
function readRelocations(bytes) {
  const reader = new Reader(bytes);
  const section = reader.number();
  const entries = reader.list(() => {
    const [start, type, offset, symbol] = [reader.at, reader.number(), reader.number(), reader.number()];
    if (WITH_ADDEND.includes(type)) reader.number();
    return { type, offset, symbol, bytes: bytes.subarray(start, reader.at) };
  });
  return { section, entries };
}

/** Function bodies or data segments, with their places. @param {Buffer} section @param {number} headerNumbers */
function readSpans(section, headerNumbers) {
  const reader = new Reader(section);
  return reader.list(() => {
    for (let skipped = 0; skipped < headerNumbers; skipped++) reader.number();
    const bytes = reader.sized();
    return { bytes, start: reader.at - bytes.length, end: reader.at };
  });
}

/**
 * Turns each panic into a trap, and drops the relocations by which the splitter would keep what it needed.
 * @param {Buffer<ArrayBuffer>} linked as the linker wrote it with `--emit-relocs`
 */
export function quietPanics(linked) {
  const sections = readSections(linked);
  /** @param {string | number} key */
  const section = (key) => {
    const found = sections.find(({ id, name }) => id === key || name === key);
    if (!found) throw new Error(`the linked app has no section ${key}`);
    return found;
  };
  const symbols = readSymbols(section("linking").bytes);
  const imported = WebAssembly.Module.imports(new WebAssembly.Module(linked)).filter(({ kind }) => kind === "function");
  const bodies = readSpans(section(CODE).bytes, 0);
  // A segment starts with its kind, and with `i32.const`, an address and `end`.
  const segments = readSpans(section(DATA).bytes, 4);
  const pointers = readRelocations(section("reloc.DATA").bytes).entries;
  const pointees = new Map(pointers.map(({ offset, symbol }) => [offset, symbols[symbol]]));

  /** @param {Symbol} symbol */
  const isLocation = ({ segment = 0, offset = 0, size }) => {
    const file = size === LOCATION_BYTES && pointees.get(segments[segment].start + offset);
    if (!file || file.segment === undefined) return false;
    return /\.rs\0?$/.test(segments[file.segment].bytes.subarray(file.offset).toString("latin1", 0, file.size));
  };
  const panics = symbols.flatMap(({ name, index }) =>
    index !== undefined && PANICS.test(name) ? [bodies[index - imported.length]] : [],
  );
  const { section: target, entries } = readRelocations(section("reloc.CODE").bytes);
  const locations = new Set(
    entries.filter(({ type, symbol }) => type === ADDRESS_IN_CODE && isLocation(symbols[symbol])),
  );
  const kept = entries.filter(
    (entry) => !locations.has(entry) && !panics.some(({ start, end }) => start <= entry.offset && entry.offset < end),
  );

  // Nothing may move, so a zero keeps the five bytes of the address that it replaces.
  for (const { offset } of locations) section(CODE).bytes.set([128, 128, 128, 128, 0], offset);
  // The first byte of a body then says that it has no locals.
  for (const { bytes } of panics) bytes.fill(UNREACHABLE).fill(END, bytes.length - 1);
  section("reloc.CODE").bytes = Buffer.concat([leb128(target), leb128(kept.length), ...kept.map(({ bytes }) => bytes)]);
  return writeSections(sections);
}
