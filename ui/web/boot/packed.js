// The three large files travel as xz, and are cached for offline use unpacked.

import { XzReadableStream } from "xz-decompress";

export const SUFFIX = ".xz";

/** The start of the names of this copy's caches. Other apps, and other copies, may share the origin. */
export const cachePrefix = (site) => `gaple ${site} `;

export async function unpack(response, address) {
  const bytes = await new Response(new XzReadableStream(response.body)).arrayBuffer();
  const type = address.endsWith(".wasm") ? "application/wasm" : "application/x-tar";
  return new Response(bytes, { headers: { "Content-Type": type } });
}
