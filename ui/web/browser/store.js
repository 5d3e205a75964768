// IndexedDB, with a copy in memory so that play and export go on when it is full or forbidden.

import { openDB } from "idb";
import { isRound, PREFIX, readSettings, SETTINGS, watchSettings, writeSettings } from "./local.js";

const [GAME, SHEET] = ["game", "sheet"];
const SCENES = "scenes"; // For kept.js alone: neither Python nor another tab hears of it.
// Finished rounds lie apart, so that a start need not read them.
const [TEXTS, ROUNDS] = ["texts", "rounds"];

const otherTabs = new BroadcastChannel(PREFIX);
let report = null;
let connection = null;
let transaction = null;
let jobs = Promise.resolve();
let held = new Map();
let seen = new Map(); // What this tab last knew storage to hold, but for the rounds.
let holdsRounds = false;
const unsaved = new Map();

/** Runs `job` after all that were asked for before it. */
const inTurn = (job) => (jobs = jobs.then(job, job));

function connect() {
  const open = async () => openDB(PREFIX, 1, {
    upgrade: (fresh) => [TEXTS, ROUNDS].forEach((name) => fresh.createObjectStore(name)),
    blocking: disconnect,
  });
  connection ??= open();
  connection.catch(() => {}); // Whoever uses it finds out.
  return connection;
}

/** Calls off what is unfinished. iOS drops connections without a word, so the next job opens anew. */
function disconnect() {
  try {
    transaction?.abort();
  } catch {
    // It has ended.
  }
  connection?.then((database) => database.close(), () => {});
  connection = transaction = null;
}

// A page that is frozen for Back must not hold the database against the next one.
addEventListener("pagehide", disconnect);

async function begin(names, mode) {
  transaction = (await connect()).transaction(names, mode);
  transaction.done.catch(() => {}); // A failed request says the same.
  return transaction;
}

/** Resolves to `[key, text]` pairs, or to nothing if storage cannot be read. */
async function readAll(name) {
  try {
    const { store } = await begin(name, "readonly");
    const [keys, texts] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return keys.map((key, index) => [key, texts[index]]);
  } catch {
    disconnect();
  }
}

function set(map, key, text) {
  if (text === null) map.delete(key);
  else map.set(key, text);
}

function queue(key, text) {
  if (key.endsWith("/")) for (const inner of Object.keys(recall(key))) held.delete(inner);
  else set(held, key, text);
  unsaved.delete(key);
  unsaved.set(key, text);
}

export const recall = (prefix) => Object.fromEntries([...held].filter(([key]) => key.startsWith(prefix)));
const ofGame = (key) => key === GAME || key === SHEET || isRound(key);

function lastSeen() {
  const stored = new Map(seen);
  set(stored, SETTINGS, readSettings());
  return Object.fromEntries(stored);
}

/** What a start would find, once the writes under way are done: all but the finished rounds. */
export const settled = () => inTurn(lastSeen);

/** Reads storage afresh. `storing` is whether that worked. */
export const load = () => inTurn(async () => {
  const texts = await readAll(TEXTS);
  seen = new Map(texts);
  const kept = seen.get(SCENES);
  seen.delete(SCENES);
  [held, holdsRounds] = [new Map(seen), false];
  unsaved.clear();
  return { stored: lastSeen(), storing: Boolean(texts), kept };
});

export const keepScenes = (text) => inTurn(async () => {
  try {
    const writing = await begin(TEXTS, "readwrite");
    await Promise.all([put(writing, SCENES, text), writing.done]);
  } catch {
    disconnect();
  }
});

/** Copies the rounds to memory, where neither another tab nor a wipe can take them from this game. */
export const holdRounds = () => inTurn(async () => {
  const rounds = holdsRounds ? [] : await readAll(ROUNDS);
  for (const [key, text] of rounds ?? []) if (!held.has(key)) held.set(key, text);
  holdsRounds = Boolean(rounds);
});

/** Another tab's text is taken over, unless it is a game: there the person chooses. */
function hear(key, text) {
  if (ofGame(key) && text !== null) return report(GAME, null);
  if (key === SHEET) return seen.delete(key); // This tab's game may yet be the one that goes on.
  for (const map of [held, seen]) set(map, key, text);
  unsaved.delete(key);
  if (key !== GAME) report(key, text);
}

/** The unsaved texts that would not overwrite what another tab has stored. */
async function safeToWrite(texts, { overwriting }) {
  const keys = [...new Set([GAME, "lifetime", ...unsaved.keys()])].filter((key) => !isRound(key));
  const stored = await Promise.all(keys.map((key) => texts.get(key)));
  const moved = keys.map((key, index) => [key, stored[index]]).filter(([key, text]) => text !== seen.get(key));
  // Storage was wiped under this tab, so all of it is due again.
  if (moved.some(([, text]) => text === undefined)) for (const entry of [...held]) queue(...entry);
  const theirs = moved.filter(([key, text]) =>
    text !== undefined && text !== unsaved.get(key) && !(overwriting && ofGame(key)));
  for (const [key, text] of theirs) hear(key, text);
  const contested = theirs.some(([key]) => ofGame(key));
  return [...unsaved].filter(([key]) => !(contested && ofGame(key)));
}

async function put(writing, key, text) {
  const store = writing.objectStore(isRound(key) ? ROUNDS : TEXTS);
  if (text !== null) return store.put(text, key);
  return store.delete(key.endsWith("/") ? IDBKeyRange.bound(key, `${key}\uffff`) : key);
}

/** One transaction, so all of it is stored or none. Resolves to which. */
async function flush(options = {}) {
  let due;
  try {
    const writing = await begin([TEXTS, ROUNDS], "readwrite");
    due = await safeToWrite(writing.objectStore(TEXTS), options);
    await Promise.all([...due.map((entry) => put(writing, ...entry)), writing.done]);
  } catch {
    disconnect();
    return false;
  }
  for (const [key, text] of due) {
    unsaved.delete(key);
    if (isRound(key)) continue;
    set(seen, key, text);
    otherTabs.postMessage([key, text]);
  }
  return true;
}

/** Applies `[key, text]` pairs in order. Resolves to whether storage holds all that it should. */
export const write = (changes) => inTurn(async () => {
  for (const [key, text] of changes) (key === SETTINGS ? writeSettings(text) : queue(key, text));
  // The first try may only find that the connection has gone.
  return (await flush()) || flush();
});

/** Makes the stored game this tab's, whatever another has put there. */
export const overwrite = () => inTurn(() => {
  const own = [...held].filter(([key]) => ofGame(key));
  if (holdsRounds) queue("round/", null);
  queue(SHEET, null);
  for (const entry of own) queue(...entry);
  return flush({ overwriting: true });
});

/** Calls `listener(key, text)` when another tab has written. */
export function watchOtherTabs(listener) {
  report = listener;
  otherTabs.onmessage = ({ data }) => inTurn(() => data[1] !== (seen.get(data[0]) ?? null) && hear(...data));
  watchSettings(listener);
}
