from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal

from . import _native
from ._error import Error
from ._inputs import Cell, Document, Table, buffer_of, cell_of, input_of, text_of, word


class Map:
    """Open and blocked cells, with their costs if they have any.

    It copies its source: text or rows of text, a file's bytes or `Path`, or a table indexed `[y][x]` in which
    0 or False is a wall and all else is floor. `costs` is a table of the same shape.
    """

    _handle: _native.Map

    def __init__(self, source: Document | Table, costs: Table | None = None) -> None:
        text = input_of(source)
        if text is None:
            self._handle = _native.Map.of_arrays(
                buffer_of(source), None if costs is None else buffer_of(costs)
            )
        elif costs is None:
            self._handle = _native.Map.of_input(text, _native.ReadOptions())
        else:
            raise Error(
                "a table of costs goes with a table of cells. For text, use parse_map(text, costs={'~': 5})."
            )

    @property
    def width(self) -> int:
        return self._handle.size[0]

    @property
    def height(self) -> int:
        return self._handle.size[1]

    @property
    def start(self) -> Cell | None:
        """The start that the map shows, if any."""
        return self._handle.start

    @property
    def exits(self) -> list[Cell]:
        return self._handle.exits

    @property
    def world(self) -> _native.World | None:
        """Where a ROS map lies, in metres."""
        return self._handle.world

    def is_open(self, cell: Cell) -> bool:
        """False off the map."""
        return self._handle.is_open(cell_of(cell))

    def set_open(self, cell: Cell, open: bool) -> None:
        """Routers see the change at their next query."""
        self._handle.set_open(cell_of(cell), bool(open))

    def cost_at(self, cell: Cell) -> float:
        return self._handle.cost_at(cell_of(cell))

    def set_cost(self, cell: Cell, cost: float) -> None:
        """Only for a map that was made with costs."""
        self._handle.set_cost(cell_of(cell), cost)

    @property
    def floor(self) -> memoryview[bool]:
        """A copy of the cells, True where open, indexed `[y, x]`."""
        return memoryview(self._handle.floor_bytes()).cast("?", [self.height, self.width])

    def __repr__(self) -> str:
        return f"<gridwalk.Map {self.width}x{self.height}>"


def as_map(source: Map | Document | Table) -> Map:
    return source if isinstance(source, Map) else Map(source)


def parse_map(
    source: Document,
    *,
    wall: str | Sequence[str] = (),
    start: str = "",
    exit: str = "",
    costs: Mapping[str, float] | None = None,
    weights: bool = False,
    threshold: int | None = None,
    invert: bool = False,
    unknown: Literal["blocked", "free"] = "blocked",
) -> Map:
    """Reads a text maze, a picture, a Moving AI map or a ROS map. The options are the command's flags."""
    walls = [wall] if isinstance(wall, str) else list(wall)
    choice = word("unknown", unknown, _native.Unknown.__members__)
    options = _native.ReadOptions(walls, start, exit, dict(costs or {}), weights, threshold, invert, choice)
    result = Map.__new__(Map)
    result._handle = _native.Map.of_input(text_of(source), options)
    return result


def read_map(
    path: str | os.PathLike[str],
    *,
    wall: str | Sequence[str] = (),
    start: str = "",
    exit: str = "",
    costs: Mapping[str, float] | None = None,
    weights: bool = False,
    threshold: int | None = None,
    invert: bool = False,
    unknown: Literal["blocked", "free"] = "blocked",
) -> Map:
    """`parse_map` for the file at `path`."""
    return parse_map(
        Path(path),
        wall=wall,
        start=start,
        exit=exit,
        costs=costs,
        weights=weights,
        threshold=threshold,
        invert=invert,
        unknown=unknown,
    )
