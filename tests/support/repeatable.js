// Runs before the page's own script. It sets the date, and seeds the worker in which Python deals.
(seed, clockOffsetMs) => {
  /** The clock still runs, and timers are left alone. */
  function shiftClock(offsetMs) {
    const { now } = Date;
    globalThis.Date = class extends Date {
      static now = () => now() + offsetMs;
      constructor(...given) {
        super(...(given.length ? given : [now() + offsetMs]));
      }
    };
  }

  /** Each byte is a hash of the seed and of that byte's place in the stream. */
  function seedRandomValues(text) {
    const mix = (hash, value) => {
      const product = Math.imul(hash ^ value, 0x9e3779b1);
      return product ^ (product >>> 15);
    };
    const codes = [...text].map((letter) => letter.codePointAt(0));
    let place = 0;
    crypto.getRandomValues = (view) => {
      const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
      bytes.set(bytes.map(() => codes.reduce(mix, mix(0, ++place))));
      return view;
    };
  }

  /** The count is a cookie, as all tabs share those and the game has none. */
  function countLoad() {
    try {
      const count = Number(/\bloads=(\d+)/.exec(document.cookie)?.[1] ?? 0) + 1;
      document.cookie = `loads=${count}; path=/; SameSite=Lax`;
      return count;
    } catch {
      return 0; // Storage is forbidden, so no game outlives its page.
    }
  }

  if (!location.protocol.startsWith("http")) return;
  shiftClock(clockOffsetMs);
  const stream = JSON.stringify(`${seed}, load ${countLoad()}`);
  const prelude = `(${shiftClock})(${clockOffsetMs}); (${seedRandomValues})(${stream});\n`;
  // PyScript makes its worker from a blob, which no init script reaches.
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) =>
    createObjectURL(blob.type.endsWith("/javascript") ? new Blob([prelude, blob], { type: blob.type }) : blob);
};
