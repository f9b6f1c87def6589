import { figure } from "../engine/wording.ts";
import { theme } from "../state/preferences.ts";
import { greatest } from "./draw-ground.ts";
import { palettes } from "./palette.ts";

type Sample = "start" | "exit" | "queued" | "visited" | "undone" | "path" | "best";

export function Key({ sample, children }: { sample: Sample; children: string }) {
  return (
    <span class="key">
      <i class={`sample ${sample}`} />
      {children}
    </span>
  );
}

export function HeatKey({ values, unit }: { values: Float64Array; unit: string }) {
  const background = `linear-gradient(to right, ${palettes[theme.value].heat})`;
  return (
    <span class="key">
      0<i class="sample heat" style={{ background }} />
      {figure(greatest(values))} {unit}
    </span>
  );
}
