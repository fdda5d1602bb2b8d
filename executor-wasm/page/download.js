// @ts-check
// Downloads the whole game before it starts, and answers the engine's requests from that.

const AT_ONCE = 8;

/** @param {string} name */
async function request(name) {
  // Checked with the server each time, so that an update never mixes two releases.
  const response = await fetch(name.split("/").map(encodeURIComponent).join("/"), { cache: "no-cache" }).catch(() => null);
  if (!response?.ok || !response.body) {
    throw new Error(`the file ${name} ${response ? `is missing (status ${response.status})` : "could not be downloaded"}.`);
  }
  return response;
}

/**
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Map<string, Blob>>}
 */
export async function download(onProgress) {
  /** @type {[string, number][]} */
  const waiting = Object.entries(await (await request("files.json")).json());
  const total = waiting.reduce((sum, [, size]) => sum + size, 0);
  const files = new Map();
  let received = 0;

  async function work() {
    for (let next; (next = waiting.pop()); ) {
      const [name, size] = next;
      const counter = new TransformStream({
        transform(chunk, out) {
          onProgress((received += chunk.length) / total);
          out.enqueue(chunk);
        },
      });
      const file = await new Response((await request(name)).body?.pipeThrough(counter)).blob();
      // Some hosts answer for a missing file with a page of their own.
      if (file.size !== size) throw new Error(`the file ${name} is damaged, or from another release.`);
      files.set(name, file);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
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
