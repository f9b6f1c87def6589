import { checked, engine, type MadeMap, type MapHandle, Owned } from "./engine.js";
import { GridwalkError, spell } from "./error.js";
import { arraysOf, bytesOf, checkCell, checkNumber, checkOptions, isTable } from "./inputs.js";
import type { Cell, Document, Pixels, ReadOptions, Table } from "./types.js";

/** @internal */
export const readOptions = [
  "wall",
  "start",
  "exit",
  "costs",
  "weights",
  "threshold",
  "invert",
  "readAs",
  "firstLine",
  "lastLine",
] as const;

/** A request that is ready for the engine, which only this file can give to the constructor. */
class Ready {
  constructor(readonly request: object) {}
}

function requestOf(source: Document | Table | Ready, costs?: Table): object {
  if (source instanceof Ready) return source.request;
  if (isTable(source)) return { input: arraysOf(source, costs) };
  if (costs === undefined) return { input: bytesOf(source) };
  throw new GridwalkError(
    'a table of costs goes with a table of cells. For text, use parseMap(text, { costs: { "~": 5 } }).',
  );
}

function mapOf(request: object): GridMap {
  return new GridMap(new Ready(request) as never);
}

/** Open and blocked cells, with their costs if they have any. Routers see its edits at their next query. */
export class GridMap {
  readonly width: number;
  readonly height: number;
  /** The ends that its text or picture shows, if any. */
  readonly start: Cell | null;
  readonly exits: readonly Cell[];
  /** Doubts about how it was read. */
  readonly warnings: readonly string[];
  readonly #owned: Owned<MapHandle>;

  /** Copies text, a file's bytes, or a table in which 0 or false is a wall. `costs` has the table's shape. */
  constructor(source: Document | Table, costs?: Table) {
    const made: MadeMap = checked(engine.makeMap(requestOf(source, costs)));
    this.#owned = new Owned(made.handle, "map");
    this.width = made.width;
    this.height = made.height;
    this.start = made.start;
    this.exits = made.exits;
    this.warnings = made.warnings.map(spell);
  }

  /** A map from the cost of entering each cell. `Infinity` is a wall, and 0 is free. */
  static fromCosts(costs: Table): GridMap {
    return mapOf({ input: arraysOf(costs, costs, (cost) => cost !== Number.POSITIVE_INFINITY) });
  }

  /** @internal */
  get handle(): MapHandle {
    return this.#owned.handle;
  }

  /** False off the map. */
  isOpen(cell: Cell): boolean {
    return checked(this.handle.isOpen(...checkCell(cell)));
  }

  setOpen(cell: Cell, open: boolean): void {
    checked(this.handle.fillOpen(...checkCell(cell), 1, 1, Boolean(open)));
  }

  costAt(cell: Cell): number {
    return checked(this.handle.costAt(...checkCell(cell)));
  }

  /** Only for a map that was made with costs. */
  setCost(cell: Cell, cost: number): void {
    checked(this.handle.fillCost(...checkCell(cell), 1, 1, checkNumber(cost, "cost")));
  }

  /** Sets a rectangle from its top left cell. It changes nothing if it throws. */
  fill(
    corner: Cell,
    size: readonly [width: number, height: number],
    edit: { open?: boolean; cost?: number },
  ): void {
    const { open, cost } = checkOptions(edit, ["open", "cost"]);
    const area = [...checkCell(corner), ...checkCell(size)] as const;
    if (open === undefined && cost === undefined) {
      throw new GridwalkError("there is nothing to fill with. Give open, cost or both.");
    }
    if (cost !== undefined) checked(this.handle.fillCost(...area, checkNumber(cost, "cost")));
    if (open !== undefined) checked(this.handle.fillOpen(...area, Boolean(open)));
  }

  /** Lays another map over this one from its top left cell, with its costs if it has any. */
  paste(corner: Cell, patch: GridMap | Document | Table): void {
    const map = patch instanceof GridMap ? patch : new GridMap(patch);
    try {
      checked(this.handle.paste(...checkCell(corner), map.handle));
    } finally {
      if (map !== patch) map.free();
    }
  }

  /** Gives back its memory now, or once its routers are freed too. Otherwise the garbage collector does. */
  free(): void {
    this.#owned.free();
  }
}

/** Reads a text maze, a Moving AI map, a BMP, PBM, PGM or PPM file, or the pixels of any picture. */
export function parseMap(source: Document | Pixels, options: ReadOptions = {}): GridMap {
  return mapOf({ input: bytesOf(source), options: checkOptions(options, readOptions) });
}
