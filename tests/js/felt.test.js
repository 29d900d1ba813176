import assert from "node:assert/strict";
import { test } from "node:test";
import { settleFelt, tidyFelt } from "../../static/js/table/state/felt.js";
import { rackGrid, rowHeight } from "../../static/js/table/state/layout.js";
import { extentOf } from "../../static/js/table/state/placing.js";
import { table, tiles } from "./notation.js";

const PHONE = { width: 348, height: 290, scale: 1 };
const SIDEWAYS = { width: 580, height: 220, scale: 1 };
const LAPTOP = { width: 1200, height: 560, scale: 1 };
const TWO = table("R1 R2 R3 R4 R5 | B7 B8 B9");

const cells = (felt) => felt.spots.map(({ row, column }) => [row, column]);
const meldOf = (name, length) => Array.from({ length }, (_, place) => `${name}-${place}`);

function assertSound(felt) {
  const taken = new Set();
  for (const { tiles, row, column } of [...felt.spots, { ...felt.spare, tiles: ["", ""] }]) {
    const { width, height } = extentOf(tiles, felt.columns);
    assert.ok(column >= 0 && column + width <= felt.columns);
    assert.ok(row >= 0 && row + height <= felt.rows);
    for (let cell = 0; cell < width * height; cell++) {
      const name = `${row + Math.floor(cell / width)} ${column + (cell % width)}`;
      assert.ok(!taken.has(name), "melds overlap");
      taken.add(name);
    }
  }
  assert.ok(felt.columns * felt.tile <= felt.frame.width);
  assert.ok(felt.scrolls || felt.rows * rowHeight(felt.tile) <= felt.frame.height);
}

test("a meld lies where it was dropped, or as near as there is room", () => {
  const before = tidyFelt(TWO, PHONE);
  const dropped = tiles("G1 G2 G3");
  const drop = (at) => cells(settleFelt(before, [...TWO, dropped], PHONE, { tiles: dropped, at }));
  assert.deepEqual(drop({ row: 3, column: 2 }), [...cells(before), [3, 2]]);
  assert.deepEqual(drop({ row: 3, column: 9 }), [...cells(before), [3, 6]]);
  assert.deepEqual(drop({ row: 0, column: 1 }), [...cells(before), [1, 1]]);
});

test("the tiles of a meld that grows or shrinks at its start stay still", () => {
  const before = tidyFelt(table("R2 R3 R4 R5"), LAPTOP);
  const [[row, column]] = cells(before);
  const after = (text) => cells(settleFelt(before, table(text), LAPTOP));
  assert.deepEqual(after("R1 R2 R3 R4 R5"), [[row, column - 1]]);
  assert.deepEqual(after("R3 R4 R5"), [[row, column + 1]]);
});

test("a run that is split parts where it lies", () => {
  const before = tidyFelt(table("R4 R5 R6 R7 R8"), PHONE);
  const after = settleFelt(before, table("R4 R5 R6.2 | R6 R7 R8"), PHONE, { tiles: ["R6.2"] });
  assert.deepEqual(cells(after).map(String), ["0,0", "0,4"]);
});

test("a meld that was taken apart comes back to its place", () => {
  const before = tidyFelt(TWO, LAPTOP);
  const merged = settleFelt(before, [TWO.flat()], LAPTOP);
  assert.deepEqual(cells(settleFelt(merged, TWO, LAPTOP)), cells(before));
});

test("a felt that loses a little height moves nothing that still fits", () => {
  const before = tidyFelt(TWO, PHONE);
  const after = settleFelt(before, TWO, { ...PHONE, height: 240 });
  assert.deepEqual([after.tile, cells(after)], [before.tile, cells(before)]);
});

test("sideways, tiles are 32 px until the table is crowded", () => {
  let felt = tidyFelt([], SIDEWAYS);
  const melds = [];
  while (melds.length < 11) {
    melds.push(meldOf(melds.length, 3 + (melds.length % 2)));
    felt = settleFelt(felt, [...melds], SIDEWAYS);
    assert.ok(felt.tile >= 32, `${felt.tile} px with ${melds.length} melds`);
  }
});

test("the tile-size preference holds on the felt and in the rack", () => {
  for (const frame of [PHONE, SIDEWAYS, LAPTOP]) {
    const usual = tidyFelt(TWO, frame);
    assert.equal(settleFelt(usual, TWO, { ...frame, scale: 1.5 }).tile, usual.tile * 1.5);
    const inRack = (scale) => rackGrid(14, frame.width, 180, 60, scale).tile;
    assert.ok(inRack(1.25) > inRack(1) * 1.15 && inRack(1.5) > inRack(1) * 1.4);
  }
});

test("up to 150 tiles, melds never overlap, and the untouched move only for want of room", () => {
  let seed = 7;
  const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
  for (const frame of [PHONE, SIDEWAYS, LAPTOP, { ...PHONE, scale: 1.5 }]) {
    let melds = [];
    let felt = tidyFelt(melds, frame);
    for (let step = 0; melds.flat().length < 150; step++) {
      const grown = random(2) ? random(melds.length + 1) : melds.length;
      const added = meldOf(step, melds[grown] ? 1 : 3 + random(step % 9 ? 2 : 11));
      melds = Object.assign([...melds], { [grown]: [...(melds[grown] ?? []), ...added] });
      const next = settleFelt(felt, melds, frame);
      assertSound(next);
      const others = (state) => cells(state).filter((_, index) => index !== grown);
      const cellsUsed = melds.flat().length + melds.length;
      const hadRoom = felt.scrolls || cellsUsed < (felt.columns * felt.rows) / 3;
      if (hadRoom && next.tile === felt.tile) assert.deepEqual(others(next), others(felt));
      felt = next;
    }
    assertSound(tidyFelt(melds, frame));
  }
});
