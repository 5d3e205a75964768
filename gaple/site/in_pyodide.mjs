// Pipes standard input through `main` of the Python script named by the first argument.

import { readFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

const [script, environment] = process.argv.slice(2);
const input = new Uint8Array(await buffer(process.stdin));
const pyodide = await loadPyodide({ stdout: console.error, env: JSON.parse(environment) });
try {
  pyodide.runPython(readFileSync(script, "utf8"));
  process.stdout.write(pyodide.runPython("lambda data: main(data.to_bytes())")(input).toJs());
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
