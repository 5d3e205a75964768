// The scene that the next start will open on, stored so that it can be shown before Python is there.
//
// It is stored under a digest of itself and of all that it follows from. So one that is damaged, or
// that belongs to another release, language, screen shape or position, is simply not found.
/* global BUILD */

import { readTab } from "./local.js";
import * as store from "./store.js";

const AFTER_MS = 50; // By then the scene is up.

/** @param {Start} start */
const inputs = ({ device, tab, stored }) => [BUILD.release, device.languages, device.shape, tab, Object.entries(stored).sort()];

/** @param {Start} start @param {string} text */
async function digestOf(start, text) {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(JSON.stringify([inputs(start), text])));
  return btoa(String.fromCharCode(...new Uint8Array(digest)));
}

/** @type {(scenes: string, start: Start) => Promise<Scene>} */
export async function findFirstScene(scenes, start) {
  try {
    for (const [digest, text] of JSON.parse(scenes)) if (digest === (await digestOf(start, text))) return JSON.parse(text);
  } catch {
    // There is none, or it is past reading.
  }
  return null;
}

/** Returns what to call after each scene. @param {PythonWorker} python @param {() => Facts} describeDevice */
export function storeFirstScenes(python, describeDevice) {
  /** @type {[Timer, string, boolean]} */
  let [timer, last, touching] = [null, null, false];
  // Plain HTTP has no digest.
  const soon = () => crypto.subtle && (timer ??= setTimeout(refresh, AFTER_MS));

  async function refresh() {
    timer = null;
    // Python is left free for the tap that is coming.
    if (touching) return;
    const stored = await store.settled();
    /** @type {Facts} */
    const device = { ...describeDevice(), update: false };
    // A reload opens this tab's side games, and a new tab has none.
    const starts = [...new Set([null, readTab()])].map((tab) => ({ device, stored, tab }));
    const wanted = JSON.stringify(starts);
    if (wanted === last || !device.storing) return;
    last = wanted;
    const scenes = await Promise.all(starts.map(async (start) => {
      const text = await python.first_scene(JSON.stringify(start));
      return [await digestOf(start, text), text];
    }));
    if (wanted === last) store.storeScenes(JSON.stringify(scenes));
  }

  for (const type of ["pointerdown", "pointerup", "pointercancel", "blur"]) {
    addEventListener(type, () => (touching = type === "pointerdown") || soon());
  }
  return soon;
}
