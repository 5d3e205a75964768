// How the start is going: a strip over the first screen, or a sheet where there is more to say.

import { render } from "preact";
import { element } from "../browser/dom.js";
import { builtIn, firstLanguage } from "./built.js";

const STALL_MS = 20_000;
const PATIENCE_MS = 500; // A shorter wait is over before a sheet could be read.

const root = document.getElementById("splash");
const part = (name) => root.querySelector(`[data-splash="${name}"]`);
const state = {
  language: firstLanguage(),
  percent: 100,
  overdue: false,
  behind: false, // A screen is there to look at.
  waiting: false, // So is a tap, for its answer.
  opened: false,
  cause: null,
  detail: "",
  failed: false,
};
let drawn = null; // In which language.
let stallTimer;
let openTimer;
let hooks;

function form() {
  const { percent, overdue, behind, waiting, opened, cause } = state;
  if (opened || cause || (overdue && !behind)) return "sheet";
  return behind && (waiting || percent < 100) ? "strip" : "none";
}

function fill() {
  const { language, percent, behind, opened, cause, detail, failed } = state;
  if (language !== drawn) render(element(builtIn((drawn = language)).splash), root);
  const downloading = percent < 100;
  const shown = {
    back: behind && !failed,
    progress: !failed,
    downloading,
    starting: !downloading,
    promise: opened,
    trouble: cause,
    // Once it is there it stays, as somebody may be reading.
    guide: downloading || !part("guide").hidden,
  };
  for (const [name, wanted] of Object.entries(shown)) part(name).hidden = !wanted;
  for (const line of root.querySelectorAll("[data-cause]")) line.hidden = line.dataset.cause !== cause;
  part("bar").value = percent;
  part("percent").textContent = downloading ? `${percent}%` : "";
  part("detail").textContent = detail;
}

function followFelt() {
  const felt = document.querySelector(".hero, .viewport")?.getBoundingClientRect();
  root.style.cssText = felt ? `--felt-box: 0 ${innerWidth - felt.right}px ${innerHeight - felt.bottom}px ${felt.left}px` : "";
}

function change(news) {
  const before = form();
  Object.assign(state, news);
  if (!root.isConnected) return;
  root.dataset.form = form();
  if (form() !== "none") fill();
  if (form() === "strip") followFelt();
  if ((form() === "sheet") === (before === "sheet")) return;
  document.getElementById("app").inert = form() === "sheet";
  if (form() === "sheet") root.querySelector("h1").focus();
  hooks.covering(form() === "sheet");
}

/** `retry(failed)` and `back()` answer the buttons, and `covering(whether)` follows the sheet. */
export function begin(given) {
  hooks = given;
  document.documentElement.lang = state.language;
  root.addEventListener("click", ({ target }) => hooks[target.closest("button")?.dataset.splash]?.(state.failed));
  setTimeout(change, PATIENCE_MS, { overdue: true });
}

export const speak = (language) => change({ language });
export const standAside = () => change({ behind: true });
export const canShut = () => form() === "sheet" && state.behind && !state.failed;

export function acknowledge() {
  change({ waiting: true });
  openTimer ??= setTimeout(() => change({ opened: state.percent < 100 }), PATIENCE_MS);
}

export function shut() {
  openTimer = clearTimeout(openTimer);
  change({ waiting: false, opened: false, cause: null });
}

/** Trouble that may pass. The start goes on. */
export function warn(cause, detail = "") {
  if (state.failed) return;
  clearTimeout(stallTimer);
  change({ cause, detail });
}

export function showProgress(percent) {
  if (state.failed) return;
  clearTimeout(stallTimer);
  stallTimer = setTimeout(warn, STALL_MS, percent < 100 ? "stalled" : "slow");
  change({ percent, cause: null });
}

/** Shows the first failure; whatever awaits the result goes no further. */
export function fail(cause, detail) {
  warn(cause, detail);
  change({ failed: true });
  return new Promise(() => {});
}

export function remove() {
  clearTimeout(stallTimer);
  change({ behind: true, waiting: false, opened: false, cause: null, percent: 100 });
  root.remove();
}
