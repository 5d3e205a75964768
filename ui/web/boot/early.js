// From the first screen to Python's start. What is said meanwhile waits here, and a tap is passed
// on with the likeness of the scene that it was aimed at: ui/opening.py says whether it counts.

import { guardLayers, takeFragment } from "../browser/address.js";
import { findKept, keepWith } from "../browser/kept.js";
import { keptInTab, leftByVersion1 } from "../browser/local.js";
import { watchOffline } from "../browser/offline.js";
import * as store from "../browser/store.js";
import * as page from "../page.js";
import { builtIn, firstLanguage } from "./built.js";
import * as splash from "./splash.js";

let outbox = [];
let shown = null;
let isBuilt = false;

const unmark = () => document.querySelector("[data-waiting]")?.removeAttribute("data-waiting");

/** Leaving the sheet calls off what it was waiting to do. A setting has shown already. */
export function takeBack() {
  outbox = outbox.filter(([name, value]) => name !== "early" || value.tap[0] === "setting");
  unmark();
  splash.shut();
}

export function covering(whether) {
  if (!whether) page.uncover();
  else if (shown) guardLayers(shown.layers + 1);
}

const send = (name, value) => outbox.push([name, value]);

function tap(name, value, control) {
  if (splash.canShut()) return ["back", "escape"].includes(name) && takeBack();
  if (name === "escape") return;
  send("early", { shown: shown?.likeness ?? null, tap: [name, value] });
  if (isBuilt && value?.name === "language") {
    splash.speak(value.value);
    return page.show(builtIn(value.value).home);
  }
  unmark();
  control?.setAttribute("data-waiting", "");
  splash.acknowledge();
}

async function readStart() {
  const { stored, storing, kept } = await store.load();
  const start = { device: page.describeDevice({ storing }), stored, tab: keptInTab() };
  return [{ ...start, released: leftByVersion1(stored.migrated) }, kept];
}

function markShown() {
  if (!performance.getEntriesByName("gaple:shown").length) performance.mark("gaple:shown");
}

/** Shows the scene that Python will open on, where that is known. */
export async function showEarly() {
  page.connect({ send, tap });
  const [start, kept] = await readStart();
  if (location.hash || start.released) return;
  shown = await findKept(kept, start);
  isBuilt = !shown && !start.tab && Object.keys(start.stored).every((key) => key === "settings");
  if (isBuilt) shown = builtIn(firstLanguage()).home;
  if (!shown) return;
  await page.showFirst(shown);
  splash.standAside();
  // A task queued from a frame's callback runs once that frame has been painted.
  requestAnimationFrame(() => setTimeout(markShown));
}

/** Connects the page to the Python worker. Resolves once all that waited has its answer up. */
export async function attach(python) {
  const post = (name, value) => python.send(JSON.stringify([name, value]));
  const scenes = [];
  python.show = (text) => scenes.push(JSON.parse(text));
  // Afresh, as another tab may have played meanwhile.
  const [start] = await readStart();
  store.watchOtherTabs((key, text) => page.send("stored", { key, text }));
  await post("boot", { ...start, fragment: takeFragment() });
  if (!shown) await page.showFirst({ ...scenes[0], effects: [] });
  while (outbox.length) await post(...outbox.shift());

  const keep = keepWith(python, page.describeDevice);
  const answer = (scene) => page.storeAndShow(scene).then(keep);
  python.show = (text) => answer(JSON.parse(text));
  await Promise.all(scenes.map(answer));
  page.connect({ send: post, tap: post });
  for (const message of outbox) page.send(...message);
  unmark();
  splash.remove();
  markShown();
  performance.mark("gaple:ready");
  store.holdRounds();
  watchOffline(page.report);
}
