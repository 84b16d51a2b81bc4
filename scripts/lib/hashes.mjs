// Hashes as an `integrity` attribute and a content security policy have them.

import { createHash } from "node:crypto";

/** @param {string | Buffer} contents */
export const hashOf = (contents) => `sha256-${createHash("sha256").update(contents).digest("base64")}`;

/** @param {Iterable<[name: string, contents: string | Buffer]>} files */
export const hashesByName = (files) =>
  Object.fromEntries([...files].map(([name, contents]) => [name, hashOf(contents)]));
