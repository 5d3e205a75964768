// Sideways scrolling by finger, with momentum. The styles forbid the browser's own, because
// Chromium turns a sideways swipe into Back or Forward whatever `overscroll-behavior` says.

const DECAY_MS = 325; // The time constant of the momentum, close to a phone's own.
const SAMPLE_MS = 100; // The speed at release is the average over this long.
const SLOWEST = 0.05; // Pixels a millisecond.

/** @type {{box: HTMLElement, samples: {x: number, time: number}[]}} */ let swipe = null;
/** @type {{box: HTMLElement, frame: number}} */ let coasting = null;

/** @param {HTMLElement} box */
const scrollsSideways = (box) => box.scrollWidth > box.clientWidth && getComputedStyle(box).overflowX === "auto";

export function stopCoasting() {
  cancelAnimationFrame(coasting?.frame);
  coasting = null;
}

/** @param {HTMLElement} box @param {number} left @param {number} speed @param {number} before */
function coast(box, left, speed, before) {
  const frame = requestAnimationFrame((now) => {
    const slower = speed * Math.exp(Math.min(0, before - now) / DECAY_MS);
    // `left` is kept apart from `scrollLeft`, which is rounded.
    box.scrollLeft = left += (speed - slower) * DECAY_MS;
    const isAtAnEnd = Math.abs(box.scrollLeft - left) > 1;
    if (isAtAnEnd || Math.abs(slower) < SLOWEST) coasting = null;
    else coast(box, left, slower, now);
  });
  coasting = { box, frame };
}

/** Returns whether the press only stopped a box that was still moving. @param {PointerEvent} event */
export function startSwipe({ target, clientX: x, timeStamp: time }) {
  const stopped = Boolean(coasting?.box.contains(target));
  stopCoasting();
  let box = target;
  while (box && !scrollsSideways(box)) box = box.parentElement;
  swipe = box && { box, samples: [{ x, time }] };
  return stopped;
}

/** Returns whether there is anything to scroll. @param {PointerEvent} event */
export function moveSwipe({ clientX: x, timeStamp: time }) {
  if (!swipe) return false;
  swipe.box.scrollLeft += Math.round(swipe.samples.at(-1).x) - Math.round(x);
  swipe.samples.push({ x, time });
  return true;
}

/** @param {PointerEvent} event */
export function endSwipe({ clientX: x, timeStamp: now }) {
  const first = swipe?.samples.find(({ time }) => now - time < SAMPLE_MS);
  const speed = first && first.time < now ? (first.x - x) / (now - first.time) : 0;
  if (Math.abs(speed) > SLOWEST) coast(swipe.box, swipe.box.scrollLeft, speed, performance.now());
  swipe = null;
}
