import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "test-results", "tests/cases"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ["judge/src/runtime.js"], languageOptions: { sourceType: "script" } },
];
