import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { faultWords } from "../../static/js/table/render/words.js";
import { addToMeld, forOnlookers, lift, startMeld } from "../../static/js/table/state/draft.js";
import { followRules, standsFor } from "../../static/js/table/state/melds.js";
import { setFrom } from "../../static/js/table/state/rack.js";
import { slots, table, tiles, written } from "./notation.js";

beforeEach(() => followRules({ high_one: true }));

test("a 1 finds its place after the 13, wherever it is dropped", () => {
  for (const gap of [0, 1, 3])
    assert.equal(written(addToMeld(table("R11 R12 R13"), ["R1"], 0, gap)), "R11 R12 R13 R1");
  assert.equal(written(startMeld([], tiles("R1 R12 R13"))), "R12 R13 R1");
  assert.equal(written(startMeld([], tiles("R1 R13"))), "R13 R1");
  assert.equal(written(startMeld([], tiles("R2 R1"))), "R1 R2");
});

test("a run that ends on a 1 splits like any other", () => {
  const run = table("R10 R11 R12 R13 R1");
  assert.equal(written(addToMeld(run, ["R12.2"], 0, 0)), "R10 R11 R12 | R12 R13 R1");
  assert.equal(written(lift(run, ["R11"])), "R10 | R12 R13 R1");
});

test("a long press lifts as far as the 1, and only under the rule", () => {
  const rack = slots("R12 R13 R1 R2");
  assert.deepEqual(setFrom(rack, 0), tiles("R12 R13 R1"));
  followRules({});
  assert.deepEqual(setFrom(rack, 0), tiles("R12 R13"));
});

test("a joker after the 13 stands for the 1", () => {
  assert.deepEqual(standsFor(tiles("R12 R13 J")), tiles("R12 R13 R1"));
  assert.deepEqual(standsFor(tiles("J J R1")), tiles("R12 R13 R1"));
});

test("onlookers see a 1 with its 13, and apart from a 12", () => {
  const run = table("R11 R12 R13 R1");
  assert.equal(written(forOnlookers(run, ["R11"])), "R12 R13 R1");
  assert.equal(written(forOnlookers(run, ["R13"])), "R11 R12 | R1");
});

test("going on after the 1 has its own words", () => {
  const words = ["R13 R1 R2", "R11 R12 R1", "R12 R13 R1"].map((meld) => faultWords(tiles(meld)));
  assert.deepEqual(words, ["Stops at 13, 1", "Skips a number", ""]);
});
