import { checked, engine } from "./engine.js";
import type { Cell } from "./types.js";

const none: readonly number[] = [];

function pairs(numbers: ArrayLike<number>, from: number, count: number): Cell[] {
  const cells = new Array<Cell>(count);
  for (let at = 0; at < count; ++at) {
    cells[at] = [numbers[from + 2 * at] as number, numbers[from + 2 * at + 1] as number];
  }
  return cells;
}

function cellsAlong(turns: readonly number[], crossings: readonly number[], steps: number): Cell[] {
  const room = checked(engine._route_room((turns.length + crossings.length) / 2)) >>> 2;
  engine.HEAP32.set(turns, room);
  if (crossings.length > 0) engine.HEAP32.set(crossings, room + turns.length);
  const at = checked(engine._route_cells(turns.length / 2, steps)) >>> 2;
  return pairs(engine.HEAP32, at, steps + 1);
}

/** A walk, both ends included. It is a plain value, with nothing to free. Iterating gives its cells. */
export class Route {
  readonly #turns: readonly number[];
  readonly #crossings: readonly number[];
  #cells: Cell[] | undefined;

  /** The moves made, or for `dodge` the minutes taken. */
  readonly steps: number;
  readonly cost: number;
  /** False when `nearest` stopped short of the goal. */
  readonly reached: boolean;

  /** @internal */
  constructor(
    turns: readonly number[],
    crossings: readonly number[],
    steps: number,
    cost: number,
    reached: boolean,
  ) {
    this.#turns = turns;
    this.#crossings = crossings;
    this.steps = steps;
    this.cost = cost;
    this.reached = reached;
  }

  /** Every cell. A smoothed route has its waypoints, and a walk that waits repeats the cell. */
  get cells(): Cell[] {
    this.#cells ??= cellsAlong(this.#turns, this.#crossings, this.steps);
    return this.#cells;
  }

  /** Both ends, each cell where the direction changes, and both ends of each link or step over the edge. */
  get turns(): Cell[] {
    return pairs(this.#turns, 0, this.#turns.length / 2);
  }

  [Symbol.iterator](): Iterator<Cell> {
    return this.cells.values();
  }

  toJSON(): { steps: number; cost: number; reached: boolean; cells: Cell[] } {
    return { steps: this.steps, cost: this.cost, reached: this.reached, cells: this.cells };
  }
}

function copy(heap: Float64Array, from: number, count: number): number[] {
  const numbers = new Array<number>(count);
  for (let at = 0; at < count; ++at) numbers[at] = (heap[from + at] as number) | 0;
  return numbers;
}

/**
 * The route that web/native/router.cpp packed at this address.
 * @internal
 */
export function routeAt(address: number): Route | null {
  if (address === 0) return null;
  const heap = engine.HEAPF64;
  const at = address >>> 3;
  const turns = 2 * (heap[at + 3] as number);
  const crossings = 2 * (heap[at + 4] as number);
  return new Route(
    copy(heap, at + 5, turns),
    crossings === 0 ? none : copy(heap, at + 5 + turns, crossings),
    heap[at + 1] as number,
    heap[at] as number,
    heap[at + 2] !== 0,
  );
}
