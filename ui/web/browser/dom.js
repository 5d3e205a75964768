// Turns a scene's elements into DOM, and keeps the dialog and the focus in step with it.

import { h, render } from "preact";
import { stopCoasting } from "./swipes.js";

const PEEK = 28; // Of the next tile, to show that there are more.

let built = null;
let opener = null;
let screen = null;
let current = null;
let keyed = false;

addEventListener("keydown", () => (keyed = true), true);

export function element(node) {
  if (typeof node === "string") return node;
  const [tag, attributes, children] = node;
  if (attributes.type === "checkbox" || attributes.type === "radio") attributes.checked ??= false;
  return h(tag, attributes, ...children.map(element));
}

const usable = (node) => node?.isConnected && node !== document.body && !node.disabled;

function focus(node) {
  // Android scrolls to the focus whatever `preventScroll` says.
  const places = [];
  for (let box = node?.parentElement; box; box = box.parentElement) places.push([box, box.scrollLeft, box.scrollTop]);
  // Before any tap or key, a browser would take it for a keyboard user and show the ring.
  node?.focus({ preventScroll: true, focusVisible: keyed ? undefined : false });
  for (const [box, left, top] of places) box.scrollTo(left, top);
}

export const focusOn = (selector) => focus(document.querySelector(selector));

/** Sideways only: `scrollIntoView` would move the page as well. */
export function slideIntoView(node) {
  stopCoasting();
  const strip = node.closest(".hand, .scroll");
  const [inner, outer] = [node, strip].map((each) => each.getBoundingClientRect());
  strip.scrollLeft += Math.min(0, inner.left - outer.left - PEEK) + Math.max(0, inner.right - outer.right + PEEK);
}

addEventListener("resize", () => current?.isConnected && slideIntoView(current));

export const openDialog = () => document.querySelector("dialog[data-dialog]");

/** A tap ends every flourish at once. */
export function skipAnimations() {
  for (const animation of document.querySelector("main")?.getAnimations({ subtree: true }) ?? []) animation.finish();
}

export function build({ page }) {
  if (page !== built) render(element(page), document.getElementById("app"));
  built = page;
}

export function update(scene) {
  const before = document.activeElement;
  if (!openDialog()) opener = before;
  const hadDialog = Boolean(openDialog());
  build(scene);
  document.body.dataset.screen = scene.screen;
  // Setting it restyles the whole page, even to the value that it has.
  if (document.documentElement.lang !== scene.language) document.documentElement.lang = scene.language;
  document.documentElement.dataset.theme = scene.theme;

  const dialog = openDialog();
  if (dialog) {
    if (!dialog.open) dialog.showModal();
    if (!usable(document.activeElement)) focus(dialog.querySelector("h2"));
    return;
  }
  if (hadDialog && usable(opener)) focus(opener);
  else if (usable(before) && document.activeElement !== before) focus(before);
  const now = document.activeElement;
  // An element outside the tab order is only a resting place, left when there is a better one.
  const adrift = !usable(now) || now.tabIndex < 0;
  const moved = scene.screen !== screen && !now.matches("[data-action=undo], [data-action=redo]");
  if (adrift || moved) focusOn(scene.home);
  if (scene.screen !== screen) document.querySelector(".page").scrollTo(0, 0);
  screen = scene.screen;
  const marked = document.querySelector(".pick[aria-pressed=true], .point[aria-current]")
    ?? document.querySelector("[data-playable]");
  if (marked && marked !== current) slideIntoView(marked);
  current = marked;
}
