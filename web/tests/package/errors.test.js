import assert from "node:assert/strict";
import { test } from "node:test";
import { forecast, GridMap, GridwalkError, maze, parseMap, Router, trail } from "gridwalk";
import { command } from "./support.js";

function errorOf(call) {
  try {
    call();
  } catch (error) {
    assert.ok(error instanceof GridwalkError && error instanceof Error, error);
    return error;
  }
  assert.fail("nothing was thrown");
}

test("bad text has the command's place and cause", () => {
  for (const [exercise, solve, text] of [
    ["trail", trail, "H..\n.?A\n"],
    ["forecast", forecast, "2 3\n..c\n.?.\n"],
  ]) {
    const { line, column, cause, message } = errorOf(() => solve(text));
    assert.ok(line > 1 && column === 2);
    assert.ok(command(exercise, text).stderr.endsWith(`:${line}:${column}: ${cause}\n`), cause);
    assert.equal(message, `line ${line}:${column}: ${cause}`);
  }
});

test("a message names options as JavaScript spells them", () => {
  const { message, hints } = errorOf(() => maze("2\n^ ^\n# _\n"));
  assert.match(message, /^line 2:3: a second start.*\{ from: \[/);
  assert.equal(hints[0].option, "from");
  assert.match(
    errorOf(() => maze("#####\n#S  #\n#   #\n#T E#\n#####\n")).message,
    /say \{ wall: "#", from: \[1, 1\], to: \[3, 3\] \};/,
  );
  assert.match(errorOf(() => new Router([[1]], { smooth: true, turnCost: 1 })).message, /turnCost/);
});

const router = new Router([[1, 0, 1]]);
const huge = { width: 9000, height: 9000, data: new Uint8Array(0) };
for (const [call, message] of [
  [() => router.find([1, 0], [2, 0]), /start.*1,0/],
  [() => router.cost([0, 0], [3, 0]), /goal.*3,0/],
  [() => router.find([0.5, 0], [2, 0]), /two whole numbers/],
  [() => router.find({ x: 0, y: 0 }, [2, 0]), /\[x, y\]/],
  [() => router.find([0n, 0n], [2, 0]), /\[x, y\]/],
  [() => router.find([0, 0]), /\[x, y\]/],
  [() => router.reach([0, 0]), /budget/],
  [() => router.field([0, 0], "3"), /limit/],
  [() => router.field([0, 0]).at([5, 5]), /5,5/],
  [() => router.update(new Router([[1]]).field([0, 0])), /this router/],
  [() => router.addLink([0, 0], [2, 0], -1), /cost/],
  [() => router.prepare({ memory: -1 }), /memory/],
  [() => router.map.setOpen([3, 0], true), /3,0/],
  [() => router.map.setCost([0, 0], -2), /cost/],
  [() => router.find([0, 0], [0, 0], { limt: 1 }), /no more arguments/],
  [() => router.cost([0, 0], [0, 0], { limit: 1 }), /Rules go to new Router/],
  [() => router.field([{ cell: [0, 0], cots: 1 }]), /no option 'cots'/],
  [
    () =>
      router.findCosts([
        [
          [0, 0],
          [0, 0],
        ],
        [
          [0, 0],
          [1, 0],
        ],
      ]),
    /query at index 1: .*1,0/,
  ],
  [() => new Router([[1, Number.POSITIVE_INFINITY]]), /fromCosts.*!== 0/],
  [() => new Router([[1, 255]]), /1,0 is 255/],
  [() => new Router([[1, -9999]]), /floor plan/],
  [() => new Router({ width: 2, height: 2, data: new Uint8Array(3) }), /not 3 in all/],
  [() => maze([[1, 1]], { wall: "1" }), /wall is for reading text/],
  [() => parseMap("^ _", { encoding: "CP1252" }), /not bytes/],
  [() => parseMap("^~_", { costs: new Map([["~", 2]]) }), /costs/],
  [() => new Router([[1]], { diagonals: true }), /no option 'diagonals'/],
  [() => new Router([[1]], { moves: 6 }), /4\|8/],
  [() => new Router([[1]], { hex: "odd" }), /odd-r\|even-r/],
  [() => new Router([[1]], { wrap: "yes" }), /true or false/],
  [() => new Router([[1]], { wrap: Object.create(null) }), /true or false/],
  [() => new Router([[1, 1], [1]]), /row 1/],
  [() => new Router([[1, "#"]]), /1,0/],
  [() => new Router([]), /array of rows/],
  [() => new Router(), /not a string/],
  [() => new GridMap([[1]], [[-1]]), /cost/],
  [() => new GridMap(new Array(9000).fill(new Uint8Array(9000))), /9000x9000 is past the limit/],
  [() => parseMap(huge), /9000x9000 is past the limit/],
  [() => parseMap(Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0)), /PNG/],
]) {
  test(`refuses ${`${call}`.slice(6)}`, () => {
    assert.match(errorOf(call).message, message);
    assert.equal(router.cost([0, 0], [0, 0]), 0);
  });
}

test("a router takes no new property", () => {
  assert.throws(() => Object.assign(router, { limit: 1 }), TypeError);
});

test("the engine is as good after many errors", () => {
  for (let round = 0; round < 30_000; ++round) errorOf(() => router.find([1, 0], [2, 0]));
  assert.equal(maze("^ _").steps, 2);
});
