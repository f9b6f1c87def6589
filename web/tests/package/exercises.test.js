import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { dodge, forecast, GridMap, maze, trail, version } from "gridwalk";
import { asJson, command, commandJson, inSource, readSource } from "./support.js";

for (const [exercise, solve] of Object.entries({ forecast, trail, maze })) {
  test(`${exercise} gives each worked example's output`, () => {
    const inputs = readdirSync(inSource(`examples/${exercise}`)).filter((name) => name.endsWith(".in"));
    assert.ok(inputs.length >= 4);
    for (const name of inputs) {
      const path = `examples/${exercise}/${name}`;
      assert.equal(`${solve(readSource(path))}`, readSource(path.replace(".in", ".out")), name);
    }
  });

  test(`${exercise} gives the command's output for generated inputs`, () => {
    for (const size of ["9x7", "65x33", "131x41"]) {
      const input = command(`generate ${exercise} --size ${size} --seed 5`).stdout;
      assert.equal(`${solve(input)}`, command(exercise, input).stdout, size);
    }
  });
}

test("a forecast follows the wind, from text or a table", () => {
  const text = "..c..\n.....\nc....\n";
  const clouds = text.split("\n", 3).map((row) => [...row].map((cell) => cell === "c"));
  for (const wind of ["north", "south", "west", "east"]) {
    const expected = commandJson(`forecast --wind ${wind} --wrap`, text).values.flat();
    assert.deepEqual([...forecast(text, { wind, wrap: true }).values], expected);
    assert.deepEqual([...forecast(clouds, { wind, wrap: true }).values], expected);
  }
});

test("each solver's route and trace are the command's", () => {
  const text = command("generate maze --size 15x9 --kind braided --seed 2").stdout;
  for (const solver of ["backtracking", "breadth-first", "a-star"]) {
    const expected = commandJson(`maze --solver ${solver} --trace`, text);
    const { cells, trace } = maze(text, { solver, trace: true });
    assert.deepEqual(cells, expected.cells);
    assert.deepEqual(trace, {
      calls: expected.calls,
      greatestDepth: expected.greatest_depth,
      cellsVisited: expected.cells_visited,
      events: expected.trace,
    });
  }
  assert.equal(`${maze(text, { solver: "recursive" })}`, `${maze(text)}`);
});

test("a maze may be rows, bytes, a table, a map or wall art", () => {
  const rows = ["#^###", "#   #", "###_#"];
  const floor = rows.map((row) => [...row].map((cell) => cell !== "#"));
  const { cells } = commandJson("maze", rows.join("\n"));
  assert.deepEqual(maze(rows).cells, cells);
  assert.deepEqual(maze(Buffer.from(`\ufeff${rows.join("\r\n")}`, "utf16le")).cells, cells);
  assert.deepEqual(maze(floor, { from: [1, 0], to: [3, 2] }).cells, cells);
  assert.deepEqual(maze(new GridMap(rows)).cells, cells);
  const art = "+  +--+--+\n|     |  |\n+--+  +  +\n|        |\n+--+--+  +\n";
  assert.equal(`${maze(art)}`, command("maze", art).stdout);
});

test("a picture's pixels give the route that the command finds in its file", () => {
  const rows = command("generate maze --size 21x11 --seed 3").stdout.split("\n").slice(1, -1);
  const [width, height] = [4 * 21, 4 * 11];
  const greys = Array.from({ length: width * height }, (_, at) =>
    rows[Math.floor(at / width) >> 2][(at % width) >> 2] === "#" ? 0 : 255,
  );
  const file = Buffer.concat([Buffer.from(`P5 ${width} ${height} 255\n`), Buffer.from(greys)]);
  const data = Uint8ClampedArray.from(greys.flatMap((grey) => [grey, grey, grey, 255]));
  const expected = commandJson("maze --from 5,5 --to 78,38", file);
  assert.ok(expected.found);
  const ends = { from: [5, 5], to: [78, 38] };
  assert.deepEqual(asJson(maze({ width, height, data }, ends)), expected);
  assert.deepEqual(asJson(maze(file, ends)), expected);
});

test("dodge gives the command's walk", () => {
  const text = readFileSync(inSource("examples/dodge/valley.txt"));
  for (const [flags, options] of [
    ["", {}],
    ["--wrap", { wrap: true }],
    ["--wrap --no-swap --via 3,3", { wrap: true, swap: false, via: [[3, 3]] }],
  ]) {
    const walk = dodge(text, options);
    assert.deepEqual(asJson(walk), commandJson(`dodge ${flags}`, text), flags);
    assert.equal(`${walk ?? ""}`, command(`dodge ${flags}`, text).stdout, flags);
  }
});

test("no way is null", () => {
  assert.equal(maze("1\n^#_\n"), null);
  assert.equal(trail("H. .A"), null);
  assert.equal(dodge("S#E"), null);
});

test("the version is the command's", () => {
  assert.equal(command("--version").stdout.trim(), `gridwalk ${version}`);
});
