// @ts-check
// Gets one bundle, from the browser's cache or the network, and unpacks it. tools/xtask/src/bundles.rs makes them.

import { cachedBundle, fromNetwork, inRelease, inSite, openedCache } from "./cache.js";
import { say } from "./words.js";

/** The pause before each further try of a request. */
const RETRIES_MS = [500, 2000];

/** @typedef {{ name: string, size: number }} Bundle */
/** @typedef {{ name: string, content: Blob, comesIn: number | null }} Packed With `comesIn`, it only stands in for a file of that later bundle. */

/**
 * @template T
 * @param {string} address
 * @param {(response: Response) => Promise<T>} read Throws if the file is not whole.
 */
async function request(address, read) {
  for (let tries = 0; ; tries++) {
    const response = await fromNetwork(address, { cache: tries ? "reload" : "default" }).catch(() => null);
    const result = response?.ok ? await read(response).catch(() => null) : null;
    if (result) return result;
    if (tries === RETRIES_MS.length) {
      const file = address.replace(inSite(""), "");
      if (!response) throw new Error(say("web-file-unreachable", { file }));
      throw new Error(response.ok ? say("web-file-damaged", { file }) : say("web-file-refused", { file, status: response.status }));
    }
    await new Promise((resume) => setTimeout(resume, RETRIES_MS[tries]));
  }
}

/** @type {Promise<WebAssembly.Module> | undefined} */
let unpacker;
const getUnpacker = () => (unpacker ??= request(inRelease("unpack.wasm"), async (response) => WebAssembly.compile(await response.arrayBuffer())));

/**
 * The checksum in the lzip finds damage, and a host's page in place of a missing file.
 * @param {WebAssembly.Module} module
 * @param {Blob} packed
 * @returns {Promise<Packed[]>}
 */
async function unpack(module, packed) {
  // An instance never gives memory back, so each bundle has its own.
  const lzip = /** @type {any} */ ((await WebAssembly.instantiate(module)).exports);
  const [bytes, room] = [new Uint8Array(await packed.arrayBuffer()), lzip.make_room(packed.size)];
  new Uint8Array(lzip.memory.buffer, room).set(bytes);
  const length = lzip.unpack();
  if (length === 0) throw new Error("damaged");
  const all = new Uint8Array(lzip.memory.buffer, lzip.address(), length);
  let end = all.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {[string, number, number | null][]} */
  const list = JSON.parse(new TextDecoder().decode(all.subarray(0, end)));
  const whole = new Blob([all]);
  return list.map(([name, size, comesIn]) => ({ name, comesIn, content: whole.slice(end, (end += size)) }));
}

/** @param {Bundle} bundle */
export async function keptBundle(bundle) {
  const module = await getUnpacker();
  return cachedBundle(bundle.name)
    .then(async (response) => response && unpack(module, await response.blob()))
    .catch(() => undefined);
}

/**
 * @param {Bundle} bundle
 * @param {(bytes: number) => void} [onProgress]
 */
export async function downloadBundle(bundle, onProgress) {
  const [address, module, cache] = [inSite(bundle.name), await getUnpacker(), await openedCache];
  return request(address, async ({ body }) => {
    let received = 0;
    const counter = new TransformStream({
      transform(chunk, out) {
        onProgress?.((received += chunk.length));
        out.enqueue(chunk);
      },
    });
    const packed = await new Response(body?.pipeThrough(counter)).blob();
    const files = await unpack(module, packed);
    await cache?.put(address, new Response(packed)).catch(() => {});
    return files;
  });
}
