// Opens practice and the guide with no network. The server is always asked first for a page, so no
// page is stale while it answers, and a new worker can take over without disturbing an open one.

/** Filled in by web/site/installing.py. @type {{version: string, pages: string[], files: string[]}} */
const kept = JSON.parse("{{kept}}");

/** How long a page that we keep waits for a network that may be there only in name. */
const PATIENCE_MS = 4000;

const worker = /** @type {any} */ (self);
/** @type {string} */
const root = worker.registration.scope;
// Several servers may share an origin, each under its own path.
const cacheName = `${root} ${kept.version}`;

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onfetch = (/** @type {any} */ event) => {
  const { mode, method, url } = event.request;
  if (method !== "GET" || !url.startsWith(root)) return;
  const path = url.slice(root.length).replace(/[?#].*/, "");
  if (mode === "navigate") event.respondWith(page(event, path));
  else if (kept.files.includes(path)) event.respondWith(file(event.request, path));
};

async function install() {
  const cache = await caches.open(cacheName);
  await cache.addAll([...kept.pages, ...kept.files].map((path) => root + path));
  for (const path of kept.pages) {
    const named = (await (await stored(path))?.text())?.match(/(?<==")static\/[^"]+/g) ?? [];
    // The browser installs again at its next visit, and until then the last worker stays.
    if (named.some((each) => /\.(js|css)$/.test(each) && !kept.files.includes(each))) {
      throw new Error(`The page "${path}" came from a hub of another version.`);
    }
  }
  await worker.skipWaiting();
}

async function activate() {
  await worker.registration.navigationPreload?.enable();
  for (const name of await caches.keys()) {
    if (name.startsWith(`${root} `) && name !== cacheName) await caches.delete(name);
  }
}

/** @param {Request} request @param {string} path */
async function file(request, path) {
  return (await stored(path)) ?? fetch(request);
}

/** @param {{request: Request, preloadResponse?: Promise<Response>}} event @param {string} path */
async function page({ request, preloadResponse }, path) {
  const fresh = (async () => (await preloadResponse) ?? fetch(request))();
  const playsDeal = path === "" && new URL(request.url).searchParams.has("deal");
  const copy = kept.pages.includes(path) && (await stored(playsDeal ? "play" : path));
  if (!copy) return fresh.catch(offlinePage);
  // A proxy or a tunnel answers for a server that is down.
  const answered = fresh.then((response) => (response.status < 500 ? response : copy));
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, copy));
  return Promise.race([answered.catch(() => copy), late]);
}

/** It may stand at any depth, so its base is made absolute. */
async function offlinePage() {
  const copy = await stored("offline");
  if (!copy) return Response.error();
  const html = (await copy.text()).replace('<base href="./"', `<base href="${root}"`);
  return new Response(html, { status: 503, headers: copy.headers });
}

/** @param {string} path */
function stored(path) {
  return caches.match(root + path, { cacheName, ignoreVary: true });
}
