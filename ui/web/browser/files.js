// Files and links, in and out of the browser.

import { focus, openDialog } from "./dom.js";
import { canShareFiles, isWebView } from "./platform.js";

// Safari treats a download as a navigation, so one that follows too soon cancels it.
const BETWEEN_DOWNLOADS_MS = 500;

let saving = Promise.resolve();

/**
 * The chosen file's size and Base64 bytes. One past the input's limit is not read at all.
 * @param {HTMLInputElement} input
 */
export async function readChosen(input) {
  const [file] = input.files;
  const data = file.size > +input.dataset.limit ? null : await new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(/** @type {string} */ (reader.result).split(";base64,")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file);
  });
  input.value = ""; // So that the same file can be chosen again.
  return { size: file.size, data };
}

/** @param {File} file */
export function save(file) {
  saving = saving.then(() => {
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    return new Promise((resolve) => setTimeout(resolve, BETWEEN_DOWNLOADS_MS));
  });
}

/** Resolves to whether the share sheet took it, or was shut by the person. @param {ShareData} what */
export async function shared(what) {
  if (!(what.files ? canShareFiles(what.files) : navigator.share)) return false;
  const failure = await navigator.share(what).catch((error) => error);
  return !failure || failure.name === "AbortError";
}

/** @param {[name: string, text: string][]} texts */
export async function download(texts) {
  const files = texts.map(([name, text]) => new File([text], name, { type: "application/json" }));
  // Neither an app on iOS's home screen nor a web view can be relied on to download.
  const needsShareSheet = navigator.standalone || isWebView();
  if (!(needsShareSheet && await shared({ files }))) files.forEach(save);
}

/** @param {string} value */
function copyBySelection(value) {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value, readOnly: true, className: "sr" });
  // Nothing outside a modal dialog can be selected.
  (openDialog() ?? document.body).append(field);
  focus(field);
  field.setSelectionRange(0, value.length);
  const copied = document.execCommand("copy");
  field.remove();
  focus(focused);
  return copied;
}

/** Resolves to whether it worked. @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain HTTP has no `navigator.clipboard`, and a web view refuses it.
    return copyBySelection(text);
  }
}
