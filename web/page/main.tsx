import { render } from "preact";
import { App } from "./app.tsx";
import { listenForFiles } from "./screens/bring/intake.ts";
import { keepAddress, workInAddress } from "./state/address.ts";
import { openingWork } from "./state/opening.ts";
import { redo, undo, work } from "./state/store.ts";

/** A text box keeps its own undo. */
function undoByKeys(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || (event.target as Element).matches("textarea, [type=text]")) return;
  const key = event.key.toLowerCase();
  if (key !== "z" && key !== "y") return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo : undo)();
}

async function start(root: HTMLElement): Promise<void> {
  work.value = (await workInAddress()) ?? (await openingWork());
  keepAddress();
  listenForFiles();
  addEventListener("keydown", undoByKeys);
  root.replaceChildren();
  render(<App />, root);
}

const root = document.getElementById("app") as HTMLElement;
start(root).catch((error: Error) => {
  (root.firstElementChild ?? root).textContent = error.message;
});
