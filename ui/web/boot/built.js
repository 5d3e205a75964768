// The home screen, the form for an invitation and the splash, which the build has rendered into index.html in each language.
/* global BUILD */

import { readSettings } from "../browser/local.js";
import { relays } from "../browser/relays.js";

const find = (language) => [...document.querySelectorAll("script[lang]")].find(({ lang }) => lang === language);

function chosenLanguage() {
  try {
    return JSON.parse(readSettings()).language;
  } catch {
    return null;
  }
}

export function firstLanguage() {
  const spoken = navigator.languages.map((tag) => tag.toLowerCase().split(/[-_]/)[0]);
  return [chosenLanguage(), ...spoken, "en"].map((tag) => BUILD.aliases[tag] ?? tag).find(find);
}

const relayHosts = () => [...new Set(relays().map((address) => new URL(address).host))].join(", ");

/** `{home, join, splash}`: two scenes and an element. */
export const builtIn = (language) => JSON.parse(find(language).text.replace(BUILD.anyRelay, relayHosts));
