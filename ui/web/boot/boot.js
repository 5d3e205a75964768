// Shows the first screen, starts PyScript and joins the two. It is inlined in index.html with all
// that it imports, so one request brings the screen. `gaple build` defines BUILD.
/* global BUILD */

import { applyUpdate, isHeld } from "../browser/offline.js";
import { attach, covering, showEarly, takeBack } from "./early.js";
import { begin, fail, showProgress, warn } from "./splash.js";

const HEAD_START_MS = 500;
const LINGER_MS = 30_000;

let downloader = null; // For as long as it has something to fetch.

function retry(failed) {
  if (downloader && !failed) downloader.postMessage("now");
  // The release in use may be what is broken, so this takes any that is waiting.
  else applyUpdate();
}

function failAndWatch(cause, detail) {
  if (cause === "download") addEventListener("online", applyUpdate);
  return fail(cause, detail);
}

const missing = (address) => failAndWatch("download", address.split("/").at(-1));

// A module that could not be fetched is a TypeError; anything else is a fault in it.
const importFailed = (address) => (error) =>
  error instanceof TypeError ? missing(address) : Promise.reject(error);

function downloadRuntime() {
  const worker = (downloader = new Worker(BUILD.download));
  worker.onerror = () => missing(BUILD.download);
  addEventListener("online", () => downloader?.postMessage("now"));
  return new Promise((resolve) => {
    worker.onmessage = ({ data }) => {
      if (data.percent) return showProgress(data.percent);
      if (data.broken) return warn("download", data.broken);
      if (data.failure) return failAndWatch(data.failure, data.detail);
      downloader = null;
      showProgress(100);
      // Chromium saves the optimised code for the next start through this worker.
      setTimeout(() => worker.terminate(), LINGER_MS);
      resolve(data);
    };
  });
}

async function startPython() {
  const runtime = downloadRuntime();
  const { config, whenDefined } = await import(new URL(BUILD.pyscript, location.href).href).catch(importFailed(BUILD.pyscript));
  if (!config.py) await missing("pyscript.toml");
  await whenDefined("py");
  const { xworker } = document.getElementById("python");
  xworker.addEventListener("message", async ({ data }) => {
    if (data?.failure) failAndWatch(data.failure, data.detail);
    if (!data?.listening) return;
    const files = await runtime;
    xworker.postMessage(files, [files.library, files.app]);
  });
  return (await xworker.ready.catch(importFailed("interpreter.js"))).sync;
}

async function boot() {
  begin({ retry, back: takeBack, covering });
  // The second came with the oldest browsers that can run Pyodide, so older ones are spared the download.
  if (!globalThis.WebAssembly || !globalThis.DecompressionStream) await fail("browser");
  // The service worker has every file at hand, so there is no download to show.
  showProgress(isHeld() ? 100 : 0);
  const screen = showEarly();
  // On a phone with few cores, Python's start would hold up the screen.
  await Promise.race([screen, new Promise((resolve) => setTimeout(resolve, HEAD_START_MS))]);
  const [python] = await Promise.all([startPython(), screen]);
  await attach(python);
}

boot().catch((error) => {
  console.error(error);
  fail("crash", String(error));
});
