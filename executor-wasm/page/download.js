// @ts-check
// Downloads what the title screen needs, and then the rest while the game runs. It answers the engine's requests from that.

import { downloadBundle, fromNetwork, inRelease, inSite, keptBundle, openedCache } from "./bundles.js";
import { tell } from "./troubles.js";

/** The pause before a later bundle that has failed is asked for again. */
const SECOND_WIND_MS = 20_000;

/** @type {{ first: import("./bundles.js").Bundle[], later: (import("./bundles.js").Bundle & { holds: string })[], page: string[] }} */
const release = JSON.parse(document.getElementById("release")?.textContent ?? "");
/** @type {Map<string, import("./bundles.js").Packed>} */
const files = new Map();
/** @type {(Promise<void> | undefined)[]} */
const coming = [];
/** @type {Set<string>} The sounds that the engine has been given silence for. */
const silenced = new Set();

/** @param {import("./bundles.js").Packed[] | undefined} arrived */
const shelve = (arrived) => arrived?.forEach((file) => files.set(file.name, file));

/** Keeps the page for offline.js, and then lets go of other releases. */
async function keepRelease() {
  const [cache, page] = [await openedCache, release.page.map(inRelease)];
  if (!cache) return;
  const held = (await cache.keys()).map(({ url }) => url);
  if (page.some((address) => !held.includes(address))) {
    const index = await fromNetwork(inSite(""), { cache: "no-cache" });
    // A newer release may have come out since this page loaded.
    if (!(await index.clone().text()).includes(inRelease("./").replace(inSite(""), ""))) return;
    // In this order, so that a kept index never names scripts that are not kept.
    await cache.addAll(page);
    await cache.put(inSite(""), index);
  }
  const wanted = [inSite(""), ...page, ...[...release.first, ...release.later].map(({ name }) => inSite(name))];
  await Promise.all(held.filter((address) => !wanted.includes(address)).map((address) => cache.delete(address)));
  await navigator.serviceWorker.register(inSite("offline.js"));
}

/** @param {number} place */
function bring(place) {
  return (coming[place] ??= downloadBundle(release.later[place]).then(shelve, (problem) => {
    coming[place] = undefined;
    throw problem;
  }));
}

/** @param {number} place */
async function insistOn(place) {
  for (let tries = 0; ; tries++) {
    try {
      return await bring(place);
    } catch (problem) {
      if (tries === 0) tell(`The game has no ${release.later[place].holds} yet: ${/** @type {Error} */ (problem).message} It goes on trying.`);
      await new Promise((resume) => setTimeout(resume, SECOND_WIND_MS));
    }
  }
}

/**
 * The engine asks for an `.options` file beside every asset, and would take an error page for one.
 * @param {RequestInfo | URL} path
 */
async function answerEngine(path) {
  const name = String(path).replace(/^\.\//, "");
  const comesIn = files.get(name)?.comesIn ?? null;
  // A level waits for all that it uses, so a sound cannot keep it waiting.
  if (comesIn !== null && name.endsWith(".ogg")) silenced.add(name);
  else if (comesIn !== null) await bring(comesIn);
  const file = files.get(name);
  if (!file) throw new Error(`there is no file ${name}`);
  return new Response(file.content);
}

/**
 * @param {(share: number) => void} onProgress
 * @returns {Promise<ArrayBuffer | undefined>} The game's code.
 */
export async function download(onProgress) {
  const [received, total] = [release.first.map(() => 0), release.first.reduce((sum, { size }) => sum + size, 0)];
  const loading = release.first.map(async (bundle, place) => {
    const count = (/** @type {number} */ bytes) => {
      received[place] = bytes;
      onProgress(received.reduce((sum, part) => sum + part) / total);
    };
    shelve((await keptBundle(bundle)) ?? (await downloadBundle(bundle, count)));
    count(bundle.size);
  });
  await Promise.all(loading);
  for (const [place, bundle] of release.later.entries()) {
    const held = await keptBundle(bundle);
    if (held) coming[place] = Promise.resolve(shelve(held));
  }
  globalThis.fetch = answerEngine;
  const code = files.get("game.wasm")?.content.arrayBuffer();
  files.delete("game.wasm");
  return code;
}

export async function downloadTheRest() {
  await Promise.all(release.later.map((_, place) => insistOn(place)));
  await keepRelease().catch(() => {});
}

export const laterFiles = {
  /** The largest first: decoding one leaves gaps in the game's heap, which the smaller ones then fill. */
  takeArrivedSound() {
    const size = (/** @type {string} */ name) => files.get(name)?.content.size ?? 0;
    const [name] = [...silenced].filter((name) => files.get(name)?.comesIn === null).sort((a, b) => size(b) - size(a));
    if (name) silenced.delete(name);
    return name;
  },

  /** @param {string} name */
  async cardText(name) {
    return files.get(name.replace(/^\.\//, ""))?.content.text();
  },
};
