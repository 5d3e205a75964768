// The keyboard. A shortcut presses the button that names it in `aria-keyshortcuts`.

import { openDialog, slideIntoView } from "./dom.js";
import { PREVIEWS } from "./taps.js";
import { steer } from "../table/table.js";

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const PAN = 48;
const FIELDS = "select, input[type=text], input[type=radio]";

/** Presses the button that answers the field, or else puts the phone's keyboard away. @param {HTMLElement} field */
function submit(field) {
  field.blur();
  (openDialog() ?? document).querySelector("[data-enter]")?.click();
}

/** @param {Point} point @param {HTMLElement} target */
function handleArrow([dx, dy], target) {
  if (target.matches("canvas")) {
    steer({ dx: -dx * PAN, dy: -dy * PAN }, true);
    return true;
  }
  const tiles = [...(target.closest(".hand")?.children ?? [])];
  tiles.at((Math.max(tiles.indexOf(target), -(dx + dy > 0)) + dx + dy) % tiles.length)?.focus();
  return tiles.length > 0;
}

/** To the next control or the one before, round and round. @param {Point} point */
function moveFocus([dx, dy]) {
  const controls = [...(openDialog() ?? document).querySelectorAll("button:enabled, summary, select, input:not([readonly])")]
    .filter((control) => control.getClientRects().length);
  controls.at((Math.max(controls.indexOf(document.activeElement), -(dx + dy > 0)) + dx + dy) % controls.length)?.focus();
}

/** @param {string} key */
function pressShortcut(key) {
  const buttons = [...(openDialog() ?? document).querySelectorAll("button[aria-keyshortcuts]:enabled")];
  const button = buttons.find((each) =>
    each.getAttribute("aria-keyshortcuts").toLowerCase().split(" ").includes(key.toLowerCase()));
  if (button?.matches(PREVIEWS)) button.focus();
  if (button?.matches("[data-tile]")) slideIntoView(button);
  button?.click();
  return Boolean(button);
}

/** What the key would be on a Latin layout, where it types something else. @param {KeyboardEvent} event */
function latinKey({ key, code }) {
  if (/^[ -~]$/.test(key) && !/^Digit/.test(code)) return key;
  return code === "Slash" ? "?" : (/^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? key);
}

/** @param {Send} send @param {() => Scene} currentScene */
export function watchKeys(send, currentScene) {
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const scene = currentScene();
    let handled = true;
    // In a text field, Escape is left to the browser.
    if (key === "Escape" && !target.matches("input[type=text]:not([readonly])")) send("escape");
    else if (key === "Enter" && target.matches("input[type=text]") && !event.isComposing) submit(target);
    else if (key === "Enter" && target.matches("input[type=checkbox], input[type=radio]")) target.click();
    // Left and Right stay with a field, to move in its text or among its choices.
    else if (scene.arrows_move_focus && key in ARROWS && !(ARROWS[key][0] && target.matches(FIELDS))) moveFocus(ARROWS[key]);
    else if (target.matches(FIELDS)) handled = false;
    else if (key in ARROWS) handled = handleArrow(ARROWS[key], target) || pressShortcut(key);
    // A held key must not press whatever comes under the focus next.
    else if (event.repeat) handled = key === "Enter";
    else handled = scene.shortcuts && (pressShortcut(key) || pressShortcut(latinKey(event)));
    if (handled) event.preventDefault();
  });
}
