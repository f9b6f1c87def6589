// What callers pass, in the few shapes that the engine takes.

import { GridwalkError, shown } from "./error.js";
import type { MapData } from "./jobs/types.js";
import type { Cell, Document, Pixels, Table } from "./types.js";

const mostCells = 2 ** 26;
const mostBytes = 2 ** 29;

function checkSize(width: number, height: number, what: string): void {
  if (width * height <= mostCells) return;
  throw new GridwalkError(
    `${what} of ${width}x${height} is past the limit of ${mostCells} cells in JavaScript. ` +
      "Use a smaller one, or the gridwalk command.",
  );
}

export function checkCell(cell: Cell): Cell {
  if (cell?.length === 2 && (cell[0] | 0) === cell[0] && (cell[1] | 0) === cell[1]) return cell;
  throw new GridwalkError(`a cell is [x, y], two whole numbers, not ${shown(cell)}.`);
}

export function checkNumber(value: number, name: string): number {
  if (typeof value === "number" && !Number.isNaN(value)) return value;
  throw new GridwalkError(`${name}: ${shown(value)} is not a number.`);
}

/** Whether it is one cell, and not a list of them. What is neither counts as one, for `checkCell` to refuse. */
export function isOne(ends: Cell | readonly unknown[]): ends is Cell {
  return !Array.isArray(ends) || typeof ends[0] === "number";
}

export function cellsOf(ends: Cell | readonly Cell[]): Cell[] {
  return (isOne(ends) ? [ends] : ends).map((cell) => [...checkCell(cell)]);
}

/** A misspelt option would otherwise give a route under other rules than were meant. */
export function checkOptions<Options extends object>(
  options: Options,
  names: readonly (keyof Options & string)[],
): Options {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new GridwalkError(`options go in an object, such as { ${names[0]}: ... }.`);
  }
  const stranger = Object.keys(options).find((name) => !(names as readonly string[]).includes(name));
  if (stranger === undefined) return options;
  throw new GridwalkError(`there is no option '${stranger}' here. The options are ${names.join(", ")}.`);
}

/** The pixels as a BMP file, which the engine reads as it does any picture. */
function bitmapOf({ width, height, data }: Pixels): Uint8Array {
  checkSize(width, height, "a picture");
  if (data.length !== 4 * width * height) {
    throw new GridwalkError(
      `a picture of ${width}x${height} has 4 bytes a pixel, not ${data.length} in all.`,
    );
  }
  const start = 122;
  const bytes = new Uint8Array(start + data.length);
  // After "BM": the file's size, 0, where its pixels start, and then a version 4 header. That has one plane of
  // 32 bits, rows from the top, and masks for red, green, blue and alpha.
  const header = [bytes.length, 0, start, 108, width, -height, 0x200001, 3, data.length, 0, 0, 0, 0];
  const view = new DataView(bytes.buffer);
  view.setUint16(0, 0x424d);
  for (const [at, value] of [...header, 0xff, 0xff00, 0xff0000, 0xff000000].entries()) {
    view.setUint32(2 + 4 * at, value, true);
  }
  bytes.set(data, start);
  return bytes;
}

export function isTable(source: unknown): source is Table {
  return Array.isArray(source) && typeof source[0] !== "string";
}

export function bytesOf(source: Document | Pixels): Uint8Array {
  if (typeof source === "string") return bytesOf(new TextEncoder().encode(source));
  if (Array.isArray(source) && source.every((line) => typeof line === "string")) {
    return bytesOf(source.join("\n"));
  }
  if (ArrayBuffer.isView(source) && source.BYTES_PER_ELEMENT === 1) {
    if (source.length <= mostBytes) return source;
    throw new GridwalkError(`this input is past the limit of ${mostBytes >> 20} MiB in JavaScript.`);
  }
  if (typeof source === "object" && source !== null && "data" in source) return bitmapOf(source);
  throw new GridwalkError("this input is not a string, an array of rows, or a Uint8Array of a file's bytes.");
}

/** Calls `put` with each number of the table, and its index row by row. */
function eachNumber(table: Table, width: number, put: (value: number, index: number) => void): void {
  for (let y = 0; y < table.length; ++y) {
    const row = table[y];
    if (row?.length !== width) {
      throw new GridwalkError(`row ${y} of the table has ${row?.length ?? "no"} cells, and needs ${width}.`);
    }
    for (let x = 0; x < width; ++x) {
      const value = row[x];
      if ((typeof value !== "number" || Number.isNaN(value)) && typeof value !== "boolean") {
        throw new GridwalkError(`the table has ${shown(value)} at ${x},${y}, which is not a number.`);
      }
      put(+value, y * width + x);
    }
  }
}

function emptyLike(table: Table): MapData {
  const width = isTable(table) ? table[0]?.length : undefined;
  if (!width) throw new GridwalkError("a table is an array of rows, each an array of one or more numbers.");
  checkSize(width, table.length, "a map");
  return { width, height: table.length, open: new Uint8Array(width * table.length) };
}

/** 0 and false are walls, unless `isOpen` says otherwise. */
export function arraysOf(cells: Table, costs?: Table, isOpen = (value: number) => value !== 0): MapData {
  const map = emptyLike(cells);
  eachNumber(cells, map.width, (value, index) => {
    map.open[index] = +isOpen(value);
  });
  if (costs === undefined) return map;
  if (costs.length !== map.height) {
    throw new GridwalkError(`the costs have ${costs.length} rows, and the map has ${map.height}.`);
  }
  const values = new Float64Array(map.open.length);
  eachNumber(costs, map.width, (value, index) => {
    values[index] = value === Number.POSITIVE_INFINITY && !map.open[index] ? 1 : value;
  });
  return { ...map, costs: values };
}
