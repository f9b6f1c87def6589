// What the engine has to say, beside the thing that it is about.

import type { ComponentChildren } from "preact";
import type { Fault, Hint, Message } from "../engine/types.ts";
import { nameHints, partsOf, sentenceOf } from "../engine/wording.ts";
import { Icon } from "./icon.tsx";

const icons = { good: "check", bad: "warning", note: "info", question: "info" } as const;

export function Callout({ tone, children }: { tone: keyof typeof icons; children: ComponentChildren }) {
  return (
    <div class={`callout ${tone}`} role={tone === "bad" || tone === "question" ? "alert" : "status"}>
      <Icon name={icons[tone]} />
      <p>{children}</p>
    </div>
  );
}

/** Gives what a choice in a message does, if the screen can do it. */
export type Chooser = (hints: readonly Hint[]) => (() => void) | undefined;

export function Wording({ message, chooser }: { message: Message; chooser?: Chooser }) {
  if (!chooser) return sentenceOf(message);
  return partsOf(message).map((part) => {
    if (typeof part === "string") return part;
    const [name, choose] = [nameHints(part), chooser(part)];
    if (!choose) return name;
    return (
      <button key={name} type="button" class="choice" onClick={choose}>
        {name}
      </button>
    );
  });
}

export function placeOf({ line, column }: Fault): string {
  return line ? `Line ${line}${column ? `, column ${column}` : ""}` : "";
}

export function Warnings({ warnings = [] }: { warnings?: readonly Message[] }) {
  return warnings.map(sentenceOf).map((sentence) => (
    <Callout key={sentence} tone="note">
      {sentence}
    </Callout>
  ));
}
