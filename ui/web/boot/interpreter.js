// What PyScript's worker loads as its interpreter: Pyodide, started from the files that
// download.js has fetched. `gaple build` defines BUILD.
/* global BUILD */

const site = new URL("../../", import.meta.url);
const indexURL = new URL(BUILD.engine, site).href;
const LIBRARY = "/lib/python";
const TAR_BLOCK = 512;

function fail(failure, detail) {
  postMessage({ failure, detail });
  return new Promise(() => {});
}

function crash(error) {
  console.error(error);
  // The last line of a Python traceback names the cause.
  return fail("crash", String(error.message).trim().split("\n").at(-1));
}

const script = (name) => import(indexURL + name).catch(() => fail("download", name));

// Python cannot unpack its own library, as it needs that to start.
function untar(FS, buffer, folder) {
  const bytes = new Uint8Array(buffer);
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
function request(result) {
  const pending = {};
  queueMicrotask(() => pending.onsuccess({ target: { result } }));
  return pending;
}
const store = { getAllKeys: () => request([]) };
const database = { transaction: () => ({ objectStore: () => store }), close() {} };
Object.defineProperty(self, "indexedDB", { value: { open: () => request(database) } });

const scripts = Promise.all([script("pyodide.mjs"), script("pyodide.asm.mjs")]);
const runtime = new Promise((resolve) => {
  addEventListener("message", ({ data }) => data.engine && resolve(data));
  postMessage({ listening: true });
});

// Every file that Pyodide would now fetch is here already.
self.fetch = async () => new Response();
WebAssembly.instantiateStreaming = async (_, imports) => {
  const module = (await runtime).engine;
  return { module, instance: await WebAssembly.instantiate(module, imports).catch(crash) };
};

export const version = BUILD.version;

export async function loadPyodide(options) {
  const [pyodide, engine] = await scripts;
  const interpreter = await pyodide.loadPyodide({
    ...options,
    indexURL,
    env: { PYTHONPATH: LIBRARY },
    lockFileContents: BUILD.lock,
    createPyodideModule: engine.default,
    async fsInit(FS) {
      const { library, app } = await runtime;
      untar(FS, library, LIBRARY);
      untar(FS, app, FS.cwd());
    },
  }).catch(crash);
  // PyScript passes every message on to this name in Python, the one from boot.js included.
  interpreter.globals.set("xworker", { onmessage() {} });
  // PyScript would only log an exception, and then report the worker as ready.
  const run = interpreter.runPythonAsync;
  interpreter.runPythonAsync = (...parts) => run(...parts).catch(crash);
  return interpreter;
}
