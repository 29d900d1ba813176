import assert from "node:assert/strict";
import { test } from "node:test";
import { fitTo, holding, moveTo, setFrom, sorted } from "../../static/js/table/state/rack.js";
import { slots, tiles, writtenRack } from "./notation.js";

for (const [rule, before, moved, slot, after] of [
  ["a tile moves to a gap", "R1 R2 _ _", "R1", 3, "_ R2 _ R1"],
  ["neighbours make room to the right", "R1 R2 _ _ R3", "R3", 0, "R3 R1 R2 _ _"],
  ["a tile dropped on its right neighbour swaps with it", "R1 R2 R3 _", "R1", 1, "R2 R1 R3 _"],
  ["a set stays together at the very end", "R1 R2 R3 _ B1", "R1 R2 R3", 4, "_ B1 R1 R2 R3"],
]) {
  test(rule, () => assert.equal(writtenRack(moveTo(slots(before), tiles(moved), slot)), after));
}

test("no move loses a tile or changes the rack's length", () => {
  const rack = slots("R1 _ R2 R3 R4 _ R5");
  for (const moved of ["R1", "R5 R1", "R2 R3 R4", "R1 R2 R3 R4 R5"].map(tiles)) {
    for (const slot of rack.keys()) {
      const after = moveTo(rack, moved, slot);
      assert.deepEqual(after.toSorted(), rack.toSorted());
      assert.ok(writtenRack(after).includes(moved.join(" ")));
    }
  }
});

test("played tiles leave gaps, and a new tile goes last", () => {
  assert.equal(writtenRack(holding(slots("R1 R2 _ R3 _"), tiles("R3 B9 R1"))), "R1 _ _ R3 B9");
});

test("gaps close from the right when room runs short", () => {
  assert.equal(writtenRack(fitTo(slots("R1 _ R2 _ R3"), 4)), "R1 _ R2 R3");
});

test("sorting by colour or by number puts jokers last", () => {
  const rack = slots("J B2 _ R10 Y2 R2");
  assert.equal(writtenRack(sorted(rack, "colour")), "R2 R10 _ B2 _ Y2 _ J");
  assert.equal(writtenRack(sorted(rack, "number")), "R2 B2 Y2 R10 J");
});

test("a set reaches as far right as it stays a meld", () => {
  assert.deepEqual(setFrom(slots("R1 R2 R3 J R9 _ R10"), 1), tiles("R2 R3 J"));
});
