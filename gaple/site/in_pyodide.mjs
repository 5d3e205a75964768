// Pipes standard input through `main` of the Python script named by the first argument.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

const [script, environment] = process.argv.slice(2);
const input = new Uint8Array(await buffer(process.stdin));
// Pyodide would find its folder from a stack trace, and drop any parentheses in the path.
const indexURL = resolve("node_modules/pyodide");
const pyodide = await loadPyodide({ indexURL, stdout: console.error, env: JSON.parse(environment) });
try {
  pyodide.runPython(readFileSync(script, "utf8"));
  process.stdout.write(pyodide.runPython("lambda data: main(data.to_bytes())")(input).toJs());
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
