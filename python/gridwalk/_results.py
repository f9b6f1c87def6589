from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Literal

from . import _native
from ._error import Error
from ._inputs import Cell, cell_of, word


class _Result:
    """`str()` is the text that the command prints, and a notebook shows a picture."""

    _handle: _native.Route | _native.Field

    def picture(self, format: Literal["png", "svg", "gif"] = "png", *, scale: int | None = None) -> bytes:
        """The bytes of a picture file. `scale` is pixels a cell."""
        if scale is not None and not 1 <= scale <= 1000:
            raise Error(f"scale: {scale!r} is not a whole number from 1 to 1000.")
        return self._handle.picture(
            word("format", format, {name: name for name in ("png", "svg", "gif")}), scale
        )

    def _repr_png_(self) -> bytes:
        return self.picture()

    def __str__(self) -> str:
        return self._handle.text()


class Route(_Result):
    """A walk, both ends included. Iterating gives its cells as `(x, y)`."""

    _handle: _native.Route

    def __init__(self, handle: _native.Route) -> None:
        self._handle = handle

    @property
    def steps(self) -> int:
        """The moves made, or for `dodge` the minutes taken."""
        return self._handle.steps

    @property
    def cost(self) -> float:
        return self._handle.cost

    @property
    def reached(self) -> bool:
        """False when `nearest` stopped short of the goal."""
        return self._handle.reached

    @property
    def cells(self) -> list[Cell]:
        return self._handle.cells()

    @property
    def turns(self) -> list[Cell]:
        """Both ends, and each cell where the direction changes."""
        return self._handle.turns()

    def __iter__(self) -> Iterator[Cell]:
        return iter(self.cells)

    def __len__(self) -> int:
        return self.steps + 1

    def __repr__(self) -> str:
        turns = self.turns
        return f"<gridwalk.Route from {turns[0]} to {turns[-1]}, steps={self.steps}, cost={self.cost:g}>"


class Field(_Result):
    """A number for every cell, -1 for never. `numpy.asarray(field)` views them, uncopied, as `[y, x]`."""

    _handle: _native.Field

    def __init__(self, handle: _native.Field) -> None:
        self._handle = handle

    @property
    def width(self) -> int:
        return self._handle.size[0]

    @property
    def height(self) -> int:
        return self._handle.size[1]

    @property
    def values(self) -> memoryview[float]:
        """A read-only view, indexed `[y, x]`. Its `tolist()` gives rows."""
        return memoryview(self._handle)  # type: ignore[arg-type]

    def at(self, cell: Cell) -> float:
        return self._handle.at(cell_of(cell))

    def next(self, cell: Cell) -> Cell | None:
        """The next cell on a cheapest way back to a source. None at a source, and where there is no way."""
        return self._handle.next(cell_of(cell))

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        import numpy

        view = numpy.asarray(self.values)
        if copy is False and dtype is not None and view.dtype != dtype:
            raise Error(f"a field is float64, and cannot become {dtype} without a copy.")
        return view.astype(view.dtype if dtype is None else dtype, copy=bool(copy))

    def __repr__(self) -> str:
        return f"<gridwalk.Field {self.width}x{self.height}>"


def route_of(handle: _native.Route | None) -> Route | None:
    return None if handle is None else Route(handle)
