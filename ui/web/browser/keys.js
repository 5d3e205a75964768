// The keyboard. A shortcut presses the button that names it in `aria-keyshortcuts`.

import { openDialog, slideIntoView } from "./dom.js";
import { PREVIEWS } from "./taps.js";
import { steer } from "../table/table.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const PAN = 48;

function handleArrow([dx, dy], target) {
  if (target.matches("canvas")) {
    steer({ dx: -dx * PAN, dy: -dy * PAN }, true);
    return true;
  }
  const tiles = [...(target.closest(".hand")?.children ?? [])];
  tiles.at((Math.max(tiles.indexOf(target), -(dx + dy > 0)) + dx + dy) % tiles.length)?.focus();
  return tiles.length > 0;
}

function pressShortcut(key) {
  const buttons = [...(openDialog() ?? document).querySelectorAll("button[aria-keyshortcuts]:enabled")];
  const button = buttons.find((each) =>
    each.getAttribute("aria-keyshortcuts").toLowerCase().split(" ").includes(key.toLowerCase()));
  if (button?.matches(PREVIEWS)) button.focus();
  if (button?.matches("[data-tile]")) slideIntoView(button);
  button?.click();
  return Boolean(button);
}

/** What the key would be on a Latin layout, where it types something else. */
function latinKey({ key, code }) {
  if (/^[ -~]$/.test(key) && !/^Digit/.test(code)) return key;
  return code === "Slash" ? "?" : (/^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? key);
}

export function watchKeys(send, currentScene) {
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const scene = currentScene();
    let handled = true;
    // In a text field, Escape is left to the browser.
    if (key === "Escape" && !target.matches("input[type=text]:not([readonly])")) send("escape");
    else if (target.matches("select, input[type=text], input[type=radio]")) handled = false;
    else if (key in ARROWS) handled = handleArrow(ARROWS[key], target) || pressShortcut(key);
    // A held key must not press whatever comes under the focus next.
    else if (event.repeat) handled = key === "Enter";
    else handled = scene.shortcuts && (pressShortcut(key) || pressShortcut(latinKey(event)));
    if (handled) event.preventDefault();
  });
}
