// The three large files travel as xz, and are cached for offline use unpacked.

import { XzReadableStream } from "xz-decompress";

export const SUFFIX = ".xz";

/**
 * The start of the names of this copy's caches. Other apps, and other copies, may share the origin.
 * @param {URL | string} site
 */
export const cachePrefix = (site) => `gaple ${site} `;

/**
 * Downloaded files wait in this cache for the service worker, whatever the host lets the browser keep.
 * @param {URL | string} site
 */
export const downloadsCache = (site) => `${cachePrefix(site)}arrived`;

/** @param {Response} response */
export const unpack = ({ body }) => new Response(new XzReadableStream(body)).arrayBuffer();
