import type { ComponentChildren } from "preact";
import type { Rules } from "../../engine/types.ts";
import { optionLabels } from "../../engine/wording.ts";
import { limits } from "../../state/limits.ts";
import { edit } from "../../state/store.ts";
import { NumberField, Segments, Select, Toggle } from "../../ui/fields.tsx";
import { Panel } from "../../ui/layout.tsx";

/** Each kind of move, with the rules that do not go with it taken away. */
const movements = {
  four: { moves: 4, hex: undefined, cutCorners: undefined, diagonal: undefined },
  eight: { moves: 8, hex: undefined },
  hexagons: {
    moves: undefined,
    hex: "odd-r",
    cutCorners: undefined,
    diagonal: undefined,
    footprint: undefined,
  },
} satisfies Record<string, Rules>;

/** `children` are the messages about the rules. */
export function RulesPanel({ rules, children }: { rules: Rules; children: ComponentChildren }) {
  const movement = rules.hex ? "hexagons" : rules.moves === 8 ? "eight" : "four";
  const rule = <Name extends keyof Rules>(name: Name) => ({
    label: optionLabels[name] ?? name,
    value: rules[name],
    onChange: (value: Rules[Name]) =>
      edit("draw", { rules: { ...rules, [name]: value } }, typeof value === "number" ? name : undefined),
  });
  return (
    <>
      <Panel title="Moves" open>
        <Segments<keyof typeof movements>
          label="Moves"
          value={movement}
          choices={[
            ["four", "4 ways"],
            ["eight", "8 ways"],
            ["hexagons", "Hexagons"],
          ]}
          onChange={(chosen) => edit("draw", { rules: { ...rules, ...movements[chosen] } })}
        />
        {movement === "eight" && (
          <>
            <Select
              {...rule("cutCorners")}
              choices={[
                [undefined, "Never"],
                ["one", "Past one wall"],
                ["both", "Between two"],
              ]}
            />
            <NumberField {...rule("diagonal")} least={1} most={2} fractions usual="√2" />
          </>
        )}
        {movement === "hexagons" && (
          <Select
            {...rule("hex")}
            label="Shifted"
            choices={[
              ["odd-r", "Odd rows"],
              ["even-r", "Even rows"],
              ["odd-q", "Odd columns"],
              ["even-q", "Even columns"],
            ]}
          />
        )}
        <Toggle {...rule("smooth")} />
        <Toggle {...rule("fewestTurns")} />
        <Toggle {...rule("wrap")} />
        <Toggle {...rule("nearest")} />
        {children}
      </Panel>
      <Panel title="More rules">
        <NumberField {...rule("turnCost")} least={0} most={1e6} fractions usual="0" />
        <NumberField {...rule("radius")} least={0} most={limits.side} fractions usual="0" />
        {movement !== "hexagons" && (
          <NumberField {...rule("footprint")} least={1} most={limits.side} usual="1" />
        )}
        <NumberField {...rule("within")} least={0} most={limits.side} fractions usual="0" />
        <NumberField {...rule("limit")} least={0} most={1e9} fractions usual="none" />
        <Toggle {...rule("meanCosts")} />
        <p class="aside">
          Clearance is the distance kept from walls, and a footprint is the side of a square walker. Near
          enough ends the route that far from the goal. With mean costs, a step pays half of each of its
          cells.
        </p>
      </Panel>
    </>
  );
}
