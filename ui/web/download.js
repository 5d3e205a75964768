// A short-lived worker that fetches, compiles and inflates the runtime while PyScript is still
// starting, and tells boot.js how far it is. `gaple build` defines BUILD.
/* global BUILD */

const site = new URL("../../", location.href);
const total = Object.values(BUILD).reduce((sum, { weight }) => sum + weight, 0);
const arrived = new Map();
let percent = 0;

class DownloadError extends Error {}

function advance(file, received) {
  arrived.set(file, file.weight * Math.min(received / file.size, 1));
  const now = Math.floor((100 * [...arrived.values()].reduce((sum, part) => sum + part)) / total);
  if (now > percent) postMessage({ percent: (percent = now) });
}

async function count(file, body) {
  const reader = body.getReader();
  let received = 0;
  for (let chunk; !(chunk = await reader.read()).done; ) {
    advance(file, (received += chunk.value.length));
  }
  if (received !== file.size) throw new Error(`${received} of ${file.size} bytes`);
}

async function get(file, read) {
  try {
    const response = await fetch(new URL(file.address, site));
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const counted = count(file, response.clone().body);
    const result = read(response);
    // A file that was cut short explains why reading it failed, so that is reported first.
    result.catch(() => {});
    await counted;
    return result;
  } catch (error) {
    throw new DownloadError(`${file.address.split("/").at(-1)}: ${error.message}`);
  }
}

async function compile(response) {
  // Streaming compiles during the download, but it insists on this type.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

async function inflate(response) {
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

Promise.all([get(BUILD.engine, compile), get(BUILD.library, inflate), get(BUILD.app, inflate)]).then(
  ([engine, library, app]) => postMessage({ engine, library, app }, [library, app]),
  (error) =>
    postMessage({
      failure: error instanceof DownloadError ? "download" : "crash",
      detail: error.message,
    }),
);
