// A short-lived worker that fetches, unpacks and compiles the runtime while PyScript's own is
// starting, and tells boot.js how far it is. `gaple build` defines BUILD.
/* global BUILD */

import { cacheFamily, SUFFIX, unpack } from "./packed.js";

const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [1000, 15_000];

const site = new URL("../../", location.href);
// Finished files wait here for the service worker, whatever the host lets the browser cache.
const ARRIVED = `${cacheFamily(site)}arrived`;
const total = Object.values(BUILD).reduce((sum, { size }) => sum + size, 0);
const received = new Map();
let percent = 0;
let queue = Promise.resolve();
let hurry = null;

// Any message asks for another try now.
onmessage = () => hurry?.();

function advance(file, bytes) {
  received.set(file, Math.min(bytes, file.size));
  const now = Math.floor((100 * [...received.values()].reduce((sum, part) => sum + part)) / total);
  if (now > percent) postMessage({ percent: (percent = now) });
}

const detailOf = (file, error) => `${file.address.split("/").at(-1)}${SUFFIX}: ${error.message}`;

function fail(failure, detail) {
  postMessage({ failure, detail });
  return new Promise(() => {});
}

/** Adds the rest of the file to `pieces`, or as much as comes before it throws. */
async function fetchRest(file, pieces, options) {
  const had = pieces.reduce((sum, { length }) => sum + length, 0);
  const headers = had ? { Range: `bytes=${had}-` } : {};
  const { ok, status, body } = await fetch(new URL(file.address + SUFFIX, site), { headers, ...options });
  if (!ok) {
    const refusal = new Error(`HTTP ${status}`);
    // A host's own trouble may pass.
    throw status >= 500 ? refusal : await fail("download", detailOf(file, refusal));
  }
  // A host may ignore the range, and send it all again.
  let at = status === 206 ? had : 0;
  const reader = body.getReader();
  for (let piece; (piece = (await reader.read()).value); advance(file, (at += piece.length))) {
    pieces.push(piece.subarray(Math.max(0, had - at)));
  }
}

async function download(file, cache) {
  const pieces = [];
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    const attempt = new AbortController();
    hurry = () => attempt.abort();
    try {
      await fetchRest(file, pieces, { cache, signal: attempt.signal });
      return new Response(new Blob(pieces));
    } catch (error) {
      if (attempt.signal.aborted) continue;
      postMessage({ broken: detailOf(file, error) });
      await new Promise((resolve) => setTimeout((hurry = resolve), pause));
    }
  }
}

async function obtain(file, cache) {
  const address = new URL(file.address + SUFFIX, site);
  const arrived = await self.caches?.open(ARRIVED).catch(() => {});
  const earlier = cache === "default" && (await arrived?.match(address).catch(() => {}));
  const response = earlier || (await download(file, cache));
  if (!earlier) arrived?.put(address, response.clone()).catch(() => {});
  advance(file, file.size);
  return response;
}

async function unpacked(file, cache = "default") {
  // One at a time, so that a break leaves the earlier ones finished.
  const response = await (queue = queue.then(() => obtain(file, cache)));
  return unpack(response, file.address).catch((error) =>
    // A cache may hold a spoilt copy, which a reload would only find again.
    cache === "default" ? unpacked(file, "reload") : fail("download", detailOf(file, error)));
}

// The service worker holds each file unpacked.
const get = async (file) => (await self.caches?.match(new URL(file.address, site)).catch(() => {})) ?? unpacked(file);

Promise.all([
  get(BUILD.engine).then(WebAssembly.compileStreaming).catch((error) => fail("browser", error.message)),
  ...[BUILD.library, BUILD.app].map(async (file) => (await get(file)).arrayBuffer()),
]).then(([engine, library, app]) => postMessage({ engine, library, app }, [library, app]));
