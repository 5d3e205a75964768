// One subscription at one relay, dialled again whenever it drops or falls silent.

import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import mqtt from "mqtt";

const BAD_LOGIN = [4, 5]; // MQTT's answers to a wrong password and to a missing one.

export class Socket {
  isUp = false;
  cause = ""; // Why the last dial failed, where that can be told.
  /** @type {import("mqtt").MqttClient} */ #client = null;
  /** @type {Timer} */ #timer = null;
  /** @type {Map<string, Uint8Array | string>} */ #unacknowledged = new Map(); // Retained messages, by topic.
  #isClosing = false;
  #failures = 0;
  #silences = 0; // How many sockets in a row opened and then answered nothing.

  /**
   * @param {string} url
   * @param {Python.OpenLine & {onMessage(topic: string, bytes: Uint8Array): void, onChange(isUp: boolean): void}} options
   */
  constructor(url, options) {
    this.url = url;
    this.options = options;
    this.dial();
  }

  dial() {
    const { filter, keepalive, onMessage } = this.options;
    this.#hangUp();
    // With the last id, a relay could take this connection for the dead one.
    const clientId = bytesToHex(randomBytes(11));
    try {
      this.#client = mqtt.connect(this.url, {
        clientId, keepalive, connectTimeout: 1000 * this.options.dial_patience, reconnectPeriod: 0, timerVariant: "native",
      });
    } catch {
      this.cause = "insecure"; // A page on HTTPS may not open a ws:// address.
      return;
    }
    const client = this.#client;
    /** @type {<Values extends unknown[]>(act: (...values: Values) => void) => (...values: Values) => void} */
    const ifCurrent = (act) => (...values) => client === this.#client && act(...values);
    client.on("connect", () => client.subscribe(filter, ifCurrent((error) => (error ? this.#fail() : this.#open()))));
    client.on("message", ifCurrent(onMessage));
    // Only an answer shows that what was sent gets through. A retained message comes at every dial.
    client.on("packetreceive", ifCurrent(({ cmd }) => this.isUp && this.#watch(cmd !== "publish")));
    client.on("error", ifCurrent((error) => this.#fail("code" in error && BAD_LOGIN.includes(+error.code))));
    client.on("close", ifCurrent(() => this.#fail()));
  }

  /** @param {string} topic @param {Uint8Array | string} bytes @param {boolean} retain */
  publish(topic, bytes, retain) {
    if (retain) this.#unacknowledged.set(topic, bytes);
    if (!this.isUp) return;
    this.#client.publish(topic, /** @type {Buffer} */ (bytes), { retain, qos: retain ? 1 : 0 }, (error) => {
      if (!error && this.#unacknowledged.get(topic) === bytes) this.#unacknowledged.delete(topic);
      if (this.#isClosing) this.close();
    });
  }

  /** Without `force`, it goes on dialling until the relay has acknowledged the last messages. */
  close({ force } = { force: false }) {
    this.#isClosing = true;
    if (force) this.#unacknowledged.clear();
    if (!this.#unacknowledged.size) this.#hangUp({ force: !this.isUp });
  }

  #open() {
    [this.#failures, this.cause] = [0, ""];
    this.#mark(true);
    this.#watch(false);
    for (const [topic, bytes] of this.#unacknowledged) this.publish(topic, bytes, true);
  }

  /** A dead socket can say that it is open for minutes, so a quiet one is asked. @param {boolean} isAnswered */
  #watch(isAnswered) {
    const { ping_after: quiet, ping_patience: patiences, keepalive } = this.options;
    if (isAnswered) this.#silences = 0;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#client.sendPing();
      this.#timer = setTimeout(() => {
        this.#silences += 1;
        this.dial();
      }, 1000 * (patiences[this.#silences] ?? patiences.at(-1)));
    }, 1000 * (document.hidden ? keepalive / 2 : quiet));
  }

  #fail(isRefused = false) {
    const waits = isRefused ? this.options.redials_if_refused : this.options.redials;
    const seconds = waits[this.#failures++] ?? waits.at(-1);
    this.#hangUp();
    this.cause = isRefused ? "refused" : navigator.onLine ? "" : "offline";
    // The jitter keeps a room full of phones from dialling together.
    this.#timer = setTimeout(() => this.dial(), 1000 * seconds * (0.6 + 0.4 * Math.random()));
  }

  #hangUp({ force } = { force: true }) {
    const client = this.#client;
    this.#client = null;
    clearTimeout(this.#timer);
    client?.end(force);
    this.#mark(false);
  }

  /** @param {boolean} isUp */
  #mark(isUp) {
    if (isUp !== this.isUp) this.options.onChange((this.isUp = isUp));
  }
}
