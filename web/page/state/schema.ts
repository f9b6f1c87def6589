// The content of a version 1 link. Links outlive releases, so a member may be added only as an optional one.

import type { Cell } from "../engine/types.ts";
import { fromBase64 } from "./base64.ts";
import { limits } from "./limits.ts";
import { type Drawing, hexLayouts, screenNames, solverNames, type Work, winds } from "./work.ts";

/** Gives back a value of its type, or throws an error that names the place. */
type Check<Value> = (value: unknown, place: string) => Value;

function demand(holds: boolean, place: string, wanted: string): asserts holds {
  if (!holds) throw new Error(`${place} is not ${wanted}`);
}

function where<Value>(wanted: string, test: (value: unknown) => boolean): Check<Value> {
  return (value, place) => {
    demand(test(value), place, wanted);
    return value as Value;
  };
}

const flag = where<boolean>("true or false", (value) => typeof value === "boolean");
const amount = where<number>("a number from 0 up", (value) => Number.isFinite(value) && Number(value) >= 0);
const text = where<string>(
  `text of up to ${limits.text} characters`,
  (value) => typeof value === "string" && value.length <= limits.text,
);
const whole = (least: number, most: number) =>
  where<number>(
    `a whole number from ${least} to ${most}`,
    (value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most,
  );
const index = whole(0, 2 ** 31 - 1);
const oneOf = <const Value>(...values: Value[]) =>
  where<Value>(`one of ${values.join(", ")}`, (value) => values.includes(value as Value));
const anyObject = where<Record<string, unknown>>(
  "an object",
  (value) => typeof value === "object" && !!value,
);

function optional<Value>(check: Check<Value>): Check<Value | undefined> {
  return (value, place) => (value === undefined ? undefined : check(value, place));
}

function list<Value>(check: Check<Value>, most: number): Check<Value[]> {
  return (value, place) => {
    demand(Array.isArray(value) && value.length <= most, place, `a list of up to ${most}`);
    return value.map((item) => check(item, place));
  };
}

function object<Value>(members: { [Name in keyof Value]: Check<Value[Name]> }): Check<Value> {
  return (value, place) => {
    const given = anyObject(value, place);
    const checked = Object.entries<Check<unknown>>(members).map(([name, check]) => [
      name,
      check(given[name], `${place}.${name}`),
    ]);
    return Object.fromEntries(checked.filter(([, member]) => member !== undefined));
  };
}

const bytes: Check<Uint8Array> = (value, place) => {
  demand(typeof value === "string" && !/[^\w-]/.test(value) && value.length % 4 !== 1, place, "base64");
  return fromBase64(value);
};

const cell: Check<Cell> = (value, place) => {
  demand(Array.isArray(value) && value.length === 2, place, "a cell");
  return [index(value[0], place), index(value[1], place)];
};

const costs: Check<Record<string, number>> = (value, place) =>
  Object.fromEntries(
    Object.entries(anyObject(value, place)).map(([name, cost]) => [name, amount(cost, place)]),
  );

const rules = object({
  moves: optional(oneOf(4, 8)),
  hex: optional(oneOf(...hexLayouts)),
  cutCorners: optional(oneOf("none", "one", "both")),
  diagonal: optional(amount),
  wrap: optional(flag),
  smooth: optional(flag),
  fewestTurns: optional(flag),
  nearest: optional(flag),
  meanCosts: optional(flag),
  turnCost: optional(amount),
  radius: optional(amount),
  footprint: optional(index),
  within: optional(amount),
  limit: optional(amount),
});

const link = object({ from: cell, to: cell, kind: oneOf("both-ways", "one-way", "forbidden"), cost: amount });

const drawing: Check<Drawing> = (value, place) => {
  const drawn = object({
    width: whole(1, limits.side),
    height: whole(1, limits.side),
    cells: bytes,
    start: cell,
    goal: cell,
    links: list(link, limits.links),
    rules,
    field: oneOf("none", "heat", "arrows"),
  })(value, place);
  const { width, height, cells, start, goal, links } = drawn;
  const ends = [start, goal, ...links.flatMap(({ from, to }) => [from, to])];
  const isFull = cells.length === width * height && cells.every((cost) => cost <= 9);
  demand(isFull, `${place}.cells`, `a map of ${width} × ${height}`);
  demand(!ends.some(([x, y]) => x >= width || y >= height), `an end in ${place}`, "on the map");
  return drawn;
};

const exercise = object({ text, printed: text, strictness: oneOf("lenient", "strict", "exact") });

export const checkWork: Check<Work> = object({
  screen: oneOf(...screenNames),
  draw: drawing,
  maze: exercise,
  trail: exercise,
  forecast: exercise,
  dodge: object({ text, wind: oneOf(...winds), wrap: flag, swap: flag }),
  solvers: object({ shown: oneOf(...solverNames, "all"), step: index }),
  bring: object({
    file: optional(object({ name: text, bytes })),
    options: object({
      wall: optional(list(text, 256)),
      start: optional(text),
      exit: optional(text),
      costs: optional(costs),
      weights: optional(flag),
      threshold: optional(whole(0, 255)),
      invert: optional(flag),
      readAs: optional(oneOf("cells", "wall-bits")),
      firstLine: optional(index),
      lastLine: optional(index),
    }),
    from: optional(cell),
    to: optional(list(cell, 10_000)),
  }),
});
