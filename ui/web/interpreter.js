// What PyScript's worker loads as its interpreter: Pyodide, with its files downloaded side by
// side and their progress and failures told to boot.js. `gaple build` defines BUILD.
/* global BUILD */

const site = new URL("../../", import.meta.url);
const locate = (name) => new URL(BUILD.files[name].address, site).href;
const total = Object.values(BUILD.files).reduce((sum, file) => sum + file.weight, 0);
const arrived = {};

function advance(name, fraction) {
  arrived[name] = BUILD.files[name].weight * Math.min(fraction, 1);
  postMessage({ progress: Object.values(arrived).reduce((sum, part) => sum + part) / total });
}

function fail(failure, detail) {
  postMessage({ failure, detail: String(detail) });
  return new Promise(() => {});
}

async function follow(name, body) {
  const reader = body.getReader();
  let size = 0;
  for (let chunk; !(chunk = await reader.read()).done; ) {
    size += chunk.value.length;
    advance(name, size / BUILD.files[name].size);
  }
  if (size !== BUILD.files[name].size) throw new Error(`${size} bytes`);
}

async function download(name) {
  const lost = (error) => fail("download", `${name}: ${error.message}`);
  const response = await fetch(locate(name)).catch(lost);
  if (!response.ok) return lost(new Error(`HTTP ${response.status}`));
  follow(name, response.clone().body).catch(lost);
  return response;
}

async function script(name) {
  const module = await import(locate(name)).catch(() => fail("download", name));
  advance(name, 1);
  return module;
}

async function wasm() {
  const response = await download("pyodide.asm.wasm");
  // Under any other type, Pyodide's streaming compilation would hang without a word.
  if (response.headers.get("Content-Type") === "application/wasm") return response;
  return new Response(response.body, { headers: { "Content-Type": "application/wasm" } });
}

// One gzip stream is smaller than a deflated zip, and the browser inflates it faster than Python.
async function inflated(name) {
  return new Response((await download(name)).body.pipeThrough(new DecompressionStream("gzip")));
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

const indexURL = new URL(".", locate("pyodide.asm.wasm")).href;
const early = new Map([
  [locate("pyodide.asm.wasm"), wasm()],
  [locate("stdlib.bin"), inflated("stdlib.bin")],
  [locate("app.zip"), download("app.zip")],
]);
const fetchLate = self.fetch.bind(self);
self.fetch = (address, options) => early.get(String(address)) ?? fetchLate(address, options);
const scripts = Promise.all([script("pyodide.mjs"), script("pyodide.asm.mjs")]);

export const version = BUILD.version;

export async function loadPyodide(options) {
  const [pyodide, engine] = await scripts;
  const interpreter = await pyodide.loadPyodide({
    ...options,
    indexURL,
    stdLibURL: locate("stdlib.bin"),
    lockFileContents: BUILD.lock,
    createPyodideModule: engine.default,
  });
  const run = interpreter.runPythonAsync;
  interpreter.runPythonAsync = (code, ...options) =>
    // PyScript would write out and compile its Python package, which the library holds compiled.
    run(code.includes("import pyscript as _pyscript") ? "import pyscript" : code, ...options)
      // It would also just log an exception, and then report the worker as ready.
      .catch((error) => {
        console.error(error);
        return fail("crash", error.message.trim().split("\n").at(-1));
      });
  return interpreter;
}
