from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from . import _native
from ._error import Error
from ._inputs import Cell, Document, Table, cell_of, cells_of, word
from ._maps import Map, as_map
from ._results import Field, Route, route_of


class Preparation(NamedTuple):
    """The method now in use, the bytes that it keeps, and whether `progress` cancelled it."""

    method: str
    memory: int
    cancelled: bool


class Router:
    """Answers any number of queries on one map, and sees edits made to it between them.

    The rules are the command's flags. `moves` and `cut_corners` default to the map's own. Searches release
    the GIL, but threads that share a router take turns: give each its own `copy.copy(router)`.
    """

    def __init__(
        self,
        source: Map | Document | Table,
        *,
        moves: Literal[4, 8] | None = None,
        cut_corners: Literal["none", "one", "both"] | None = None,
        radius: float = 0,
        nearest: bool = False,
        fewest_turns: bool = False,
        smooth: bool = False,
    ) -> None:
        self._map = as_map(source)
        count = None if moves is None else word("moves", moves, {4: 4, 8: 8})
        corners = (
            None if cut_corners is None else word("cut_corners", cut_corners, _native.CutCorners.__members__)
        )
        self._handle = _native.Router.make(
            self._map._handle, count, corners, radius, nearest, fewest_turns, smooth
        )

    @property
    def map(self) -> Map:
        return self._map

    def find(self, from_: Cell | Iterable[Cell], to: Cell | Iterable[Cell]) -> Route | None:
        """The cheapest route, or None. Either end may be several cells."""
        return route_of(self._handle.find(cells_of(from_), cells_of(to)))

    def cost(self, from_: Cell, to: Cell) -> float | None:
        """The cost of `find`, without building the route."""
        return self._handle.cost(cell_of(from_), cell_of(to))

    def field(self, from_: Cell | Iterable[Cell], limit: float = math.inf) -> Field:
        """The cost from the nearest of `from_` to every cell, up to `limit`."""
        return Field(self._handle.field(cells_of(from_), limit))

    def prepare(
        self,
        *,
        memory: int = 256 << 20,
        work: float = 1,
        progress: Callable[[float], bool | None] | None = None,
    ) -> Preparation:
        """Builds an index that makes later queries far faster, until the map is edited.

        `memory` is in bytes, and `work` a multiple of the default. `progress` hears the fraction done, and
        returns False to cancel.
        """
        if memory < 0:
            raise Error(f"memory is a number of bytes, not {memory}.")
        go_on = progress or (lambda done: True)
        return Preparation(
            *self._handle.prepare(int(memory), work, lambda done: go_on(done) not in (False, 0))
        )

    def find_routes(self, queries: Iterable[tuple[Cell, Cell]], threads: int = 0) -> list[Route | None]:
        """`find` for each `(from, to)`, in order, on `threads` threads or on every core."""
        return [route_of(route) for route in self._handle.routes(_pairs(queries), threads)]

    def find_costs(self, queries: Iterable[tuple[Cell, Cell]], threads: int = 0) -> list[float | None]:
        return self._handle.costs(_pairs(queries), threads)

    def cost_table(
        self, from_: Iterable[Cell], to: Iterable[Cell], threads: int = 0
    ) -> list[list[float | None]]:
        """`table[i][j]` is the cost from `from_[i]` to `to[j]`."""
        return self._handle.table(cells_of(from_), cells_of(to), threads)

    def __copy__(self) -> Router:
        """A router on the same map and prepared index, with scratch memory of its own."""
        twin = Router.__new__(Router)
        twin._map, twin._handle = self._map, self._handle.copy()
        return twin


def _pairs(queries: Iterable[tuple[Cell, Cell]]) -> list[tuple[Cell, Cell]]:
    return [(cell_of(start), cell_of(goal)) for start, goal in queries]
