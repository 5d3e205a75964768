// The styles that the built screens can do without. They are a file apart, so that a first visit shows sooner.
/* global BUILD */

/** Resolves once they apply. */
export const loadStyles = () => new Promise((onload, onerror) => {
  document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: BUILD.styles, onload, onerror }));
});
