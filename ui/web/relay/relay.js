// What the `Relay` effect can call. It is a file of its own, loaded when several phones are chosen.

import { encode } from "uqr";
import { Line } from "./line.js";

export { makeKeys } from "./sealing.js";

const lines = new Map();
let wakeLock = null;

/** A phone whose screen locks stalls the table. The browser lets go when the page is hidden. */
function keepAwake() {
  wakeLock?.then((lock) => lock?.release());
  wakeLock = lines.size ? navigator.wakeLock?.request("screen").catch(() => {}) : null;
}

// After sleep or a change of network, a dead socket can still say that it is open.
function redial() {
  if (document.hidden) return;
  for (const line of lines.values()) for (const socket of line.sockets) socket.dial();
  keepAwake();
}

document.addEventListener("visibilitychange", redial);
addEventListener("online", redial);

export function open(id, options) {
  lines.set(id, new Line(options));
  keepAwake();
}

export function close(id) {
  for (const socket of lines.get(id).sockets) socket.close({ force: false });
  lines.delete(id);
  keepAwake();
}

export const publish = (id, messages) => lines.get(id).publish(messages);
export const listen = (id, seconds) => lines.get(id).listen(seconds);
export const buzz = (pattern) => navigator.userActivation?.hasBeenActive === false || navigator.vibrate?.(pattern);

/** Rows of booleans, true for a dark square. */
export const qrCode = (text) => encode(text, { border: 0 }).data;
