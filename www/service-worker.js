// Serves one whole release of the page from a cache, so that it works offline and never mixes old files with new.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/**
 * The build fills this in. `files` and `assets` map addresses to their hashes. Assets are the large files, which the
 * page fetches and keeps for itself.
 * @type {{ id: string, files: Record<string, string>, assets: Record<string, string> }}
 */
const RELEASE = JSON.parse("{}");

const { scope } = worker.registration;
// Other sites may share this origin, as they do on GitHub Pages.
const PREFIX = `antecede ${scope} `;
const FILES = PREFIX + RELEASE.id;
const ASSETS = "antecede-assets";

/**
 * Fails if the server has any other content there, as it may in the middle of an upload.
 * @param {[string, string]} file
 */
const exactly = ([path, integrity]) => new Request(scope + path, { integrity, cache: "no-cache" });

/** @param {Cache} cache */
const ownAssets = async (cache) =>
  (await cache.keys()).filter(({ url }) => url.startsWith(`${scope}assets/`)).map(({ url }) => url.slice(scope.length));

async function install() {
  await (await caches.open(FILES)).addAll(Object.entries(RELEASE.files).map(exactly));
  // What worked offline before an update must work offline after it.
  const cache = await caches.open(ASSETS);
  const held = await ownAssets(cache);
  const role = (/** @type {string} */ path) => path.split("-")[0];
  const renewed = Object.entries(RELEASE.assets).filter(
    ([path]) => !held.includes(path) && held.map(role).includes(role(path)),
  );
  await cache.addAll(renewed.map(exactly));
}

async function activate() {
  for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== FILES) await caches.delete(name);
  const cache = await caches.open(ASSETS);
  for (const path of await ownAssets(cache)) if (!(path in RELEASE.assets)) await cache.delete(scope + path);
  await worker.clients.claim();
}

worker.oninstall = (event) => event.waitUntil(install());
worker.onactivate = (event) => event.waitUntil(activate());
worker.onmessage = () => worker.skipWaiting();

worker.onfetch = (event) => {
  const path = event.request.url.split(/[?#]/)[0].replace(scope, "") || "index.html";
  if (!Object.hasOwn(RELEASE.files, path)) return;
  event.respondWith(
    caches.match(scope + path, { cacheName: FILES, ignoreVary: true }).then((kept) =>
      // Some hosts redirect index.html, and a navigation refuses a response that remembers a redirect.
      kept ? new Response(kept.body, kept) : fetch(event.request),
    ),
  );
};
