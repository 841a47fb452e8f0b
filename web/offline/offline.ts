// The service worker answers only for the arcade's page, settings, own skins and hashed files, and lets every other
// request pass.
//
// A page names its files by their hashes, so it can only ever get its own. The previous release's cache is kept, so a
// game that is open during an update still finds them.

export type {};

declare const self: ServiceWorkerGlobalScope;
/** The build supplies the release, its loader's path, the hashed paths to keep, and the skins that it comes with. */
declare const VERSION: string;
declare const BOOT: string;
declare const KEPT: string[];
declare const SKINS: string[];

const { scope } = self.registration;
const PREFIX = `pocket-arcade ${scope} `;
const CURRENT = PREFIX + VERSION;
const PAGE = `${scope}index.html`;
/** A site's owner may change these files at any time. */
const CHANGEABLE = ["config.json", ...SKINS].map((path) => scope + path);
/** A request waits this long for the network when the cache has an answer. */
const PATIENCE_MS = 1000;
const HASHED = /^[\w-]+-[\da-f]{10}\.\w+$/;

const ownCaches = async (): Promise<string[]> => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function renew(cache: Cache, url: string): Promise<Response> {
  const response = await fetch(url, { cache: "no-cache" });
  if (response.ok || response.status === 404) await cache.put(url, response.clone());
  return response;
}

async function install(): Promise<void> {
  const response = await fetch(PAGE, { cache: "reload" });
  // Halfway through an upload the page may be another release's. The next visit tries again.
  if (!(await response.clone().text()).includes(BOOT)) throw new Error("index.html is of another release");
  const cache = await caches.open(CURRENT);
  try {
    await Promise.all([cache.addAll(KEPT), ...CHANGEABLE.map((url) => renew(cache, url))]);
    // A copy is stored, since a response that was redirected cannot answer a navigation.
    await cache.put(PAGE, new Response(response.body, response));
  } catch (cause) {
    await caches.delete(CURRENT);
    throw cause;
  }
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const older = (await ownCaches()).filter((name) => name !== CURRENT).slice(0, -1);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answerFile(request: Request, url: string): Promise<Response> {
  const cacheNames = await ownCaches();
  const found = await Promise.all(cacheNames.map((cacheName) => caches.match(url, { cacheName, ignoreVary: true })));
  return found.find(Boolean) ?? fetch(request);
}

/** Gives the file as it is now, or without a network as it last was. */
async function answerChangeable(url: string): Promise<Response> {
  const cache = await caches.open(CURRENT);
  return renew(cache, url).catch(async () => (await cache.match(url, { ignoreVary: true })) ?? Response.error());
}

/**
 * Gives this release's page under the server's present headers, since an owner may change the Content-Security-Policy.
 */
async function answerPage(event: FetchEvent): Promise<Response> {
  const cache = await caches.open(CURRENT);
  const kept = await cache.match(PAGE, { ignoreVary: true });
  if (!kept) return fetch(event.request);
  const body = await kept.blob();
  const renewed = fetch(PAGE, { cache: "no-cache" }).then(async ({ ok, headers }) => {
    if (ok) await cache.put(PAGE, new Response(body, { headers }));
    return ok ? headers : kept.headers;
  });
  const latest = renewed.catch(() => kept.headers);
  event.waitUntil(latest);
  const tooLate = new Promise<Headers>((resolve) => setTimeout(resolve, PATIENCE_MS, kept.headers));
  return new Response(body, { headers: await Promise.race([latest, tooLate]) });
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = request.url.replace(/[?#].*/s, "");
  if (request.method !== "GET" || !url.startsWith(scope)) return;
  if (url === scope || url === PAGE) event.respondWith(answerPage(event));
  else if (CHANGEABLE.includes(url)) event.respondWith(answerChangeable(url));
  else if (HASHED.test(url.slice(scope.length))) event.respondWith(answerFile(request, url));
});
