// Following a site's links as a reader's browser would see them.
import { createReadStream, existsSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".csv": "text/csv" };

/** A static host on loopback that has `folder` under `prefix` and nothing else. Gives the folder's address. */
export async function hostUnder(test, prefix, folder) {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const file = join(folder, pathname.slice(prefix.length));
    if (!pathname.startsWith(prefix) || !existsSync(file)) return response.writeHead(404).end();
    return createReadStream(file).pipe(response.writeHead(200, { "Content-Type": TYPES[extname(file)] }));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  test.after(() => {
    server.close();
    server.closeAllConnections();
  });
  return `http://127.0.0.1:${server.address().port}${prefix}`;
}

/** The files that the open page links to on disk, and those of them that are not there. */
export async function linkedFiles(page) {
  const addresses = await page.$$eval("a[href]", (links) => links.map((link) => link.href));
  const files = addresses.filter((address) => address.startsWith("file:")).map((address) => fileURLToPath(address));
  return { files, missing: files.filter((file) => !statSync(file, { throwIfNoEntry: false })?.isFile()) };
}
