// @ts-check
// Downloads what the title screen needs, and then the rest while the game runs. It answers the engine's requests from that.

import { downloadBundle, keptBundle } from "./bundles.js";
import { keepRelease } from "./cache.js";
import { tell } from "./troubles.js";
import { say, setWords } from "./words.js";

/** The pause before a later bundle that has failed is asked for again. */
const SECOND_WIND_MS = 20_000;

/** @type {{ first: import("./bundles.js").Bundle[], later: (import("./bundles.js").Bundle & { holds: string })[], asked: (import("./bundles.js").Bundle & { files: string[] })[], languages: string[], page: string[] }} */
const release = JSON.parse(document.getElementById("release")?.textContent ?? "");
/** @type {Map<string, import("./bundles.js").Packed>} */
const files = new Map();
/** @type {(Promise<void> | undefined)[]} */
const coming = [];
/** @type {Set<string>} The sounds that the engine has been given silence for. */
const silenced = new Set();

/** @param {import("./bundles.js").Packed[] | undefined} arrived */
const shelve = (arrived) => arrived?.forEach((file) => files.set(file.name, file));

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
      if (tries === 0) tell(say("web-not-yet", { what: release.later[place].holds === "sounds" ? say("web-sounds") : say("web-trials"), problem: /** @type {Error} */ (problem).message }));
      await new Promise((resume) => setTimeout(resume, SECOND_WIND_MS));
    }
  }
}

/** @type {Map<string, Promise<void>>} */
const asked = new Map();

/**
 * Languages and fonts are only downloaded for a player who needs them.
 * @param {string} name
 */
async function bringIfAsked(name) {
  const bundle = release.asked.find((bundle) => bundle.files.includes(name));
  if (!bundle) return;
  const coming = asked.get(bundle.name) ?? keptBundle(bundle).then(async (held) => shelve(held ?? (await downloadBundle(bundle))));
  asked.set(bundle.name, coming);
  await coming.finally(() => files.has(name) || asked.delete(bundle.name));
}

/**
 * Has the page use the first of some languages that there is, as the game chooses. It stays as it is if that does not come.
 * @param {readonly (string | null | undefined)[]} wanted
 */
export async function speak(...wanted) {
  const main = (/** @type {string} */ tag) => tag.toLowerCase().split("-")[0];
  const near = (/** @type {string} */ want) => release.languages.find((tag) => tag === want) ?? release.languages.find((tag) => main(tag) === main(want));
  const tag = wanted.map((want) => want && near(want)).find(Boolean) || "en";
  const name = `data/languages/${tag}/web.json`;
  await bringIfAsked(name).catch(() => {});
  if (tag === "en" || files.has(name)) setWords(tag, JSON.parse((await files.get(name)?.content.text()) ?? "{}"));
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
  await bringIfAsked(name);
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
  await keepRelease(release.page, [...release.first, ...release.later, ...release.asked].map(({ name }) => name)).catch(() => {});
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
