import { endMarkers, endsOf, groundOf, type Line, type Marker } from "../../board/picture.ts";
import type { Cell } from "../../engine/types.ts";
import { capitalised, counted } from "../../engine/wording.ts";
import { edit, work } from "../../state/store.ts";
import { winds } from "../../state/work.ts";
import { Select, Toggle } from "../../ui/fields.tsx";
import { type Exercise, glyphsOf, type Shown, stepsOf, walkAt } from "./exercise.ts";

function cloudsOf({ drifting = new Int32Array() }: Shown): { at: Cell; heading: Cell }[] {
  return Array.from({ length: drifting.length / 4 }, (_, index) => {
    const [x = 0, y = 0, dx = 0, dy = 0] = drifting.subarray(4 * index, 4 * index + 4);
    return { at: [x, y], heading: [dx, dy] };
  });
}

/** A cloud that wraps changes sides half way through its step. */
function cloudsAt(map: Shown, time: number): Marker[] {
  const area = map.wrapArea;
  const wrapped = (place: number, from: number, length: number) =>
    from - 0.5 + ((((place - from + 0.5) % length) + length) % length);
  return cloudsOf(map).map(({ at, heading }) => {
    const [x, y] = [at[0] + heading[0] * time, at[1] + heading[1] * time];
    return {
      kind: "cloud",
      heading,
      at: area ? [wrapped(x, area[0], area[2]), wrapped(y, area[1], area[3])] : [x, y],
    };
  });
}

function Rules() {
  const { wind, wrap, swap } = work.value.dodge;
  return (
    <>
      <Toggle label="Clouds wrap around" value={wrap} onChange={(wrap = false) => edit("dodge", { wrap })} />
      <Toggle
        label="May pass a cloud head-on"
        value={swap}
        onChange={(swap = false) => edit("dodge", { swap })}
      />
      <Select
        label="Each c drifts"
        value={wind}
        choices={winds.map((way) => [way, capitalised(way)] as const)}
        onChange={(wind) => edit("dodge", { wind })}
      />
    </>
  );
}

export const dodge: Exercise = {
  name: "dodge",
  title: "Dodge",
  statement: (
    <>
      Get from <code>S</code> to <code>E</code> as early as you can, and stay dry. Each minute you step or
      wait, while the clouds <code>{"< > ^ v"}</code> each drift a cell, over walls too.
    </>
  ),
  rules: () => <Rules />,
  blank: ".",
  ends: { S: "start", E: "exit" },
  tools: [
    { label: "Wall", icon: "wall", glyph: "#" },
    { label: "West", icon: "west", glyph: "<" },
    { label: "East", icon: "east", glyph: ">" },
    { label: "North", icon: "north", glyph: "^" },
    { label: "South", icon: "south", glyph: "v" },
  ],
  glyphs(map) {
    const clouds = cloudsOf(map).map(({ at, heading: [dx, dy] }): [Cell[], string] => [
      [at],
      dx ? (dx < 0 ? "<" : ">") : dy < 0 ? "^" : "v",
    ]);
    return glyphsOf(map, ".", [...clouds, [map.exits ?? [], "E"], [map.starts ?? [], "S"]]);
  },
  summary: ({ route }) => (route ? `Out in ${counted(route.steps, "minute")}` : "No way out"),
  ground: groundOf,
  figures(map, time) {
    const { lines, walker } = walkAt(map, time);
    const { start, exits } = endsOf(map);
    const planned: Line = { cells: map.route ?? [], style: "planned" };
    const markers = [...endMarkers(start, exits), ...cloudsAt(map, time), ...walker];
    return { lines: [planned, ...lines], markers };
  },
  timeline: { unit: "Minute", length: stepsOf, perSecond: 2.5 },
};
