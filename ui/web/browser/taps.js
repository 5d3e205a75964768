// One rule for double taps: the second never lands on anything but what the first one pressed.
//
// Each tap puts an invisible element, the shield, under the finger. It is removed with Python's answer
// if the same control is still there, and otherwise once the time for a second tap has passed.

import { openDialog } from "./dom.js";

const DOUBLE_TAP_MS = 400;
const CONTROLS = "button, input, select, a, dialog";
export const PREVIEWS = "[data-tile], [data-end]";
export const CONFIRM = "[data-action=confirm]";
// Showing the shield would delay their answer by a frame, so they get it only with that answer.
export const QUICK = `${PREVIEWS}, ${CONFIRM}`;

const shield = Object.assign(document.createElement("div"), { className: "shield" });
/** @type {{control: HTMLElement, x: number, y: number}} */ let latest = null;

shield.addEventListener("mousedown", (event) => event.preventDefault()); // A click on it would move the focus.

/** @param {typeof latest} tap */
function isStillThere({ control, x, y }) {
  const under = document.elementsFromPoint(x, y).find((element) => element !== shield);
  return under?.closest(CONTROLS) === control && !control.disabled;
}

/** A dialog lies over all else, so the shield must follow it in and out. */
export function keepShieldOnTop() {
  if (!latest || (latest.control.matches(PREVIEWS) && isStillThere(latest))) return;
  shield.style.cssText = `left:${latest.x}px;top:${latest.y}px`;
  (openDialog() ?? document.body).append(shield);
}

/**
 * `answered()` resolves once all that was sent so far has been answered on the screen.
 * @param {() => Promise<unknown>} answered
 */
export function guardDoubleTaps(answered) {
  // Until its answer comes, Confirm has no shield to take a second tap.
  addEventListener("click", (event) => {
    if (event.detail && event.target.closest(CONFIRM) === latest?.control) event.stopPropagation();
  }, true);
  addEventListener("click", async ({ target, detail, clientX: x, clientY: y }) => {
    const control = target.closest(CONTROLS);
    // A click from the keyboard has no place, and a field needs its second tap to select a word.
    if (!detail || !control || target === shield || control.matches("select, [type=text]")) return;
    const tap = (latest = { control, x, y });
    if (!control.matches(QUICK)) keepShieldOnTop();
    await answered();
    if (!isStillThere(tap)) await new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
    if (latest !== tap) return;
    latest = null;
    shield.remove();
  });
}
