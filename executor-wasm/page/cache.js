// @ts-check
// What the browser's cache storage keeps of the site. Every copy of the game on an origin shares it, each under its own folder.

/** A copy that has had no visit for this long is taken for an old upload, which a host may go on serving. */
const LONGEST_ABSENCE_MS = 90 * 24 * 60 * 60 * 1000;
const LAST_VISIT = "last-visit";

/** The engine is given a `fetch` of its own. */
export const fromNetwork = fetch.bind(globalThis);
export const inRelease = (/** @type {string} */ name) => new URL(name, import.meta.url).href;
export const inSite = (/** @type {string} */ name) => inRelease(`../${name}`);

/** A browser that allows no storage downloads it all each time. */
export const openedCache = (async () => caches.open("marginalia"))().catch(() => null);

const addressesIn = async (/** @type {Cache} */ cache) => (await cache.keys()).map(({ url }) => url);
const folderOf = (/** @type {string} */ address) => address.replace(/\/(bundles\/[^/]+|release-[^/]+\/[^/]+|last-visit)$/, "/");

/**
 * A bundle is named by its content, so another copy's serves too. This copy then keeps it as well.
 * @param {string} name
 */
export async function cachedBundle(name) {
  const cache = await openedCache;
  if (!cache) return undefined;
  const own = await cache.match(inSite(name));
  if (own) return own;
  const elsewhere = (await addressesIn(cache)).find((address) => address.endsWith(`/${name}`));
  const response = elsewhere ? await cache.match(elsewhere) : undefined;
  if (response) await cache.put(inSite(name), response.clone()).catch(() => {});
  return response;
}

/** @type {(cache: Cache, folder: string) => Promise<void>} */
const noteVisit = (cache, folder) => cache.put(folder + LAST_VISIT, new Response(String(Date.now())));

/** @type {(cache: Cache, folder: string) => Promise<boolean>} */
async function isAbandoned(cache, folder) {
  const lastVisit = await cache.match(folder + LAST_VISIT);
  // Older releases noted none.
  if (!lastVisit) await noteVisit(cache, folder);
  else if (Date.now() - Number(await lastVisit.text()) > LONGEST_ABSENCE_MS) return true;
  const page = await fromNetwork(`${folder}index.html`, { method: "HEAD", cache: "no-store", mode: "same-origin" }).catch(() => null);
  return [403, 404, 410].includes(page?.status ?? 0);
}

/**
 * Lets go of the uploads that this one has replaced.
 * @param {Cache} cache
 */
async function dropAbandonedCopies(cache) {
  const held = await addressesIn(cache);
  for (const folder of new Set(held.map(folderOf))) {
    if (folder === inSite("") || !(await isAbandoned(cache, folder))) continue;
    const worker = await navigator.serviceWorker?.getRegistration(folder);
    if (worker?.active?.scriptURL === `${folder}offline.js`) await worker.unregister();
    await Promise.all(held.filter((address) => folderOf(address) === folder).map((address) => cache.delete(address)));
  }
}

/**
 * Keeps the page for offline.js, and lets go of other releases.
 * @param {string[]} scripts The names in this release's folder.
 * @param {string[]} bundles
 */
export async function keepRelease(scripts, bundles) {
  const [cache, page] = [await openedCache, scripts.map(inRelease)];
  if (!cache) return;
  // First, since they may be what fills the storage.
  await dropAbandonedCopies(cache).catch(() => {});
  await noteVisit(cache, inSite(""));
  const isOfThisRelease = async (/** @type {Response | undefined} */ index) => (await index?.clone().text())?.includes(inRelease("./").replace(inSite(""), ""));
  const held = await addressesIn(cache);
  if (page.some((address) => !held.includes(address)) || !(await isOfThisRelease(await cache.match(inSite(""))))) {
    // By the address that has worked: some hosts refuse a folder, and others redirect its index.html.
    const index = await fromNetwork(location.origin + location.pathname, { cache: "no-cache" });
    // A newer release may have come out since this page loaded.
    if (!(await isOfThisRelease(index))) return;
    // In this order, so that a kept index never names scripts that are not kept.
    await cache.addAll(page);
    await cache.put(inSite(""), index);
  }
  const wanted = [...page, ...["", LAST_VISIT, ...bundles].map(inSite)];
  await Promise.all(held.filter((address) => folderOf(address) === inSite("") && !wanted.includes(address)).map((address) => cache.delete(address)));
  await navigator.serviceWorker.register(inSite("offline.js"));
}
