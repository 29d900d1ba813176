/** Translation, through the catalogue that Django serves as `translations.js`. */

/** @typedef {Record<string, string | number>} Values */

/**
 * @type {{
 *   gettext?: (message: string) => string,
 *   pgettext?: (context: string, message: string) => string,
 *   ngettext?: (one: string, many: string, count: number) => string,
 * }}
 */
const catalogue = /** @type {any} */ (globalThis).django ?? {};
export const LANGUAGE = globalThis.document?.documentElement.lang || "en";
const NUMBERS = new Intl.NumberFormat(LANGUAGE);

/**
 * @param {string} message
 * @param {Values} [values] For its `%(name)s` places.
 */
export function gettext(message, values = {}) {
  return fill(catalogue.gettext?.(message) ?? message, values);
}

/**
 * @param {string} context Tells apart two meanings of one English message.
 * @param {string} message
 * @param {Values} [values]
 */
export function pgettext(context, message, values = {}) {
  return fill(catalogue.pgettext?.(context, message) ?? message, values);
}

/**
 * @param {string} one
 * @param {string} many
 * @param {number} count Also fills `%(count)s`.
 * @param {Values} [values]
 */
export function ngettext(one, many, count, values = {}) {
  const message = catalogue.ngettext?.(one, many, count) ?? (count === 1 ? one : many);
  return fill(message, { count, ...values });
}

/**
 * Wrap a name, so that one written right to left does not reorder the sentence around it.
 * @param {string} name
 */
export function isolate(name) {
  return `\u2068${name}\u2069`;
}

/** @param {string[]} items */
export function listed(items) {
  return new Intl.ListFormat(LANGUAGE).format(items);
}

/**
 * With a true minus sign, which stays on the left in any language.
 * @param {number} number
 */
export function figure(number) {
  // A count that runs through zero passes -0.
  return NUMBERS.format(number || 0).replace("-", "\u2212");
}

/**
 * @param {string} message
 * @param {Values} values
 */
function fill(message, values) {
  return message.replace(/%\((\w+)\)s/g, (place, name) => {
    const value = values[name] ?? place;
    return typeof value === "number" ? figure(value) : value;
  });
}
