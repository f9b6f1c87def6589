// What sets one exercise apart from the others. One screen shows them all.

import type { ComponentChild } from "preact";
import { cellAt, type Figures, type Ground, type Line, type Marker } from "../../board/picture.ts";
import type { Puzzle } from "../../engine/tasks.ts";
import type { Answer, Cell, Fault, MapData, Scene } from "../../engine/types.ts";
import type { IconName } from "../../ui/icon.tsx";

/** A scene, or only the walls and ends where there is no answer. */
export type Shown = MapData & Partial<Omit<Scene, "exits">>;

export interface Tool {
  readonly label: string;
  readonly icon: IconName;
  /** The character that it puts in the text. */
  readonly glyph: string;
}

export interface Exercise {
  readonly name: Puzzle["kind"];
  readonly title: string;
  readonly statement: ComponentChild;
  /** Controls for rules of its own. */
  readonly rules?: () => ComponentChild;

  /** The character of an empty cell, and those that are dragged, with their names. */
  readonly blank: string;
  readonly ends: Readonly<Record<string, string>>;
  readonly tools: readonly Tool[];
  /** The map as characters, row by row, and the line that goes above them. */
  glyphs(map: Shown): string[];
  header?(map: Shown): string;

  summary(answer: Answer): string;
  ground(map: Shown): Ground;
  figures(map: Shown, time: number): Figures;
  /** For one that plays: what a frame is called, how many there are, and how many go by in a second. */
  readonly timeline?: { unit: string; length(map: Shown): number; perSecond: number };
  /** A program's output as markers, and the frame to see them in. */
  marks?(map: Shown, printed: string, fault?: Fault): { markers: Marker[]; frame?: number };
}

/** Walls and floor as characters, with others put over them in turn. */
export function glyphsOf(map: Shown, floor: string, marks: [readonly Cell[], string][]): string[] {
  const glyphs = Array.from(map.open, (open): string => (open ? floor : "#"));
  for (const [cells, glyph] of marks) for (const [x, y] of cells) glyphs[y * map.width + x] = glyph;
  return glyphs;
}

export function cellsWhere({ width }: Shown, flags: Uint8Array, wanted: number): Cell[] {
  const cells: Cell[] = [];
  for (const [index, flag] of flags.entries()) {
    if (flag === wanted) cells.push([index % width, Math.floor(index / width)]);
  }
  return cells;
}

export const stepsOf = ({ route }: Shown) => (route ? route.length / 2 - 1 : 0);

/** The way ahead, the way behind, and the walker between them. */
export function walkAt(map: Shown, time: number): { lines: Line[]; walker: Marker[] } {
  const route = map.route ?? Int32Array.from(map.starts?.[0] ?? []);
  if (route.length === 0) return { lines: [], walker: [] };
  const step = Math.floor(time);
  const [from, to] = [cellAt(route, step), cellAt(route, Math.min(step + 1, stepsOf(map)))];
  const at: Cell = [from[0] + (to[0] - from[0]) * (time - step), from[1] + (to[1] - from[1]) * (time - step)];
  const lines: Line[] = [{ cells: [...route.subarray(0, 2 * step + 2), ...at], style: "route" }];
  return { lines, walker: [{ at, kind: "walker" }] };
}

/** The mark for a fault in a row of the map. A column of -1 stands for all of the row. */
export function faultAt({ width, height }: Shown, x: number, y: number): Marker[] {
  if (y < 0 || y >= height) return [];
  const isCell = x >= 0 && x < width;
  return [{ at: [isCell ? x : 0, y], kind: "fault", span: [isCell ? 1 : width, 1] }];
}
