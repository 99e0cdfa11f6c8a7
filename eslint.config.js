import compat from "eslint-plugin-compat";
import esx from "eslint-plugin-es-x";
import globals from "globals";

// iOS 14 and Chrome 86 have all of ES2021, but for these.
const LACKING = ["es-x/no-regexp-lookbehind-assertions", "es-x/no-weakrefs"];
// Members of objects whose type the compat plugin can't know.
const TOO_NEW = ["submitter", "requestSubmit", "showPicker", "checkVisibility", "inert", "randomUUID", "throwIfAborted"];

export default [
  compat.configs["flat/recommended"],
  esx.configs["flat/restrict-to-es2021"],
  {
    languageOptions: { ecmaVersion: 2021, globals: globals.browser },
    settings: {
      // Judge `x.at(-1)` by its name alone, since there are no types.
      "es-x": { aggressive: true },
      // Used only where they are found.
      polyfills: ["AudioContext", "Notification", "PushManager", "navigator.serviceWorker", "navigator.share", "navigator.setAppBadge"],
    },
    rules: {
      ...Object.fromEntries(LACKING.map((rule) => [rule, "error"])),
      // By name, these can't be told from an array's methods.
      ...Object.fromEntries(Object.keys(esx.rules).filter((rule) => rule.startsWith("no-iterator-")).map((rule) => [`es-x/${rule}`, "off"])),
      "no-restricted-properties": ["error", { object: "AbortSignal" }, ...TOO_NEW.map((property) => ({ property }))],
      "no-undef": "error",
      "no-unused-vars": "error",
    },
  },
  { files: ["**/too-old.js"], languageOptions: { ecmaVersion: 3, sourceType: "script" } },
];
