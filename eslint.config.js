import js from "@eslint/js";
import globals from "globals";

const workers = ["ui/web/boot/{download,interpreter,packed}.js"];

export default [
  { ignores: [".venv/", "build/", "dist/", "site/"] },
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" } },
  { files: ["{tests,tools,ui}/**/*.js"], ignores: workers, languageOptions: { globals: globals.browser } },
  { files: workers, languageOptions: { globals: globals.worker } },
  { files: ["service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.nodeBuiltin } },
];
