// An exercise: its input as text and as a grid, its output, and a check of the visitor's own.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Board } from "../../board/board.tsx";
import { HeatKey } from "../../board/legend.tsx";
import type { Picture } from "../../board/picture.ts";
import { ask } from "../../engine/client.ts";
import type { Puzzle } from "../../engine/tasks.ts";
import { useTask } from "../../engine/use-task.ts";
import { PrintButton, SaveButtons } from "../../saving/save-buttons.tsx";
import { still } from "../../state/preferences.ts";
import { edit, show, work } from "../../state/store.ts";
import { Button } from "../../ui/buttons.tsx";
import { type Choice, Segments } from "../../ui/fields.tsx";
import { Headline, Panel, Side, Stage } from "../../ui/layout.tsx";
import { Warnings } from "../../ui/message.tsx";
import { usePlayback } from "../../ui/playback.ts";
import { TextBox } from "../../ui/text-box.tsx";
import { Transport } from "../../ui/transport.tsx";
import { CheckPanel, useVerdict } from "./check-panel.tsx";
import { exerciseEditor } from "./editing.ts";
import { Examples } from "./examples.tsx";
import type { Exercise, Shown } from "./exercise.ts";
import { GeneratePanel } from "./generate-panel.tsx";
import { OutputPanel } from "./output-panel.tsx";

/** The puzzle's outcome, with the last map that could be read and the text that it came from. */
function useSolution({ name }: Exercise) {
  const { dodge } = work.value;
  const { text } = work.value[name];
  const puzzle = useMemo<Puzzle>(
    () => (name === "dodge" ? { kind: name, ...dodge } : { kind: name, text }),
    [text, dodge],
  );
  const task = useTask("puzzle", puzzle);
  const read = useRef<{ map: Shown; text: string } | undefined>(undefined);
  const { answer, map, fault = task.fault } = task.result ?? {};
  if (map && task.request) read.current = { map, text: task.request.text };
  return { puzzle, task, answer, fault, read: read.current };
}

export function ExerciseScreen({ exercise }: { exercise: Exercise }) {
  const { name, timeline } = exercise;
  const { puzzle, task, answer, fault, read } = useSolution(exercise);
  const map = read?.map;
  const [glyph, setGlyph] = useState(exercise.tools[0]?.glyph);
  const playback = usePlayback(map && timeline ? timeline.length(map) : 0, timeline?.perSecond ?? 1);
  const { printed, verdict } = useVerdict(name);

  // A whole new input plays by itself. One that is being edited stands still.
  const playNext = useRef(true);
  useLayoutEffect(() => {
    if (!map) return;
    playback.seek(0);
    if (playNext.current && !still.value && !printed) playback.play();
    playNext.current = false;
  }, [map]);
  function load(text: string): void {
    playNext.current = text !== puzzle.text;
    edit(name, { text });
  }

  const checked = useMemo(
    () => map && verdict && exercise.marks?.(map, printed, verdict.file === "output" ? verdict : undefined),
    [map, verdict],
  );
  useLayoutEffect(() => {
    if (checked?.markers.length) playback.seek(checked.frame ?? 0);
  }, [checked]);

  const ground = useMemo(() => map && exercise.ground(map), [map]);
  const glyphs = useMemo(() => (map ? exercise.glyphs(map) : []), [map]);
  const picture = useMemo<Picture | undefined>(() => {
    if (!map || !ground) return undefined;
    const { lines, markers = [] } = exercise.figures(map, playback.time);
    const isInView = (checked?.frame ?? playback.time) === playback.time;
    return { ground, lines, markers: [...markers, ...((isInView && checked?.markers) || [])] };
  }, [ground, playback.time, checked]);

  const editor = read && exerciseEditor({ exercise, ...read, glyphs, glyph, onEdit: () => playback.seek(0) });
  const tools: Choice<string | undefined>[] = [
    ...exercise.tools.map(({ glyph, label, icon }) => [glyph, label, icon] as const),
    [undefined, "Pan", "move"],
  ];
  const write = (form: "text" | "svg") => () => ask("puzzleAs", { ...puzzle, form });
  return (
    <main>
      <Stage>
        <div class="toolbar">
          <Segments label="Tool" value={glyph} choices={tools} onChange={setGlyph} />
          <Headline task={task}>
            {answer ? exercise.summary(answer) : fault && "The input has a fault"}
          </Headline>
        </div>
        {picture ? (
          <Board label={exercise.title} picture={picture} editor={editor} stale={!task.result?.map}>
            {map?.values && <HeatKey values={map.values} unit="minutes" />}
            {map?.thinWalls && "Wall art is edited in its text."}
          </Board>
        ) : (
          <div class="board" />
        )}
        {timeline && <Transport playback={playback} unit={timeline.unit} />}
      </Stage>
      <Side title={exercise.title} about={exercise.statement}>
        <Panel title="Input" open>
          <Examples name={name} text={puzzle.text} onChoose={load} />
          <TextBox
            label="Input"
            value={puzzle.text}
            fault={fault}
            onInput={(text) => edit(name, { text }, `${name} input`)}
          />
          <Warnings warnings={answer?.whyNot ? [answer.whyNot] : answer?.warnings} />
          {exercise.rules?.()}
          {name === "maze" && (
            <Button icon="play" onClick={() => show("solvers")}>
              Watch a solver work on it
            </Button>
          )}
        </Panel>
        {name !== "dodge" && <CheckPanel name={name} verdict={verdict} />}
        <OutputPanel answer={answer} write={write("text")} />
        {name !== "dodge" && <GeneratePanel name={name} onGenerate={load} />}
        <Panel title="Save">
          <SaveButtons
            name={name}
            picture={picture}
            solved={!!answer && !answer.whyNot}
            svg={write("svg")}
            text={write("text")}
          />
          {name === "maze" && <PrintButton picture={picture} />}
        </Panel>
      </Side>
    </main>
  );
}
