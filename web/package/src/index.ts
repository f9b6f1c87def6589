import type { Cell, CellCost, Document, Pixels, Preparation, Progress, ReadOptions, Rules, Table } from "./types.js";

export type * from "./types.js";

export declare class GridMap {
  constructor(source: Document | Table, costs?: Table);
  static fromCosts(costs: Table): GridMap;
  readonly width: number;
  readonly height: number;
  isOpen(cell: Cell): boolean;
  setOpen(cell: Cell, open: boolean): void;
  costAt(cell: Cell): number;
  setCost(cell: Cell, cost: number): void;
  fill(corner: Cell, size: readonly [number, number], edit: { open?: boolean; cost?: number }): void;
  paste(corner: Cell, patch: GridMap | Document | Table): void;
  free(): void;
}
export declare function parseMap(source: Document | Pixels, options?: ReadOptions): GridMap;
export declare class Route {
  readonly cells: Cell[];
  readonly turns: Cell[];
  readonly steps: number;
  readonly cost: number;
  readonly reached: boolean;
}
export declare class Field {
  readonly width: number;
  readonly height: number;
  readonly values: Float64Array;
  at(cell: Cell): number;
  next(cell: Cell): Cell | null;
  free(): void;
}
export declare class Router {
  constructor(source: GridMap | Document | Table, rules?: Rules);
  readonly map: GridMap;
  find(from: Cell | readonly Cell[], to: Cell | readonly Cell[]): Route | null;
  cost(from: Cell, to: Cell): number | null;
  field(from: Cell | readonly (Cell | CellCost)[], limit?: number): Field;
  fieldTo(to: Cell | readonly (Cell | CellCost)[], limit?: number): Field;
  update(field: Field): void;
  connected(from: Cell, to: Cell): boolean;
  sees(from: Cell, to: Cell): boolean;
  reach(from: Cell, budget: number): CellCost[];
  canStand(cell: Cell): boolean;
  nearestOpen(cell: Cell): Cell | null;
  addLink(from: Cell, to: Cell, cost?: number): void;
  removeLink(from: Cell, to: Cell): boolean;
  forbid(from: Cell, to: Cell): void;
  allow(from: Cell, to: Cell): boolean;
  prepare(options?: { memory?: number; work?: number; progress?: Progress }): Preparation;
  free(): void;
}
