// From the first screen to Python's start. Messages wait here meanwhile. A tap carries the hash of
// the scene that it was made on, as ever, so ui/app/scene.py says whether it still counts.

import { guardLayers, takeFragment } from "../browser/address.js";
import { skipAnimations } from "../browser/dom.js";
import { findFirstScene, storeFirstScenes } from "../browser/first-scene.js";
import { leftByVersion1, readTab, writeLanguage } from "../browser/local.js";
import { watchOffline } from "../browser/offline.js";
import { relays } from "../browser/relays.js";
import { wakeAudio } from "../browser/sound.js";
import * as store from "../browser/store.js";
import * as page from "../page.js";
import { builtIn, firstLanguage } from "./built.js";
import { sleep } from "./retry.js";
import * as splash from "./splash.js";

const PAINT_PATIENCE_MS = 100;

/** @type {{name: string, value: unknown, seen?: Scene["hash"], isTap?: boolean}[]} */ let outbox = [];
/** @type {Scene} */ let shown = null;
/** @type {"home" | "join"} */ let built = null; // The name of the built scene that is showing, if one is.

const unmark = () => document.querySelector("[data-waiting]")?.removeAttribute("data-waiting");

/** Leaving the sheet calls off what it was waiting to do. A setting has shown already. */
export function takeBack() {
  outbox = outbox.filter(({ name, isTap }) => !isTap || name === "setting");
  unmark();
  splash.shut();
}

/** @param {boolean} whether */
export function covering(whether) {
  if (!whether) page.uncover();
  else if (shown) guardLayers(shown.layers + 1);
}

/** @type {Send} */
const send = (name, value) => outbox.push({ name, value });

/** @param {string} name @param {{name?: string, value?: string}} value @param {Scene["hash"]} seen @param {HTMLElement} control */
function tap(name, value, seen, control) {
  if (splash.canShut()) return ["back", "escape"].includes(name) && takeBack();
  if (name === "escape") return;
  outbox.push({ name, value, seen, isTap: true });
  // At once, as the page may be reloaded before Python has started.
  if (value?.name === "language") writeLanguage(value.value);
  if (built && value?.name === "language") {
    splash.speak(value.value);
    return page.show(builtIn(value.value)[built]);
  }
  // A guest fills in the form while Python downloads.
  if (built === "join" && control?.matches("input")) return;
  unmark();
  control?.setAttribute("data-waiting", "");
  splash.acknowledge();
}

/** @type {() => Promise<[Start, string]>} */
async function readStart() {
  const { stored, storing, scenes } = await store.load();
  const start = { device: page.describeDevice({ storing }), stored, tab: readTab() };
  return [{ ...start, released: stored.migrated ? null : leftByVersion1() }, scenes];
}

function markShown() {
  if (!performance.getEntriesByName("gaple:shown").length) performance.mark("gaple:shown");
}

/**
 * Shows the scene that Python will open on, where that is known. A stored one waits for `styled()`.
 * @param {() => Promise<unknown>} styled
 */
export async function showEarly(styled) {
  page.connect({ send, tap });
  const [start, scenes] = await readStart();
  // A device that is at a table already may be led to its place instead.
  const hasTable = Object.keys(start.stored).some((key) => /^(private|phones)\//.test(key));
  if (location.hash.startsWith("#join") && relays().length && !hasTable) built = "join";
  else if (location.hash || start.released) return;
  else shown = await findFirstScene(scenes, start);
  if (!shown && !start.tab && Object.keys(start.stored).every((key) => key === "settings")) built ??= "home";
  if (built) shown = builtIn(firstLanguage())[built];
  if (!shown) return;
  if (!built) await styled();
  await page.showFirst(shown);
  // The tiles were dealt before. Dealing them again would hide them, and slow Python's start.
  skipAnimations();
  splash.standAside();
  // A task queued from a frame's callback runs once that frame has been painted.
  const painted = new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))).then(markShown);
  // A tab in the background paints nothing.
  await Promise.race([painted, sleep(PAINT_PATIENCE_MS)]);
}

/** Connects the page to the Python worker. Resolves once all that waited has its answer up. @param {PythonWorker} python */
export async function attach(python) {
  /** @type {(name: string, value: unknown, seen?: Scene["hash"]) => Promise<void>} */
  const post = (name, value, seen) => python.send(JSON.stringify([name, value, seen]));
  /** @param {typeof outbox[0]} message */
  const postWaiting = ({ name, value, seen }) => post(name, value, seen);
  /** @type {Scene[]} */ const scenes = [];
  python.show = (text) => scenes.push(JSON.parse(text));
  // Afresh, as another tab may have played meanwhile.
  const [start] = await readStart();
  store.watchOtherTabs((texts) => page.send("stored", texts));
  await python.start(JSON.stringify({ ...start, fragment: takeFragment() }));
  if (!shown) await page.showFirst({ ...scenes[0], effects: [] });
  while (outbox.length) await postWaiting(outbox.shift());

  addEventListener("pointerdown", () => python.expect_tap());
  const afterScene = storeFirstScenes(python, page.describeDevice);
  /** @param {Scene} scene */
  const answer = (scene) => page.storeAndShow(scene).then(afterScene);
  python.show = (text) => answer(JSON.parse(text));
  await Promise.all(scenes.map(answer));
  page.connect({ send: post, tap: post });
  outbox.forEach(postWaiting);
  unmark();
  splash.remove();
  markShown();
  performance.mark("gaple:ready");
  // Sound, the finished rounds and the offline copy come last, so as not to slow Python's start.
  wakeAudio();
  store.loadRounds();
  watchOffline(page.report);
}
