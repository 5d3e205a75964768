// When a failed request is worth repeating, and how long to wait first.

/** The limit for small files, whose retries then take about a minute. */
export const RETRIES = 6;

/** A timeout, a rate limit or the host's own trouble may pass. @param {number} status */
export const isTransient = (status) => status === 408 || status === 429 || status >= 500;

/** In milliseconds, after this many earlier retries. @param {number} retries */
export const backoff = (retries) => Math.min(2000 * 2 ** retries, 15_000);

/** @type {(ms?: number) => Promise<void>} */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
