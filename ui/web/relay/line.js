// One table's sockets. It seals what goes out to them all, and holds what comes in until Python asks.

import { seal, sharedKey, unseal } from "./sealing.js";
import { Socket } from "./socket.js";

const MOST_HELD = 200; // Messages that wait, and keys that are remembered.

export class Line {
  #keys = new Map();
  #messages = [];
  #hasNewRelay = false;
  #hasNews = false;
  #wake = () => {};
  #strangers = { second: 0, count: 0 };

  /** ui/features/phones/connection.py gives the options. */
  constructor(options) {
    this.options = options;
    const onMessage = (topic, bytes) => this.#receive(topic, bytes);
    const onChange = (isUp) => {
      this.#hasNewRelay ||= isUp;
      this.#notify();
    };
    this.sockets = options.relays.map((url) => new Socket(url, { ...options, onMessage, onChange }));
  }

  publish(messages) {
    for (const [topic, peer, text, retain] of messages) {
      const bytes = text && seal(this.#remember(peer, this.#keyFor(peer)), topic, text);
      for (const socket of this.sockets) socket.publish(topic, bytes, retain);
    }
  }

  /** Resolves as soon as there is news, and after `seconds` if there is none. */
  async listen(seconds) {
    if (!this.#hasNews) {
      let timer;
      await new Promise((resolve) => (timer = setTimeout((this.#wake = resolve), 1000 * seconds)));
      clearTimeout(timer);
    }
    const relays = this.sockets.filter(({ isUp }) => isUp).length;
    const news = { relays, hasNewRelay: this.#hasNewRelay, messages: this.#messages.splice(0) };
    this.#hasNews = this.#hasNewRelay = false;
    return news;
  }

  #notify() {
    this.#hasNews = true;
    this.#wake();
  }

  #keyFor(peer) {
    return this.#keys.get(peer) ?? sharedKey(this.options.key, peer, this.options.secret);
  }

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
    return ++this.#strangers.count <= this.options.mostNewPeers;
  }

  #receive(topic, bytes) {
    const guest = topic.split("/")[2];
    const peer = this.options.peer ?? guest;
    // A relay could hand a phone its own message back, under the topic that it was sealed for.
    if (topic !== this.options.filter.replace("+", guest)) return;
    if (!bytes.length || bytes.length > this.options.mostBytes || this.#messages.length >= MOST_HELD) return;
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
