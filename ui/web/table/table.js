// The canvas: one redraw a frame while something moves, and none while nothing does.

import { portrait } from "../browser/faces.js";
import { Camera, clamp, ease } from "./camera.js";
import {
  paintGhost, paintImpact, paintLifted, paintMarker, paintOwner, paintPortrait, paintPreview, paintRays, paintTile, readColours,
} from "./painter.js";
import { placeEnds, placeMarkers } from "./targets.js";

const [FLIGHT_MS, IMPACT_MS, SLAM_MS, PORTRAIT_DELAY_MS] = [210, 130, 420, 50];
const [PORTRAIT_PX, LEAST_PORTRAIT_PX] = [72, 17];
const LARGEST_PORTRAIT = 0.38; // A radius in tile widths. Any more would reach the pips.
const UNLIT = 0.42; // The opacity of the other tiles while some are lit.

const camera = new Camera();
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const resizeObserver = new ResizeObserver(resized);
/** @type {Map<number, HTMLCanvasElement>} */ const portraits = new Map(); // By face. Null while one is being drawn.
/** @type {HTMLCanvasElement} */ let canvas = null;
/** @type {Board} */ let board = null;
let drawn = "";
/** @type {Colours} */ let colours = null;
/** @type {{from: Point, start: number}} */ let flight = null;
/** @type {Point} */ let released = null; // Where a dragged tile was let go, on the canvas.
let frame = 0;

function redraw() {
  frame ||= requestAnimationFrame(paint);
}

function measure() {
  ({ width: camera.width, height: camera.height } = canvas.getBoundingClientRect());
}

function resized() {
  if (!canvas) return;
  measure();
  camera.follow(false);
  // Paint at once, or the old picture would show stretched for a frame.
  cancelAnimationFrame(frame);
  paint(performance.now());
}

function placeControls() {
  placeEnds(canvas.parentNode, board, camera);
  for (const button of document.querySelectorAll("[data-camera]")) {
    button.disabled = !camera.can[button.dataset.camera];
  }
}

/** @param {number} face */
function portraitOf(face) {
  if (!portraits.has(face)) {
    portraits.set(face, null);
    // Drawing one is slow, so it waits until this frame is up.
    setTimeout(async () => {
      portraits.set(face, await portrait(face, "calm", colours.faces[face], PORTRAIT_PX));
      redraw();
    }, PORTRAIT_DELAY_MS);
  }
  return portraits.get(face);
}

/** @param {Brush} context @param {number} now */
function paintLine(context, now) {
  const { spots, recent, faces, slams, lit } = board;
  // With reduced motion a tile has landed from the start.
  const elapsed = flight ? Math.max(0, now - flight.start) + (reducedMotion.matches ? FLIGHT_MS : 0) : Infinity;
  const lying = elapsed < FLIGHT_MS ? spots.slice(0, -1) : spots;
  const impact = (elapsed - FLIGHT_MS) / (slams ? SLAM_MS : IMPACT_MS);
  if (slams && impact >= 0 && impact < 1) {
    // With reduced motion the rays are shown still, and the line does not shake.
    if (!reducedMotion.matches) context.translate(0, 0.22 * Math.sin(5 * Math.PI * impact) * (1 - impact) ** 2);
    paintRays(context, spots.at(-1), reducedMotion.matches ? 0.2 : ease(impact), colours);
  }
  context.globalAlpha = lit.length ? UNLIT : 1;
  for (const spot of lying) paintTile(context, spot, colours);
  context.globalAlpha = 1;
  for (const index of lit) {
    paintTile(context, spots[index], colours);
    paintOwner(context, spots[index], colours.paper, colours);
  }
  const marked = lying.slice(spots.length - recent.length);
  marked.forEach((spot, index) => paintOwner(context, spot, colours.faces[recent[index]], colours));
  const radius = clamp(LEAST_PORTRAIT_PX / 2 / camera.scale, 0.27, LARGEST_PORTRAIT);
  marked.forEach((_, index) => {
    const image = portraitOf(recent[index]);
    if (image && faces[index]) paintPortrait(context, faces[index], image, radius, colours);
  });
  if (elapsed < FLIGHT_MS) {
    const [[x, y, ...rest], [fromX, fromY]] = [spots.at(-1), flight.from];
    const share = elapsed / FLIGHT_MS;
    const way = ease(share);
    // The tile glides in, and then drops.
    const height = (slams ? 1 + 3 * share : 1) * (1 - share ** 3);
    paintLifted(context, [fromX + (x - fromX) * way, fromY + (y - fromY) * way, ...rest], height, colours);
  } else if (impact >= 1) flight = null;
  else if (!slams) paintImpact(context, spots.at(-1), impact, colours.faces[recent.at(-1)]);
}

/** @param {number} now */
function paint(now) {
  frame = 0;
  if (!canvas) return;
  const gliding = camera.advance(now);
  const density = devicePixelRatio;
  const [width, height] = [camera.width, camera.height].map((size) => Math.round(size * density));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d");
  context.resetTransform();
  context.clearRect(0, 0, width, height);
  const [left, top] = camera.toScreen(0, 0);
  context.setTransform(camera.scale * density, 0, 0, camera.scale * density, left * density, top * density);

  paintLine(context, now);
  for (const [spot, , chosen] of board.ghosts) paintGhost(context, spot, chosen, colours);
  context.setTransform(density, 0, 0, density, 0, 0);
  for (const [x, y, number] of board.previews) paintPreview(context, camera.toScreen(x, y), camera.scale, number, colours);
  placeMarkers(board.markers, camera).forEach((place, index) => {
    const [x, y, number, end] = board.markers[index];
    paintMarker(context, place, camera.scale, number, end && Math.atan2(end[1] - y, end[0] - x), colours);
  });
  placeControls();
  if (gliding || flight) redraw();
}

/** @param {number} seat */
function flightFrom(seat) {
  const chair = document.querySelector(`[data-chair="${seat}"] > :first-child`)?.getBoundingClientRect();
  if (!chair) return null;
  const { left, top } = canvas.getBoundingClientRect();
  const [x, y] = released ?? [chair.left + chair.width / 2 - left, chair.top + chair.height / 2 - top];
  released = null;
  return { from: camera.toTable(x, y), start: performance.now() };
}

/** If the drop plays the tile, it lands from this point and not from its seat. @param {Point} point */
export const releaseAt = (point) => (released = point);

/** @param {Board} next @param {string} theme */
export function showBoard(next, theme) {
  const element = document.querySelector("canvas");
  const description = JSON.stringify([next, theme]);
  const isNewCanvas = element !== canvas;
  if (!isNewCanvas && description === drawn) return canvas && placeControls();
  const before = board;
  [board, drawn, canvas] = [next, description, element];
  if (isNewCanvas) resizeObserver.disconnect();
  if (!canvas) return;
  if (colours?.theme !== theme) colours = { ...readColours(), theme };
  camera.enlargement = Number(colours.tiles);
  if (isNewCanvas) resizeObserver.observe(canvas);
  const isNewBoard = isNewCanvas || before.key !== board.key;
  if (isNewBoard) measure();
  const animate = !isNewBoard && !reducedMotion.matches;
  if (isNewBoard || board.spots.length !== before.spots.length) {
    flight = !isNewBoard && (animate || board.slams) && board.spots.length === before.spots.length + 1 ? flightFrom(board.last_by) : null;
  }
  // While the line is unchanged the view only widens, so that it holds still as tiles are tried.
  const oldBox = !isNewBoard && String(board.spots) === String(before.spots) ? camera.box : board.box;
  camera.box = board.box.map((edge, side) => (side < 2 ? Math.min : Math.max)(edge, oldBox[side]));
  camera.spots = board.spots;
  if (!isNewBoard && board.spots.length !== before.spots.length) camera.endPan();
  if (isNewBoard) camera.refit(false);
  else camera.follow(animate);
  placeControls();
  redraw();
}

/** Ends a tile's flight at once, and the camera's glide if asked. @param {{glide: boolean}} options */
export function land({ glide }) {
  flight = released = null;
  if (glide) camera.advance(Infinity);
}

/** @param {Steering} change */
export function steer(change, glide = false) {
  camera.steer(change, glide && !reducedMotion.matches);
  redraw();
}

/** @param {string} name */
export function pressCamera(name) {
  if (name === "fit") camera.refit(!reducedMotion.matches);
  else steer({ factor: name === "in" ? 1.4 : 1 / 1.4, about: camera.middleTile }, true);
  placeControls();
  redraw();
}

// The browser's zoom, or a move to another screen, changes the density and resizes nothing.
(function watchDensity() {
  const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  density.addEventListener("change", () => {
    redraw();
    watchDensity();
  }, { once: true });
})();
// A browser that is short of memory blanks the canvas. Safari does so in the background, unannounced.
addEventListener("contextrestored", redraw, true);
document.addEventListener("visibilitychange", redraw);
document.fonts.addEventListener("loadingdone", redraw);
