import assert from "node:assert/strict";
import { test } from "node:test";

import { letterOf } from "../../static/js/table/input/letter_keys.js";

test("a key goes by its place only on a layout with no Latin letters", () => {
  assert.equal(letterOf("d", "KeyH"), "D");
  for (const key of ["ג", "ㅇ", "Process"]) assert.equal(letterOf(key, "KeyD"), "D");
  // Neo, Turkish F and BÉPO have these where an English keyboard has a shortcut.
  for (const key of ["ä", "ı", "'", "Dead"]) assert.equal(letterOf(key, "KeyC"), undefined);
  assert.equal(letterOf("1", "Digit1"), undefined);
});
