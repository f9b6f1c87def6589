// Labelled controls for one value each.

import { useId, useLayoutEffect, useState } from "preact/hooks";
import { figure } from "../engine/wording.ts";
import { Icon, type IconName } from "./icon.tsx";

interface Field<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

export type Choice<Value> = readonly [value: Value, label: string, icon?: IconName];
type Choosing<Value> = Field<Value> & { choices: readonly Choice<Value>[] };

/** Radio buttons in a row. */
export function Segments<const Value>({ label, value, choices, onChange }: Choosing<Value>) {
  const name = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {choices.map(([choice, text, icon]) => (
        <label key={text}>
          <input type="radio" name={name} checked={choice === value} onChange={() => onChange(choice)} />
          {icon && <Icon name={icon} />}
          {text}
        </label>
      ))}
    </div>
  );
}

export function Select<const Value>({ label, value, choices, onChange }: Choosing<Value>) {
  const id = useId();
  const chosen = choices.findIndex(([choice]) => choice === value);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={Math.max(chosen, 0)}
        onChange={({ currentTarget }) => onChange((choices[currentTarget.selectedIndex] as Choice<Value>)[0])}
      >
        {choices.map(([, text], index) => (
          <option key={text} value={index}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Toggle({ label, value, onChange }: Field<boolean | undefined>) {
  return (
    <label class="field">
      {label}
      <input
        type="checkbox"
        checked={!!value}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
    </label>
  );
}

export function TextField({ label, value, onChange }: Field<string>) {
  return (
    <label class="field">
      {label}
      <input
        type="text"
        maxLength={200}
        autocapitalize="off"
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}

interface Range {
  least: number;
  most: number;
  fractions?: boolean;
  /** What an empty box stands for. Without this, it must have a number. */
  usual?: string;
}

/** A number out of range stays in the box, with a message, and is not passed on. */
export function NumberField(props: Field<number | undefined> & Range) {
  const { label, value, least, most, fractions, usual, onChange } = props;
  const id = useId();
  const [typed, setTyped] = useState<string | undefined>(undefined);
  useLayoutEffect(() => setTyped((text) => (text && Number(text) === value ? text : undefined)), [value]);

  const isSound = (text: string) =>
    text === "" ? !!usual : +text >= least && +text <= most && (fractions || Number.isInteger(+text));
  const isBad = typed !== undefined && !isSound(typed);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="number"
        min={least}
        max={most}
        step={fractions ? "any" : 1}
        placeholder={usual}
        value={typed ?? value ?? ""}
        aria-invalid={isBad}
        aria-describedby={isBad ? `${id}-fault` : undefined}
        onInput={({ currentTarget: { value: text } }) => {
          setTyped(text);
          if (isSound(text)) onChange(text === "" ? undefined : +text);
        }}
      />
      {isBad && (
        <p id={`${id}-fault`} class="field-fault" role="alert">
          Use a {fractions ? "" : "whole "}number from {figure(least)} to {figure(most)}.
        </p>
      )}
    </div>
  );
}
