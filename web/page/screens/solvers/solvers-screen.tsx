// Watch a solver, or all three side by side, on the maze exercise's input.

import { useLayoutEffect, useMemo } from "preact/hooks";
import { groundOf } from "../../board/picture.ts";
import { useTask } from "../../engine/use-task.ts";
import { counted } from "../../engine/wording.ts";
import { adjust, edit, show, work } from "../../state/store.ts";
import { type SolversWork, solverNames } from "../../state/work.ts";
import { Button } from "../../ui/buttons.tsx";
import { type Choice, Segments } from "../../ui/fields.tsx";
import { Headline, Panel, Side, Stage } from "../../ui/layout.tsx";
import { usePlayback } from "../../ui/playback.ts";
import { TextBox } from "../../ui/text-box.tsx";
import { Transport } from "../../ui/transport.tsx";
import { Examples } from "../exercises/examples.tsx";
import { GeneratePanel } from "../exercises/generate-panel.tsx";
import { CodePanel, StackPanel } from "./code-panels.tsx";
import { listings, narrate } from "./listings.ts";
import { Race } from "./race.tsx";
import { Replay } from "./replay.ts";
import { type Run, SolverBoard } from "./solver-board.tsx";

const choices: Choice<SolversWork["shown"]>[] = [
  ...solverNames.map((name) => [name, listings[name].title] as const),
  ["all", "Compare"],
];
const comparing =
  "All three find the same route, and each takes one event at a time, so this is a race. Cells counts different " +
  "cells, and depth is the most steps from the start.";

function loadMaze(text: string, gesture?: string): void {
  edit("maze", { text }, gesture);
  adjust("solvers", { step: 0 });
}

function outcomeOf({ answer }: Run): string {
  return answer?.route ? `Out in ${counted(answer.route.steps, "step")}` : "No way out";
}

export function SolversScreen() {
  const { shown, step } = work.value.solvers;
  const { text } = work.value.maze;
  const request = useMemo(() => ({ text, solvers: shown === "all" ? solverNames : [shown] }), [text, shown]);
  const task = useTask("traces", request);
  const traced = task.result;
  const runs = useMemo<Run[]>(() => {
    if (!traced) return [];
    const { width, height } = groundOf(traced.map);
    return traced.runs.map((run) => ({
      ...run,
      replay: run.answer?.trace && new Replay(run.answer.trace.events, width, height),
    }));
  }, [traced]);

  const length = Math.max(0, ...runs.map(({ replay }) => replay?.length ?? 0));
  const playback = usePlayback(length, 12, (step) => adjust("solvers", { step }));
  useLayoutEffect(() => {
    if (!task.pending && length > 0) playback.seek(step);
  }, [runs, step]);
  for (const { replay } of runs) replay?.seek(playback.frame);

  const run = runs.find(({ answer }) => answer);
  const replay = run?.solver === shown ? run.replay : undefined;
  const isMidway = playback.frame < length;
  return (
    <main>
      <Stage>
        <div class="toolbar">
          <Segments
            label="Solver"
            value={shown}
            choices={choices}
            onChange={(shown) => adjust("solvers", { shown, step: 0 })}
          />
          <Headline task={task}>
            {task.fault && "The input has a fault"}
            {run && !playback.playing && (isMidway ? replay && narrate(replay.latest) : outcomeOf(run))}
          </Headline>
        </div>
        <div class={runs.length > 1 ? "solvers compared" : "solvers"}>
          {traced && runs.map((run) => <SolverBoard key={run.solver} map={traced.map} run={run} />)}
          {runs.length > 1 && <Race runs={runs} />}
        </div>
        <Transport playback={playback} unit="Event" />
      </Stage>
      <Side title="Watch a solver" about={shown === "all" ? comparing : listings[shown].about}>
        {shown !== "all" && <CodePanel solver={shown} replay={replay} />}
        {shown === "backtracking" && <StackPanel replay={replay} />}
        <Panel title="Maze" open>
          <Examples name="maze" text={text} onChoose={loadMaze} />
          <TextBox
            label="Input"
            value={text}
            fault={task.fault}
            onInput={(text) => loadMaze(text, "maze input")}
          />
          <Button icon="pencil" onClick={() => show("maze")}>
            Edit it on the grid
          </Button>
        </Panel>
        <GeneratePanel name="maze" onGenerate={loadMaze} />
      </Side>
    </main>
  );
}
