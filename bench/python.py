"""The Python module beside SciPy's dijkstra and scikit-image's MCP, on the same maps with eight moves.

MCP always cuts corners, so gridwalk does too against it.
Building graphs and routers, and preparing, are not timed. After an edit they are: MCP has to be made again.
"""

import copy
import math
import time
from collections.abc import Callable
from typing import Any

import numpy as np
from scipy.ndimage import gaussian_filter
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import dijkstra
from skimage.graph import MCP_Geometric

import gridwalk

SIDE = 512
QUERIES = 12
Cell = tuple[int, int]


def maps() -> dict[str, Any]:
    random = np.random.default_rng(1)
    blocks = np.ones((SIDE, SIDE), bool)
    for y, x, height, width in zip(
        *random.integers(SIDE, size=(2, 250)), *random.integers(4, 32, size=(2, 250))
    ):
        blocks[y : y + height, x : x + width] = False
    rooms = np.ones((SIDE, SIDE), bool)
    rooms[::32] = rooms[:, ::32] = False
    for wall in range(32, SIDE, 32):
        doors = np.arange(0, SIDE, 32) + random.integers(1, 32, size=(2, SIDE // 32))
        rooms[wall, doors[0]] = rooms[doors[1], wall] = True
    return {"blocks": blocks, "rooms": rooms, "scattered": random.random((SIDE, SIDE)) > 0.1}


def graph_of(floor: Any) -> Any:
    """A move joins two open cells, and a diagonal needs both cells that it brushes past."""
    ring = np.pad(floor, 1)
    sources, targets, lengths = [], [], []
    for dx, dy in [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]:
        legal = floor.copy()
        for x, y in ((dx, dy), (dx, 0), (0, dy)):
            legal &= ring[1 + y : 1 + y + SIDE, 1 + x : 1 + x + SIDE]
        sources.append(np.flatnonzero(legal))
        targets.append(sources[-1] + dy * SIDE + dx)
        lengths.append(np.full(len(sources[-1]), math.hypot(dx, dy)))
    edges = (np.concatenate(lengths), (np.concatenate(sources), np.concatenate(targets)))
    return coo_matrix(edges, shape=(floor.size, floor.size)).tocsr()


def race(theirs: Callable[[Cell, Cell], Any], ours: Callable[[Cell, Cell], Any], queries: list[Any]) -> float:
    seconds, answers = [], []
    for search in (theirs, ours):
        search(*queries[0])
        began = time.perf_counter()
        answers.append([search(*query) for query in queries])
        seconds.append(time.perf_counter() - began)
    if not np.allclose(np.nan_to_num(answers[0], posinf=-1), answers[1]):
        raise SystemExit("the answers differ")
    return seconds[0] / seconds[1]


def ratios(floor: Any) -> list[float]:
    graph, mcp = graph_of(floor), MCP_Geometric(np.where(floor, 1.0, -1.0))
    strict, loose = gridwalk.Router(floor, moves=8), gridwalk.Router(floor, moves=8, cut_corners="both")
    prepared = copy.copy(loose)
    prepared.prepare()
    reachable = np.argwhere(
        np.asarray(strict.field((SIDE // 2 + 1, int(floor[:, SIDE // 2 + 1].argmax())))) >= 0
    )
    picks = reachable[np.random.default_rng(2).integers(len(reachable), size=(QUERIES, 2))]
    queries = [[(int(x), int(y)) for y, x in pair] for pair in picks]

    def scipy_field(start: Cell, goal: Cell) -> Any:
        return dijkstra(graph, indices=start[1] * SIDE + start[0]).reshape(SIDE, SIDE)

    def mcp_route(start: Cell, goal: Cell) -> Any:
        cost = mcp.find_costs([start[::-1]], [goal[::-1]])[0][goal[::-1]]
        mcp.traceback(goal[::-1])
        return cost

    # After a search that stopped at its goal, an MCP can leave cells out of its next whole field.
    unused = MCP_Geometric(np.where(floor, 1.0, -1.0))

    def route_of(router: gridwalk.Router) -> Callable[[Cell, Cell], float]:
        return lambda start, goal: route.cost if (route := router.find(start, goal)) and route.cells else -1

    return [
        race(lambda start, goal: scipy_field(start, goal)[goal[::-1]], route_of(strict), queries),
        race(mcp_route, route_of(loose), queries),
        race(mcp_route, route_of(prepared), queries),
        race(scipy_field, lambda start, goal: np.asarray(strict.field(start)), queries[:4]),
        race(
            lambda start, goal: unused.find_costs([start[::-1]])[0].copy(),
            lambda start, goal: np.asarray(loose.field(start)),
            queries[:4],
        ),
    ]


def cost_tables() -> dict[str, Any]:
    random = np.random.default_rng(3)
    ground = gaussian_filter(random.random((SIDE, SIDE)), 12)
    kinds = np.digitize(ground, np.quantile(ground, [0.2, 0.4, 0.6, 0.8]))
    return {
        "terrain": np.array([1, 1.5, 2, 4, 8])[kinds],
        "digits": random.integers(1, 10, size=(SIDE, SIDE)).astype(float),
    }


def cost_ratios(table: Any) -> list[float]:
    """MCP_Geometric pays the mean of a step's two cells."""
    level = gridwalk.Map.from_costs(table)
    router = gridwalk.Router(level, moves=8, mean_costs=True)
    picks = np.random.default_rng(2).integers(SIDE, size=(QUERIES, 2, 2))
    queries = [[(int(x), int(y)) for x, y in pair] for pair in picks]
    edited = table.copy()
    mcp = MCP_Geometric(table)

    def mcp_route(start: Cell, goal: Cell, search: Any = mcp) -> Any:
        cost = search.find_costs([start[::-1]], [goal[::-1]])[0][goal[::-1]]
        search.traceback(goal[::-1])
        return cost

    def our_route(start: Cell, goal: Cell) -> float:
        return route.cost if (route := router.find(start, goal)) and route.cells else -1

    def midway(start: Cell, goal: Cell) -> Cell:
        return (start[0] + goal[0]) // 2, (start[1] + goal[1]) // 2

    def mcp_after_edit(start: Cell, goal: Cell) -> Any:
        edited[midway(start, goal)[::-1]] = 5.5
        return mcp_route(start, goal, MCP_Geometric(edited))

    def ours_after_edit(start: Cell, goal: Cell) -> float:
        level.set_cost(midway(start, goal), 5.5)
        return our_route(start, goal)

    unprepared = race(mcp_route, our_route, queries)
    router.prepare()
    return [unprepared, race(mcp_route, our_route, queries), race(mcp_after_edit, ours_after_edit, queries)]


def print_table(headings: list[str], rows: dict[str, list[float]], targets: list[float]) -> None:
    rows["geometric mean"] = [math.prod(column) ** (1 / len(column)) for column in zip(*rows.values())]
    rows["target"] = targets
    print(f"| {SIDE}x{SIDE} | " + " | ".join(headings) + " |")
    print("|---|" + "--:|" * len(headings))
    for name, row in rows.items():
        print(f"| {name} | " + " | ".join(f"{ratio:.1f}" for ratio in row) + " |")
    print()


def main() -> None:
    print_table(
        ["route/SciPy", "route/MCP", "prepared/MCP", "field/SciPy", "field/MCP"],
        {name: ratios(floor) for name, floor in maps().items()},
        [100, 100, 100, 1, 1],
    )
    print_table(
        ["route over costs/MCP", "prepared/MCP", "an edit and a route/MCP"],
        {name: cost_ratios(table) for name, table in cost_tables().items()},
        [3, 30, 30],
    )


if __name__ == "__main__":
    main()
