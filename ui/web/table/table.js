// The canvas: one redraw a frame while something moves, and none while nothing does.

import { portrait } from "../browser/faces.js";
import { Camera, ease } from "./camera.js";
import { paintGhost, paintImpact, paintLifted, paintMarker, paintOwner, paintPortrait, paintTile, readColours } from "./painter.js";
import { placeEnds, placeMarkers } from "./targets.js";

const [FLIGHT_MS, IMPACT_MS, PORTRAIT_DELAY_MS] = [210, 130, 50];
const [PORTRAIT_PX, LEAST_PORTRAIT_PX] = [72, 17];

const camera = new Camera();
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const resizeObserver = new ResizeObserver(resized);
const portraits = new Map(); // By face. Null while one is being drawn.
let canvas = null;
let board = null;
let drawn = "";
let colours = null;
let flight = null;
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

function paintLine(context, now) {
  const { spots, recent } = board;
  const elapsed = flight ? now - flight.start : Infinity;
  const lying = elapsed < FLIGHT_MS ? spots.slice(0, -1) : spots;
  for (const spot of lying) paintTile(context, spot, colours);
  const marked = lying.slice(spots.length - recent.length);
  marked.forEach((spot, index) => paintOwner(context, spot, colours.faces[recent[index]], colours));
  const radius = Math.max(0.27, LEAST_PORTRAIT_PX / 2 / camera.scale);
  marked.forEach((spot, index) => {
    const image = portraitOf(recent[index]);
    if (image) paintPortrait(context, spot, image, radius, colours);
  });
  if (elapsed < FLIGHT_MS) {
    const [[x, y, ...rest], [fromX, fromY]] = [spots.at(-1), flight.from];
    const share = Math.max(0, elapsed / FLIGHT_MS);
    const way = ease(share);
    // The tile glides in, and then drops.
    paintLifted(context, [fromX + (x - fromX) * way, fromY + (y - fromY) * way, ...rest], 1 - share ** 3, colours);
  } else if (elapsed < FLIGHT_MS + IMPACT_MS) {
    paintImpact(context, spots.at(-1), (elapsed - FLIGHT_MS) / IMPACT_MS, colours.faces[recent.at(-1)]);
  } else flight = null;
}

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
  placeMarkers(board.markers, camera).forEach((place, index) =>
    paintMarker(context, place, camera.scale, ...board.markers[index].slice(2), colours));
  placeControls();
  if (gliding || flight) redraw();
}

function flightFrom(seat) {
  const chair = document.querySelector(`[data-chair="${seat}"] > :first-child`)?.getBoundingClientRect();
  if (!chair) return null;
  const { left, top } = canvas.getBoundingClientRect();
  const from = camera.toTable(chair.left + chair.width / 2 - left, chair.top + chair.height / 2 - top);
  return { from, start: performance.now() };
}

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
  if (!animate || board.spots.length !== before.spots.length) {
    flight = animate && board.spots.length === before.spots.length + 1 ? flightFrom(board.last_by) : null;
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

/** Ends a tile's flight at once, and the camera's glide if asked. */
export function land({ glide }) {
  flight = null;
  if (glide) camera.advance(Infinity);
}

export function steer(change, glide = false) {
  camera.steer(change, glide && !reducedMotion.matches);
  redraw();
}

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
