// One subscription at one relay, dialled again whenever it drops.

import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import mqtt from "mqtt";

export class Socket {
  isUp = false;
  #client = null;
  #timer = null;

  /** `options` has `filter`, `keepalive` and `redial`, `onMessage(topic, bytes)` and `onChange(isUp)`. */
  constructor(url, options) {
    Object.assign(this, { url, options });
    this.dial();
  }

  dial() {
    const { filter, keepalive, redial, onMessage } = this.options;
    this.close({ force: true });
    // With the last id, a relay could take this connection for the dead one.
    const clientId = bytesToHex(randomBytes(11));
    const client = mqtt.connect(this.url, {
      clientId, keepalive, connectTimeout: 1000 * keepalive, reconnectPeriod: 0, timerVariant: "native",
    });
    const ifCurrent = (act) => (...values) => client === this.#client && act(...values);
    const drop = ifCurrent(() => {
      this.close({ force: true });
      this.#timer = setTimeout(() => this.dial(), 1000 * redial);
    });
    this.#client = client;
    client.on("connect", () => client.subscribe(filter, ifCurrent((error) => (error ? drop() : this.#mark(true)))));
    client.on("message", ifCurrent(onMessage));
    client.on("error", drop);
    client.on("close", drop);
  }

  publish(topic, bytes, retain) {
    if (this.isUp) this.#client.publish(topic, bytes, { retain });
  }

  /** Without `force`, what has been published goes out first. */
  close({ force }) {
    const client = this.#client;
    this.#client = null;
    clearTimeout(this.#timer);
    client?.end(force || !this.isUp);
    this.#mark(false);
  }

  #mark(isUp) {
    if (isUp !== this.isUp) this.options.onChange((this.isUp = isUp));
  }
}
