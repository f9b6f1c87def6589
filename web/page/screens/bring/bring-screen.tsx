// Bring a maze: any text or picture, solved, with a question in plain terms where its reading is in doubt.

import { strToU8 } from "fflate";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Board } from "../../board/board.tsx";
import { Key } from "../../board/legend.tsx";
import { endMarkers, endsOf, type Ground, groundOf, type Line, type Picture } from "../../board/picture.ts";
import { ask } from "../../engine/client.ts";
import { useTask } from "../../engine/use-task.ts";
import { counted } from "../../engine/wording.ts";
import { svgOverPicture } from "../../saving/pictures.ts";
import { PrintButton, SaveButtons } from "../../saving/save-buttons.tsx";
import { limits } from "../../state/limits.ts";
import { edit, show, work } from "../../state/store.ts";
import { Button } from "../../ui/buttons.tsx";
import { Segments } from "../../ui/fields.tsx";
import { Headline, Panel, Side, Stage } from "../../ui/layout.tsx";
import { Callout, type Chooser, placeOf, Warnings, Wording } from "../../ui/message.tsx";
import { TextBox } from "../../ui/text-box.tsx";
import { drawingOf } from "../draw/drawing.ts";
import { changeFor, endsAskedFor } from "./choices.ts";
import { DropZone, PickButton } from "./drop-zone.tsx";
import { type EndTool, useEnds } from "./ends.ts";
import { pastedName, textOf } from "./intake.ts";
import { ReadingPanel } from "./reading-panel.tsx";
import { useOpened } from "./use-opened.ts";

const about =
  "Pictures, text mazes in any characters, wall art, tables of 0 and 1, and game maps. The walls and ends are " +
  "worked out, and the file never leaves this device.";

function typeMaze(text: string): void {
  const name = work.value.bring.file?.name ?? pastedName;
  const emptied = { file: undefined, options: {}, from: undefined, to: undefined };
  edit("bring", text ? { file: { name, bytes: strToU8(text) } } : emptied, "brought text");
}

export function BringScreen() {
  const brought = work.value.bring;
  const { file } = brought;
  const opened = useOpened(brought);
  const { backdrop, request } = opened ?? {};
  const task = useTask("brought", request);
  // What was found in another picture must not be drawn on this one.
  const isOwn = task.request?.file === request?.file || (!backdrop && !task.request?.isPicture);
  const { answer, map, fault = isOwn ? task.fault : undefined } = (isOwn && task.result) || {};

  const [tool, setTool] = useState<EndTool>("pan");
  useLayoutEffect(() => setTool(endsAskedFor(fault?.cause).find((end) => !brought[end]) ?? "pan"), [fault]);
  const { start, exits, editor } = useEnds(map ? endsOf(map) : { exits: [] }, tool, setTool);

  const ground = useMemo<Ground | undefined>(
    () => (backdrop ? { width: backdrop.width, height: backdrop.height, backdrop } : map && groundOf(map)),
    [backdrop ?? map],
  );
  const picture = useMemo<Picture | undefined>(() => {
    const { route, corridor } = answer?.scene ?? {};
    const lines: Line[] = route ? [{ cells: route, corridor, style: "route" }] : [];
    return ground && { ground, lines, markers: endMarkers(start, exits) };
  }, [ground, answer, start, exits]);

  const chooser: Chooser = (hints) => {
    const [change, end] = [changeFor(hints, brought), endsAskedFor(hints)[0]];
    return change ? () => edit("bring", change) : end && (() => setTool(end));
  };
  const text = useMemo(() => textOf(file?.bytes), [file]);
  const isQuestion = fault?.cause.some((part) => typeof part !== "string");
  const isText = !backdrop && !/\.p[bgpn]m$/i.test(file?.name ?? "");
  const write = (form: "text" | "csv" | "svg") => (request ? ask("broughtAs", { ...request, form }) : "");
  const summary = answer?.route
    ? `Out in ${counted(answer.route.steps, backdrop ? "pixel" : "step")}`
    : answer && "No way out";

  function openInDraw(): void {
    if (!map) return;
    edit("draw", { ...drawingOf({ ...map, start, exits }), rules: { moves: map.moves ?? 4 } });
    show("draw");
  }

  return (
    <main>
      <Stage>
        {file && (
          <div class="toolbar">
            <Segments<EndTool>
              label="Tool"
              value={tool}
              choices={[
                ["from", "Start", "start"],
                ["to", "Exit", "exit"],
                ["pan", "Pan", "move"],
              ]}
              onChange={setTool}
            />
            <Headline task={task}>
              {task.pending || !opened
                ? "Solving…"
                : tool !== "pan" && picture
                  ? `Click the ${tool === "from" ? "start" : "exit"}`
                  : (summary ??
                    (fault && (isQuestion ? "The reading is in doubt" : "The input has a fault")))}
            </Headline>
          </div>
        )}
        {opened?.problem && <Callout tone="bad">{opened.problem}</Callout>}
        {fault && (isQuestion || text === undefined) && (
          <Callout tone={isQuestion ? "question" : "bad"}>
            {fault.line > 0 && `${placeOf(fault)}: `}
            <Wording message={fault.cause} chooser={chooser} />
          </Callout>
        )}
        {picture ? (
          <Board label="Your maze" picture={picture} editor={editor}>
            <Key sample="start">Start</Key>
            <Key sample="exit">Exit</Key>
          </Board>
        ) : (
          <DropZone />
        )}
      </Stage>
      <Side title="Bring a maze" about={about}>
        <Panel title="Input" open>
          {file && (
            <div class="field">
              <span class="file-name">{file.name}</span>
              <PickButton>Choose another</PickButton>
            </div>
          )}
          {text !== undefined && (
            <TextBox
              label="Input"
              placeholder="Or type a maze here."
              value={text}
              fault={isQuestion ? undefined : fault}
              onInput={typeMaze}
            />
          )}
          <Warnings warnings={answer?.whyNot ? [answer.whyNot] : answer?.warnings} />
        </Panel>
        {file && <ReadingPanel brought={brought} isText={isText} findings={answer?.findings} />}
        {file && (
          <Panel title="Save and print" open>
            <SaveButtons
              name={`${file.name.replace(/\.[^.]*$/, "").slice(0, 100)}-solved`}
              picture={picture}
              solved={!!answer?.route}
              svg={() => (backdrop && picture ? svgOverPicture(picture) : write("svg"))}
              text={() => write("text")}
              csv={() => write("csv")}
            />
            <div class="row">
              <PrintButton picture={picture} />
              <Button disabled={!map || Math.max(map.width, map.height) > limits.side} onClick={openInDraw}>
                Open in Draw
              </Button>
            </div>
          </Panel>
        )}
      </Side>
    </main>
  );
}
