// What the page shows to someone who comes with no link.

import { ask } from "../engine/client.ts";
import type { GenerateRequest } from "../engine/types.ts";
import { drawingOf } from "../screens/draw/drawing.ts";
import { dodgeExamples } from "../screens/exercises/dodge-examples.ts";

import type { ExerciseWork, Work } from "./work.ts";

const sky = `6 10
...c......
cc.....c..
.c........
....cc....
..........
c....c..c.
`;

const exercise = (text: string): ExerciseWork => ({ text, printed: "", strictness: "lenient" });
const generated = async (request: GenerateRequest) => exercise(await ask("generate", request));

export async function openingWork(): Promise<Work> {
  const narrow = innerWidth < 600;
  const size = narrow ? ([19, 21] as const) : ([39, 25] as const);
  const map = await ask("generateMap", { exercise: "maze", kind: "braided", size, seed: 7 });
  // Its ends are moved inside, where they ask to be dragged, so the doors in its frame are closed.
  for (const [x, y] of [...(map.exits ?? []), ...(map.start ? [map.start] : [])])
    map.open[y * map.width + x] = 0;
  return {
    screen: "draw",
    draw: {
      ...drawingOf({ ...map, start: [3, 3], exits: [[size[0] - 6, size[1] - 6]] }),
      rules: { moves: 4 },
      field: "none",
    },
    maze: await generated({ exercise: "maze", kind: "braided", size: narrow ? [15, 13] : [21, 13], seed: 4 }),
    trail: await generated({ exercise: "trail", size: [15, 10], steps: 28, seed: 3 }),
    forecast: exercise(sky),
    dodge: { text: dodgeExamples.Crossing, wind: "east", wrap: true, swap: false },
    solvers: { shown: "backtracking", step: 0 },
    bring: { options: {} },
  };
}
