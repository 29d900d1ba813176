import assert from "node:assert/strict";
import { test } from "node:test";

test("a former member is named in the reader's language, and nothing typed is changed", async () => {
  Object.assign(globalThis, { django: { gettext: () => "Oud-lid" } });
  const { readFrame } = await import("../../static/js/room/former_member.js");
  const typed = [{ name: "Former members" }, { text: "Former member" }];
  const frame = [{ name: "Former member" }, { replaces: "Former member (2)" }, ...typed];
  assert.deepEqual(readFrame(JSON.stringify(frame)), [
    { name: "Oud-lid" },
    { replaces: "Oud-lid (2)" },
    ...typed,
  ]);
});
