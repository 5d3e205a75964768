// The relays that the build has named, and the way to ui/web/relay/, which is loaded on first use.
/* global BUILD */

import { sleep } from "../boot/retry.js";

const RETRY_MS = 2000;

/** @type {Promise<{EFFECTS: Handlers}>} */ let calls = null;

export const relays = () => document.querySelector("meta[name=relays]").content.split(" ").filter(Boolean)
  .map((address) => new URL(address, location.href.replace("http", "ws")).href);

/**
 * Calls begin in order, each only if its `outcome` comes to "stored". Resolves to the answer, if there is one.
 * @param {RelayEffect} effect @param {Outcome | Promise<Outcome>} outcome
 */
export function callRelay(effect, outcome) {
  /** @type {typeof calls} */
  const before = calls ?? import(new URL(BUILD.files["relay.js"], location.href).href);
  const ready = Promise.all([before, outcome]);
  calls = ready.then(([module]) => module);
  calls.catch(/** @type {() => void} */ (() => (calls = null)));
  return ready.then(([module, stored]) => (stored === "stored" ? module.EFFECTS[effect.effect](effect) : null), () => sleep(RETRY_MS));
}
