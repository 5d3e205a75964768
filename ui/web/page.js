// The bridge: events go to Python as [name, value, scene hash], and scenes come back to be shown.
/* global BUILD */

import { backoff, isTransient, sleep } from "./boot/retry.js";
import { guardLayers, watchAddress } from "./browser/address.js";
import { build, focusOn, openDialog, skipAnimations, update } from "./browser/dom.js";
import { copy, download, readChosen, shared } from "./browser/files.js";
import { dropStaleTile, isTappingTile, watchGestures } from "./table/gestures.js";
import { watchKeys } from "./browser/keys.js";
import { writeTab } from "./browser/local.js";
import { applyUpdate, install, offlineState } from "./browser/offline.js";
import { sharePicture } from "./browser/picture.js";
import { platformFacts } from "./browser/platform.js";
import { callRelay, relays } from "./browser/relays.js";
import { allowSound, playSound } from "./browser/sound.js";
import * as store from "./browser/store.js";
import { guardDoubleTaps, keepShieldOnTop } from "./browser/taps.js";
import { land, pressCamera, showBoard } from "./table/table.js";

const STORAGE_PATIENCE_MS = 250;
const STORAGE_STUCK_MS = 5000;
const FETCH_RETRIES = 2; // A person is waiting.
const DATE_EVERY_MS = 10_000;

let showing = Promise.resolve();
let sent = Promise.resolve();
let outlet = null;
let scene = null;
let device = {};
let touched = null; // The scene on which the finger came down.
let offered = [];
let unsaved = 0; // How many scenes storage has yet to answer for.

/** From now on what the browser reports goes to `next.send`, and what a person does to `next.tap`. */
export const connect = (next) => (outlet = next);
export const send = (name, value = null) => (sent = outlet.send(name, value));
// A field or a key such as Escape means the same on any scene, so it names none.
const tap = (name, value = null, control = null, seen = null) => (sent = outlet.tap(name, value, seen, control));

function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function surroundings() {
  return {
    languages: navigator.languages,
    address: location.origin + location.pathname,
    relays: relays(),
    today: today(),
    shape: getComputedStyle(document.documentElement).getPropertyValue("--shape").trim() || "phone",
    visible: !document.hidden,
    reduces_motion: matchMedia("(prefers-reduced-motion: reduce)").matches,
    can_share: Boolean(navigator.share),
    stores_apart: navigator.standalone === true,
    ...platformFacts(),
  };
}

/** All that is known of the device. With `facts`, it is for a start, and is looked at afresh. */
export const describeDevice = (facts) => (facts ? (device = { ...surroundings(), ...offlineState(), ...facts }) : device);

export function report(facts) {
  const news = Object.entries(facts).filter(([key, value]) => String(device[key]) !== String(value));
  Object.assign(device, facts);
  if (news.length) send("device", Object.fromEntries(news));
}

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

async function fetchText(address) {
  for (let retries = 0; ; retries++) {
    const file = await fetch(address);
    if (!isTransient(file.status) || retries === FETCH_RETRIES) return file.ok ? file.text() : null;
    await sleep(backoff(retries));
  }
}

// One for each type in ui/loop/effects.py.
const EFFECTS = {
  // After the paint: a sound must not hold up the picture.
  Sound: (cue) => requestAnimationFrame(setTimeout.bind(window, playSound, 0, cue)),
  Focus: focusOn,
  Download: download,
  OfferTexts: (texts) => (offered = texts),
  Picture: sharePicture,
  ReadRounds: async (ticket, prefix) => {
    if (!store.hasLoadedRounds()) await Promise.race([store.loadRounds(), sleep(STORAGE_STUCK_MS)]);
    send("reply", [ticket, store.roundsUnder(prefix)]);
  },
  Fetch: async (ticket, name) => send("reply", [ticket, await fetchText(BUILD.files[name]).catch(() => null)]),
  ReloadRounds: store.reloadRounds,
  StoreInTab: writeTab,
  Relay: () => {}, // `storeAndShow` has done it.
  // Firefox would interrupt the first deal with a prompt.
  Persist: () => navigator.userAgent.includes("Firefox/") || navigator.storage?.persist?.().catch(() => {}),
};

/** The answer to a tap would wait a frame for anything that still moves. */
function settle() {
  skipAnimations();
  land({ glide: isTappingTile() });
}

export function show(next) {
  scene = next;
  update(scene);
  showBoard(scene.board, `${scene.theme} ${scene.text}`);
  dropStaleTile();
  if (isTappingTile()) settle();
  keepShieldOnTop();
  guardLayers(scene.layers);
  allowSound(scene.sound);
  if (!scene.private) document.body.classList.remove("away");
  for (const [name, ...fields] of scene.effects) EFFECTS[name](...fields);
}

async function relay(saved, name, values, ticket, onceStored) {
  // Any write, even an empty one, follows those under way and says whether they have all been taken.
  const outcome = onceStored ? saved || store.write({ store: [] }) : "stored";
  const answer = await callRelay(name, values, outcome);
  if (ticket !== null) outlet.send("reply", [ticket, answer ?? null]);
}

/** A move is shown once it is stored. If storage keeps the game waiting, it is shown as not saved yet. */
export function storeAndShow(next) {
  const saved = (next.store.length || next.clash) && save(next);
  for (const [name, ...fields] of next.effects) if (name === "Relay") relay(saved, ...fields);
  const stored = saved && Promise.race([saved, sleep(STORAGE_PATIENCE_MS)])
    .then((inTime) => inTime || document.body.classList.add("saving"));
  showing = Promise.all([showing, stored]).then(() => show(next)).catch(reportError);
  return showing;
}

// These need the tap's own permission, which would have lapsed by Python's answer.
const IN_BROWSER = {
  "choose-file": (name) => document.querySelector(`input[data-action=${name}]`).click(),
  copy: async (text) => send("copied", await copy(text)),
  "copy-offered": (number) => IN_BROWSER.copy(offered[number]),
  send: async (text) => (await shared(/^https?:\S+$/.test(text) ? { url: text } : { text })) || IN_BROWSER.copy(text),
  update: applyUpdate,
  install,
};

function clicked({ target, detail }) {
  // A click from the keyboard has no finger.
  const seen = ((detail && touched) || scene).hash;
  touched = null;
  if (target === openDialog()) return tap("close", null, null, seen);
  if (target.matches("input[readonly]")) return target.select();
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
  addEventListener("pointerdown", () => {
    touched = scene;
    settle();
  });
  watchKeys(tap, () => scene);
  watchAddress(send, tap);
}

/** Builds the scene unseen. In one task with its layout, that would stall a slow phone. */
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
