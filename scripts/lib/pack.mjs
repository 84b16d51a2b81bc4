// Packs the splitter's pieces, of which there are over a hundred, into a few files.

import { customSections } from "./custom-sections.mjs";

/** Brotli packs one large file better than many small ones, but then a part downloads more that it does not need. */
const SHARED_FILES = 12;
/** How much a part may download, where it differs from the others: `games` has a tighter budget, and no link opens `sheets`. */
const ROOM = new Map([
  ["games", 0.55],
  ["sheets", 3],
]);
/** The higher, the more a needless byte counts against a part that has little room left. */
const STEEPNESS = 6;

/** @typedef {{ name: string, bytes: Buffer }} Piece */
/** @typedef {{ pieces: Piece[], size: number, parts: string[] }} Group pieces, and the parts that need any of them */

/** @param {Piece[]} pieces @param {string[]} parts @returns {Group} */
const groupOf = (pieces, parts) => ({ pieces, size: pieces.reduce((sum, { bytes }) => sum + bytes.length, 0), parts });

/**
 * Joins the two groups that waste least together, until few are left.
 * @param {Group[]} groups @param {Group[]} own each part's own code
 * @returns {Group[]}
 */
function gather(groups, own) {
  if (groups.length <= SHARED_FILES) return groups;
  /** @type {Record<string, number>} */
  const loads = {};
  for (const { parts, size } of [...groups, ...own]) for (const part of parts) loads[part] = (loads[part] ?? 0) + size;
  const weight = (/** @type {string} */ part) => (loads[part] / (ROOM.get(part) ?? 1)) ** STEEPNESS;
  /** What the parts of `group` would download for nothing, if it had `other` in it. @param {Group} group @param {Group} other */
  const waste = (group, other) =>
    group.parts.reduce((sum, part) => sum + (other.parts.includes(part) ? 0 : weight(part) * other.size), 0);
  const pairs = groups.flatMap((a, index) =>
    groups.slice(index + 1).map((b) => ({ a, b, cost: waste(a, b) + waste(b, a) })),
  );
  const { a, b } = pairs.reduce((best, pair) => (pair.cost < best.cost ? pair : best));
  const joined = groupOf([...a.pieces, ...b.pieces], [...new Set([...a.parts, ...b.parts])]);
  return gather([...groups.filter((group) => group !== a && group !== b), joined], own);
}

/** A module of custom sections, so that web/parts.js needs no parser. @param {Piece[]} pieces */
const pack = (pieces) =>
  customSections([
    ["names", Buffer.from(pieces.map(({ name }) => name).join())],
    ...pieces.map(({ bytes }) => /** @type {const} */ (["piece", bytes])),
  ]);

/**
 * Each part has a file of its own code, and every piece that parts share is in just one shared file.
 * @param {Map<string, string[]>} parts the names of each part's pieces @param {(name: string) => Buffer} read
 * @returns the files by their names, and the names that each part needs
 */
export function packParts(parts, read) {
  const partsWith = (/** @type {string} */ name) => [...parts.keys()].filter((part) => parts.get(part)?.includes(name));
  const groups = [...new Set([...parts.values()].flat())].map((name) =>
    groupOf([{ name, bytes: read(name) }], partsWith(name)),
  );
  const own = groups.filter((group) => group.parts.length === 1);
  const shared = gather(
    groups.filter((group) => group.parts.length > 1),
    own,
  );
  const named = [
    ...own.map((group) => ({ ...group, file: `${group.parts[0]}.wasm` })),
    ...shared.map((group, index) => ({ ...group, file: `shared-${index}.wasm` })),
  ];
  const filesOf = (/** @type {string} */ part) =>
    named.filter((group) => group.parts.includes(part)).map(({ file }) => file);
  return {
    files: new Map(named.map(({ file, pieces }) => [file, pack(pieces)])),
    needs: Object.fromEntries([...parts.keys()].map((part) => [part, filesOf(part)])),
  };
}
