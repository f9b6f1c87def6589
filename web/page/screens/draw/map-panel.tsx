import { useLayoutEffect, useState } from "preact/hooks";
import { ask } from "../../engine/client.ts";
import type { GenerateRequest } from "../../engine/types.ts";
import { limits } from "../../state/limits.ts";
import { edit } from "../../state/store.ts";
import type { Drawing } from "../../state/work.ts";
import { Button } from "../../ui/buttons.tsx";
import { Select } from "../../ui/fields.tsx";
import { Panel } from "../../ui/layout.tsx";
import { mazeKinds, randomSeed, type Size, SizeFields } from "../recipe.tsx";
import { drawingOf, resized } from "./drawing.ts";

export function MapPanel({ drawing }: { drawing: Drawing }) {
  const { width, height } = drawing;
  const [size, setSize] = useState<Size>([width, height]);
  const [kind, setKind] = useState<GenerateRequest["kind"]>("rooms");
  useLayoutEffect(() => setSize([width, height]), [width, height]);

  async function generate(): Promise<void> {
    edit("draw", drawingOf(await ask("generateMap", { exercise: "maze", kind, size, seed: randomSeed() })));
  }

  function clear(): void {
    const map = resized(drawing, ...size);
    edit("draw", { ...map, cells: map.cells.fill(1), links: [] });
  }

  return (
    <Panel title="Map" open>
      <SizeFields size={size} most={limits.side} onChange={setSize} />
      <Select label="Kind" value={kind} choices={mazeKinds} onChange={setKind} />
      <div class="row">
        <Button icon="dice" onClick={generate}>
          Generate
        </Button>
        <Button
          disabled={size[0] === width && size[1] === height}
          onClick={() => edit("draw", resized(drawing, ...size))}
        >
          Resize
        </Button>
        <Button onClick={clear}>Clear</Button>
      </div>
    </Panel>
  );
}
