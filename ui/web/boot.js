// Shows the splash, starts PyScript and hands over to the page. It is inlined in index.html, so
// that it is there to report whichever file fails. `gaple build` defines BUILD.
/* global BUILD */

import { DownloadError, downloadRuntime } from "./download.js";
import { applyUpdate } from "./offline.js";
import { PREFIX } from "./store.js";

const STALL_MS = 20_000;

const splash = document.getElementById("splash");
const part = (name) => splash.querySelector(`[data-splash="${name}"]`);
let stallTimer;
let failed = false;

function chosenLanguage() {
  try {
    return JSON.parse(localStorage.getItem(`${PREFIX}settings`)).language;
  } catch {
    return null;
  }
}

function showSplash() {
  const templates = [...splash.querySelectorAll("template")];
  const spoken = navigator.languages.map((tag) => tag.toLowerCase().split(/[-_]/)[0]);
  const template = [chosenLanguage(), ...spoken, "en"]
    .map((tag) => templates.find(({ lang }) => lang === (BUILD.aliases[tag] ?? tag)))
    .find(Boolean);
  document.documentElement.lang = template.lang;
  splash.replaceChildren(template.content);
  // The content security policy admits inline styles only through the CSSOM.
  for (const node of splash.querySelectorAll("[data-style]")) node.style.cssText = node.dataset.style;
  part("retry").addEventListener("click", applyUpdate);
}

function showTrouble(cause, detail = "") {
  part("trouble").hidden = !cause;
  for (const line of splash.querySelectorAll("[data-cause]")) line.hidden = line.dataset.cause !== cause;
  part("detail").textContent = detail;
}

function showProgress(fraction) {
  if (failed) return;
  const downloading = fraction < 1;
  part("downloading").hidden = !downloading;
  part("starting").hidden = downloading;
  part("bar").value = fraction;
  part("percent").textContent = `${Math.floor(fraction * 100)}%`;
  // A stall is only a warning: the boot goes on, and may yet finish.
  showTrouble(null);
  clearTimeout(stallTimer);
  stallTimer = setTimeout(showTrouble, STALL_MS, downloading ? "stalled" : "slow");
}

function fail(cause, detail) {
  if (failed) return;
  failed = true;
  clearTimeout(stallTimer);
  part("progress").hidden = true;
  showTrouble(cause, detail);
}

function load(address) {
  return import(new URL(address, location.href).href).catch((error) => {
    throw error instanceof TypeError ? new DownloadError(address.split("/").at(-1)) : error;
  });
}

async function startPython(runtime) {
  const { whenDefined } = await load(BUILD.pyscript);
  await whenDefined("py");
  const { xworker } = document.getElementById("python");
  xworker.addEventListener("message", ({ data }) => {
    if (data?.listening) runtime.then((files) => xworker.postMessage(files));
    if (data?.failure) fail(data.failure, data.detail);
  });
  return (await xworker.ready).sync;
}

async function boot() {
  showSplash();
  showProgress(0);
  if (!globalThis.WebAssembly || !globalThis.DecompressionStream) return fail("browser");
  const runtime = downloadRuntime(BUILD.runtime, showProgress);
  const [{ attach }, sync] = await Promise.all([load(BUILD.page), startPython(runtime), runtime]);
  await attach(sync);
  clearTimeout(stallTimer);
  splash.remove();
}

boot().catch((error) => {
  console.error(error);
  if (error instanceof DownloadError) fail("download", error.message);
  else fail("crash", String(error));
});
