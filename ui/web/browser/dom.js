// Turns a scene's elements into DOM, and keeps the dialog and the focus in step with it.

import { h, render } from "preact";
import { stopCoasting } from "./swipes.js";

const PEEK = 28; // This many pixels of the next tile stay in view, to show that there are more.

/** @type {Markup} */ let renderedPage = null;
/** @type {HTMLElement} */ let opener = null;
/** @type {string} */ let screen = null;
/** @type {HTMLElement} */ let main = null;
/** @type {HTMLElement} */ let lastMarked = null;
let usesKeyboard = false;

addEventListener("keydown", () => (usesKeyboard = true), true);

/** @type {(node: Markup) => import("preact").ComponentChild} */
export function element(node) {
  if (typeof node === "string") return node;
  const [tag, attributes, children] = node;
  if (attributes.type === "checkbox" || attributes.type === "radio") attributes.checked ??= false;
  return h(tag, attributes, ...children.map(element));
}

/** @param {HTMLElement} node */
const usable = (node) => node?.isConnected && node !== document.body && !node.disabled;

/** @param {HTMLElement} node */
export function focus(node) {
  // Android scrolls to the focus whatever `preventScroll` says.
  /** @type {[box: HTMLElement, left: number, top: number][]} */ const places = [];
  for (let box = node?.parentElement; box; box = box.parentElement) places.push([box, box.scrollLeft, box.scrollTop]);
  // Before any tap or key, a browser assumes a keyboard and would show the focus ring.
  node?.focus({ preventScroll: true, focusVisible: usesKeyboard ? undefined : false });
  for (const [box, left, top] of places) box.scrollTo(left, top);
}

/** @param {string} selector */
export const focusOn = (selector) => focus(document.querySelector(selector));

/** Sideways only: `scrollIntoView` would move the page as well. @param {HTMLElement} node */
export function slideIntoView(node) {
  stopCoasting();
  const strip = node.closest(".hand, .scroll");
  const [inner, outer] = [node, strip].map((each) => each.getBoundingClientRect());
  strip.scrollLeft += Math.min(0, inner.left - outer.left - PEEK) + Math.max(0, inner.right - outer.right + PEEK);
}

addEventListener("resize", () => lastMarked?.isConnected && slideIntoView(lastMarked));

export const openDialog = () => document.querySelector("dialog[data-dialog]");

/** Ends every animation at once, as a tap should. */
export function skipAnimations() {
  for (const animation of document.querySelector("main")?.getAnimations({ subtree: true }) ?? []) animation.finish();
}

/** @param {Scene} scene */
export function build({ page }) {
  if (page !== renderedPage) render(element(page), document.getElementById("app"));
  renderedPage = page;
}

/** @param {Scene} scene */
export function update(scene) {
  const before = document.activeElement;
  if (!openDialog()) opener = before;
  const hadDialog = Boolean(openDialog());
  build(scene);
  document.body.dataset.screen = scene.screen;
  // Setting `lang` restyles the whole page, even to the value that it has.
  if (document.documentElement.lang !== scene.language) document.documentElement.lang = scene.language;
  Object.assign(document.documentElement.dataset, { theme: scene.theme, text: scene.text });

  const dialog = openDialog();
  if (dialog) {
    if (!dialog.open) dialog.showModal();
    if (!usable(document.activeElement)) focus(dialog.querySelector("h2"));
    return;
  }
  if (hadDialog && usable(opener)) focus(opener);
  else if (usable(before) && document.activeElement !== before) focus(before);
  const now = document.activeElement;
  // An element outside the tab order holds the focus only until there is a control for it.
  const isFocusLost = !usable(now) || now.tabIndex < 0;
  const isNewScreen = scene.screen !== screen && !now.matches("[data-action=undo], [data-action=redo]");
  // Tab can take the focus out of the page, and the scene that answers that must not pull it back.
  if ((isFocusLost && document.hasFocus()) || isNewScreen) focusOn(scene.focus);
  // Home and the seating screen are one screen by name.
  if (scene.screen !== screen || !main?.isConnected) {
    document.querySelector(".page").scrollTo(0, 0);
    document.querySelector("[data-in-view]")?.scrollIntoView({ block: "nearest" });
  }
  [screen, main] = [scene.screen, document.querySelector("main")];
  const marked = document.querySelector(".pick[aria-pressed=true], .point[aria-current]")
    ?? document.querySelector("[data-playable]");
  if (marked && marked !== lastMarked) slideIntoView(marked);
  lastMarked = marked;
}
