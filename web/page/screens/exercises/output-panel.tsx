import type { Answer } from "../../engine/types.ts";
import { copyText } from "../../saving/files.ts";
import { limits } from "../../state/limits.ts";
import { tell } from "../../state/notice.ts";
import { Button } from "../../ui/buttons.tsx";
import { Panel } from "../../ui/layout.tsx";
import { TextBox } from "../../ui/text-box.tsx";

/** `write` makes an output that was too long to come with the answer. */
export function OutputPanel({ answer, write }: { answer?: Answer; write(): Promise<string> }) {
  const exists = !!answer && !answer.whyNot;
  const text = answer?.text;

  async function copy(): Promise<void> {
    if (await copyText(text ?? (await write()))) tell("The output is copied.");
  }

  return (
    <Panel title="Output" open>
      <TextBox
        label="Output"
        value={text && text.length <= limits.shownOutput ? text : ""}
        placeholder={exists ? "Too long to show. Copy it or save it." : "There is no output for this input."}
      />
      <Button icon="copy" disabled={!exists} onClick={copy}>
        Copy the output
      </Button>
    </Panel>
  );
}
