// The effects that need a relay. It is a file of its own, loaded when several phones are chosen.

import { encode } from "uqr";
import { Line } from "./line.js";
import { makeKeys } from "./sealing.js";

/** @type {Map<number, Line>} */ const lines = new Map();
/** @type {Map<string, Line>} */ const closed = new Map(); // By filter.
/** @type {Promise<void | WakeLockSentinel>} */ let wakeLock = Promise.resolve();

/** A phone whose screen locks stalls the table. The browser lets go when the page is hidden. */
function keepAwake() {
  wakeLock = wakeLock.then(async (lock) => {
    if (!lock || lock.released) return lines.size ? navigator.wakeLock?.request("screen") : undefined;
    return lines.size ? lock : lock.release();
  }).catch(() => {});
}

// After sleep or a change of network, a dead socket can still say that it is open.
function redial() {
  if (document.hidden) return;
  for (const line of lines.values()) for (const socket of line.sockets) socket.dial();
  keepAwake();
}

document.addEventListener("visibilitychange", redial);
addEventListener("online", redial);
// WebKit grants a page's first wake lock only soon after a tap.
addEventListener("click", keepAwake, true);

/** @satisfies {RelayHandlers} */
export const EFFECTS = {
  MakeKeys: makeKeys,
  MakeQrCode: ({ text }) => encode(text, { border: 0 }).data,
  OpenLine(options) {
    // The last messages of this table's earlier line must not overwrite newer ones.
    for (const socket of closed.get(options.filter)?.sockets ?? []) socket.close({ force: true });
    lines.set(options.line, new Line(options));
    keepAwake();
  },
  CloseLine({ line }) {
    for (const socket of lines.get(line).sockets) socket.close();
    closed.set(lines.get(line).options.filter, lines.get(line));
    lines.delete(line);
    keepAwake();
  },
  Publish: ({ line, posts }) => lines.get(line).publish(posts),
  Listen: ({ line, seconds }) => lines.get(line).listen(seconds),
};
