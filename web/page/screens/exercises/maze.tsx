import { endMarkers, endsOf, groundOf, type Marker } from "../../board/picture.ts";
import { counted } from "../../engine/wording.ts";
import { type Exercise, faultAt, glyphsOf } from "./exercise.ts";

export const maze: Exercise = {
  name: "maze",
  title: "The maze",
  statement: (
    <>
      After a count of rows comes a maze of walls <code>#</code>, with a start <code>^</code> and an exit{" "}
      <code>_</code>. Step north, south, west or east, and print the maze with <code>o</code> on every cell of
      a shortest way out, both ends included.
    </>
  ),
  blank: " ",
  ends: { "^": "start", _: "exit" },
  tools: [
    { label: "Wall", icon: "wall", glyph: "#" },
    { label: "Start", icon: "start", glyph: "^" },
    { label: "Exit", icon: "exit", glyph: "_" },
  ],
  glyphs(map) {
    const { start, exits } = endsOf(map);
    return glyphsOf(map, " ", [
      [exits, "_"],
      [start ? [start] : [], "^"],
    ]);
  },
  header: ({ height }) => `${height}`,
  summary: ({ route }) => (route ? `Out in ${counted(route.steps, "step")}` : "No way out"),
  ground: groundOf,
  figures(map) {
    const { start, exits } = endsOf(map);
    return {
      lines: map.route ? [{ cells: map.route, style: "route" }] : [],
      markers: endMarkers(start, exits),
    };
  },
  marks(map, printed, fault) {
    const marked = printed
      .split("\n", map.height)
      .flatMap((row, y) =>
        Array.from(
          row.slice(0, map.width).matchAll(/o/g),
          ({ index }): Marker => ({ at: [index, y], kind: "mark" }),
        ),
      );
    return { markers: [...marked, ...(fault ? faultAt(map, fault.column - 1, fault.line - 1) : [])] };
  },
};
