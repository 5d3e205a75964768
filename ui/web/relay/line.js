// One table's sockets. It seals what goes out to them all, and holds what comes in until Python asks.

import { seal, sharedKey, unseal } from "./sealing.js";
import { Socket } from "./socket.js";

const MOST_HELD = 200; // Messages that wait, and keys that are remembered.

export class Line {
  /** @type {Map<string, Uint8Array>} */ #keys = new Map();
  /** @type {[guest: string, text: string][]} */ #messages = [];
  #hasNewRelay = false;
  #hasNews = false;
  /** @type {(value?: void) => void} */ #wake = () => {};
  #strangers = { second: 0, count: 0 };

  /** @param {Python.OpenLine} options */
  constructor(options) {
    this.options = options;
    /** @param {string} topic @param {Uint8Array} bytes */
    const onMessage = (topic, bytes) => this.#receive(topic, bytes);
    /** @param {boolean} isUp */
    const onChange = (isUp) => {
      this.#hasNewRelay ||= isUp;
      this.#notify();
    };
    this.sockets = options.relays.map((url) => new Socket(url, { ...options, onMessage, onChange }));
  }

  /** @param {Python.Post[]} posts */
  publish(posts) {
    for (const { topic, peer, text, retain } of posts) {
      const bytes = text && seal(this.#remember(peer, this.#keyFor(peer)), topic, text);
      for (const socket of this.sockets) socket.publish(topic, bytes, retain);
    }
  }

  /** Resolves as soon as there is news, and after `seconds` if there is none. @param {number} seconds */
  async listen(seconds) {
    if (!this.#hasNews) {
      let timer;
      await new Promise((resolve) => (timer = setTimeout((this.#wake = resolve), 1000 * seconds)));
      clearTimeout(timer);
    }
    const relays = this.sockets.filter(({ isUp }) => isUp).length;
    const causes = this.sockets.map(({ cause }) => cause);
    const news = { relays, causes, hasNewRelay: this.#hasNewRelay, messages: this.#messages.splice(0) };
    this.#hasNews = this.#hasNewRelay = false;
    return news;
  }

  #notify() {
    this.#hasNews = true;
    this.#wake();
  }

  /** @param {string} peer */
  #keyFor(peer) {
    return this.#keys.get(peer) ?? sharedKey(this.options.key, peer, this.options.secret);
  }

  /** @param {string} peer @param {Uint8Array} key */
  #remember(peer, key) {
    this.#keys.delete(peer);
    this.#keys.set(peer, key);
    if (this.#keys.size > MOST_HELD) this.#keys.delete(this.#keys.keys().next().value);
    return key;
  }

  /** Working out a key takes milliseconds, and anyone can publish under a new one. */
  #hasTimeForStranger() {
    const second = Math.floor(performance.now() / 1000);
    if (second !== this.#strangers.second) this.#strangers = { second, count: 0 };
    return ++this.#strangers.count <= this.options.most_new_peers;
  }

  /** @param {string} topic @param {Uint8Array} bytes */
  #receive(topic, bytes) {
    const guest = topic.split("/")[2];
    const peer = this.options.peer ?? guest;
    // A relay could hand a phone its own message back, under the topic that it was sealed for.
    if (topic !== this.options.filter.replace("+", guest)) return;
    if (!bytes.length || bytes.length > this.options.most_bytes || this.#messages.length >= MOST_HELD) return;
    if (!this.#keys.has(peer) && !this.#hasTimeForStranger()) return;
    try {
      const key = this.#keyFor(peer);
      this.#messages.push([guest, unseal(key, topic, new Uint8Array(bytes))]);
      this.#remember(peer, key);
      this.#notify();
    } catch {
      // It is damaged or forged.
    }
  }
}
