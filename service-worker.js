// Keeps one whole, verified release in a cache of its own. `gaple build` defines RELEASE.
/* global RELEASE */

import { cachePrefix, downloadsCache, SUFFIX, unpack } from "./ui/web/boot/packed.js";
import { backoff, isTransient, RETRIES, sleep } from "./ui/web/boot/retry.js";

// By address: the integrity of each file, and of the packed form of those that have one.
const { version, files, packed, styles, typeface } = RELEASE;
const scope = self.registration.scope;
const prefix = cachePrefix(scope);
const current = prefix + version;
const FIRST_SCREEN = ["./", styles, typeface];
// Where a browser can, it takes these from the cache itself, and does not wait for this worker to start.
// The "?" leaves an address with a query to `respond`.
const ROUTES = FIRST_SCREEN.map((address) => ({
  condition: { urlPattern: `${address}?`, requestMethod: "GET" },
  source: { cacheName: current },
}));
const PRELOADS = `<${styles}>; rel=preload; as=style, <${typeface}>; rel=preload; as=font; crossorigin`;

/** @type {Promise<void>} */ let refilling = null;

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(prefix));

/** @param {Response} response @param {string} integrity */
async function isIntact(response, integrity) {
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return integrity === `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

/** @param {string} address @param {RequestCache} cache */
async function fetchWithRetries(address, cache) {
  for (let retries = 0; ; retries++) {
    const response = await fetch(address, { cache });
    if (!isTransient(response.status) || retries === RETRIES) return response;
    await sleep(backoff(retries));
  }
}

/** @type {(address: string, integrity: string, cache?: RequestCache) => Promise<Response>} */
async function download(address, integrity, cache = "default") {
  const response = await fetchWithRetries(address, cache);
  if (!(await isIntact(response, integrity))) {
    // The browser's cache spares a first visit a second download, but it may hold an older file.
    if (response.ok && cache === "default") return download(address, integrity, "reload");
    throw new Error(`${address} is not the file of this release`);
  }
  return response;
}

/**
 * A navigation refuses a response that was redirected, and a route may refuse one with `Vary`.
 * @param {string} address @param {Response} response
 */
function forCache(address, response) {
  if (!response.redirected && !FIRST_SCREEN.includes(address)) return response;
  const copy = new Response(response.body, response);
  copy.headers.delete("Vary");
  // As tags in the page, the preloads would slow a first visit.
  if (address === "./") copy.headers.set("Link", PRELOADS);
  return copy;
}

/** @type {(address: string, integrity?: string) => Promise<Response>} */
async function cachedOrDownloaded(address, integrity = files[address]) {
  for (const cacheName of await ownCaches()) {
    const cached = await caches.match(address, { cacheName, ignoreVary: true });
    if (cached && (await isIntact(cached, integrity))) return cached;
  }
  if (!packed[address]) return download(address, integrity);
  // The file is unpacked here once, so that no start has to.
  const bytes = await unpack(await cachedOrDownloaded(address + SUFFIX, packed[address]));
  const type = address.endsWith(".wasm") ? "application/wasm" : "application/x-tar";
  return new Response(bytes, { headers: { "Content-Type": type } });
}

async function precache() {
  const addresses = Object.keys(files);
  const responses = await Promise.all(addresses.map((address) => cachedOrDownloaded(address)));
  const existed = await caches.has(current);
  const cache = await caches.open(current);
  try {
    await Promise.all(addresses.map((address, i) => cache.put(address, forCache(address, responses[i]))));
  } catch (error) {
    if (!existed) await caches.delete(current);
    throw error;
  }
}

async function activate() {
  const old = (await ownCaches()).filter((name) => name !== current);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function refill() {
  await precache();
  // The page has downloaded the large files for itself meanwhile.
  await caches.delete(downloadsCache(scope));
}

/** @param {FetchEvent} event @param {string} address */
async function respond(event, address) {
  const cached = await caches.match(address, { cacheName: current, ignoreVary: true }).catch(() => {});
  // The cache is gone, perhaps cleared by another app on this origin.
  if (!cached) event.waitUntil((refilling ??= refill().finally(() => (refilling = null))));
  return /** @type {Response} */ (cached) ?? fetch(event.request);
}

/** @param {Request} request */
function addressOf(request) {
  if (!request.url.startsWith(scope)) return null;
  const address = request.url.slice(scope.length).split("#")[0];
  const isPage = request.mode === "navigate" && /^(index\.html)?(\?|$)/.test(address);
  return isPage ? "./" : address;
}

self.addEventListener("install", (event) => {
  event.addRoutes?.(ROUTES);
  event.waitUntil(precache());
});
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => {
  if (event.data === "activate") self.skipWaiting();
});
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(self.clients.matchAll({ type: "window" }).then(([tab]) => tab?.focus() ?? self.clients.openWindow(scope)));
});
self.addEventListener("fetch", (event) => {
  const address = addressOf(event.request);
  if (event.request.method === "GET" && Object.hasOwn(files, address)) {
    event.respondWith(respond(event, address));
  }
});
