// A plain static server on loopback, for playing, tests and benchmarks.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { brotliCompressSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".ftl": "text/plain; charset=utf-8",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/** @typedef {(path: string, response: import("node:http").ServerResponse) => unknown} Quirk */

/**
 * Serves `folder`. Port 0 takes any free one. With `brotli`, a file is compressed once and kept.
 * A `quirk` stands in for another kind of host: it may change the headers, or answer instead.
 * @param {string} folder
 * @param {{ port?: number, brotli?: boolean, quirk?: Quirk }} [options]
 * @returns {Promise<{ url: string, requests: string[], close: () => void }>}
 */
export function serve(folder, { port = 0, brotli = false, quirk } = {}) {
  /** @type {Map<string, Buffer>} */
  const packed = new Map();
  /** @type {string[]} */
  const requests = [];
  const server = createServer(async (request, response) => {
    const [path] = (request.url ?? "/").split("?");
    requests.push(path);
    const file = join(folder, normalize(`/${path}`), path.endsWith("/") ? "index.html" : "");
    const plain = await readFile(file).catch(() => null);
    response.setHeader("Content-Type", TYPES[extname(file)] ?? "application/octet-stream");
    response.setHeader("Cache-Control", /\/r-\w+\//.test(path) ? "max-age=31536000, immutable" : "no-cache");
    quirk?.(path, response);
    if (response.writableEnded) return;
    if (!plain) return response.writeHead(404, { "Cache-Control": "no-cache" }).end("Not found");
    if (!brotli || !request.headers["accept-encoding"]?.includes("br")) return response.end(plain);
    if (!packed.has(file)) packed.set(file, brotliCompressSync(plain));
    response.setHeader("Content-Encoding", "br").end(packed.get(file));
  });
  const close = () => server.close().closeAllConnections();
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ url: `http://127.0.0.1:${address.port}/`, requests, close });
    });
  });
}
