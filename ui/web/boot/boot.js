// Shows the first screen, starts PyScript and joins the two. It is inlined in index.html with all
// that it imports, so one request brings the screen. `gaple build` defines BUILD.
/* global BUILD */

import { attempt } from "../browser/local.js";
import { applyUpdate, isFromServiceWorker, whenServed } from "../browser/offline.js";
import { attach, covering, showEarly, takeBack } from "./early.js";
import { backoff, RETRIES, sleep } from "./retry.js";
import { begin, fail, showProgress, warn } from "./splash.js";
import { loadStyles } from "./styles.js";

const CODE_CACHE_MS = 30_000;

/** @type {Worker} */ let downloader = null; // The worker, for as long as it has something to fetch.
/** @type {Promise<void>} */ let reloading = null;

// The CSS property came with Chrome 112 and Firefox 115, and the stream with Safari 16.4.
const isSupported = () =>
  globalThis.WebAssembly && globalThis.DecompressionStream && CSS.supports("animation-composition", "add");

/** @param {boolean} failed */
function retry(failed) {
  if (downloader && !failed) downloader.postMessage("now");
  // The release in use may be what is broken, so this takes any that is waiting.
  else applyUpdate();
}

/** @param {string} cause @param {string} detail */
function failUntilOnline(cause, detail) {
  if (cause === "download") addEventListener("online", applyUpdate);
  return fail(cause, detail);
}

/** A browser hides why a script failed, and imports it again only after a reload. */
async function reloadWhenHostAnswers() {
  const reloads = history.state?.reloads ?? 0;
  if (reloads >= RETRIES) return;
  // A reload while the host still refuses would replace the page with the host's error.
  for (let retries = reloads, answer; !answer?.ok; retries++) {
    await sleep(backoff(retries));
    answer = /** @type {Response} */ (await fetch(location.href, { method: "HEAD", cache: "no-store" }).catch(() => {}));
  }
  history.replaceState({ ...history.state, reloads: reloads + 1 }, "");
  applyUpdate();
}

/** @param {string} address */
function scriptFailed(address) {
  reloading ??= reloadWhenHostAnswers();
  return failUntilOnline("download", address.split("/").at(-1));
}

// A module that could not be fetched is a TypeError; anything else is a fault in it.
/** @type {(address: string) => (error: Error) => Promise<never>} */
const importFailed = (address) => (error) =>
  error instanceof TypeError ? scriptFailed(address) : Promise.reject(error);

function downloadRuntime() {
  const worker = (downloader = new Worker(BUILD.download, { name: isFromServiceWorker() ? "served" : "" }));
  worker.onerror = () => scriptFailed(BUILD.download);
  addEventListener("online", () => downloader?.postMessage("now"));
  return new Promise((resolve) => {
    worker.onmessage = ({ data }) => {
      if (data.percent) return showProgress(data.percent);
      if (data.broken) return warn("download", data.broken);
      if (data.failure) return failUntilOnline(data.failure, data.detail);
      downloader = null;
      showProgress(100);
      attempt(() => whenServed(() => worker.postMessage("served")));
      // Chromium saves the optimised code for the next start through this worker.
      setTimeout(() => worker.terminate(), CODE_CACHE_MS);
      resolve(data);
    };
  });
}

/** PyScript opens a channel that the game never uses, and Firefox forbids that when cookies are blocked. */
function replaceForbiddenChannel() {
  try {
    new BroadcastChannel("").close();
  } catch {
    // @ts-expect-error: PyScript uses no other method.
    globalThis.BroadcastChannel = class { postMessage() {} };
  }
}

/** PyScript would ask for these one after another. */
function preload() {
  document.head.append(document.getElementById("preloads").content);
}

/** @param {Promise<{library: ArrayBuffer, app: ArrayBuffer}>} runtime */
async function startPython(runtime) {
  preload();
  replaceForbiddenChannel();
  // PyScript does not catch a failure to fetch its entry script. Safari's words for one are "Load failed".
  window.onunhandledrejection = ({ reason }) => {
    if (/fetch|Load failed/.test(reason)) scriptFailed("main.py");
  };
  const { config, whenDefined } = await import(new URL(BUILD.pyscript, location.href).href).catch(importFailed(BUILD.pyscript));
  if (!config.py) await scriptFailed("pyscript.toml");
  await whenDefined("py");
  const { xworker } = document.getElementById("python");
  xworker.addEventListener("message", async ({ data }) => {
    if (data?.failure === "download") scriptFailed(data.detail);
    else if (data?.failure) fail(data.failure, data.detail);
    if (!data?.listening) return;
    window.onunhandledrejection = null;
    xworker.postMessage({ maxTouchPoints: navigator.maxTouchPoints });
    const files = await runtime;
    xworker.postMessage(files, [files.library, files.app]);
  });
  return (await xworker.ready.catch(importFailed("interpreter.js"))).sync;
}

async function boot() {
  begin({ retry, back: takeBack, covering });
  if (!isSupported()) await fail("browser");
  // The service worker has every file at hand, so there is no download to show.
  showProgress(isFromServiceWorker() ? 100 : 0);
  let styles;
  const styled = () => (styles ??= loadStyles().catch(() => scriptFailed(BUILD.styles)));
  // A first visit waits longest for the download, and a return for the styles.
  let runtime;
  if (isFromServiceWorker()) styled();
  else runtime = downloadRuntime();
  // The screen comes first: on a phone with few cores, Python's start would hold it up.
  await showEarly(styled);
  const [, python] = await Promise.all([styled(), startPython(runtime ?? downloadRuntime())]);
  await attach(python);
}

boot().catch((error) => {
  console.error(error);
  fail("crash", String(error));
});
