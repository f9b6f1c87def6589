// The three exercises and dodge. `String()` of each answer is the command's output, byte for byte.

import { checked, engine, type FieldHandle, withProgress } from "./engine.js";
import { spell } from "./error.js";
import { Field } from "./field.js";
import { arraysOf, bytesOf, cellsOf, checkOptions, isTable } from "./inputs.js";
import { type Answer, eventNames, type RouteData, type TraceData } from "./jobs/types.js";
import { GridMap, readOptions } from "./map.js";
import { Route } from "./route.js";
import type { Cell, Document, Pixels, Progress, ReadOptions, Solver, Table, Wind } from "./types.js";

/** What a textbook solver did. Its events are kept only on request. */
export interface Trace {
  readonly calls: number;
  readonly greatestDepth: number;
  readonly cellsVisited: number;
  readonly events: readonly { event: (typeof eventNames)[number]; cell: Cell; depth: number }[];
}

/** An exercise's route, whose `toString()` is the exercise's output. */
export interface Solution extends Route {
  readonly warnings: readonly string[];
  /** Set by `maze` with a textbook solver. */
  readonly trace?: Trace;
}

export interface MazeOptions extends ReadOptions {
  /** Ends in place of those that the maze shows. */
  from?: Cell;
  to?: Cell | readonly Cell[];
  solver?: Solver;
  /** Keeps each event of a textbook solver. */
  trace?: boolean;
}

export interface DodgeOptions {
  from?: Cell;
  to?: Cell | readonly Cell[];
  /** The way that `c` drifts. */
  wind?: Wind;
  /** Whether a cloud that leaves comes back on the far side. */
  wrap?: boolean;
  /** Stops to make, in order. */
  via?: readonly Cell[];
  /** False never passes a cloud head-on. */
  swap?: boolean;
  /** Whether the walker stays on the exit, and so may arrive only once nothing will cover it again. */
  stay?: boolean;
  /** The minute at which the walker is on the start, and the most minutes to look ahead. */
  depart?: number;
  horizon?: number;
  progress?: Progress;
}

function traceOf({ events, ...counts }: TraceData): Trace {
  return {
    ...counts,
    events: Array.from({ length: events.length / 4 }, (_, at) => {
      const [kind, x, y, depth] = events.subarray(4 * at, 4 * at + 4) as unknown as [
        0,
        number,
        number,
        number,
      ];
      return { event: eventNames[kind], cell: [x, y], depth };
    }),
  };
}

/** The text can be far larger than the answer, a frame for each step, so the job runs again if it is wanted. */
function withText<Result extends object>(result: Result, job: (want: string[]) => Answer): Result {
  return Object.defineProperty(result, "toString", { value: () => checked(job(["text"])).text ?? "" });
}

function routeOf({ turns, crossings, steps, cost, reached }: RouteData): Route {
  return new Route([...turns], [...crossings], steps, cost, reached);
}

function solution({ route, warnings, trace }: Answer, job: (want: string[]) => Answer): Solution | null {
  if (route === undefined) return null;
  const more = { warnings: warnings.map(spell), ...(trace && { trace: traceOf(trace) }) };
  return withText(Object.assign(routeOf(route), more), job);
}

/** A copy, since the job may run again after the caller has changed its own. */
function ownBytes(source: Document | Pixels): Uint8Array {
  const bytes = bytesOf(source);
  return bytes === source ? new Uint8Array(bytes) : bytes;
}

function endsOf({ from, to }: { from?: Cell; to?: Cell | readonly Cell[] }): object {
  return { from: from && cellsOf([from])[0], to: to && cellsOf(to) };
}

/** The minutes until a cloud is first over each cell. In a table, 0 or false is clear sky. */
export function forecast(clouds: Document | Table, options: { wind?: Wind; wrap?: boolean } = {}): Field {
  const input = isTable(clouds) ? arraysOf(clouds, undefined, (value) => value === 0) : ownBytes(clouds);
  const request = { ...checkOptions(options, ["wind", "wrap"]), input };
  const job = (want: string[]): Answer & { field: FieldHandle } => engine.forecast({ ...request, want });
  return withText(new Field(checked(job(["field"])).field), job);
}

/** The children's walk along the crumbs to the side of the house, or null if they do not reach it. */
export function trail(text: Document): Solution | null {
  const input = ownBytes(text);
  const job = (want: string[]): Answer => engine.trail({ input, want });
  return solution(checked(job([])), job);
}

/** The shortest way to the nearest exit, or null. Ties go north, south, west, east. */
export function maze(
  source: GridMap | Document | Table | Pixels,
  options: MazeOptions = {},
): Solution | null {
  const { solver, trace } = checkOptions(options, ["from", "to", "solver", "trace", ...readOptions]);
  const input =
    source instanceof GridMap
      ? checked(source.handle.arrays())
      : isTable(source)
        ? arraysOf(source)
        : ownBytes(source);
  const request = {
    input,
    options: structuredClone(options),
    needsEnds: true,
    solver,
    trace,
    ...endsOf(options),
  };
  const job = (want: string[]): Answer => engine.maze({ ...request, want });
  return solution(checked(job([])), job);
}

const dodgeOptions = [
  "from",
  "to",
  "wind",
  "wrap",
  "via",
  "swap",
  "stay",
  "depart",
  "horizon",
  "progress",
] as const;

/** The earliest way out of a maze that no drifting cloud touches, with a cell a minute. Null proves there is none. */
export function dodge(text: Document, options: DodgeOptions = {}): Solution | null {
  const { progress, via } = checkOptions(options, dodgeOptions);
  const request = { ...options, ...endsOf(options), via: via && cellsOf(via), input: ownBytes(text) };
  const answer = withProgress(progress && ((_, done) => progress(done)), (hear) =>
    engine.dodge(request, hear),
  );
  return solution(answer, (want) => engine.dodge({ ...request, want }, undefined));
}
