// IndexedDB. A key is written only if it still holds what this tab last knew of it. Otherwise the
// write waits and Python is told, as ui/app/other_tabs.py decides what happens then.

import { openDB } from "idb";
import { attempt, isRound, PREFIX, readSettings, SETTINGS, watchSettings, writeSettings } from "./local.js";

/** @typedef {Map<string, string | null>} TextMap */
/** @typedef {import("idb").IDBPTransaction<unknown, [string], IDBTransactionMode>} Transaction */

const SCENES = "scenes"; // For first-scene.js alone: neither Python nor another tab hears of it.
// Finished rounds have a store of their own, so that a start need not read them.
const [TEXTS, ROUNDS] = ["texts", "rounds"];

const otherTabs = attempt(() => new BroadcastChannel(PREFIX));
/** @type {TextMap} */ const pending = new Map(); // Writes that storage has not taken yet.
/** @type {TextMap} */ const reported = new Map(); // Changes that Python has been told of, and has not answered yet.
/** @type {TextMap} */ let known = new Map(); // What this tab last knew the texts to be.
/** @type {TextMap} */ let rounds = new Map(); // In memory, so that export works when storage is full, wiped or overwritten.
let hasRounds = false;
/** @type {(texts: Texts) => void} */ let report = null;
/** @type {Promise<import("idb").IDBPDatabase>} */ let connection = null;
/** @type {Transaction} */ let transaction = null;
/** @type {Promise<unknown>} */ let jobs = Promise.resolve();

/** Runs `job` after all that were asked for before it. @type {<T>(job: () => T | Promise<T>) => Promise<T>} */
const inTurn = (job) => (jobs = jobs.then(job, job));

function disconnect() {
  attempt(() => transaction.abort());
  connection?.then((database) => database.close(), () => {});
  connection = transaction = null;
}

// A page that is frozen for Back must not hold the database against the next one.
addEventListener("pagehide", disconnect);

/** @type {() => typeof connection} */
const open = async () => openDB(PREFIX, 1, {
  upgrade: (fresh) => [TEXTS, ROUNDS].forEach((name) => fresh.createObjectStore(name)),
  blocking: disconnect,
});

// The first screen waits for storage, so it opens while the rest of the script runs. `transact` handles a failure.
(connection = open()).catch(() => {});

/**
 * Resolves to what `use` does, or to nothing if storage fails.
 * @type {<T>(names: string | string[], mode: IDBTransactionMode, use: (begun: Transaction) => Promise<T>) => Promise<T>}
 */
async function transact(names, mode, use) {
  // WebKit closes a background tab's connection without a word, so a first try may only find that out.
  for (let tries = 2; tries--; ) {
    try {
      transaction = (await (connection ??= open())).transaction(/** @type {[string]} */ (names), mode);
      transaction.done.catch(() => {}); // A failed request says the same.
      return await use(transaction);
    } catch {
      disconnect();
    }
  }
}

/** @type {(name: string) => Promise<TextMap>} */
const readAll = (name) => transact(name, "readonly", async ({ store }) => {
  const [keys, texts] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return new Map(keys.map((key, index) => [/** @type {string} */ (key), texts[index]]));
});

/** @param {TextMap} map @param {string} prefix */
const under = (map, prefix) => [...map].filter(([key]) => key.startsWith(prefix));

/**
 * A key that ends in "/" stands for all under it, and a null text deletes.
 * @param {TextMap} map @param {string} key @param {string | null} text
 */
function set(map, key, text) {
  if (key.endsWith("/")) for (const [inner] of under(map, key)) map.delete(inner);
  else if (text === null) map.delete(key);
  else map.set(key, text);
}

function knownTexts() {
  const texts = new Map(known);
  set(texts, SETTINGS, readSettings());
  return Object.fromEntries(texts);
}

/** What a start would find, once the writes under way are done: all but the finished rounds. */
export const settled = () => inTurn(knownTexts);

/** Reads storage for a start. `storing` is whether that worked. */
export const load = () => inTurn(async () => {
  const texts = await readAll(TEXTS);
  known = new Map(texts);
  known.delete(SCENES);
  return { stored: knownTexts(), storing: Boolean(texts), scenes: texts?.get(SCENES) };
});

/** @param {string} text */
export const storeScenes = (text) => inTurn(() =>
  transact(TEXTS, "readwrite", ({ store, done }) => Promise.all([store.put(text, SCENES), done])));

export const loadRounds = () => inTurn(async () => {
  const stored = hasRounds ? null : await readAll(ROUNDS);
  if (stored) [rounds, hasRounds] = [new Map([...stored, ...rounds]), true];
});

export function reloadRounds() {
  [rounds, hasRounds] = [new Map(), false];
  loadRounds();
}

export const hasLoadedRounds = () => hasRounds;
/** @param {string} prefix */
export const roundsUnder = (prefix) => Object.fromEntries(under(rounds, prefix));

/** Tells Python of every text that is not what this tab knew it to be. */
async function reportChanges() {
  const stored = await readAll(TEXTS);
  if (!stored) return;
  stored.delete(SCENES);
  const changes = [...new Set([...known.keys(), ...stored.keys()])]
    .filter((key) => stored.get(key) !== known.get(key))
    .map((key) => /** @type {Pair<string>} */ ([key, stored.get(key) ?? null]))
    .filter(([key, text]) => reported.get(key) !== text);
  for (const change of changes) reported.set(...change);
  if (changes.length) report(Object.fromEntries(changes));
}

/** @param {Transaction} writing @param {string} key @param {string | null} text */
function put(writing, key, text) {
  const store = writing.objectStore(isRound(key) ? ROUNDS : TEXTS);
  if (text !== null) return store.put(text, key);
  return store.delete(key.endsWith("/") ? IDBKeyRange.bound(key, `${key}\uffff`) : key);
}

/** One transaction, so all of it is stored or none. */
async function flush() {
  const texts = [...pending].filter(([key]) => !isRound(key));
  const outcome = await transact([TEXTS, ROUNDS], "readwrite", async (writing) => {
    // The reads and writes go out together, which saves a round trip. A clash undoes the writes.
    const reads = Promise.all(texts.map(([key]) => writing.objectStore(TEXTS).get(key)));
    const writes = Promise.all([...[...pending].map((entry) => put(writing, ...entry)), writing.done]);
    writes.catch(() => {});
    if ((await reads).some((text, index) => text !== known.get(texts[index][0]))) return writing.abort(), "clash";
    return await writes, "stored";
  });
  if (outcome === "clash") await reportChanges();
  if (outcome !== "stored") return outcome ?? "failed";
  for (const entry of texts) set(known, ...entry);
  pending.clear();
  if (texts.length) otherTabs?.postMessage(null);
  return outcome;
}

/** Carries out Python's answer to a report. @param {Writes["clash"]} answer */
function resolve({ adopted, withdrawn, again }) {
  for (const [key, text] of Object.entries(adopted)) {
    if (key !== SETTINGS) set(known, key, text);
    pending.delete(key);
    reported.delete(key);
  }
  for (const [key] of withdrawn.flatMap((prefix) => under(pending, prefix))) pending.delete(key);
  for (const entry of again.flatMap((prefix) => under(rounds, prefix))) pending.set(...entry);
}

/**
 * Applies a scene's `[key, text]` pairs in order. Resolves to "stored", "clash" or "failed".
 * @type {(scene: Writes) => Promise<Outcome>}
 */
export function write({ store: changes, clash }) {
  // At once, so that an export has them even while storage hangs.
  for (const [key, text] of changes) if (isRound(key)) set(rounds, key, text);
  return inTurn(() => {
    if (clash) resolve(clash);
    for (const [key, text] of changes) {
      pending.delete(key);
      if (key === SETTINGS) writeSettings(text);
      else pending.set(key, text);
    }
    return flush();
  });
}

/** Calls `listener({key: text})` when storage has changed under this tab. @param {typeof report} listener */
export function watchOtherTabs(listener) {
  report = listener;
  const look = () => document.hidden || inTurn(reportChanges);
  otherTabs?.addEventListener("message", () => inTurn(reportChanges));
  // A tab that was frozen has missed those messages.
  document.addEventListener("visibilitychange", look);
  watchSettings(listener);
}
