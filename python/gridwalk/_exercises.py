"""The three exercises. `str()` of each answer is the command's output, byte for byte."""

from __future__ import annotations

import warnings
from collections.abc import Iterable
from typing import Literal

from . import _native
from ._inputs import Cell, Document, Table, buffer_of, cell_of, cells_of, input_of, text_of, word
from ._maps import Map, as_map
from ._results import Field, Route, route_of

Wind = Literal["north", "south", "west", "east"]


def forecast(sky: Document | Table, *, wind: Wind = "east", wrap: bool = False) -> Field:
    """The minutes until a cloud is first over each cell. In a table, 0 or False is clear sky."""
    heading = word("wind", wind, _native.Wind.__members__)
    text = input_of(sky)
    if text is not None:
        return Field(_native.forecast_text(text, heading, wrap))
    return Field(_native.forecast_map(_native.Map.of_arrays(buffer_of(sky), None), heading, wrap))


def trail(forest: Document) -> Route | None:
    """The children's walk along the crumbs to the side of the house, or None if they do not reach it."""
    return _answer(*_native.trail_text(text_of(forest)))


def maze(
    source: Map | Document | Table,
    from_: Cell | None = None,
    to: Cell | Iterable[Cell] | None = None,
    *,
    solver: Literal["fast", "recursive"] = "fast",
) -> Route | None:
    """The shortest way to the nearest exit, or None. `from_` and `to` replace the ends that the map shows."""
    method = word("solver", solver, _native.Solver.__members__)
    start = None if from_ is None else cell_of(from_)
    text = input_of(source)
    if text is not None:
        return _answer(*_native.maze_input(text, start, cells_of(to), method, _native.ReadOptions()))
    return _answer(*_native.maze_map(as_map(source)._handle, start, cells_of(to), method))


def _answer(route: _native.Route | None, doubt: str | None) -> Route | None:
    if doubt is not None:
        warnings.warn(doubt, stacklevel=3)
    return route_of(route)
