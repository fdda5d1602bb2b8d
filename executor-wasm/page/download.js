// @ts-check
// Downloads the whole game before it starts, and answers the engine's requests from that.

const CACHE = "marginalia";
/** The pause before each further try of a request. */
const RETRIES_MS = [500, 2000];

/** @typedef {{ name: string, size: number, files: [string, number][] }} Bundle */

const inRelease = (/** @type {string} */ name) => new URL(name, import.meta.url).href;
const inSite = (/** @type {string} */ name) => inRelease(`../${name}`);

/** A browser that allows no storage downloads it all each time. */
const openCache = async () => caches.open(CACHE);

/**
 * @template T
 * @param {string} address
 * @param {(response: Response) => Promise<T>} read Throws if the file is not whole.
 */
async function request(address, read) {
  for (let tries = 0; ; tries++) {
    const response = await fetch(address, { cache: tries ? "reload" : "default" }).catch(() => null);
    const result = response?.ok ? await read(response).catch(() => null) : null;
    if (result) return result;
    if (tries === RETRIES_MS.length) {
      const refusal = response?.ok ? "came cut short or damaged" : `was refused (status ${response?.status})`;
      throw new Error(`the file ${address.replace(inSite(""), "")} ${response ? refusal : "could not be downloaded"}.`);
    }
    await new Promise((resume) => setTimeout(resume, RETRIES_MS[tries]));
  }
}

/**
 * The gzip's own checksum finds damage, and a host's page in place of a missing file.
 * @param {Bundle} bundle
 * @param {Blob} packed
 * @returns {Promise<[string, Blob][]>}
 */
async function unpack(bundle, packed) {
  const all = new Blob([await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer()]);
  let end = 0;
  return bundle.files.map(([name, size]) => [name, all.slice(end, (end += size))]);
}

/**
 * @param {Bundle} bundle
 * @param {Cache | null} cache
 * @param {(bytes: number) => void} onProgress
 */
async function load(bundle, cache, onProgress) {
  const address = inSite(bundle.name);
  const kept = await cache
    ?.match(address)
    .then(async (response) => response && unpack(bundle, await response.blob()))
    .catch(() => null);
  if (kept) onProgress(bundle.size);
  return (
    kept ??
    request(address, async ({ body }) => {
      let received = 0;
      const counter = new TransformStream({
        transform(chunk, out) {
          onProgress((received += chunk.length));
          out.enqueue(chunk);
        },
      });
      const packed = await new Response(body?.pipeThrough(counter)).blob();
      const files = await unpack(bundle, packed);
      await cache?.put(address, new Response(packed)).catch(() => {});
      return files;
    })
  );
}

/**
 * Keeps the page for offline.js, and then lets go of other releases.
 * @param {Cache} cache
 * @param {string[]} page
 * @param {string[]} bundles
 */
async function keep(cache, page, bundles) {
  const held = (await cache.keys()).map(({ url }) => url);
  if (page.some((address) => !held.includes(address))) {
    const index = await fetch(inSite(""), { cache: "no-cache" });
    // A newer release may have come out since this page loaded.
    if (!(await index.clone().text()).includes(inRelease("./").replace(inSite(""), ""))) return;
    // In this order, so that a kept index never names scripts that are not kept.
    await cache.addAll(page);
    await cache.put(inSite(""), index);
  }
  const wanted = [inSite(""), ...page, ...bundles];
  await Promise.all(held.filter((address) => !wanted.includes(address)).map((address) => cache.delete(address)));
  await navigator.serviceWorker.register(inSite("offline.js"));
}

/**
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Map<string, Blob>>}
 */
export async function download(onProgress) {
  const cache = await openCache().catch(() => null);
  /** @type {{ bundles: Bundle[], page: string[] }} */
  const { bundles, page } = await request(inRelease("files.json"), (response) => response.json());
  const [received, total] = [bundles.map(() => 0), bundles.reduce((sum, { size }) => sum + size, 0)];
  const loading = bundles.map((bundle, place) =>
    load(bundle, cache, (bytes) => {
      received[place] = bytes;
      onProgress(received.reduce((sum, part) => sum + part) / total);
    }),
  );
  const files = new Map((await Promise.all(loading)).flat());
  const addresses = bundles.map(({ name }) => inSite(name));
  if (cache) await keep(cache, ["files.json", ...page].map(inRelease), addresses).catch(() => {});
  return files;
}

/**
 * The engine asks for an `.options` file beside every asset, and would take an error page for one.
 * @param {Map<string, Blob>} files
 */
export function serve(files) {
  globalThis.fetch = async (name) => {
    const file = files.get(String(name).replace(/^\.\//, ""));
    if (!file) throw new Error(`there is no file ${name}`);
    return new Response(file);
  };
}
