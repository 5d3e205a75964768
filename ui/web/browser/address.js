// The address bar and the Back button. The history holds an entry for each layer that Back closes.

const depth = () => history.state?.depth ?? 0;

let layers = 0;
let reached = depth();
// Browsers skip an entry that was added with no tap since the last Back.
let tapped = false;

/** Returns the URL's fragment and takes it out of the address bar. */
export function takeFragment() {
  const fragment = location.hash.slice(1);
  if (fragment) history.replaceState({ depth: reached }, "", location.pathname + location.search);
  return fragment;
}

/** An entry outlives a layer that a button closed, and serves the next. */
export function guardLayers(count = layers) {
  layers = count;
  while (tapped && reached < layers) history.pushState({ depth: ++reached }, "");
}

export function watchAddress(send, tap) {
  for (const type of ["click", "keydown"]) {
    addEventListener(type, () => {
      tapped ||= navigator.userActivation?.isActive ?? true;
      guardLayers();
    }, true);
  }
  addEventListener("popstate", () => {
    if (location.hash) {
      reached += 1;
      return send("link", takeFragment());
    }
    const backwards = depth() < reached;
    [reached, tapped] = [depth(), false];
    if (!backwards) return;
    // With nothing to close, the entry had outlived its layer, and this Back was meant to leave.
    if (layers) tap("back");
    else history.back();
  });
}
