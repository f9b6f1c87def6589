// How the file was read, and the controls that overrule it.

import type { Message, ReadOptions } from "../../engine/types.ts";
import { optionLabels, sentenceOf } from "../../engine/wording.ts";
import { edit } from "../../state/store.ts";
import type { BringWork } from "../../state/work.ts";
import { Button } from "../../ui/buttons.tsx";
import { NumberField, Segments, TextField, Toggle } from "../../ui/fields.tsx";
import { Panel } from "../../ui/layout.tsx";

interface Props {
  brought: BringWork;
  isText: boolean;
  findings?: readonly Message[];
}

const shades = {
  guessed: { invert: undefined, threshold: undefined },
  dark: { invert: undefined, threshold: 128 },
  light: { invert: true, threshold: undefined },
};

export function ReadingPanel({ brought: { options, from, to }, isText, findings = [] }: Props) {
  const set = (change: ReadOptions, gesture?: string) =>
    edit("bring", { options: { ...options, ...change } }, gesture);
  const option = <Name extends keyof ReadOptions>(name: Name) => ({
    label: optionLabels[name] ?? name,
    value: options[name],
    onChange: (value: ReadOptions[Name]) => set({ [name]: value || (value === 0 ? 0 : undefined) }, name),
  });
  const isOverruled = !!from || !!to || Object.values(options).some((value) => value !== undefined);
  return (
    <>
      <Panel title="Reading" open>
        {isText ? (
          <>
            <TextField
              {...option("wall")}
              value={[options.wall ?? []].flat().join("")}
              onChange={(walls) =>
                set({ wall: walls ? (/^-?\d+$/.test(walls) ? [walls] : [...walls]) : undefined }, "wall")
              }
            />
            <TextField {...option("start")} value={options.start ?? ""} />
            <TextField {...option("exit")} value={options.exit ?? ""} />
            <Toggle {...option("weights")} />
          </>
        ) : (
          <>
            <Segments<keyof typeof shades>
              label="Walls"
              value={options.invert ? "light" : options.threshold === undefined ? "guessed" : "dark"}
              choices={[
                ["guessed", "Work it out"],
                ["dark", "Dark walls"],
                ["light", "Light walls"],
              ]}
              onChange={(shade) => set(shades[shade])}
            />
            <NumberField {...option("threshold")} least={0} most={255} usual="auto" />
          </>
        )}
        <Button
          disabled={!isOverruled}
          onClick={() => edit("bring", { options: {}, from: undefined, to: undefined })}
        >
          Forget my choices
        </Button>
      </Panel>
      {findings.length > 0 && (
        <Panel title="What was found">
          <ul class="findings">
            {findings.map(sentenceOf).map((finding) => (
              <li key={finding}>{finding}</li>
            ))}
          </ul>
        </Panel>
      )}
    </>
  );
}
