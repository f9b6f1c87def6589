// What the screens that generate a map have in common.

import type { GenerateRequest } from "../engine/types.ts";
import { type Choice, NumberField } from "../ui/fields.tsx";

export type Size = readonly [width: number, height: number];

export const mazeKinds: Choice<GenerateRequest["kind"]>[] = [
  ["braided", "With loops"],
  ["depth-first", "Long corridors"],
  ["wilson", "Evenly branched"],
  ["kruskal", "Short dead ends"],
  ["rooms", "Rooms"],
  ["scattered", "Scattered walls"],
];

export const randomSeed = () => 1 + Math.floor(Math.random() * 999_999);

export function SizeFields({
  size,
  most,
  onChange,
}: {
  size: Size;
  most: number;
  onChange(size: Size): void;
}) {
  const [width, height] = size;
  return (
    <div class="pair">
      <NumberField
        label="Width"
        value={width}
        least={1}
        most={most}
        onChange={(to = width) => onChange([to, height])}
      />
      <NumberField
        label="Height"
        value={height}
        least={1}
        most={most}
        onChange={(to = height) => onChange([width, to])}
      />
    </div>
  );
}
