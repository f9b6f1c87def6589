// A drawing goes to the worker as a byte a cell, on every move of a drag, and is widened only there.

import type { Drawing } from "../state/work.ts";
import type { RouteRequest } from "./types.ts";

export type DrawnRequest = Omit<RouteRequest, "input"> & Pick<Drawing, "width" | "height" | "cells">;

/** Kept from one request to the next, which saves the garbage collector megabytes a frame. */
let costs = new Float64Array();

export function withInput({ width, height, cells, ...request }: DrawnRequest): RouteRequest {
  const open = new Uint8Array(cells.length);
  let hasTerrain = false;
  for (let at = 0; at < cells.length; ++at) {
    const cost = cells[at] ?? 0;
    if (cost > 0) open[at] = 1;
    if (cost > 1) hasTerrain = true;
  }
  if (!hasTerrain) return { ...request, input: { width, height, open } };
  if (costs.length !== cells.length) costs = new Float64Array(cells.length);
  costs.set(cells);
  return { ...request, input: { width, height, open, costs } };
}
