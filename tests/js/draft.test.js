import assert from "node:assert/strict";
import { test } from "node:test";
import {
  accepts,
  addToMeld,
  changesTo,
  forOnlookers,
  lift,
  withChanges,
  startMeld,
} from "../../static/js/table/state/draft.js";
import { table, tiles, written } from "./notation.js";

for (const [rule, before, dropped, gap, after] of [
  ["a tile finds its end of a run", "R4 R5 R6", "R7", 0, "R4 R5 R6 R7"],
  ["tiles find both ends at once", "R4 R5 R6", "R7 R3", 1, "R3 R4 R5 R6 R7"],
  ["a twin splits a run", "R4 R5 R6 R7 R8", "R6.2", 0, "R4 R5 R6 | R6 R7 R8"],
  ["a twin and its neighbour split a run", "R4 R5 R6 R7", "R6.2 R5.2", 4, "R4 R5 R6 | R5 R6 R7"],
  ["a joker goes to the left end", "R4 R5 R6", "J", 1, "J R4 R5 R6"],
  ["a joker goes to the right end", "R4 R5 R6", "J", 2, "R4 R5 R6 J"],
  ["a joker never goes past 13", "R11 R12 R13", "J", 3, "J R11 R12 R13"],
  ["a joker moves to the other end", "R4 R5 J", "J", 0, "J R4 R5"],
  ["a tile pushes out the joker that stood for it", "R4 J R6", "R5", 1, "R4 R5 R6 J"],
  ["two tiles of a run are put in order", "R5", "R4", 1, "R4 R5"],
  ["a misfit stays where it was dropped", "R4 R5 R6", "B9", 1, "R4 B9 R5 R6"],
  ["a tile put back changes nothing", "R4 R5 R6 R7", "R5", 4, "R4 R5 R6 R7"],
]) {
  test(rule, () => assert.equal(written(addToMeld(table(before), tiles(dropped), 0, gap)), after));
}

test("lifting from the middle splits a run, but not a group", () => {
  const before = table("R3 R4 R5 R6 R7 | B5 G5 Y5 J");
  assert.equal(written(lift(before, tiles("R5 G5"))), "R3 R4 | R6 R7 | B5 Y5 J");
});

test("a meld that is emptied goes, and the others keep their order", () => {
  const after = addToMeld(table("R1 | B1 B2 B3 | R2 R3"), ["R1"], 2, 2);
  assert.equal(written(after), "B1 B2 B3 | R1 R2 R3");
});

test("a new meld goes last, in order", () => {
  const after = startMeld(table("R3 R4 R5 R6"), tiles("R7 R8 R6"));
  assert.equal(written(after), "R3 R4 R5 | R6 R7 R8");
});

test("two whole melds picked together become two melds", () => {
  assert.equal(written(startMeld([], tiles("R1 R3 R2 B8 G8 Y8"))), "R1 R2 R3 | B8 G8 Y8");
});

test("a meld accepts only what belongs on it", () => {
  const fits = (tile) => accepts(tiles("R4 R5 R6 R7 R8"), [tile]);
  assert.deepEqual(tiles("R3 R6.2 J R4.2 R8.2 B9 R5").map(fits), [
    true,
    true,
    true,
    false,
    false,
    false,
    false,
  ]);
});

test("onlookers see the same table wherever the rack's tile lies", () => {
  for (const draft of ["R4 R5 R6 R7 R8", "R4 R5 | R7 R8 | R6", "R6 R4 R5 R7 R8"]) {
    assert.equal(written(forOnlookers(table(draft), ["R6"])), "R4 R5 | R7 R8");
  }
});

test("a draft's changes carry over to a later table unless their tiles have moved", () => {
  const changes = changesTo(table("R1 R2 R3 | B1 B2 B3"), table("R1 R2 R3 R4 | B1 B2 B3"));
  const later = withChanges(table("R1 R2 R3 | B1 B2 B3 B4"), ["R4"], changes);
  assert.equal(written(later), "B1 B2 B3 B4 | R1 R2 R3 R4");
  assert.equal(withChanges(table("R1 R2 R3 J"), ["R4"], changes), null);
  assert.equal(withChanges(table("R1 R2 R3"), ["Y9"], changes), null);
});
