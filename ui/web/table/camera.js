// Where the table is seen from. `scale` is pixels to a tile's width.

const SMALL = 30; // Below this scale, the line gives up its margin first.
const LARGEST = 170;
const GLIDE_MS = 280;
const MIN_ZOOM = 1.12; // A zoom by less than this is a slip of the fingers.

/** @param {number} share */
export const ease = (share) => 1 - (1 - Math.min(1, Math.max(0, share))) ** 3;
/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

export class Camera {
  x = 0;
  y = 0;
  scale = 1;
  width = 1;
  height = 1;
  box = [-1, -1, 1, 1];
  /** @type {Spot[]} */ spots = [];
  enlargement = 1; // By the text size, for as long as the line has room.
  following = true; // False once the person has panned or zoomed.
  #zoom = 1; // How far the person has zoomed since the last refit.
  /** @type {{from: Viewpoint, to: Viewpoint, start: number}} */ #glide = null;

  get #fitted() {
    const [left, top, right, bottom] = this.box;
    const { width, height } = this;
    /** @param {number} margin */
    const within = (margin) => Math.min((width - 2 * margin) / (right - left), (height - 2 * margin) / (bottom - top));
    const scale = Math.min(
      Math.max(within(Math.min(width, height) / 22), Math.min(within(4), SMALL)),
      this.enlargement * clamp(Math.min(width, height) / 6.5, 40, 100),
    );
    return { x: (left + right) / 2, y: (top + bottom) / 2, scale: Math.max(scale, 1) };
  }

  get #smallest() {
    return this.#fitted.scale / 2;
  }

  /** @returns {Viewpoint} */
  get #target() {
    return this.#glide?.to ?? this;
  }

  /** The screen position of the most central tile. The centre itself may have no tile to zoom in on. */
  get middleTile() {
    /** @param {Spot} spot */
    const gap = ([x, y]) => Math.hypot(x - this.x, y - this.y);
    const [[x, y] = [0, 0]] = [...this.spots].sort((one, other) => gap(one) - gap(other));
    return this.toScreen(x, y);
  }

  /** Which of the zoom buttons would do something. @returns {Record<string, boolean>} */
  get can() {
    const { scale } = this.#target;
    return { in: scale < LARGEST, out: scale > this.#smallest, fit: !this.following };
  }

  /** @param {Viewpoint} to @param {boolean} glide */
  #moveTo(to, glide) {
    const from = { x: this.x, y: this.y, scale: this.scale };
    const there = /** @type {(keyof Viewpoint)[]} */ (Object.keys(from)).every((key) => from[key] === to[key]);
    this.#glide = glide && !there ? { from, to, start: performance.now() } : null;
    if (!glide) Object.assign(this, to);
  }

  /**
   * Refits after the line or the screen has changed, unless the person's own view still has a tile in it.
   * @param {boolean} glide
   */
  follow(glide) {
    const target = this.#target;
    const { x, y } = this.#nearTheLine(target);
    if (this.following || Math.hypot(x - target.x, y - target.y) * target.scale > 1) this.refit(glide);
  }

  /** Follows the line again after a pan, as the next move should. A zoom lasts. */
  endPan() {
    this.following ||= Math.max(this.#zoom, 1 / this.#zoom) < MIN_ZOOM;
  }

  /** @param {boolean} glide */
  refit(glide) {
    [this.following, this.#zoom] = [true, 1];
    this.#moveTo(this.#fitted, glide);
  }

  /** The nearest place to `x`, `y` from which the middle of some tile is in view. @param {Viewpoint} from */
  #nearTheLine({ x, y, scale }) {
    const [across, down] = [this.width, this.height].map((size) => size / 2 / scale);
    const places = (this.spots.length ? this.spots : [[0, 0]]).map(([left, top]) =>
      ({ x: clamp(x, left - across, left + across), y: clamp(y, top - down, top + down), scale }));
    /** @param {Viewpoint} place */
    const gap = (place) => Math.hypot(place.x - x, place.y - y);
    return places.reduce((best, place) => (gap(place) < gap(best) ? place : best));
  }

  /** Zooms by `factor` about a point on the screen, then slides by `dx`, `dy` pixels. @param {Steering} change */
  steer({ factor = 1, about = [this.width / 2, this.height / 2], dx = 0, dy = 0 }, glide = false) {
    const from = glide ? this.#target : this;
    const scale = clamp(from.scale * factor, this.#smallest, LARGEST);
    const [left, top, right, bottom] = this.box;
    /** @param {number} offset @param {number} slide */
    const shift = (offset, slide) => offset / from.scale - (offset + slide) / scale;
    const x = clamp(from.x + shift(about[0] - this.width / 2, dx), left, right);
    const y = clamp(from.y + shift(about[1] - this.height / 2, dy), top, bottom);
    this.following = false;
    this.#zoom *= scale / from.scale;
    this.#moveTo(this.#nearTheLine({ x, y, scale }), glide);
  }

  /** Returns whether the camera is still moving. @param {number} now */
  advance(now) {
    if (!this.#glide) return false;
    const { from, to, start } = this.#glide;
    const share = ease((now - start) / GLIDE_MS);
    /** @type {keyof Viewpoint} */ let key;
    for (key in to) this[key] = from[key] + (to[key] - from[key]) * share;
    if (share === 1) this.#moveTo(to, false);
    return share < 1;
  }

  /** @param {number} x @param {number} y */
  toScreen(x, y) {
    return [(x - this.x) * this.scale + this.width / 2, (y - this.y) * this.scale + this.height / 2];
  }

  /** @param {number} x @param {number} y */
  toTable(x, y) {
    return [(x - this.width / 2) / this.scale + this.x, (y - this.height / 2) / this.scale + this.y];
  }
}
