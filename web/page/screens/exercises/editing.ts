// Editing an exercise on its grid. A stroke changes the map's characters, and writes them out as the input.

import { brush, carry, type Editor, type Handle, type Stroke } from "../../board/editor.ts";
import type { Cell } from "../../engine/types.ts";
import { edit, work } from "../../state/store.ts";
import type { Exercise, Shown } from "./exercise.ts";

/** The characters that each exercise last wrote. The engine's reading of them may be some way behind. */
const written = new Map<Exercise, { text: string; glyphs: string[] }>();

interface Situation {
  exercise: Exercise;
  map: Shown;
  /** The map's own characters, and the text that it was read from. */
  glyphs: string[];
  text: string;
  /** The character of the tool in hand, if it has one. */
  glyph?: string;
  onEdit(): void;
}

export function exerciseEditor(situation: Situation): Editor | undefined {
  const { exercise, map, glyph, onEdit } = situation;
  const { name, blank, ends } = exercise;
  const current = () =>
    [written.get(exercise), situation].find((known) => known?.text === work.value[name].text)?.glyphs;
  const shown = current();
  // Text that the grid does not show, or could not write again, is left alone.
  if (shown?.length !== map.open.length || map.thinWalls) return undefined;
  const indexOf = ([x, y]: Cell) => y * map.width + x;
  const isEnd = (held = "") => held in ends;

  function change(gesture: object, apply: (glyphs: string[]) => void): void {
    const glyphs = current()?.slice();
    if (!glyphs) return;
    const before = glyphs.join("");
    apply(glyphs);
    const all = glyphs.join("");
    if (all === before) return;
    const rows = Array.from({ length: map.height }, (_, y) => all.slice(y * map.width, (y + 1) * map.width));
    const text = `${[exercise.header?.(map) ?? [], rows].flat().join("\n")}\n`;
    written.set(exercise, { text, glyphs });
    edit(name, { text }, gesture);
    onEdit();
  }

  /** Carries an end from that index, and puts back what it passes over. */
  function carryEnd(end: string, from: number, first?: Cell): Stroke {
    let [at, under] = [from, blank];
    const put = (cell: Cell, gesture: object) =>
      change(gesture, (glyphs) => {
        const held = glyphs[indexOf(cell)] ?? blank;
        if (held === "#" || isEnd(held)) return;
        if (at >= 0) glyphs[at] = under;
        [at, under] = [indexOf(cell), held];
        glyphs[at] = end;
      });
    return carry(put, first);
  }

  /** A stroke that begins on its own kind rubs it out. */
  function begin(tool: string, first: Cell): Stroke {
    if (isEnd(tool)) return carryEnd(tool, current()?.indexOf(tool) ?? -1, first);
    const paint = current()?.[indexOf(first)] === tool ? blank : tool;
    return brush(first, (cells, gesture) =>
      change(gesture, (glyphs) => {
        for (const index of cells.map(indexOf)) if (!isEnd(glyphs[index])) glyphs[index] = paint;
      }),
    );
  }

  const handles: Handle[] = [];
  for (const [end, name] of Object.entries(ends)) {
    for (let index = shown.indexOf(end); index >= 0; index = shown.indexOf(end, index + 1)) {
      const from = index;
      handles.push({
        name,
        at: [from % map.width, Math.floor(from / map.width)],
        grab: () => carryEnd(end, from),
      });
    }
  }
  return { handles, begin: glyph === undefined ? undefined : (cell) => begin(glyph, cell) };
}
