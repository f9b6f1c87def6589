from __future__ import annotations

import math
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal

from . import _native
from ._error import Error, warn
from ._inputs import Cell, Document, Table, buffer_of, cell_of, input_of, mask_of, text_of, word
from ._pickles import READ_OPTIONS, Reduced, read_options, reduced, restores
from ._views import native_rules

Hex = Literal["odd-r", "even-r", "odd-q", "even-q"]


class Map:
    """Open and blocked cells, with their costs if they have any.

    It copies its source: text or rows of text, a file's bytes or `Path`, or a table indexed `[y][x]` in which
    0, False or a masked cell is a wall and all else is floor. `costs` is a table of the same shape.
    """

    _handle: _native.Map

    def __init__(self, source: Document | Table, costs: Table | None = None) -> None:
        text = input_of(source)
        if text is None:
            self._handle = _of_tables(source, costs)
        elif costs is None:
            with without_options():
                self._handle = _native.Map.of_input(text, _native.ReadOptions())
        else:
            raise Error(
                "a table of costs goes with a table of cells. For text, use parse_map(text, costs={'~': 5})."
            )

    @staticmethod
    def from_costs(table: Table) -> Map:
        """A map from the cost of entering each cell. Infinity or a masked cell is a wall, and 0 is free."""
        return _wrap(_native.Map.of_costs(buffer_of(table, mask_of(table), math.inf)))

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

    @property
    def findings(self) -> list[str]:
        """How its file was read, as `--verbose` tells it. Empty once it is edited or pickled."""
        return self._handle.snapshot().findings()

    def is_open(self, cell: Cell) -> bool:
        """False off the map."""
        return self._handle.is_open(cell_of(cell))

    def set_open(self, cell: Cell, open: bool) -> None:
        """Routers see the change at their next query."""
        self._handle.fill(cell_of(cell), (1, 1), bool(open), None)

    def cost_at(self, cell: Cell) -> float:
        return self._handle.cost_at(cell_of(cell))

    def set_cost(self, cell: Cell, cost: float) -> None:
        """Only for a map that was made with costs."""
        self._handle.fill(cell_of(cell), (1, 1), None, float(cost))

    def fill(
        self, corner: Cell, size: tuple[int, int], *, open: bool | None = None, cost: float | None = None
    ) -> None:
        """Sets a rectangle of `(width, height)` from its top left cell, as one edit."""
        if open is None and cost is None:
            raise Error("there is nothing to fill with. Give open, cost or both.")
        self._handle.fill(cell_of(corner), cell_of(size), None if open is None else bool(open), cost)

    def paste(
        self, corner: Cell, patch: Map | Document | Table | None = None, *, costs: Table | None = None
    ) -> None:
        """Lays a map or table over this one from its top left cell. `costs` alone keeps the walls."""
        if isinstance(patch, Map) and costs is not None:
            raise Error("a table of costs goes with a table of cells, or alone. A Map has its own.")
        if patch is not None:
            source = patch._handle if isinstance(patch, Map) else Map(patch, costs)._handle
        elif costs is not None:
            source = Map.from_costs(costs)._handle
            if 0 in source.floor_bytes():
                raise Error("these costs have walls. To paste those too, paste Map.from_costs(costs).")
        else:
            raise Error("there is nothing to paste. Give patch, costs or both.")
        self._handle.paste(cell_of(corner), source.snapshot(), patch is not None)

    def inflate(
        self,
        radius: float,
        decay: float = 1,
        weight: float = 2,
        *,
        walker_radius: float = 0,
        metres: bool = False,
        hex: Hex | None = None,
        wrap: bool = False,
    ) -> Map:
        """A new map whose costs rise near walls, as in Nav2's inflation layer.

        At a distance d from a wall, up to `radius`, it adds `weight * exp(-decay * (d - walker_radius))`.
        Distances are in cells, or with `metres` in a ROS map's metres.
        """
        rules = native_rules({"radius": walker_radius, "hex": hex, "wrap": wrap})
        return _wrap(self._handle.snapshot().inflated(rules, radius, decay, weight, metres))

    @property
    def floor(self) -> memoryview[bool]:
        """A copy of the cells, True where open, indexed `[y, x]`."""
        return memoryview(self._handle.floor_bytes()).cast("?", [self.height, self.width])

    def __copy__(self) -> Map:
        """A map with edits of its own."""
        return _wrap(self._handle.snapshot().copy())

    def __deepcopy__(self, memo: Any) -> Map:
        return self.__copy__()

    def __reduce__(self) -> Reduced:
        return reduced("Map", **self._handle.snapshot().state())

    def __repr__(self) -> str:
        return f"<gridwalk.Map {self.width}x{self.height}>"


def _wrap(handle: _native.Map) -> Map:
    made = Map.__new__(Map)
    made._handle = handle
    return made


@restores("Map")
def _map(**state: Any) -> Map:
    return _wrap(_native.Map.restore(**state))


def _of_tables(cells: Any, costs: Table | None) -> _native.Map:
    floor = buffer_of(cells, mask_of(cells), False)
    if costs is not None:
        hidden = mask_of(costs)
        return _native.Map.of_tables(
            floor if hidden is None else buffer_of(floor, hidden, False), buffer_of(costs)
        )
    handle = _native.Map.of_tables(floor, None)
    if _native.looks_like_costs(floor):
        warn(
            "this table holds more than two values, or infinity, but every number other than 0 is plain "
            "floor. If they are costs, use Map.from_costs(table). If not, pass table != 0."
        )
    return handle


@contextmanager
def without_options() -> Iterator[None]:
    """For a call that reads a map but takes no options: says where an option that an error names belongs."""
    try:
        yield
    except Error as error:
        if {*error._options} & {*READ_OPTIONS, "cost"}:
            where = " Options for reading go to read_map or parse_map, which make a Map."
            error.args, error.cause = (f"{error}{where}",), error.cause + where
        raise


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
    encoding: str | None = None,
    read_as: str | None = None,
    first_line: int | None = None,
    last_line: int | None = None,
) -> Map:
    """Reads a text maze, a picture, a Moving AI map or a ROS map. The options are the command's flags."""
    word("unknown", unknown, _native.Unknown.__members__)
    options = read_options(
        wall=[wall] if isinstance(wall, str) else list(wall),
        start=start,
        exit=exit,
        costs=dict(costs or {}),
        weights=weights,
        threshold=threshold,
        invert=invert,
        unknown=unknown,
        read_as=""
        if read_as is None
        else word("read_as", read_as, {kind: kind for kind in _native.text_map_kinds}),
        first_line=first_line or 0,
        last_line=last_line or 0,
    )
    return _wrap(_native.Map.of_input(text_of(source, encoding), options))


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
    encoding: str | None = None,
    read_as: str | None = None,
    first_line: int | None = None,
    last_line: int | None = None,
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
        encoding=encoding,
        read_as=read_as,
        first_line=first_line,
        last_line=last_line,
    )
