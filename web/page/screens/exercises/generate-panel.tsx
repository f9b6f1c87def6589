// New inputs, on the screen or as a worksheet with its answers.

import { useState } from "preact/hooks";
import { ask } from "../../engine/client.ts";
import type { Exercise, GenerateRequest } from "../../engine/types.ts";
import { printPages } from "../../saving/files.ts";
import { limits } from "../../state/limits.ts";
import { Button } from "../../ui/buttons.tsx";
import { NumberField, Select } from "../../ui/fields.tsx";
import { Panel } from "../../ui/layout.tsx";
import { Callout } from "../../ui/message.tsx";
import { mazeKinds, randomSeed, type Size, SizeFields } from "../recipe.tsx";

const usualSizes: Record<Exercise, Size> = { maze: [21, 13], trail: [15, 10], forecast: [10, 6] };

export function GeneratePanel({ name, onGenerate }: { name: Exercise; onGenerate(text: string): void }) {
  const [size, setSize] = useState(usualSizes[name]);
  const [kind, setKind] = useState<GenerateRequest["kind"]>(name === "maze" ? "braided" : undefined);
  const [cover, setCover] = useState<number | undefined>(name === "forecast" ? 20 : undefined);
  const [seed, setSeed] = useState<number | undefined>(undefined);
  const [puzzles, setPuzzles] = useState<number | undefined>(1);
  const [problem, setProblem] = useState("");

  function withRecipe(use: (recipe: GenerateRequest) => Promise<void>) {
    return () => {
      setProblem("");
      const recipe = {
        exercise: name,
        size,
        kind,
        density: cover && cover / 100,
        seed: seed ?? randomSeed(),
      };
      use(recipe).catch((error: Error) => setProblem(error.message));
    };
  }

  async function printWorksheet(recipe: GenerateRequest): Promise<void> {
    const pages = (["puzzles", "answers"] as const).map(async (part) => {
      const svg = await ask("worksheet", { ...recipe, puzzles, part });
      return { picture: new Blob([svg], { type: "image/svg+xml" }) };
    });
    await printPages(await Promise.all(pages));
  }

  return (
    <Panel title="Generate">
      <SizeFields size={size} most={limits.generatedSide} onChange={setSize} />
      {name === "maze" && <Select label="Kind" value={kind} choices={mazeKinds} onChange={setKind} />}
      {name === "forecast" && (
        <NumberField label="Cloud cover, %" value={cover} least={0} most={100} onChange={setCover} />
      )}
      <NumberField label="Seed" value={seed} least={0} most={1e9} usual="random" onChange={setSeed} />
      <NumberField label="Puzzles on a worksheet" value={puzzles} least={1} most={12} onChange={setPuzzles} />
      <div class="row">
        <Button icon="dice" onClick={withRecipe(async (recipe) => onGenerate(await ask("generate", recipe)))}>
          New input
        </Button>
        <Button icon="print" onClick={withRecipe(printWorksheet)}>
          Print a worksheet
        </Button>
      </div>
      {problem && <Callout tone="bad">{problem}</Callout>}
    </Panel>
  );
}
