// Check my output: the engine's verdict on what the visitor's program printed.

import { useMemo, useState } from "preact/hooks";
import type { Puzzle } from "../../engine/tasks.ts";
import type { Exercise, Verdict } from "../../engine/types.ts";
import { useTask } from "../../engine/use-task.ts";
import { sentenceOf } from "../../engine/wording.ts";
import { edit, work } from "../../state/store.ts";
import { Select } from "../../ui/fields.tsx";
import { Panel } from "../../ui/layout.tsx";
import { Callout } from "../../ui/message.tsx";
import { TextBox } from "../../ui/text-box.tsx";

export function useVerdict(name: Puzzle["kind"]): { printed: string; verdict?: Verdict } {
  const sheet = name === "dodge" ? undefined : work.value[name];
  const request = useMemo(() => {
    if (name === "dodge" || !sheet?.printed) return undefined;
    return { exercise: name, input: sheet.text, output: sheet.printed, strictness: sheet.strictness };
  }, [sheet]);
  return { printed: sheet?.printed ?? "", verdict: useTask("check", request).result };
}

const headings = { "wrong-answer": "Wrong answer.", "wrong-format": "Wrong format." };

export function CheckPanel({ name, verdict }: { name: Exercise; verdict?: Verdict }) {
  const { printed, strictness } = work.value[name];
  const [open] = useState(printed !== "");
  const kind = verdict?.kind;
  const heading = kind === "wrong-answer" || kind === "wrong-format" ? headings[kind] : undefined;
  return (
    <Panel title="Check my output" open={open}>
      <TextBox
        label="Your program's output"
        placeholder="Paste what your program printed."
        value={printed}
        fault={heading ? verdict : undefined}
        heading={heading}
        onInput={(printed) => edit(name, { printed }, `${name} output`)}
      />
      {verdict && !heading && (
        <Callout tone={kind === "accepted" ? "good" : "note"}>
          <strong>{kind === "accepted" ? "Accepted." : "This input cannot be checked."}</strong>{" "}
          {sentenceOf(verdict.cause)}
        </Callout>
      )}
      <Select
        label="Forgive"
        value={strictness}
        choices={[
          ["lenient", "Blanks and other ties"],
          ["strict", "Other ties only"],
          ["exact", "Nothing"],
        ]}
        onChange={(strictness) => edit(name, { strictness })}
      />
    </Panel>
  );
}
