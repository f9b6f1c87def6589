from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

from . import _native
from ._error import Error
from ._exercises import Wind
from ._inputs import Cell, Document, Table, cell_of, cells_of, text_of, word
from ._maps import Map, as_map
from ._results import Route, route_of


class Timetable:
    """When cells are blocked: doors that shut, patrols, traffic, other walkers."""

    def __init__(self) -> None:
        self._handle = _native.Timetable()

    def block(self, cell: Cell, from_: int, until: int | None = None) -> None:
        """Blocks `cell` from minute `from_` up to, but not including, `until`, or for ever."""
        self._handle.block(cell_of(cell), from_, until)

    def follow(
        self, cells: Iterable[Cell], depart: int = 0, then: Literal["stays", "vanishes", "repeats"] = "stays"
    ) -> None:
        """Adds an obstacle that is on the first cell at minute `depart`, and on the next each minute."""
        self._handle.follow(cells_of(cells), depart, word("then", then, _native.Afterwards.__members__))

    def covers(self, cell: Cell, minute: int) -> bool:
        return self._handle.covers(cell_of(cell), minute)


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
) -> Route | None:
    """The earliest way out that nothing touches, with a cell for each minute. None proves that there is none.

    `source` is a valley with clouds drawn in it or, with a `timetable`, any map. Past `horizon` minutes it
    raises `Error`.
    """
    rules = _native.DodgeRules(cells_of(via), swap, stay, depart, horizon)
    start = None if from_ is None else cell_of(from_)
    if timetable is None:
        heading = word("wind", wind, _native.Wind.__members__)
        return route_of(_native.dodge_text(text_of(source), heading, wrap, start, cells_of(to), rules))
    if wind != "east" or wrap:
        raise Error("wind and wrap move clouds, and go with no timetable. Leave them out.")
    floor = as_map(source)
    start, exits = start or floor.start, cells_of(to) or floor.exits
    if start is None or not exits:
        raise Error("the map shows no ends. Give from_ and to.")
    return route_of(_native.dodge_map(floor._handle, timetable._handle, start, exits, rules))
