/** Holds the scripts to what the browsers in package.json's `browserslist` can run. */

import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";

/** Members that eslint-plugin-compat cannot see, since it does not know what object has them. */
const NEWER_MEMBERS = [
  "(show|hide|toggle)Popover",
  "popover(Target\\w+)?",
  "aria[A-Z]\\w+",
  "inert",
  "checkVisibility",
  "computedStyleMap",
  "attributeStyleMap",
  "adoptedStyleSheets",
  "startViewTransition",
  "showPicker",
  "requestSubmit",
  "requestClose",
  "moveBefore",
  "roundRect",
  "getCoalescedEvents",
];
const TRANSFORMS = "/^(translate|scale|rotate)$/";

const tooNew = (/** @type {string} */ selector) => ({
  selector,
  message: "A supported browser lacks this.",
});

export default [
  es.configs["flat/restrict-to-es2022"],
  {
    plugins: { compat },
    languageOptions: { ecmaVersion: 2022 },
    // The plugin does not take `?.` for a guard, which is how the one listed is read.
    settings: { lintAllEsApis: true, polyfills: ["navigator.userActivation"] },
    rules: {
      "compat/compat": "error",
      // Safari had the rest of ES2022 in 15.4, and these in 16.4.
      "es-x/no-class-static-block": "error",
      "es-x/no-regexp-lookbehind-assertions": "error",
      "no-restricted-syntax": [
        "error",
        tooNew(`MemberExpression[property.name=/^(${NEWER_MEMBERS.join("|")})$/]`),
        tooNew(`MemberExpression[object.property.name="style"][property.name=${TRANSFORMS}]`),
        tooNew(`CallExpression[callee.property.name="animate"] Property[key.name=${TRANSFORMS}]`),
        tooNew("Literal[value=/:has\\(|:popover-open|^scrollend$/]"),
      ],
    },
  },
  {
    // It has to run in the browsers that nothing else does.
    files: ["static/js/old_browser.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
  },
];
