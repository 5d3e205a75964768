// Prints a bundle. The arguments name its entry and format; standard input holds its constants.

import { json } from "node:stream/consumers";
import { build } from "esbuild";

try {
  const { outputFiles } = await build({
    entryPoints: [process.argv[2]],
    define: /** @type {Record<string, string>} */ (await json(process.stdin)),
    bundle: true,
    external: ["*.woff2"], // document.py fills in the address.
    minify: true,
    format: /** @type {"esm" | "iife"} */ (process.argv[3]),
    banner: process.argv[3] === "iife" ? { js: '"use strict";' } : {},
    charset: "utf8",
    // The oldest browsers that Pyodide runs in.
    target: ["chrome112", "firefox115", "safari16.4"],
    tsconfigRaw: {}, // tsconfig.json is for the type check, and must not change what is built.
    write: false,
    logLevel: "silent",
  });
  process.stdout.write(outputFiles[0].contents);
} catch (error) {
  // Its first line only counts the errors; each of the others has a place and a reason.
  console.error(error.errors ? error.message.replace(/.*\n/, "") : error);
  process.exitCode = 1;
}
