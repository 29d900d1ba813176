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

const WAITING = { active: false, mayLay: false };
const LAPTOP = { width: 1200, height: 560, scale: 1 };
const cells = ({ kept }) => kept.felt.spots.map(({ row, column }) => [row, column]);
const reloaded = (workspace) => new Workspace(JSON.parse(JSON.stringify(workspace.kept)));

function planned() {
  const workspace = dealt("B1 B2 B3", "B4 R9", WAITING);
  workspace.put(held(workspace, "B4"), { to: "meld", meld: 0, gap: 3 });
  return workspace;
}

test("a plan outlasts a reload and another's move, and is laid only when asked for", () => {
  const workspace = reloaded(planned());
  workspace.receive(situation("B1 B2 B3 | G1 G2 G3", "B4 R9", { ...WAITING, turn: 2 }));
  assert.equal(written(workspace.shown), "G1 G2 G3 | B1 B2 B3 B4");
  assert.deepEqual([workspace.isPlanning, workspace.mayLay, workspace.laid], [true, false, []]);
  workspace.receive(situation("B1 B2 B3 | G1 G2 G3", "B4 R9", { turn: 3 }));
  assert.deepEqual([workspace.isChanged, workspace.canUsePlan], [false, true]);
  workspace.usePlan();
  assert.equal(written(workspace.draft), "G1 G2 G3 | B1 B2 B3 B4");
  workspace.undo();
  assert.equal(workspace.isChanged, false);
});

test("a plan whose tiles have moved is lost, and the player is told", () => {
  const workspace = planned();
  workspace.receive(situation("B1 B2 B3 B4", "B4 R9", { turn: 2 }));
  assert.deepEqual([workspace.canUsePlan, workspace.kept.planLost], [false, true]);
  assert.equal(writtenRack(workspace.slots), "R9 B4");
});

test("a plan steps aside for a Mob pick, and comes back", () => {
  const workspace = planned();
  workspace.receive(situation("B1 B2 B3", "B4 R9", { turn: 2, mayLay: false }));
  assert.deepEqual([workspace.isChanged, workspace.canUsePlan], [false, false]);
  workspace.receive(situation("B1 B2 B3", "B4 G7", { ...WAITING, turn: 3 }));
  assert.equal(written(workspace.draft), "B1 B2 B3 B4");
  workspace.allowPlans(false);
  assert.equal(written(workspace.shown), "B1 B2 B3");
});

test("a plan that was not used ends quietly with its turn", () => {
  const workspace = planned();
  workspace.receive(situation("B1 B2 B3", "B4 R9", { turn: 2 }));
  workspace.receive(situation("B1 B2 B3", "B4 R9 G1", { ...WAITING, turn: 3 }));
  assert.deepEqual([workspace.isChanged, workspace.kept.planLost], [false, false]);
});

test("a draft is shelved only when time really ran out", () => {
  for (const timedOut of [true, false, undefined]) {
    const workspace = dealt("", "R1 R2");
    workspace.put(held(workspace, "R1"), FELT);
    workspace.receive(situation("", "R1 R2 B9", { ...WAITING, turn: 2, timedOut }));
    workspace.receive(situation("", "R1 R2 B9", { turn: 3 }));
    assert.equal(workspace.canUnshelve, Boolean(timedOut));
  }
});

test("places outlast Undo, a watched draft and a reload; moving a whole meld is no change", () => {
  const now = situation("R1 R2 R3 | B1 B2 B3", "G5");
  const workspace = dealt("R1 R2 R3 | B1 B2 B3", "G5");
  workspace.resizeFelt(LAPTOP);
  workspace.put(workspace.draft[0], { to: "felt", at: { row: 0, column: 1 } });
  const places = cells(workspace);
  assert.deepEqual([places[0], workspace.isChanged], [[0, 1], false]);
  workspace.put(workspace.draft[0], { to: "meld", meld: 1, gap: 0 });
  workspace.undo();
  assert.deepEqual(cells(workspace), places);
  workspace.watch(table("R1 B1 | R2 B2 | R3 B3"));
  const after = reloaded(workspace);
  after.receive(now);
  assert.deepEqual(cells(after), places);
});

test("a rack that is kept sorted takes a new tile in its place", () => {
  const workspace = dealt("", "R9 B2");
  workspace.keepSorted("number");
  workspace.receive(situation("", "R9 B2 G5", { turn: 2 }));
  assert.equal(writtenRack(workspace.slots), "B2 G5 R9");
});

test("what an older page stored still opens", () => {
  const { round, turn, position, slots, steps, fresh, shelved } = dealt("", "R1 R2").kept;
  const workspace = new Workspace({ round, turn, position, slots, steps, fresh, shelved });
  workspace.receive(situation("", "R1 R2"));
  workspace.resizeFelt(LAPTOP);
  assert.equal(writtenRack(workspace.slots), "R1 R2");
});
