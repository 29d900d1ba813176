import assert from "node:assert/strict";
import { test } from "node:test";
import { Workspace } from "../../static/js/table/state/workspace.js";
import { table, tiles, written, writtenRack } from "./notation.js";

const FELT = { to: "felt" };

function situation(melds, hand, more = {}) {
  const position = { table: table(melds), hand: tiles(hand) };
  return { round: "1", turn: 1, active: true, mayLay: true, locked: false, ...position, ...more };
}

function dealt(...args) {
  const workspace = new Workspace();
  workspace.receive(situation(...args));
  workspace.resize(workspace.kept.position.hand.length);
  return workspace;
}

const held = (workspace, text) =>
  tiles(text).map((face) => workspace.slots.find((tile) => tile?.startsWith(`${face}.`)));

test("a tile taken back returns to its place", () => {
  const workspace = dealt("", "R1 R2 R3");
  const [two] = held(workspace, "R2");
  workspace.put([two], FELT);
  assert.equal(writtenRack(workspace.slots), "R1 _ R3");
  workspace.put([two], { to: "rack", slot: 0 });
  assert.equal(writtenRack(workspace.slots), "R1 R2 R3");
  assert.equal(workspace.isChanged, false);
});

test("undo takes back a step, and a revert can be undone", () => {
  const workspace = dealt("B1 B2 B3", "R1 R2");
  for (const tile of held(workspace, "R1 R2")) workspace.put([tile], FELT);
  workspace.undo();
  assert.equal(written(workspace.draft), "B1 B2 B3 | R1");
  workspace.revert();
  assert.equal(written(workspace.draft), "B1 B2 B3");
  workspace.undo();
  assert.equal(written(workspace.draft), "B1 B2 B3 | R1");
});

test("what may not move says why", () => {
  const rack = { to: "rack", slot: 0 };
  const open = dealt("B1 B2 B3", "B4");
  assert.equal(open.put([open.draft[0][0]], rack), "stays_on_table");
  const locked = dealt("B1 B2 B3", "B4", { locked: true });
  assert.equal(locked.put(held(locked, "B4"), { to: "meld", meld: 0, gap: 3 }), "locked");
  const waiting = dealt("", "B4", { mayLay: false });
  assert.equal(waiting.put(held(waiting, "B4"), FELT), "not_now");
  assert.equal(waiting.put(held(waiting, "B4"), rack), null);
});

test("a draft survives a reload, but not its turn", () => {
  const before = dealt("", "R1 R2");
  before.put(held(before, "R1"), FELT);
  const after = new Workspace(JSON.parse(JSON.stringify(before.kept)));
  after.receive(situation("", "R1 R2"));
  assert.equal(written(after.draft), "R1");
  after.receive(situation("", "R1 R2 B9", { turn: 2, mayLay: false }));
  assert.equal(written(after.draft), "");
  assert.equal(writtenRack(after.slots), "R1 R2 B9");
  assert.equal(written([after.kept.fresh]), "B9");
});

test("of two twins, the one that was laid leaves the rack", () => {
  const workspace = dealt("R1 R2 R3", "R4 R4 R9");
  workspace.put([workspace.slots[0]], { to: "meld", meld: 0, gap: 3 });
  workspace.receive(situation("R1 R2 R3 R4", "R4 R9", { turn: 2, mayLay: false }));
  assert.equal(writtenRack(workspace.slots), "_ R4 R9");
  assert.deepEqual(workspace.kept.fresh, []);
});

test("only the tiles that an opponent laid are marked, even beside their twins", () => {
  const workspace = dealt("R4 R5 R6 R7 R8", "R6", { active: false, mayLay: false });
  workspace.receive(situation("R4 R5 R6 | R6 R7 R8", "R6", { turn: 2 }));
  assert.deepEqual(workspace.kept.fresh, [workspace.draft[1][0]]);
  assert.equal(writtenRack(workspace.slots), "R6");
});
