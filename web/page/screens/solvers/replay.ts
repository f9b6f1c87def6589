// A solver's events, played back. It searches nothing: it only keeps count of what the engine's trace says.

import { Progress } from "../../board/picture.ts";
import { type Cell, eventNames } from "../../engine/types.ts";

export interface TraceEvent {
  readonly name: (typeof eventNames)[number];
  readonly cell: Cell;
  readonly depth: number;
}

export class Replay {
  readonly length: number;
  /** A `Progress` for each cell. */
  readonly search: Uint8Array;
  /** How many events have happened, and what they add up to. */
  step = 0;
  calls = 0;
  visited = 0;
  greatestDepth = 0;
  /** x and y of each cell of the recursion's path, and of its best route so far. */
  path: number[] = [];
  best: number[] = [];

  constructor(
    private readonly events: Int32Array,
    private readonly width: number,
    height: number,
  ) {
    this.length = events.length / 4;
    this.search = new Uint8Array(width * height);
  }

  get latest(): TraceEvent | undefined {
    if (this.step === 0) return undefined;
    const [kind = 0, x = 0, y = 0, depth = 0] = this.events.subarray(4 * this.step - 4, 4 * this.step);
    return { name: eventNames[kind] ?? "enter", cell: [x, y], depth };
  }

  /** Going back starts again from the first event. */
  seek(step: number): void {
    if (step < this.step) {
      this.search.fill(Progress.unseen);
      this.step = this.calls = this.visited = this.greatestDepth = 0;
      this.path = [];
      this.best = [];
    }
    for (const end = Math.min(step, this.length); this.step < end; ++this.step) this.apply(4 * this.step);
  }

  private apply(at: number): void {
    const { events, search } = this;
    const name = eventNames[events[at] ?? 0];
    const x = events[at + 1] ?? 0;
    const y = events[at + 2] ?? 0;
    const index = y * this.width + x;
    if (name === "enter" || name === "visit") {
      ++this.calls;
      if ((search[index] ?? 0) <= Progress.queued) ++this.visited;
      this.greatestDepth = Math.max(this.greatestDepth, events[at + 3] ?? 0);
      search[index] = Progress.visited;
      if (name === "enter") this.path.push(x, y);
    } else if (name === "leave") {
      search[index] = Progress.undone;
      this.path.length -= 2;
    } else if (name === "better") this.best = this.path.slice();
    else if (name === "queue") search[index] ||= Progress.queued;
  }
}
