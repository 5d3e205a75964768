// The page's side of the service worker: offline readiness, updates and installation.

import { backoff, RETRIES } from "../boot/retry.js";

// Another app's worker may cover this page from higher up the origin.
const SCRIPT = new URL("service-worker.js", location.href).href;

/** @type {Facts} */
const state = { ready: isFromServiceWorker(), update: false, install: null };
/** @type {(facts: Facts) => void} */ let listener = null;
/** @type {WindowEventMap["beforeinstallprompt"]} */ let installEvent = null;
/** @type {ServiceWorkerRegistration} */ let registration = null;
/** @type {ServiceWorker} */ let running = null;
let retries = 0;

// Only iOS has `standalone`, which is false outside the home screen.
if (navigator.standalone === false && navigator.maxTouchPoints > 0) state.install = "ios";

export const offlineState = () => ({ ...state });

/** @param {Facts} changes */
function change(changes) {
  if (Object.entries(changes).every(([key, value]) => state[key] === value)) return;
  Object.assign(state, changes);
  listener?.(offlineState());
}

// The browser may offer installation before Python is up, so these listen from the start.
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installEvent = event;
  change({ install: "prompt" });
});
addEventListener("appinstalled", () => change({ install: null }));

function readRegistration() {
  const { installing, waiting, active } = registration;
  for (const worker of [installing, waiting, active]) worker?.addEventListener("statechange", readRegistration);
  running ??= active;
  // Another tab may have taken the update already; this one then only has to reload.
  change({ ready: Boolean(active), update: Boolean(active && (waiting || active !== running)) });
}

export async function checkForUpdate() {
  if (!listener) return; // The first check waits for Python's start.
  try {
    if (registration?.active) return await registration.update();
    registration = await navigator.serviceWorker.register(SCRIPT);
    registration.addEventListener("updatefound", readRegistration);
    readRegistration();
  } catch {
    // No network, or no service worker (plain HTTP, storage forbidden): the game runs as it is.
    // The host may also have refused the script only for now, which the error does not tell.
    if (retries < RETRIES) setTimeout(checkForUpdate, backoff(retries++));
  }
}

/** Whether the page came from the game's own service worker. */
export function isFromServiceWorker() {
  try {
    return navigator.serviceWorker.controller.scriptURL === SCRIPT;
  } catch {
    return false;
  }
}

/**
 * Calls `listen` once a new service worker serves this page's workers too, which it claims last.
 * @param {() => void} listen
 */
export function whenServed(listen) {
  navigator.serviceWorker.addEventListener("controllerchange", ({ target: { controller } }) => {
    if (controller.state === "activated") listen();
    else controller.addEventListener("statechange", listen, { once: true });
  });
}

/** Calls `report({ready, update, install})` now and at each change. @param {typeof listener} report */
export function watchOffline(report) {
  listener = report;
  report(offlineState());
  checkForUpdate();
  // An installed app may stay open for weeks.
  addEventListener("online", checkForUpdate);
  document.addEventListener("visibilitychange", () => document.hidden || checkForUpdate());
}

/** Activates the waiting release, if any, and reloads this tab alone. */
export async function applyUpdate() {
  try {
    const { waiting } = await navigator.serviceWorker.getRegistration();
    if (waiting?.scriptURL === SCRIPT) {
      await new Promise((resolve) => {
        waiting.addEventListener("statechange", resolve);
        waiting.postMessage("activate");
      });
    }
  } catch {
    // Without a service worker, the reload alone brings the newest release.
  }
  location.reload();
}

/** Shows the browser's own installation prompt, which works only once. */
export async function install() {
  const event = installEvent;
  if (!event) return;
  installEvent = null;
  change({ install: null });
  await event.prompt();
}
