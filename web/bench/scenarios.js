// Moving AI scenarios, as plain tables that every library can be given.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Each map in `folder` that has a scenario, with the queries that have a route. */
export function* scenariosIn(folder, wanted, { parseMap }) {
  for (const file of readdirSync(folder).filter((name) => name.endsWith(".map.scen"))) {
    const name = file.replace(".map.scen", "");
    if (wanted.length > 0 && !wanted.some((part) => name.includes(part))) continue;
    const map = parseMap(readFileSync(join(folder, `${name}.map`)));
    const open = Array.from({ length: map.height }, (_, y) =>
      Array.from({ length: map.width }, (_, x) => Number(map.isOpen([x, y]))),
    );
    map.free();
    const queries = readFileSync(join(folder, file), "utf8")
      .split("\n")
      .map((row) => row.trim().split(/\s+/).slice(4).map(Number))
      .filter((numbers) => numbers[4] > 0)
      .map(([x, y, toX, toY, published]) => ({ from: [x, y], to: [toX, toY], published }));
    yield { name, open, queries };
  }
}

/** `count` items, evenly spread. A scenario lists its queries from short to long. */
export function spread(items, count) {
  return Array.from({ length: count }, (_, at) => items[Math.floor(((at + 0.5) * items.length) / count)]);
}
