// What the page shows to someone who comes with no link.

import { ask } from "../engine/client.ts";
import type { GenerateRequest } from "../engine/types.ts";
import { drawingOf } from "../screens/draw/drawing.ts";
import { dodgeExamples } from "../screens/exercises/dodge-examples.ts";
import { stacked } from "./preferences.ts";
import type { ExerciseWork, Work } from "./work.ts";

async function exercise(request: GenerateRequest): Promise<ExerciseWork> {
  return { text: await ask("generate", request), printed: "", strictness: "lenient" };
}

export async function openingWork(): Promise<Work> {
  const narrow = stacked.value;
  const size = narrow ? ([19, 21] as const) : ([39, 25] as const);
  const map = await ask("generateMap", { exercise: "maze", kind: "braided", size, seed: 7 });
  return {
    screen: "draw",
    draw: {
      ...drawingOf(map),
      start: [3, 3],
      goal: [size[0] - 6, size[1] - 6],
      rules: { moves: 4 },
      field: "none",
    },
    maze: await exercise({ exercise: "maze", kind: "braided", size: narrow ? [15, 13] : [21, 13], seed: 4 }),
    trail: await exercise({ exercise: "trail", size: [15, 10], seed: 3 }),
    forecast: await exercise({ exercise: "forecast", size: [10, 6], density: 0.16, seed: 2 }),
    dodge: { text: dodgeExamples.Crossing, wind: "east", wrap: true, swap: false },
    solvers: { shown: "backtracking", step: 0 },
    bring: { options: {} },
  };
}
