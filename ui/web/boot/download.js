// A short-lived worker that fetches, unpacks and compiles the runtime while PyScript's own is
// starting, and tells boot.js how far it is. `gaple build` defines BUILD.
/* global BUILD */

import { downloadsCache, SUFFIX, unpack } from "./packed.js";
import { backoff, isTransient } from "./retry.js";

const site = new URL("../../", location.href);
const total = /** @type {Packed[]} */ (Object.values(BUILD)).reduce((sum, { size }) => sum + size, 0);
/** @type {Map<Packed, number>} */ const received = new Map();
let percent = 0;
/** @type {Promise<Response | void>} */ let queue = Promise.resolve();
/** @type {(value?: void) => void} */ let retryNow = null;

/**
 * Resolves to nothing where caches are missing (plain HTTP), forbidden or full.
 * @type {<T>(useCache: () => T | Promise<T>) => Promise<T>}
 */
async function optional(useCache) {
  try {
    return await useCache();
  } catch {
    return undefined;
  }
}

onmessage = ({ data }) => (data === "served" ? optional(compileServed) : retryNow?.());

/** @param {Packed} file @param {number} bytes */
function reportProgress(file, bytes) {
  received.set(file, Math.min(bytes, file.size));
  const now = Math.floor((100 * [...received.values()].reduce((sum, part) => sum + part)) / total);
  if (now > percent) postMessage({ percent: (percent = now) });
}

/** @param {Packed} file @param {Error} error */
const detailOf = (file, error) => `${file.address.split("/").at(-1)}${SUFFIX}: ${error.message}`;

/** @type {(failure: string, detail: string) => Promise<never>} */
function fail(failure, detail) {
  postMessage({ failure, detail });
  return new Promise(() => {});
}

/**
 * Adds the rest of the file to `pieces`, or as much as comes before it throws.
 * @param {Packed} file @param {Uint8Array[]} pieces @param {RequestInit} options
 */
async function fetchRest(file, pieces, options) {
  const had = pieces.reduce((sum, { length }) => sum + length, 0);
  const headers = had ? { Range: `bytes=${had}-` } : {};
  const { ok, status, body } = await fetch(new URL(file.address + SUFFIX, site), { headers, ...options });
  if (!ok) {
    const error = new Error(`HTTP ${status}`);
    throw isTransient(status) ? error : await fail("download", detailOf(file, error));
  }
  // A host may ignore the range, and send it all again.
  let at = status === 206 ? had : 0;
  const reader = body.getReader();
  for (let piece; (piece = (await reader.read()).value); reportProgress(file, (at += piece.length))) {
    pieces.push(piece.subarray(Math.max(0, had - at)));
  }
}

/** @param {Packed} file @param {RequestCache} cache */
async function download(file, cache) {
  /** @type {Uint8Array<ArrayBuffer>[]} */ const pieces = [];
  for (let retries = 0; ; retries++) {
    const attempt = new AbortController();
    retryNow = () => attempt.abort();
    try {
      await fetchRest(file, pieces, { cache, signal: attempt.signal });
      return new Response(new Blob(pieces));
    } catch (error) {
      if (attempt.signal.aborted) continue;
      postMessage({ broken: detailOf(file, error) });
      await new Promise((resolve) => setTimeout((retryNow = resolve), backoff(retries)));
    }
  }
}

/** @param {Packed} file @param {RequestCache} cache */
async function packed(file, cache) {
  const address = new URL(file.address + SUFFIX, site);
  const downloads = await optional(() => caches.open(downloadsCache(site)));
  const cached = cache === "default" && (await optional(() => downloads?.match(address)));
  const response = cached || (await download(file, cache));
  if (!cached) optional(() => downloads?.put(address, response.clone()));
  reportProgress(file, file.size);
  return response;
}

/** @type {(file: Packed, cache?: RequestCache) => Promise<ArrayBuffer>} */
async function unpacked(file, cache = "default") {
  // Files download one at a time, so that a broken connection loses only part of one.
  const response = await (queue = queue.then(() => packed(file, cache)));
  return unpack(/** @type {Response} */ (response)).catch((error) =>
    // A cache may hold a corrupt copy, which a reload would only find again.
    cache === "default" ? unpacked(file, "reload") : fail("download", detailOf(file, error)));
}

// The service worker holds each file unpacked.
/** @param {Packed} file */
const held = (file) => optional(() => caches.match(new URL(file.address, site)));
/** @param {Packed} file */
const read = async (file) => (await held(file))?.arrayBuffer() ?? unpacked(file);

// Chromium saves the engine's optimised code only if it came by `fetch`. After a first visit's
// install, this gives the module that is already running, so that its code is saved too.
const compileServed = () => WebAssembly.compileStreaming(fetch(new URL(BUILD.engine.address, site)));

async function compile() {
  const cached = await held(BUILD.engine);
  // The engine is compiled whole, as a stream would wait for this thread to unpack the other files.
  if (!cached) return WebAssembly.compile(await unpacked(BUILD.engine));
  const served = self.name === "served" && (await optional(compileServed));
  if (!served) return WebAssembly.compileStreaming(cached);
  // The saved code is lost if the browser quits while the cached file is still open.
  cached.body.cancel();
  return served;
}

Promise.all([compile().catch((error) => fail("browser", error.message)), read(BUILD.library), read(BUILD.app)])
  .then(([engine, library, app]) => postMessage({ engine, library, app }, [library, app]));
