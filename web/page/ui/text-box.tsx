import { useRef, useState } from "preact/hooks";
import type { Fault } from "../engine/types.ts";
import { figure } from "../engine/wording.ts";
import { limits } from "../state/limits.ts";
import { Callout, placeOf, Wording } from "./message.tsx";

interface Props {
  label: string;
  value: string;
  /** Without this, the text cannot be changed. */
  onInput?(text: string): void;
  placeholder?: string;
  /** What is wrong with the text, under a heading if there is one. */
  fault?: Fault;
  heading?: string;
}

function select(box: HTMLTextAreaElement, { line, column }: Fault): void {
  const lines = box.value.split("\n");
  const characters = [...(lines[line - 1] ?? "")];
  const lineStart = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  const after = (count: number) => lineStart + characters.slice(0, count).join("").length;
  box.focus();
  box.setSelectionRange(after(Math.max(column - 1, 0)), after(column || characters.length));
  box.scrollTop = ((line - 0.5) / lines.length) * box.scrollHeight - box.clientHeight / 2;
}

/** Text of fixed width, with its fault below it. The fault's place is a button that goes there. */
export function TextBox({ label, value, onInput, placeholder, fault, heading }: Props) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [refused, setRefused] = useState(0);

  function admits(length: number): boolean {
    setRefused(length > limits.text ? length : 0);
    return length <= limits.text;
  }

  return (
    <>
      <textarea
        ref={box}
        aria-label={label}
        aria-invalid={!!fault}
        value={value}
        placeholder={placeholder}
        readOnly={!onInput}
        rows={Math.max(3, value.split("\n", 15).length)}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        onPaste={(event) => {
          const { selectionStart, selectionEnd } = event.currentTarget;
          const pasted = event.clipboardData?.getData("text").length ?? 0;
          if (!admits(value.length - (selectionEnd - selectionStart) + pasted)) event.preventDefault();
        }}
        onInput={({ currentTarget }) => {
          if (admits(currentTarget.value.length)) onInput?.(currentTarget.value);
          else currentTarget.value = value;
        }}
      />
      {refused > 0 && (
        <Callout tone="bad">
          That would make {figure(refused)} characters, and this box holds {figure(limits.text)}. Its text is
          as it was.
        </Callout>
      )}
      {fault && (
        <Callout tone="bad">
          {heading && <strong>{heading} </strong>}
          {fault.line > 0 && (
            <>
              <button type="button" class="place" onClick={() => box.current && select(box.current, fault)}>
                {placeOf(fault)}
              </button>
              {": "}
            </>
          )}
          <Wording message={fault.cause} />
        </Callout>
      )}
    </>
  );
}
