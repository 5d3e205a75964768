// Tells taps from gestures: pan, pinch and wheel on the table, swiping sideways and dragging a tile.
// A drag previews its move. Python decides whether the drop makes it.

import { openDialog } from "../browser/dom.js";
import { startAudio } from "../browser/sound.js";
import { endSwipe, moveSwipe, startSwipe } from "../browser/swipes.js";
import { CONFIRM, PREVIEWS, QUICK } from "../browser/taps.js";
import { releaseAt, steer } from "./table.js";

// In pixels: a press that moves less is a tap, a tile lifts from the hand, and it snaps to an end.
const [SLOP, LIFT, SNAP] = [8, 24, 64];
const LONG_PRESS_MS = 400;
const COMMITS = `:is(${PREVIEWS})[data-action]`; // A tile or end whose tap does more than preview.

/** @type {Map<number, Point>} */ const fingers = new Map(); // Those on the table.
let steering = false;
/** @type {{id: number, time: number, start: Point, moved: boolean, swipes: boolean, buttons: Map<Element, string>}} */
let press = null; // Of the first finger, or of the mouse.
/** @type {{button: HTMLElement, hand: DOMRect, picture?: HTMLElement, side?: string}} */ let drag = null;
let ignoreClick = false;

/** @type {(...two: Point[]) => number} */
const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
/** @param {Point[]} points */
const middle = (points) => [0, 1].map((axis) => points.reduce((sum, at) => sum + at[axis], 0) / points.length);
/** @param {MouseEvent | Touch} event */
const pointOf = ({ clientX, clientY }) => [clientX, clientY];

/** @param {Point} point */
function onTable([x, y]) {
  const { left, top } = document.querySelector("canvas")?.getBoundingClientRect() ?? { left: 0, top: 0 };
  return [x - left, y - top];
}

/** @param {number} id @param {Point} point */
function moveFinger(id, point) {
  if (!steering && fingers.size === 1 && distance(fingers.get(id), point) < SLOP) return;
  steering = ignoreClick = true;
  const before = [...fingers.values()];
  fingers.set(id, point);
  const after = [...fingers.values()];
  const [from, to] = [middle(before), middle(after)];
  const factor = after.length > 1 ? Math.max(distance(...after), 1) / Math.max(distance(...before), 1) : 1;
  steer({ factor, about: onTable(from), dx: to[0] - from[0], dy: to[1] - from[1] });
}

/** How far a point is from an element: 0 inside it. @param {Point} point @param {Element} element */
function gapTo([x, y], element) {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}

/** @param {Point} point */
function nearestEnd(point) {
  /** @type {[gap: number, side: string][]} */
  const gaps = [...document.querySelectorAll("[data-end]")].map((button) => [gapTo(point, button), button.dataset.end]);
  const [gap, side] = gaps.sort(([one], [other]) => one - other)[0] ?? [];
  return gap < SNAP ? side : null;
}

/** @param {Point} point */
function leavesHand([x, y]) {
  const [across, up] = [x - press.start[0], press.start[1] - y];
  return (up > LIFT && up > Math.abs(across)) || y <= drag.hand.top || x <= drag.hand.left;
}

/** @param {Point} point @param {Send} send */
function moveTile(point, send) {
  const { button } = drag;
  if (!drag.picture) {
    press.swipes = false;
    send("tile", button.dataset.tile);
    if (!("playable" in button.dataset)) return endDrag();
    drag.picture = button.firstChild.cloneNode(true);
    drag.picture.classList.add("dragged");
    document.body.append(drag.picture);
  }
  drag.picture.style.translate = `${point[0]}px ${point[1]}px`;
  const side = nearestEnd(point);
  if (side && side !== drag.side) send("end", side);
  drag.side = side;
}

/** Reports a tile that is let go over the table, with the end that it is near. @param {Point} point @param {Send} send */
function releaseTile(point, send) {
  if (gapTo(point, document.querySelector(".viewport")) > SLOP) return;
  startAudio();
  releaseAt(onTable(point));
  send("drop", [drag.button.dataset.tile, nearestEnd(point)]);
}

function endDrag() {
  drag?.picture?.remove();
  drag = null;
}

export const isTappingTile = () => Boolean(drag) && !ignoreClick;

/** Ends the drag of a tile that is no longer in the page. */
export function dropStaleTile() {
  if (drag && !drag.button.isConnected) endDrag();
}

// Preact reuses a button's element for another button, so the element alone does not identify it.
/** @param {HTMLElement} button */
const meaningOf = ({ dataset, textContent }) => String([dataset.action, dataset.value, textContent]);

function usableButtons() {
  const buttons = [...(openDialog() ?? document).querySelectorAll("button:enabled")];
  return new Map(buttons.map((button) => [button, meaningOf(button)]));
}

/** @param {PointerEvent} event */
function pointerDown(event) {
  const { target, pointerId: id, timeStamp: time } = event;
  if (event.isPrimary) {
    fingers.clear();
    endDrag();
    steering = false;
    ignoreClick = startSwipe(event);
    // Elsewhere, a mouse drag selects text.
    const swipes = event.button === 0 && (event.pointerType !== "mouse" || Boolean(target.closest("button")));
    press = { id, time, start: pointOf(event), moved: false, swipes, buttons: usableButtons() };
  } else ignoreClick = true;
  if (event.button !== 0) return;
  const button = target.closest("[data-tile]");
  if (target.closest(".viewport")) fingers.set(id, pointOf(event));
  else if (button && event.isPrimary) drag = { button, hand: button.parentNode.getBoundingClientRect() };
}

/** @param {PointerEvent} event @param {Send} send */
function pointerMove(event, send) {
  const point = pointOf(event);
  if (fingers.has(event.pointerId)) return moveFinger(event.pointerId, point);
  if (press?.id !== event.pointerId) return;
  press.moved ||= distance(press.start, point) > SLOP;
  if (!press.moved) return;
  if (drag) ignoreClick = true;
  if (drag && (drag.picture || leavesHand(point))) moveTile(point, send);
  else if (press.swipes && moveSwipe(event)) ignoreClick = true;
}

/** @param {Event} event */
const hasRested = ({ timeStamp }) => timeStamp - press.time >= LONG_PRESS_MS;

/** @param {PointerEvent} event @param {Send} send */
function pointerEnd(event, send) {
  const cancelled = event.type === "pointercancel";
  ignoreClick ||= cancelled;
  fingers.delete(event.pointerId);
  if (press?.id !== event.pointerId) return;
  press.id = null;
  // Fingers rest on the hand while a person thinks, and with Quick play a tile can make the move.
  ignoreClick ||= event.pointerType !== "mouse" && hasRested(event) && Boolean(event.target.closest(COMMITS));
  if (press.moved && press.swipes && !cancelled) endSwipe(event);
  if (drag?.picture && !cancelled) releaseTile(pointOf(event), send);
  endDrag();
}

/**
 * Clicks at once. The browser's own click asks for a frame, which delays Python's answer in Chromium.
 * @param {TouchEvent} event
 */
function touchEnd(event) {
  const button = event.target.closest(QUICK);
  // The event cannot be cancelled if the touch scrolled the page, or stopped it.
  if (!button || ignoreClick || !event.cancelable || event.touches.length) return;
  const [clientX, clientY] = pointOf(event.changedTouches[0]);
  if (button.matches(CONFIRM)) {
    const isBrief = press && !press.moved && !hasRested(event);
    // The browser judges anything but a plain tap.
    if (!isBrief || !button.contains(document.elementFromPoint(clientX, clientY))) return;
  }
  event.preventDefault();
  // The guard against double taps needs the place and the count.
  button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1, clientX, clientY }));
}

/** @param {MouseEvent} event */
function filterClick(event) {
  // A click from the keyboard or a screen reader has no pointer behind it.
  if (!event.detail) return;
  const button = event.target.closest("button");
  // A browser clicks whatever is under the finger as it lifts, even a button that has only just appeared.
  const isNew = button && press && press.buttons.get(button) !== meaningOf(button);
  if (ignoreClick || isNew) event.stopPropagation();
  [ignoreClick, press] = [false, null];
}

/** @param {WheelEvent} event */
function wheel(event) {
  if (!event.target.closest(".viewport")) return;
  event.preventDefault();
  const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
  // A trackpad pinch arrives as small wheel steps with Ctrl held.
  const factor = Math.exp(-Math.max(-300, Math.min(300, pixels * (event.ctrlKey ? 5 : 1))) / 500);
  steer({ factor, about: onTable(pointOf(event)) });
}

/** @param {Send} send */
export function watchGestures(send) {
  addEventListener("pointerdown", pointerDown);
  addEventListener("pointermove", (event) => pointerMove(event, send));
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) addEventListener(type, (event) => pointerEnd(event, send));
  addEventListener("touchend", touchEnd);
  addEventListener("click", filterClick, true);
  addEventListener("wheel", wheel, { passive: false });
  // Safari zooms the page on a pinch whatever `touch-action` says.
  addEventListener("gesturestart", (event) => event.preventDefault());
}
