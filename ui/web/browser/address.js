// The address bar and the Back button. The history holds an entry for each layer that Back closes.

const depth = () => history.state?.depth ?? 0;

let layers = 0;
let lastDepth = depth();
// Browsers skip an entry that was added with no tap since the last Back.
let tapped = false;

/** Returns the URL's fragment and takes it out of the address bar. */
export function takeFragment() {
  const fragment = location.hash.slice(1);
  if (fragment) history.replaceState({ depth: lastDepth }, "", location.pathname + location.search);
  return fragment;
}

/** Adds entries up to `count`. The entry of a layer that a button closed is reused for the next. */
export function guardLayers(count = layers) {
  layers = count;
  while (tapped && lastDepth < layers) history.pushState({ depth: ++lastDepth }, "");
}

/** @param {Send} send @param {Send} tap */
export function watchAddress(send, tap) {
  for (const type of ["click", "keydown"]) {
    addEventListener(type, () => {
      tapped ||= navigator.userActivation?.isActive ?? true;
      guardLayers();
    }, true);
  }
  addEventListener("popstate", () => {
    if (location.hash) {
      lastDepth += 1;
      return send("link", takeFragment());
    }
    const backwards = depth() < lastDepth;
    [lastDepth, tapped] = [depth(), false];
    if (!backwards) return;
    // With no layer open, the entry was a spare one, so this Back should leave the page.
    if (layers) tap("back");
    else history.back();
  });
}
