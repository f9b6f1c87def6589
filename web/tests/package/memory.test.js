import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { GridMap, Router } from "gridwalk";

// The engine has 2 GiB. A field of this map takes 36 MB, so a hundred do not fit.
const side = 2000;
const map = new GridMap(new Array(side).fill(new Uint8Array(side).fill(1)));

test("what is freed says so, and a router keeps its map alive", () => {
  const small = new GridMap([[1, 1]]);
  const router = new Router(small);
  const field = router.field([0, 0]);
  small.free();
  assert.equal(router.cost([0, 0], [1, 0]), 1);
  router.free();
  router.free();
  assert.equal(field.at([1, 0]), 1);
  field.free();
  assert.throws(() => small.isOpen([0, 0]), /map has been freed/);
  assert.throws(() => router.find([0, 0], [1, 0]), /router has been freed/);
  assert.throws(() => field.at([0, 0]), /field has been freed/);
});

test("forgotten routers and fields are collected, with no help", async () => {
  let most = 0;
  for (let round = 0; round < 100; ++round) {
    assert.equal(new Router(map).field([0, 0], 3).at([1, 2]), 3);
    most = Math.max(most, process.memoryUsage.rss());
    await setTimeout();
  }
  assert.ok(most < 1.5e9, `${most} bytes`);
});

test("running out of memory is an error, and freeing mends it", () => {
  const router = new Router(map);
  const fields = [];
  assert.throws(() => {
    for (let round = 0; round < 100; ++round) fields.push(router.field([0, 0], 3));
  }, /not enough memory/);
  for (const field of fields) field.free();
  assert.equal(router.field([0, 0], 3).at([1, 2]), 3);
});
