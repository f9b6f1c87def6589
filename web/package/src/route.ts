import { checked, engine } from "./engine.js";
import { pairs } from "./inputs.js";
import type { Cell } from "./types.js";

const none: readonly number[] = [];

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
    this.#cells ??= pairs(checked(engine.unpack(this.#turns, this.#crossings, this.steps)));
    return this.#cells;
  }

  /** Both ends, each cell where the direction changes, and both ends of each link or step over the edge. */
  get turns(): Cell[] {
    return pairs(this.#turns);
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
