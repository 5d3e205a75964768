// The bridge: events go to Python as [name, value, scene hash], and scenes come back to be shown.
/* global BUILD */

import { backoff, isTransient, sleep } from "./boot/retry.js";
import { guardLayers, watchAddress } from "./browser/address.js";
import { callToTable, canNotify, mayNotify, showTitle } from "./browser/calls.js";
import { build, focusOn, openDialog, skipAnimations, update } from "./browser/dom.js";
import { copy, download, readChosen, shared } from "./browser/files.js";
import { dropStaleTile, isTappingTile, watchGestures } from "./table/gestures.js";
import { watchKeys } from "./browser/keys.js";
import { writeTab } from "./browser/local.js";
import { applyUpdate, checkForUpdate, install, offlineState } from "./browser/offline.js";
import { sharePicture } from "./browser/picture.js";
import { platformFacts } from "./browser/platform.js";
import { callRelay, relays } from "./browser/relays.js";
import { allowSound, playSound } from "./browser/sound.js";
import * as store from "./browser/store.js";
import { CONFIRM, guardDoubleTaps, keepShieldOnTop } from "./browser/taps.js";
import { land, pressCamera, showBoard } from "./table/table.js";

const STORAGE_PATIENCE_MS = 250;
const STORAGE_STUCK_MS = 5000;
const FETCH_RETRIES = 2; // A person is waiting.
const DATE_EVERY_MS = 10_000;

/** @type {Promise<unknown>} */ let showing = Promise.resolve();
/** @type {unknown} */ let sent = Promise.resolve();
/** @type {{send: Send, tap: Tap}} */ let outlet = null;
/** @type {Scene} */ let scene = null;
/** @type {Facts} */ let device = {};
/** @type {Scene} */ let touched = null; // The scene on which the finger came down.
/** @type {string[]} */ let offered = [];
let unsaved = 0; // How many scenes storage has yet to answer for.

/**
 * From now on what the browser reports goes to `next.send`, and what a person does to `next.tap`.
 * @param {typeof outlet} next
 */
export const connect = (next) => (outlet = next);
/** @type {Send} */
export const send = (name, value = null) => (sent = outlet.send(name, value));
// A field or a key such as Escape means the same on any scene, so it names none.
/** @param {string} name @param {unknown} value @param {HTMLElement} control @param {Scene["hash"]} seen */
const tap = (name, value = null, control = null, seen = null) => (sent = outlet.tap(name, value, seen, control));

function today() {
  const now = new Date();
  return new Date(+now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function surroundings() {
  return {
    languages: navigator.languages,
    address: location.origin + location.pathname,
    relays: relays(),
    today: today(),
    shape: getComputedStyle(document.documentElement).getPropertyValue("--shape").trim() || "phone",
    height: innerHeight - (innerHeight % 20), // In steps, so that a resize is not reported at every pixel.
    visible: !document.hidden,
    is_touch: matchMedia("(pointer: coarse)").matches,
    reduces_motion: matchMedia("(prefers-reduced-motion: reduce)").matches,
    can_share: Boolean(navigator.share),
    can_notify: canNotify(),
    stores_apart: navigator.standalone === true,
    ...platformFacts(),
  };
}

/** All that is known of the device. With `facts`, it is for a start, and is looked at afresh. @param {Facts} [facts] */
export const describeDevice = (facts) => (facts ? (device = { ...surroundings(), ...offlineState(), ...facts }) : device);

/** @param {Facts} facts */
export function report(facts) {
  const news = Object.entries(facts).filter(([key, value]) => String(device[key]) !== String(value));
  Object.assign(device, facts);
  if (news.length) send("device", Object.fromEntries(news));
}

/** @param {Writes} next */
async function save(next) {
  const stuck = setTimeout(report, STORAGE_STUCK_MS, { storing: false });
  unsaved += 1;
  const outcome = await store.write(next);
  clearTimeout(stuck);
  // After a clash the writes still wait, for Python's answer.
  if (!(unsaved -= 1)) document.body.classList.toggle("saving", outcome !== "stored");
  report({ storing: outcome !== "failed" });
  return outcome;
}

/** @param {string} address */
async function fetchText(address) {
  for (let retries = 0; ; retries++) {
    const file = await fetch(address);
    if (!isTransient(file.status) || retries === FETCH_RETRIES) return file.ok ? file.text() : null;
    await sleep(backoff(retries));
  }
}

// The effects of ui/framework/effects.py. Those that are not here are ui/web/relay/relay.js's.
/** @type {PageHandlers} */
const EFFECTS = {
  Sound: ({ cue }) => playSound(cue),
  Focus: ({ selector }) => focusOn(selector),
  Download: ({ files }) => download(files),
  OfferTexts: ({ texts }) => (offered = texts),
  Picture: ({ name, strokes }) => sharePicture(name, strokes),
  ReadRounds: async ({ ticket, prefix }) => {
    if (!store.hasLoadedRounds()) await Promise.race([store.loadRounds(), sleep(STORAGE_STUCK_MS)]);
    send("reply", [ticket, store.roundsUnder(prefix)]);
  },
  Fetch: async ({ ticket, name }) =>
    send("reply", [ticket, await fetchText(BUILD.files[name]).catch(/** @type {() => null} */ (() => null))]),
  ReloadRounds: store.reloadRounds,
  StoreInTab: ({ text }) => writeTab(text),
  ReportFault: ({ trace }) => console.error(trace),
  CallToTable: callToTable,
  CheckForUpdate: checkForUpdate,
  // Firefox would interrupt the first deal with a prompt.
  Persist: () => navigator.userAgent.includes("Firefox/") || navigator.storage?.persist?.().catch(() => {}),
};

/** The answer to a tap would wait a frame for anything that still moves. */
function settle(glide = true) {
  skipAnimations();
  land({ glide });
}

/** @param {Scene} next */
export function show(next) {
  scene = next;
  update(scene);
  showBoard(scene.board, `${scene.theme} ${scene.text}`);
  dropStaleTile();
  if (isTappingTile()) settle();
  keepShieldOnTop();
  guardLayers(scene.layers);
  allowSound(scene.sound);
  showTitle(scene);
  if (!scene.private) document.body.classList.remove("away");
  for (const effect of scene.effects) /** @type {Handlers} */ (EFFECTS)[effect.effect]?.(effect);
}

/** @param {Promise<Outcome>} saved @param {RelayEffect} effect */
async function relay(saved, effect) {
  // Any write, even an empty one, follows those under way and says whether they have all been taken.
  const outcome = /** @type {Python.Publish} */ (effect).once_stored ? saved || store.write({ store: [] }) : "stored";
  const answer = await callRelay(effect, outcome);
  if ("ticket" in effect) outlet.send("reply", [effect.ticket, answer ?? null]);
}

/**
 * A move is shown once it is stored. If storage keeps the game waiting, it is shown as not saved yet.
 * @param {Scene} next
 */
export function storeAndShow(next) {
  const saved = (next.store.length || next.clash) && save(next);
  for (const effect of next.effects) if (!(effect.effect in EFFECTS)) relay(saved, /** @type {RelayEffect} */ (effect));
  const stored = saved && Promise.race([saved, sleep(STORAGE_PATIENCE_MS)])
    .then((inTime) => inTime || document.body.classList.add("saving"));
  showing = Promise.all([showing, stored]).then(() => show(next)).catch(reportError);
  return showing;
}

// These need the tap's own permission, which would have lapsed by Python's answer.
/** @type {Record<string, (value: string) => unknown>} */
const IN_BROWSER = {
  "choose-file": (name) => document.querySelector(`input[data-action=${name}]`).click(),
  copy: async (text) => send("copied", await copy(text)),
  "copy-offered": (number) => IN_BROWSER.copy(offered[+number]),
  send: async (text) => (await shared({ text })) || IN_BROWSER.copy(text),
  notify: async () => {
    send("setting", { name: "notify", value: await mayNotify() });
    report(surroundings());
  },
  update: applyUpdate,
  install,
};

/** @param {MouseEvent} event */
function clicked({ target, detail }) {
  // A click from the keyboard has no finger.
  const seen = ((detail && touched) || scene).hash;
  touched = null;
  if (target === openDialog()) return tap("close", null, null, seen);
  if (target.matches("input[readonly]")) return /** @type {HTMLInputElement} */ (target).select();
  const button = target.closest("button:enabled");
  const { action, value, tile, end, camera } = button?.dataset ?? {};
  if (tile && !action) tap("tile", tile, button, seen);
  else if (end) tap("end", end, button, seen);
  else if (camera) pressCamera(camera);
  else if (action in IN_BROWSER) IN_BROWSER[action](value);
  else if (action) {
    report(surroundings());
    tap(action, value, button, seen);
  }
}

/** @param {FieldEvent} event */
async function edited({ type, target }) {
  const { action } = target.dataset;
  if (!action || (type === "input") !== (target.type === "text")) return;
  if (target.type !== "file") {
    tap(action, { name: target.name, value: target.type === "checkbox" ? target.checked : target.value }, target);
  } else if (target.files.length) send(action, await readChosen(target));
}

function away() {
  // The app switcher takes its picture before Python can answer.
  if (scene.private) document.body.classList.add("away");
  send("away");
}

function listen() {
  const root = document.getElementById("app");
  root.addEventListener("click", clicked);
  root.addEventListener("input", edited);
  root.addEventListener("change", edited);
  root.addEventListener("cancel", (event) => {
    if (event.target !== openDialog()) return;
    event.preventDefault();
    tap("close");
  }, true);
  for (const type of ["resize", "languagechange"]) addEventListener(type, () => report(surroundings()));
  for (const type of ["blur", "pagehide"]) addEventListener(type, away);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) away();
    report(surroundings());
  });
  setInterval(() => report({ today: today() }), DATE_EVERY_MS);
  // The pause lets a switch's `change` follow its click.
  guardDoubleTaps(() => sleep().then(() => sent).then(() => showing));
  watchGestures(tap);
  addEventListener("pointerdown", ({ target }) => {
    touched = scene;
    // An end must not jump away from under the finger, so only these stop the camera.
    settle(isTappingTile() || Boolean(target.closest(CONFIRM)));
  });
  watchKeys(tap, () => scene);
  watchAddress(send, tap);
}

/** Builds the scene unseen. In one task with its layout, that would stall a slow phone. @param {Scene} first */
export async function showFirst(first) {
  const root = document.getElementById("app");
  scene = first;
  // From the moment that a control exists, it works.
  listen();
  root.hidden = true;
  build(scene);
  await sleep();
  root.hidden = false;
  show(scene);
}

/** Takes back the focus and the Back button, which the splash has had. */
export function uncover() {
  update(scene);
  guardLayers(scene.layers);
}
