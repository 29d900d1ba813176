/** Which letter a key stands for, whatever the keyboard's layout. */

const LATIN_LAYOUTS_OWN = /^(Dead|[\p{Script=Latin}\p{P}\p{S}])$/u;

/**
 * On a layout with no Latin letters, the key's place counts.
 * @param {string} key
 * @param {string} code
 */
export function letterOf(key, code) {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  return LATIN_LAYOUTS_OWN.test(key) ? undefined : /^Key(.)$/.exec(code)?.[1];
}
