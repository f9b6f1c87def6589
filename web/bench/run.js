// Times the built package beside other libraries on the Moving AI maps in a folder, and checks every length.
// Further arguments keep only the maps whose names contain one of them.

import * as gridwalk from "../../build-web/package/index.js";
import { l1, searchers } from "./peers.js";
import { scenariosIn, spread } from "./scenarios.js";

const manyQueries = 200;
const fewQueries = 6;
const leastMicroseconds = 100_000;

function cpuTime(work) {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return { result, microseconds: user + system };
}

/** CPU microseconds a query, over whole passes. Throws for a route that is not the shortest. */
function timeQueries(name, { steps, reset }, queries) {
  const answer = ({ from, to, shortest }) => {
    const found = steps(from, to);
    if (found !== shortest)
      throw new Error(`${name} took ${found} steps from ${from} to ${to}, not ${shortest}.`);
  };
  const pass = (some) => {
    if (!reset) return cpuTime(() => some.forEach(answer)).microseconds;
    return some.reduce((sum, query) => {
      reset();
      return sum + cpuTime(() => answer(query)).microseconds;
    }, 0);
  };
  const repeat = (some, least) => {
    let [spent, count] = [0, 0];
    for (let elapsed = 0; elapsed < least; count += some.length) {
      const { result, microseconds } = cpuTime(() => pass(some));
      spent += result;
      elapsed += microseconds;
    }
    return spent / count;
  };
  // Until the compiler has seen it. The first queries are the shortest.
  repeat(queries.slice(0, queries.length / 2), leastMicroseconds / 2);
  return repeat(queries, leastMicroseconds);
}

function checkPublishedLengths(open, queries) {
  const router = new gridwalk.Router(open, { moves: 8 });
  for (const { from, to, published } of queries) {
    const cost = router.cost(from, to);
    if (Math.abs(cost - published) > 0.011)
      throw new Error(`${from} to ${to} costs ${cost}, not ${published}.`);
  }
  router.free();
}

function race({ open, queries }) {
  const router = new gridwalk.Router(open);
  const withShortest = (query) => ({ ...query, shortest: router.cost(query.from, query.to) });
  const many = spread(queries, manyQueries).map(withShortest);
  const few = spread(queries, fewQueries).map(withShortest);
  checkPublishedLengths(open, many);

  // Each side builds the same thing: every cell beside the searchers, and the turns beside l1-path-finder.
  const cells = {
    steps: (from, to) => router.find(from, to).cells.length - 1,
    // Or the processor would learn so few queries by heart.
    reset: () => {
      for (const { from, to } of spread(many, 20)) router.cost(from, to);
    },
  };
  const turns = { steps: (from, to) => router.find(from, to).steps };
  const ownCells = timeQueries("gridwalk", cells, few);
  const unprepared = timeQueries("gridwalk", turns, many);
  const planner = cpuTime(() => l1(open));
  const l1Time = timeQueries("l1-path-finder", planner.result, many);
  const preparing = cpuTime(() => router.prepare());
  const prepared = timeQueries("gridwalk, prepared", turns, many);
  router.free();

  const ratios = Object.entries(searchers).map(([name, methods]) => {
    const times = Array.from(methods(open), (method) => timeQueries(name, method, few));
    return Math.min(...times) / ownCells;
  });
  return [
    unprepared,
    prepared,
    ...ratios,
    Math.min(...ratios),
    l1Time / unprepared,
    l1Time / prepared,
    planner.microseconds / 1000,
    preparing.microseconds / 1000,
  ];
}

const [folder, ...wanted] = process.argv.slice(2);
if (!folder) {
  console.error("Usage: scripts/web bench FOLDER [MAP...]");
  process.exit(2);
}
const figure = (number) => number.toFixed(number < 100 ? 1 : 0);
const printRow = (...cells) => console.log(`| ${cells.join(" | ")} |`);
const headings = [
  "gridwalk, µs",
  "prepared, µs",
  ...Object.keys(searchers).map((name) => `× ${name}`),
  "× fastest of those",
  "× l1",
  "prepared, × l1",
  "l1's set-up, ms",
  "prepare, ms",
];
printRow("map", ...headings);
printRow("---", ...headings.map(() => "--:"));
const rows = [];
for (const scenario of scenariosIn(folder, wanted, gridwalk)) {
  rows.push(race(scenario));
  printRow(scenario.name, ...rows.at(-1).map(figure));
}
if (rows.length === 0) throw new Error(`${folder} has no such map with a .map.scen file.`);
const means = headings.map((_, at) =>
  Math.exp(rows.reduce((sum, row) => sum + Math.log(row[at]), 0) / rows.length),
);
printRow("**geometric mean**", ...means.map(figure));

console.log();
for (const [heading, target] of Object.entries({
  "× fastest of those": 50,
  "× l1": 2,
  "prepared, × l1": 10,
})) {
  const mean = means[headings.indexOf(heading)];
  console.log(`${heading}: ${figure(mean)}, for a target of ${target}: ${mean >= target ? "met" : "missed"}`);
}
