// Serves the packaged zip from a sub-path, as a static host would. Needs `cargo xtask dist web` first.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** @param {string} folder */
const unzipPackage = (folder) => void execFileSync("unzip", ["-q", `${ROOT}dist/marginalia-web.zip`, "-d", folder]);

/**
 * @param {import("node:test").TestContext} context
 * @param {(folder: string) => void} fill Makes the game's folder.
 */
export async function serveSite(context, fill = unzipPackage) {
  const folder = mkdtempSync(join(tmpdir(), "marginalia-"));
  fill(join(folder, "a game"));
  writeFileSync(join(folder, "framed.html"), '<link rel="icon" href="data:,"><body style="margin:0"><iframe style="border:0;width:100vw;height:100vh;display:block"></iframe>');
  // A page of the game's origin that runs none of its scripts.
  writeFileSync(join(folder, "blank.html"), '<link rel="icon" href="data:,">');
  const files = sirv(folder, { dev: true });
  // A test can read what was asked for, and answer in the host's place.
  const host = { folder: join(folder, "a game"), asked: [], meddle: () => false };
  const server = createServer((request, response) => {
    host.asked.push(request.url);
    if (!host.meddle(request, response)) files(request, response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  context.after(() => {
    server.close().closeAllConnections();
    rmSync(folder, { recursive: true });
  });
  const { port } = server.address();
  // By its other name, this machine is another origin.
  return { host, game: `http://127.0.0.1:${port}/a%20game/`, blank: `http://127.0.0.1:${port}/blank.html`, other: `http://localhost:${port}/`, framed: `http://localhost:${port}/framed.html` };
}
