// The command's jobs, for the playground. They are no part of the npm package's interface. Each is synchronous,
// keeps nothing between calls, and throws for bad input. Importing this starts the engine, with no `await`.

import type {
  Answer,
  CheckRequest,
  DodgeRequest,
  Exercise,
  Fault,
  FieldRequest,
  ForecastRequest,
  GenerateRequest,
  MazeRequest,
  Reading,
  ReadRequest,
  RouteRequest,
  TaskProgress,
  TrailRequest,
  Verdict,
  WorksheetRequest,
} from "./types.js";

export * from "./types.js";

export declare const version: string;
/** Whatever a job threw, as data. */
export declare function faultOf(error: unknown): Fault;
export declare function readMap(request: ReadRequest): Reading;
export declare function forecast(request: ForecastRequest): Answer;
export declare function trail(request: TrailRequest): Answer;
export declare function maze(request: MazeRequest): Answer;
export declare function dodge(request: DodgeRequest, progress?: TaskProgress): Answer;
export declare function route(request: RouteRequest): Answer;
export declare function field(request: FieldRequest): Answer;
/** An input for the exercise, as the answer's `text`. */
export declare function generate(request: GenerateRequest): Answer;
/** A page to print, as SVG. */
export declare function worksheet(request: WorksheetRequest): string;
export declare function check(request: CheckRequest): Verdict;
/** The inputs of the worked examples. */
export declare function examples(exercise: Exercise): string[];
