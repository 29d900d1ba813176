import assert from "node:assert/strict";
import { test } from "node:test";
import { standsFor } from "../../static/js/table/state/melds.js";
import { tiles } from "./notation.js";

test("a joker stands for one tile, or for a number when its colour is open", () => {
  const meaning = (meld) => standsFor(tiles(meld)).at(-1);
  const melds = ["R9 R10 J", "R8 B8 J", "R8 B8 Y8 J", "R9 J J", "J J J", "R9 J"];
  assert.deepEqual(melds.map(meaning), ["R11", "8", "G8", "R11", "13", undefined]);
});
