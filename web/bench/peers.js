// The other libraries, with four moves. Each takes a table in which 0 is a wall. It gives `steps(from, to)`,
// which finds a route, and perhaps `reset()`, which runs before each query and is not timed.

import EasyStar from "easystarjs";
import createPlanner from "l1-path-finder";
import ndarray from "ndarray";
import createGraph from "ngraph.graph";
import ngraph from "ngraph.path";
import PF from "pathfinding";

export function l1(open) {
  const [width, height] = [open[0].length, open.length];
  const walls = Uint8Array.from(open.flat(), (cell) => 1 - cell);
  const planner = createPlanner(ndarray(walls, [width, height], [1, width]));
  return { steps: (from, to) => planner.search(from[0], from[1], to[0], to[1], []) };
}

function* pathfinding(open) {
  const grid = new PF.Grid(open.map((row) => row.map((cell) => 1 - cell)));
  // A search spoils its grid. The library's own remedy, `clone`, often takes longer than the search.
  const reset = () => {
    for (const row of grid.nodes) {
      for (const node of row) {
        if (!node.opened) continue;
        node.opened = node.closed = false;
        node.g = node.h = node.f = 0;
        node.parent = null;
      }
    }
  };
  const diagonalMovement = PF.DiagonalMovement.Never;
  for (const Finder of [PF.AStarFinder, PF.JumpPointFinder]) {
    const finder = new Finder({ diagonalMovement });
    yield { reset, steps: (from, to) => finder.findPath(...from, ...to, grid).length - 1 };
  }
}

function* easystar(open) {
  const finder = new EasyStar.js();
  finder.setGrid(open);
  finder.setAcceptableTiles([1]);
  finder.enableSync();
  const steps = (from, to) => {
    let found;
    finder.findPath(...from, ...to, (path) => {
      found = path;
    });
    finder.calculate();
    return found.length - 1;
  };
  yield { steps };
}

function* ngraphPath(open) {
  const graph = createGraph();
  const id = ([x, y]) => y * open[0].length + x;
  for (const [y, row] of open.entries()) {
    for (const [x, cell] of row.entries()) {
      if (!cell) continue;
      graph.addNode(id([x, y]), { x, y });
      if (row[x - 1]) graph.addLink(id([x - 1, y]), id([x, y]));
      if (open[y - 1]?.[x]) graph.addLink(id([x, y - 1]), id([x, y]));
    }
  }
  const heuristic = (a, b) => Math.abs(a.data.x - b.data.x) + Math.abs(a.data.y - b.data.y);
  for (const method of [ngraph.aStar, ngraph.nba]) {
    const finder = method(graph, { heuristic, distance: () => 1 });
    yield { steps: (from, to) => finder.find(id(from), id(to)).length - 1 };
  }
}

/** Those that search cell by cell. Each yields its exact methods, and is scored by the fastest. */
export const searchers = { pathfinding, easystarjs: easystar, "ngraph.path": ngraphPath };
