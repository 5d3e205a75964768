// Pipes standard input through `main` of the Python script named by the argument.

import { readFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

const input = new Uint8Array(await buffer(process.stdin));
const pyodide = await loadPyodide({ stdout: console.error, env: { PYTHONHASHSEED: "0" } });
try {
  pyodide.runPython(readFileSync(process.argv[2], "utf8"));
  process.stdout.write(pyodide.runPython("lambda data: main(data.to_bytes())")(input).toJs());
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
