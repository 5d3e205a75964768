// Where the buttons for the ends lie, and where an end that is out of view is pointed to.

import { clamp } from "./camera.js";
/** @import { Camera } from "./camera.js" */

const TARGET = 48;

/**
 * The part of a span that is in view, grown to a finger's size, as [start, length].
 * @param {number} centre @param {number} size @param {number} room
 */
function inView(centre, size, room) {
  const [from, to] = [centre - size / 2, centre + size / 2].map((edge) => clamp(edge, 0, room));
  const length = Math.max(TARGET, to - from);
  return [clamp((from + to - length) / 2, 0, Math.max(0, room - length)), length];
}

/** @param {Spot} spot @param {Point} pointer @param {Camera} camera */
function targetOf([x, y, dx], pointer, camera) {
  const room = [camera.width, camera.height];
  const centre = camera.toScreen(x, y);
  const size = (dx ? [2, 1] : [1, 2]).map((units) => units * camera.scale);
  const offScreen = centre.some((at, axis) => Math.abs(at - room[axis] / 2) > (room[axis] + size[axis]) / 2 - 12);
  const spans = centre.map((at, axis) => inView(offScreen ? pointer[axis] : at, offScreen ? 0 : size[axis], room[axis]));
  return { centre, spans, offScreen };
}

/**
 * Splits the overlap of two buttons, so that each stays on its own ghost's side.
 * @param {Target} one @param {Target} other @param {Point} room
 */
function separate(one, other, room) {
  /** @param {number} axis */
  const overlap = (axis) => {
    const [[a, aLength], [b, bLength]] = [one.spans[axis], other.spans[axis]];
    return Math.min(a + aLength, b + bLength) - Math.max(a, b);
  };
  if (overlap(0) <= 0 || overlap(1) <= 0) return;
  const gaps = [0, 1].map((axis) => Math.abs(one.centre[axis] - other.centre[axis]));
  const axis = Number(gaps[1] > gaps[0]);
  const [low, high] = [one, other].sort((a, b) => a.centre[axis] - b.centre[axis]).map(({ spans }) => spans[axis]);
  const border = clamp((low[0] + low[1] + high[0]) / 2, TARGET, room[axis] - TARGET);
  high[1] = Math.max(TARGET, high[0] + high[1] - border);
  high[0] = border;
  low[0] = Math.min(low[0], border - TARGET);
  low[1] = border - low[0];
}

/**
 * A button over each ghost, or over its end's number if the ghost is out of view.
 * @param {ParentNode} viewport @param {Board} board @param {Camera} camera
 */
export function placeEnds(viewport, { ghosts, markers }, camera) {
  const pointers = placeMarkers(markers, camera);
  const ends = ghosts.flatMap(([spot, side]) => {
    const button = viewport.querySelector(`[data-end="${side}"]`);
    return button ? { ...targetOf(spot, pointers["LR".indexOf(side)].at, camera), button } : /** @type {never[]} */ ([]);
  });
  if (ends.length === 2) separate(.../** @type {Pair<typeof ends[0]>} */ (ends), [camera.width, camera.height]);
  for (const { button, offScreen, spans: [[left, width], [top, height]] } of ends) {
    button.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
    button.toggleAttribute("data-astray", offScreen);
  }
}

/**
 * Where each end's number is drawn, and the angle to point along if the end is out of view.
 * @param {Board["markers"]} markers @param {Camera} camera
 */
export function placeMarkers(markers, camera) {
  const room = [camera.width, camera.height];
  /** @type {MarkerPlace[]} */
  const places = markers.map(([x, y]) => {
    const centre = camera.toScreen(x, y);
    if (centre.every((at, axis) => at >= 0 && at <= room[axis])) return { centre, at: centre, angle: null };
    const at = centre.map((each, axis) => clamp(each, TARGET / 2, room[axis] - TARGET / 2));
    return { centre, at, angle: Math.atan2(centre[1] - at[1], centre[0] - at[0]) };
  });
  if (places.length === 2 && places.every(({ angle }) => angle !== null)) {
    for (const place of places) place.spans = place.at.map((at) => [at - TARGET / 2, TARGET]);
    separate(.../** @type {Pair<MarkerPlace>} */ (places), room);
    for (const place of places) place.at = place.spans.map(([start, length]) => start + length / 2);
  }
  return places;
}
