import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, gl: false, GL: false, importObject: false, init_webgl: false } } },
  { files: ["web/root/**"], languageOptions: { globals: globals.serviceworker } },
  { files: ["web/tests/**", "web/bench/**"], languageOptions: { globals: globals.node } },
];
