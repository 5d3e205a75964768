// What can be read at once: the settings, this tab's side games, and what version 1 stored.

// Sites on one origin share storage, so names carry the app's own path.
export const PREFIX = `gaple:${new URL(".", location.href).pathname}:`;
export const SETTINGS = "settings";
/** @param {string} key */
export const isRound = (key) => key.startsWith("round/");

/** Any use of storage throws where it is forbidden or full. @type {<T>(use: () => T) => T | null} */
export function attempt(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

export const readSettings = () => attempt(() => localStorage.getItem(PREFIX + SETTINGS));
/** @param {string} text */
export const writeSettings = (text) => attempt(() => localStorage.setItem(PREFIX + SETTINGS, text));
/** @param {string} language */
export const writeLanguage = (language) => writeSettings(JSON.stringify({ ...attempt(() => JSON.parse(readSettings())), language }));
export const readTab = () => attempt(() => sessionStorage.getItem(`${PREFIX}tab`));
/** @param {string} text */
export const writeTab = (text) => attempt(() => sessionStorage.setItem(`${PREFIX}tab`, text));

/** @param {(texts: Texts) => void} report */
export function watchSettings(report) {
  addEventListener("storage", ({ key, newValue }) => key === PREFIX + SETTINGS && report({ [SETTINGS]: newValue }));
}

/** All that version 1 stored, if anything. */
export const leftByVersion1 = () => attempt(() => {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX) && key !== PREFIX + SETTINGS);
  return keys.length ? Object.fromEntries(keys.map((key) => [key.slice(PREFIX.length), localStorage.getItem(key)])) : null;
});
