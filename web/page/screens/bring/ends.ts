// The ends of a brought maze: those that the engine found, until the visitor clicks or drags others.

import { useMemo, useState } from "preact/hooks";
import type { Editor, Stroke } from "../../board/editor.ts";
import type { Cell } from "../../engine/types.ts";
import { edit, work } from "../../state/store.ts";

export type EndTool = "from" | "to" | "pan";

interface Ends {
  start?: Cell;
  exits: readonly Cell[];
}

/** A picture can take seconds to solve, so an end counts only once it is put down. */
export function useEnds(
  found: Ends,
  tool: EndTool,
  setTool: (tool: EndTool) => void,
): Ends & { editor: Editor } {
  const { from = found.start, to = found.exits } = work.value.bring;
  const [carried, setCarried] = useState<{ from?: Cell; to?: Cell }>({});

  function carry(end: "from" | "to", first?: Cell): Stroke {
    let at = first;
    if (at) setCarried({ [end]: at });
    return {
      move(cell) {
        at = cell;
        setCarried({ [end]: cell });
      },
      end() {
        setCarried({});
        if (!at) return;
        // The other end is fixed too, or the engine might choose it afresh.
        edit("bring", end === "from" ? { from: at, to: to.length > 0 ? to : undefined } : { from, to: [at] });
        setTool(end === "from" && to.length === 0 ? "to" : "pan");
      },
    };
  }

  const start = carried.from ?? from;
  const exits = useMemo(() => (carried.to ? [carried.to] : to), [carried.to, to.length > 0 && to]);
  const handles = [
    ...(start ? [{ name: "start", at: start, grab: () => carry("from") }] : []),
    ...exits.map((at) => ({ name: "exit", at, grab: () => carry("to") })),
  ];
  const begin = tool === "pan" ? undefined : (cell: Cell) => carry(tool, cell);
  return { start, exits, editor: { handles, begin, overHandles: tool !== "pan" } };
}
