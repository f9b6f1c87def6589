from __future__ import annotations

import copy
from collections.abc import Iterable
from typing import Any, Literal

from . import _native
from ._error import Error
from ._exercises import Wind
from ._inputs import Cell, Document, Table, cell_of, cells_of, text_of, word
from ._maps import Map, as_map
from ._pickles import Reduced, reduced, restores
from ._results import Route, route_in
from ._views import job


class Timetable:
    """When cells are blocked: doors that shut, patrols, traffic, other walkers."""

    def __init__(self) -> None:
        self._handle = _native.Timetable()
        # The arguments of each call, which are what a copy or a pickle repeats.
        self._blocks: list[tuple[Cell, int, int | None]] = []
        self._movers: list[tuple[list[Cell], int, str]] = []

    def block(self, cell: Cell, from_: int, until: int | None = None) -> None:
        """Blocks `cell` from minute `from_` up to, but not including, `until`, or for ever."""
        self._handle.block(cell_of(cell), from_, until)
        self._blocks.append((cell_of(cell), int(from_), None if until is None else int(until)))

    def follow(
        self, cells: Iterable[Cell], depart: int = 0, then: Literal["stays", "vanishes", "repeats"] = "stays"
    ) -> None:
        """Adds an obstacle that is on the first cell at minute `depart`, and on the next each minute."""
        walk = cells_of(cells)
        self._handle.follow(walk, depart, word("then", then, _native.Afterwards.__members__))
        self._movers.append((walk, int(depart), then))

    def covers(self, cell: Cell, minute: int) -> bool:
        return self._handle.covers(cell_of(cell), minute)

    def __copy__(self) -> Timetable:
        twin = Timetable()
        twin._handle, twin._blocks, twin._movers = self._handle.copy(), self._blocks[:], self._movers[:]
        return twin

    def __reduce__(self) -> Reduced:
        return reduced("Timetable", blocks=self._blocks, movers=self._movers)


@restores("Timetable")
def _timetable(blocks: list[Any], movers: list[Any]) -> Timetable:
    timetable = Timetable()
    for block in blocks:
        timetable.block(*block)
    for mover in movers:
        timetable.follow(*mover)
    return timetable


@job
def _dodge_clouds(text: _native.Input, wind: Wind, wrap: bool, query: tuple[Any, ...]) -> _native.Answer:
    heading = None if wind == "east" else word("wind", wind, _native.Wind.__members__)
    return _native.dodge_text(text, heading, wrap, _native.DodgeQuery(*query))


@job
def _dodge_timetable(floor: _native.Snapshot, timetable: Timetable, query: tuple[Any, ...]) -> _native.Answer:
    return _native.dodge_map(floor, timetable._handle, _native.DodgeQuery(*query))


def dodge(
    source: Map | Document | Table,
    from_: Cell | None = None,
    to: Cell | Iterable[Cell] | None = None,
    *,
    timetable: Timetable | None = None,
    wind: Wind = "east",
    wrap: bool = False,
    via: Iterable[Cell] = (),
    swap: bool = True,
    stay: bool = False,
    depart: int = 0,
    horizon: int = _native.default_horizon,
    encoding: str | None = None,
) -> Route | None:
    """The earliest way out that nothing touches, with a cell for each minute. None proves that there is none.

    `source` is a maze with clouds drawn in it or, with a `timetable`, any map. Past `horizon` minutes it
    raises `Error`.
    """
    query = (
        None if from_ is None else cell_of(from_),
        cells_of(to),
        cells_of(via),
        swap,
        stay,
        depart,
        horizon,
    )
    if timetable is None:
        return route_in(_dodge_clouds(text=text_of(source, encoding), wind=wind, wrap=wrap, query=query))
    if wind != "east" or wrap:
        raise Error("wind and wrap move clouds, and go with no timetable. Leave them out.")
    if encoding:
        raise Error("with a timetable, give encoding to read_map or parse_map, and pass the Map.")
    floor = as_map(source)._handle.snapshot()
    return route_in(_dodge_timetable(floor=floor, timetable=copy.copy(timetable), query=query))
