// Measurements taken inside the page, for the benchmarks.
/* global nextScene */

const frame = () => new Promise(requestAnimationFrame);
// A task queued from a frame's callback runs once that frame has been painted.
const painted = () => frame().then(() => new Promise((resolve) => setTimeout(resolve)));

const probes = { draws: 0, taps: [], lastRead: 0 };
window.probes = probes;

const { clearRect } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.clearRect = function (...area) {
  probes.draws += 1;
  clearRect.apply(this, area);
};

const { getAll } = IDBObjectStore.prototype;
IDBObjectStore.prototype.getAll = function (...query) {
  if (!performance.getEntriesByName("gaple:ready").length) probes.lastRead = performance.now();
  return getAll.apply(this, query);
};

addEventListener("pointerup", async ({ timeStamp, target }) => {
  if (!target.closest("button")) return;
  await nextScene();
  await painted();
  probes.taps.push(performance.now() - timeStamp);
});

/** Frames a second over `ms`, while `step` runs in each. */
probes.frameRate = async (ms, step = () => {}) => {
  const start = await frame();
  let [now, frames] = [start, 0];
  while (now - start < ms) {
    step(now - start);
    now = await frame();
    frames += 1;
  }
  return (1000 * frames) / (now - start);
};

/** Two fingers that open and close about the middle of the table, moving in every frame. */
probes.pinchRate = async (ms) => {
  const canvas = document.querySelector("canvas");
  const { x, y, width, height } = canvas.getBoundingClientRect();
  const touch = (type, spread) => [-1, 1].forEach((side) => canvas.dispatchEvent(new PointerEvent(type, {
    bubbles: true, pointerId: side + 2, isPrimary: side < 0, clientX: x + width / 2 + side * spread, clientY: y + height / 2,
  })));
  touch("pointerdown", 50);
  const rate = await probes.frameRate(ms, (time) => touch("pointermove", 75 - 25 * Math.cos(time / 160)));
  touch("pointerup", 50);
  return rate;
};

/** As when a computer's move comes while a finger is down. */
probes.pressAtNextTouch = (selector) =>
  addEventListener("pointerdown", () => document.querySelector(selector).click(), { once: true });

/** Milliseconds from pressing a button to the page's answer. */
probes.press = async (selector) => {
  const start = performance.now();
  document.querySelector(selector).click();
  await nextScene();
  return performance.now() - start;
};

/** Resolves once the page has something that matches `selector`. */
probes.until = (selector) => new Promise((resolve) => {
  const look = () => document.querySelector(selector) && resolve(observer.disconnect());
  const observer = new MutationObserver(look);
  observer.observe(document, { subtree: true, attributes: true, childList: true });
  look();
});

/** Milliseconds from pressing a button until its answer is painted, or else until `done` is. */
probes.wait = async (selector, done) => {
  const start = performance.now();
  document.querySelector(selector).click();
  await (done ? probes.until(done) : nextScene());
  await painted();
  return performance.now() - start;
};

/** Each seat's turn, as `[seat, milliseconds]`, until a person's comes again or the round ends. */
probes.turns = async () => {
  const turns = [];
  const seatOnTurn = () => Number(document.querySelector("[data-chair][aria-current]")?.dataset.chair ?? 0);
  for (let seat; (seat = seatOnTurn()); ) {
    const start = performance.now();
    while (seatOnTurn() === seat) await nextScene();
    turns.push([seat, performance.now() - start]);
  }
  return turns;
};
