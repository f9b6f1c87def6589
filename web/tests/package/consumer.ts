import {
  type Cell,
  type Field,
  GridMap,
  GridwalkError,
  maze,
  type Route,
  Router,
  type Rules,
} from "gridwalk";

const rules: Rules = { moves: 8, cutCorners: "one" };
const router = new Router(GridMap.fromCosts([[1, 2, 3]]), rules);
const route: Route | null = router.find([0, 0], [2, 0]);
const cells: Cell[] = route ? [...route] : [];
const field: Field = router.fieldTo([{ cell: [2, 0], cost: 1 }]);

function lineOfFault(): number {
  try {
    // @ts-expect-error: there is no such solver.
    maze("^ _", { solver: "guess" });
  } catch (error) {
    if (error instanceof GridwalkError) return error.line;
  }
  return -1;
}

// @ts-expect-error: the engine's handles are not public.
void router.map.handle;

console.log(JSON.stringify([cells.length, route?.cost, field.at([0, 0]), lineOfFault()]));
