// @ts-check
// The service worker. It answers from what cache.js has kept, so that the game starts with no network.

/** @param {Request} request */
async function answer(request) {
  if (request.mode !== "navigate") return (await caches.match(request)) ?? fetch(request);
  // The page names its release, so it alone is asked for each time.
  return fetch(new Request(request, { cache: "no-cache" })).catch(
    async () => (await caches.match(new URL("./", location.href))) ?? Response.error(),
  );
}

addEventListener("fetch", (event) => {
  const fetching = /** @type {Event & { request: Request, respondWith(response: Promise<Response>): void }} */ (event);
  const { mode, url } = fetching.request;
  const folder = new URL("./", location.href).href;
  const isPage = mode === "navigate" && [folder, `${folder}index.html`].includes(url.split(/[?#]/)[0]);
  if (isPage || url.startsWith(`${folder}release-`)) fetching.respondWith(answer(fetching.request));
});
