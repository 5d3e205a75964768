// The home screen, the form for an invitation and the splash, which the build has rendered into index.html in each language.
/* global BUILD */

import { readSettings } from "../browser/local.js";
import { relays } from "../browser/relays.js";

/** @param {string} language */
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

/** The name that follows an invitation, as ui/group/invitation.py writes it. */
function tableName() {
  try {
    const letters = /^#join=\d+\.[\w-]*\.([\w-]{1,400})/.exec(location.hash)[1].replaceAll("-", "+").replaceAll("_", "/");
    return new TextDecoder().decode(Uint8Array.from(atob(letters), (letter) => letter.charCodeAt(0)));
  } catch {
    return null;
  }
}

/**
 * Two scenes and an element.
 * @type {(language: string) => {home: Scene, join: Scene, splash: Markup}}
 */
export function builtIn(language) {
  const text = find(language).text.replace(BUILD.anyRelay, relayHosts);
  return JSON.parse(text, (_key, value) => (value === BUILD.anyTable ? tableName() ?? "Gaple" : value));
}
