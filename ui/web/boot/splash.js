// The progress of the start: a strip over the first screen, or a sheet where there is more to say.

import { render } from "preact";
import { element } from "../browser/dom.js";
import { builtIn, firstLanguage } from "./built.js";

const STALL_MS = 20_000;
const SHEET_DELAY_MS = 500; // A shorter wait is over before a sheet could be read.

const root = document.getElementById("splash");
/** @param {string} name */
const part = (name) => root.querySelector(`[data-splash="${name}"]`);
const state = {
  language: firstLanguage(),
  percent: 100,
  overdue: false,
  hasScreen: false, // The first screen is showing.
  waiting: false, // A tap is waiting for Python.
  guideOpen: false, // That tap has opened the guide.
  cause: /** @type {string} */ (null),
  detail: "",
  failed: false,
};
/** @type {string} */ let renderedLanguage = null;
/** @type {Timer} */ let stallTimer;
/** @type {Timer | void} */ let openTimer;
/** @type {Record<string, (whether: boolean) => void>} */ let hooks;

function form() {
  const { percent, overdue, hasScreen, waiting, guideOpen, cause } = state;
  if (guideOpen || cause || (overdue && !hasScreen)) return "sheet";
  return hasScreen && (waiting || percent < 100) ? "strip" : "none";
}

function fill() {
  const { language, percent, hasScreen, guideOpen, cause, detail, failed } = state;
  if (language !== renderedLanguage) render(element(builtIn((renderedLanguage = language)).splash), root);
  const downloading = percent < 100;
  const shown = {
    back: hasScreen && !failed,
    progress: !failed,
    downloading,
    starting: !downloading,
    promise: guideOpen,
    trouble: cause,
    // The guide stays once it is shown, as somebody may be reading it.
    guide: downloading || !part("guide").hidden,
  };
  for (const [name, wanted] of Object.entries(shown)) part(name).hidden = !wanted;
  for (const line of root.querySelectorAll("[data-cause]")) line.hidden = line.dataset.cause !== cause;
  /** @type {HTMLProgressElement} */ (part("bar")).value = percent;
  part("percent").textContent = downloading ? `${percent}%` : "";
  part("detail").textContent = detail;
}

function alignWithFelt() {
  const felt = document.querySelector(".hero, .viewport")?.getBoundingClientRect();
  root.style.cssText = felt ? `--felt-box: 0 ${innerWidth - felt.right}px ${innerHeight - felt.bottom}px ${felt.left}px` : "";
}

/** @param {Partial<typeof state>} changes */
function change(changes) {
  const before = form();
  Object.assign(state, changes);
  if (!root.isConnected) return;
  root.dataset.form = form();
  document.body.toggleAttribute("data-strip", form() === "strip");
  if (form() !== "none") fill();
  if (form() === "strip") alignWithFelt();
  if ((form() === "sheet") === (before === "sheet")) return;
  document.getElementById("app").inert = form() === "sheet";
  if (form() === "sheet") root.querySelector("h1").focus();
  hooks.covering(form() === "sheet");
}

/**
 * `retry(failed)` and `back()` answer the buttons, and `covering(isOpen)` is called as the sheet opens or shuts.
 * @param {typeof hooks} given
 */
export function begin(given) {
  hooks = given;
  document.documentElement.lang = state.language;
  root.addEventListener("click", ({ target }) => hooks[target.closest("button")?.dataset.splash]?.(state.failed));
  setTimeout(change, SHEET_DELAY_MS, { overdue: true });
}

/** @param {string} language */
export const speak = (language) => change({ language });
export const standAside = () => change({ hasScreen: true });
export const canShut = () => form() === "sheet" && state.hasScreen && !state.failed;

export function acknowledge() {
  change({ waiting: true });
  openTimer ??= setTimeout(() => change({ guideOpen: state.percent < 100 }), SHEET_DELAY_MS);
}

export function shut() {
  openTimer = clearTimeout(/** @type {Timer} */ (openTimer));
  change({ waiting: false, guideOpen: false, cause: null });
}

/** Shows a problem that may pass, while the start goes on. @param {string} cause */
export function warn(cause, detail = "") {
  if (state.failed) return;
  clearTimeout(stallTimer);
  change({ cause, detail });
}

/** @param {number} percent */
export function showProgress(percent) {
  if (state.failed) return;
  clearTimeout(stallTimer);
  stallTimer = setTimeout(warn, STALL_MS, percent < 100 ? "stalled" : "slow");
  change({ percent, cause: null });
}

/**
 * Shows the first failure. The result never settles, which stops the caller.
 * @type {(cause: string, detail?: string) => Promise<never>}
 */
export function fail(cause, detail) {
  warn(cause, detail);
  change({ failed: true });
  return new Promise(() => {});
}

export function remove() {
  clearTimeout(stallTimer);
  change({ hasScreen: true, waiting: false, guideOpen: false, cause: null, percent: 100 });
  root.remove();
}
