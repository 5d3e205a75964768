// What PyScript's worker loads as its interpreter: Pyodide, started from the files that
// download.js has fetched. `gaple build` defines BUILD.
/* global BUILD */

const site = new URL("../../", import.meta.url);
const indexURL = new URL(BUILD.engine, site).href;
const LIBRARY = "/lib/python";
const TAR_BLOCK = 512;

/** @type {(failure: string, detail: string) => Promise<never>} */
function fail(failure, detail) {
  postMessage({ failure, detail });
  return new Promise(() => {});
}

/** @param {Error} error */
function crash(error) {
  console.error(error);
  // The last line of a Python traceback names the cause.
  return fail("crash", String(error.message).trim().split("\n").at(-1));
}

/** @param {string} name */
const script = (name) => import(indexURL + name).catch(() => fail("download", name));

// Python cannot unpack its own library, as it needs that to start.
/** @param {Pyodide["FS"]} FS @param {ArrayBuffer} buffer @param {string} folder */
function untar(FS, buffer, folder) {
  const bytes = new Uint8Array(buffer);
  /** @param {number} from @param {number} to */
  const field = (from, to) => String.fromCharCode(...bytes.subarray(from, to)).split("\0")[0];
  for (let at = 0; bytes[at]; ) {
    const path = `${folder}/${field(at, at + 100)}`;
    const size = parseInt(field(at + 124, at + 136), 8);
    at += TAR_BLOCK;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes.subarray(at, at + size), { canOwn: true });
    at += Math.ceil(size / TAR_BLOCK) * TAR_BLOCK;
  }
}

// PyScript opens IndexedDB for a package cache that the game has no use for, and would not start
// where storage is forbidden. It gets an empty one.
/** @param {unknown} result */
function request(result) {
  /** @type {{onsuccess?(event: object): void}} */ const pending = {};
  queueMicrotask(() => pending.onsuccess({ target: { result } }));
  return pending;
}
const store = { getAllKeys: () => request([]) };
const database = { transaction: () => ({ objectStore: () => store }), close() {} };
Object.defineProperty(self, "indexedDB", { value: { open: () => request(database) } });

/** Resolves to the first message from boot.js that has this field. @param {string} field */
const received = (field) => new Promise((resolve) => {
  addEventListener("message", ({ data }) => data[field] !== undefined && resolve(data));
});

// Pyodide keeps its wasm-gc helpers off an iPad, which it tells from a Mac by a number that a worker
// lacks. pyodide.mjs looks as soon as it is imported, and pyodide.asm.mjs only once it is started.
const identified = received("maxTouchPoints").then((facts) => Object.assign(navigator, facts));
const scripts = Promise.all([identified.then(() => script("pyodide.mjs")), script("pyodide.asm.mjs")]);
const runtime = received("engine");
postMessage({ listening: true });

// Every file that Pyodide would now fetch is here already.
self.fetch = async () => new Response();
WebAssembly.instantiateStreaming = async (_, imports) => {
  /** @type {WebAssembly.Module} */ const module = (await runtime).engine;
  return { module, instance: await WebAssembly.instantiate(module, imports).catch(crash) };
};

export const version = BUILD.version;

/** @param {object} options */
export async function loadPyodide(options) {
  const [pyodide, engine] = await scripts;
  /** @type {Pyodide} */
  const interpreter = await pyodide.loadPyodide({
    ...options,
    indexURL,
    env: { PYTHONPATH: LIBRARY },
    lockFileContents: BUILD.lock,
    createPyodideModule: engine.default,
    /** @param {Pyodide["FS"]} FS */
    async fsInit(FS) {
      const { library, app } = await runtime;
      untar(FS, library, LIBRARY);
      untar(FS, app, FS.cwd());
    },
  }).catch(crash);
  // PyScript passes every message on to this name in Python, those from boot.js included.
  interpreter.globals.set("xworker", { onmessage() {} });
  // PyScript would only log an exception, and then report the worker as ready.
  const run = interpreter.runPythonAsync;
  interpreter.runPythonAsync = (...parts) => run(...parts).catch(crash);
  return interpreter;
}
