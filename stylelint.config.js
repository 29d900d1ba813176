/** Holds the stylesheets to what the browsers in package.json's `browserslist` can show. */

import stylelint from "stylelint";

const HARMLESS_WHERE_MISSING = [
  // A touch screen has no cursor, and a Mac no touch screen.
  "css3-cursors",
  "css3-cursors-grab",
  "css3-cursors-newer",
  "css-touch-action",
  // Polish, without which the page still works.
  "css-overflow-anchor",
  "css-overscroll-behavior",
  "css-resize",
  "css-scrollbar",
  "css-selection",
  "css-text-wrap-balance",
  "extended-system-fonts",
  // Checked by `fallbacks` instead.
  "viewport-unit-variants",
];

const NEEDS_PREFIX =
  /^(user-select|mask(-.+)?|backdrop-filter|hyphens|box-decoration-break|text-size-adjust)$/;
const NEW_VIEWPORT_UNIT = /\d[dsl]v(h|w|min|max)\b/;

/** Nothing is compiled, so each prefix and fallback has to be in the source. */
const fallbacks = stylelint.createPlugin("meldhall/fallbacks", () => (root, result) => {
  root.walkDecls((node) => {
    const { prop, value, parent } = node;
    const report = (message) =>
      stylelint.utils.report({ ruleName: "meldhall/fallbacks", result, node, message });
    if (NEEDS_PREFIX.test(prop) && !parent.some((other) => other.prop === `-webkit-${prop}`)) {
      report(`Write -webkit-${prop} beside ${prop}`);
    }
    // A value with var() is taken unread, and so replaces its fallback even where it cannot work.
    const fallsBack = node.prev()?.prop === prop && !/^--|var\(/.test(prop + value);
    if (NEW_VIEWPORT_UNIT.test(value) && !fallsBack && !isInSupports(node)) {
      report(`Put ${prop} in @supports, or with no var() after a fallback in vh or vw`);
    }
  });
});

function isInSupports(node) {
  return Boolean(node) && (node.name === "supports" || isInSupports(node.parent));
}

export default {
  plugins: ["stylelint-no-unsupported-browser-features", fallbacks],
  rules: {
    "plugin/no-unsupported-browser-features": [
      true,
      { ignorePartialSupport: true, ignore: HARMLESS_WHERE_MISSING },
    ],
    "meldhall/fallbacks": true,
    // What the plugin does not know of.
    "at-rule-disallowed-list": ["container", "scope", "starting-style"],
    "function-disallowed-list": [
      /^(color-mix|light-dark|(ok)?l(ab|ch)|linear)$/,
      /^(abs|sign|round|mod|rem|pow|sqrt|hypot|a?(sin|cos|tan)|atan2)$/,
    ],
    "max-nesting-depth": [0, { ignoreAtRules: ["media", "supports"] }],
    "media-feature-range-notation": "prefix",
    "property-disallowed-list": [/^(translate|scale|rotate)$/, /^(offset|container)(-|$)/],
    "selector-pseudo-class-disallowed-list": ["dir", "has", "modal", "popover-open"],
    "unit-disallowed-list": ["cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax", "lh", "rlh"],
  },
};
