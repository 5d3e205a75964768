// Fetches the runtime's large files from the first moment, while PyScript is still starting.

/** A file that did not arrive whole. */
export class DownloadError extends Error {}

async function count(body, size, advance) {
  const reader = body.getReader();
  let received = 0;
  for (let chunk; !(chunk = await reader.read()).done; ) {
    received += chunk.value.length;
    advance(Math.min(received / size, 1));
  }
  if (received !== size) throw new Error(`${received} of ${size} bytes`);
}

async function get({ address, size }, read, advance) {
  let response;
  try {
    response = await fetch(address);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    // What the service worker holds is verified and at hand, so counting it would only cost time.
    const counted = navigator.serviceWorker?.controller || count(response.clone().body, size, advance);
    const result = read(response);
    await Promise.allSettled([result, counted]);
    await counted;
    advance(1);
    return result;
  } catch (error) {
    throw new DownloadError(`${address.split("/").at(-1)}: ${error.message}`);
  }
}

async function compile(response) {
  // Streaming lets the browser keep the compiled code, but it insists on this type.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/** Resolves to the compiled engine and the two archives; `report` gets the fraction done. */
export async function downloadRuntime(files, report) {
  const arrived = files.map(() => 0);
  const total = files.reduce((sum, { weight }) => sum + weight, 0);
  const [engine, library, app] = await Promise.all(
    files.map((file, index) =>
      get(file, index ? (response) => response.blob() : compile, (fraction) => {
        arrived[index] = fraction * file.weight;
        report(arrived.reduce((sum, part) => sum + part) / total);
      }),
    ),
  );
  return { engine, library, app };
}
