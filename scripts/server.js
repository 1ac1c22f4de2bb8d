// A plain file server for dist/, under a sub-path and with no special headers: the least that a host may offer.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const BASE = "/school/antecede/";
export const DIST = join(import.meta.dirname, "../dist");

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
};

/** @typedef {(path: string, body: Buffer, response: import("node:http").ServerResponse) => unknown} Sender */

/**
 * Serves a folder on a free port of this machine. Set `folder` or `send` on the result to change what it does.
 * @param {string} [folder]
 */
export async function serve(folder = DIST) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", site.url);
    const path = pathname.slice(BASE.length) || "index.html";
    const body = pathname.startsWith(BASE) && (await readFile(join(site.folder, path)).catch(() => undefined));
    if (!body) return response.writeHead(404).end();
    site.served.push({ path, size: body.length });
    response.setHeader("Content-Type", TYPES[extname(path)] ?? "application/octet-stream");
    site.send(path, body, response);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const site = {
    url: `http://127.0.0.1:${port}${BASE}`,
    folder,
    /** @type {{ path: string, size: number }[]} */
    served: [],
    /** @type {Sender} */
    send: (_path, body, response) => response.end(body),
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}
