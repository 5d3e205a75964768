// Pointer gestures: pan, pinch and wheel on the table, and dragging a tile. They only ever preview.

import { PREVIEWS } from "../browser/taps.js";
import { steer } from "./table.js";

const SLOP = 8;
const LIFT = 24;
const MAGNET = 90;

const fingers = new Map();
let steering = false;
let drag = null;
let swallowClick = false;

const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
const middle = (points) => [0, 1].map((axis) => points.reduce((sum, at) => sum + at[axis], 0) / points.length);

function onTable([x, y]) {
  const { left, top } = document.querySelector("canvas")?.getBoundingClientRect() ?? { left: 0, top: 0 };
  return [x - left, y - top];
}

function moveFinger(id, point) {
  if (!steering && fingers.size === 1 && distance(fingers.get(id), point) < SLOP) return;
  steering = swallowClick = true;
  const before = [...fingers.values()];
  fingers.set(id, point);
  const after = [...fingers.values()];
  const [from, to] = [middle(before), middle(after)];
  const factor = after.length > 1 ? Math.max(distance(...after), 1) / Math.max(distance(...before), 1) : 1;
  steer({ factor, about: onTable(from), dx: to[0] - from[0], dy: to[1] - from[1] });
}

function nearestEnd(point) {
  const gaps = [...document.querySelectorAll("[data-end]")].map((button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    return [distance(point, [x + width / 2, y + height / 2]), button.dataset.end];
  });
  const [gap, side] = gaps.sort(([one], [other]) => one - other)[0] ?? [];
  return gap < MAGNET ? side : null;
}

function moveTile(point, pointerType, send) {
  const { button, hand, start } = drag;
  if (!drag.picture) {
    const [across, up] = [point[0] - start[0], start[1] - point[1]];
    if (Math.hypot(across, up) > SLOP) swallowClick = true;
    if (!(up > LIFT && up > Math.abs(across)) && point[1] > drag.room.top && point[0] > drag.room.left) {
      // Fingers scroll the hand natively; a mouse needs help.
      if (pointerType === "mouse") hand.scrollLeft = drag.scroll - across;
      return;
    }
    send("tile", button.dataset.tile);
    if (!("playable" in button.dataset)) return dropTile();
    drag.picture = button.firstChild.cloneNode(true);
    drag.picture.classList.add("dragged");
    document.body.append(drag.picture);
  }
  drag.picture.style.translate = `${point[0]}px ${point[1]}px`;
  const side = nearestEnd(point);
  if (side && side !== drag.side) send("end", side);
  drag.side = side;
}

function dropTile() {
  drag?.picture?.remove();
  drag = null;
}

export const isTappingTile = () => Boolean(drag) && !swallowClick;

/** A tile in the air goes when its hand does. */
export function dropStaleTile() {
  if (drag && !drag.button.isConnected) dropTile();
}

export function watchGestures(send) {
  addEventListener("pointerdown", ({ target, pointerId: id, clientX: x, clientY: y, button: pressed, isPrimary }) => {
    if (isPrimary) {
      fingers.clear();
      steering = swallowClick = false;
    }
    if (pressed !== 0) return;
    const button = target.closest("[data-tile]");
    if (target.closest(".viewport")) fingers.set(id, [x, y]);
    else if (button && isPrimary) {
      const hand = button.parentNode;
      dropTile();
      drag = { id, button, hand, start: [x, y], scroll: hand.scrollLeft, room: hand.getBoundingClientRect() };
    }
  });
  addEventListener("pointermove", ({ pointerId: id, pointerType, clientX: x, clientY: y }) => {
    if (fingers.has(id)) moveFinger(id, [x, y]);
    else if (drag?.id === id) moveTile([x, y], pointerType, send);
  });
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, ({ pointerId: id }) => {
      fingers.delete(id);
      if (drag?.id === id) dropTile();
      swallowClick ||= type === "pointercancel";
    });
  }
  // The browser's own click asks for a frame, and Chromium holds Python's answer back until the next.
  addEventListener("touchend", (event) => {
    const button = event.target.closest(PREVIEWS);
    if (!button || swallowClick || !event.cancelable || event.touches.length) return;
    event.preventDefault();
    const { clientX, clientY } = event.changedTouches[0];
    // With its place and count, as the guard against double taps needs them.
    button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1, clientX, clientY }));
  });
  addEventListener("click", (event) => {
    // A click from the keyboard or a screen reader has no pointer behind it.
    if (swallowClick && event.detail) event.stopPropagation();
    swallowClick = false;
  }, true);
  addEventListener("wheel", (event) => {
    if (!event.target.closest(".viewport")) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    // A trackpad pinch arrives as small wheel steps with Ctrl held.
    const factor = Math.exp(-Math.max(-300, Math.min(300, pixels * (event.ctrlKey ? 5 : 1))) / 500);
    steer({ factor, about: onTable([event.clientX, event.clientY]) });
  }, { passive: false });
  // Safari zooms the page on a pinch whatever `touch-action` says.
  addEventListener("gesturestart", (event) => event.preventDefault());
}
