// Takes in a file, some text or a link that is dropped, pasted or picked, on any screen.

import { figure } from "../../engine/wording.ts";
import { limits } from "../../state/limits.ts";
import { complain } from "../../state/notice.ts";
import { edit, replaceWork, work } from "../../state/store.ts";
import { pictureSize } from "./picture-size.ts";

export const pastedName = "pasted.txt";

/** The text of a file that a text box can hold. */
export function textOf(bytes: Uint8Array = new Uint8Array()): string | undefined {
  if (bytes.length > limits.text || bytes.includes(0)) return undefined;
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Text goes to the exercise on the screen, if there is one. A file past a limit is refused, and changes nothing. */
export async function bring(file: File): Promise<void> {
  if (file.size > limits.fileBytes) {
    const size = figure(file.size / 2 ** 20);
    return complain(`“${file.name}” has ${size} MiB, and the limit here is ${limits.fileBytes >> 20} MiB.`);
  }
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const { screen } = work.value;
    const text = screen === "draw" || screen === "bring" ? undefined : textOf(bytes);
    if (text !== undefined) return edit(screen === "solvers" ? "maze" : screen, { text });
    await pictureSize(bytes);
    replaceWork({ ...work.value, screen: "bring", bring: { file: { name: file.name, bytes }, options: {} } });
  } catch (error) {
    complain(`“${file.name}” was not opened. ${(error as Error).message}`);
  }
}

function take(event: Event, data: DataTransfer | null): void {
  const file = data?.files[0];
  const text = data?.getData("text") ?? "";
  const isInBox = (event.target as Element).matches?.("textarea, input:is([type=text], [type=number])");
  if (isInBox && (text || !file)) return;
  event.preventDefault();
  const link = /^\S*#(v\d+\.\S*)$/.exec(text.trim());
  if (file) void bring(file);
  else if (link?.[1]) location.hash = link[1];
  else if (text.trim()) void bring(new File([text], pastedName));
}

export function listenForFiles(): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => take(event, event.clipboardData));
}
