"""The three exercises. `str()` of each answer is the command's output, byte for byte."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

from . import _native
from ._error import Error
from ._inputs import Cell, Document, Table, buffer_of, cell_of, cells_of, input_of, mask_of, text_of, word
from ._maps import Map, as_map, without_options
from ._results import Field, Route, Trace, route_in
from ._views import job

Wind = Literal["north", "south", "west", "east"]
Solver = Literal["fast", "recursive", "backtracking", "breadth-first", "a-star"]


@job
def _forecast(clouds: _native.Input | _native.Snapshot, wind: Wind, wrap: bool) -> _native.Answer:
    return _native.forecast(clouds, word("wind", wind, _native.Wind.__members__), wrap)


@job
def _trail(text: _native.Input) -> _native.Answer:
    return _native.trail(text)


@job
def _maze(
    source: _native.Input | _native.Snapshot,
    start: Cell | None,
    exits: list[Cell],
    solver: Solver,
    trace: bool,
) -> _native.Answer:
    return _native.maze(source, start, exits, word("solver", solver, _native.Solver.__members__), trace)


def forecast(
    sky: Document | Table, *, wind: Wind = "east", wrap: bool = False, encoding: str | None = None
) -> Field:
    """The minutes until a cloud is first over each cell. In a table, 0 or False is clear sky."""
    if mask_of(sky) is not None:
        raise Error("a masked cell is neither cloud nor clear sky. Choose with filled(1) or filled(0).")
    clouds = input_of(sky, encoding) or _native.clouds_of_table(buffer_of(sky))
    view = _forecast(clouds=clouds, wind=wind, wrap=wrap)
    return Field(view.answer.field(), view)


def trail(forest: Document, *, encoding: str | None = None) -> Route | None:
    """The children's walk along the crumbs to the side of the house, or None if they do not reach it."""
    return route_in(_trail(text=text_of(forest, encoding)))


def maze(
    source: Map | Document | Table,
    from_: Cell | None = None,
    to: Cell | Iterable[Cell] | None = None,
    *,
    solver: Solver = "fast",
    trace: bool = False,
    encoding: str | None = None,
) -> Route | None:
    """The shortest way to the nearest exit, or None. `from_` and `to` replace the ends that the map shows.

    The last three solvers leave their counts in the route's `trace`, and with `trace=True` each event too.
    """
    level = input_of(source, encoding) or as_map(source)._handle.snapshot()
    start = None if from_ is None else cell_of(from_)
    view = _maze(source=level, start=start, exits=cells_of(to), solver=solver, trace=trace)
    with without_options():
        answer = view.answer
    counts = answer.trace() if isinstance(answer, _native.MazeAnswer) else None
    return route_in(view, None if counts is None else Trace(*counts))
