"""Turning what a caller has into what the native module takes."""

from __future__ import annotations

import operator
import os
import sys
from array import array
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Protocol, TypeVar, Union

from . import _native
from ._error import Error

Cell = tuple[int, int]
Value = TypeVar("Value")


class SupportsArray(Protocol):
    def __array__(self) -> Any: ...


# A table of numbers, indexed [y][x].
Table = Union[SupportsArray, memoryview, Sequence[Sequence[float]]]
# A map's text, its rows, the bytes of a file, or the path of one.
Document = Union[str, bytes, bytearray, "os.PathLike[str]", Sequence[str], Sequence[Sequence[str]]]


def word(name: str, value: Any, members: Mapping[Any, Value]) -> Value:
    if value not in members:
        raise Error(f"{name}: {value!r} is not one of {'|'.join(map(str, members))}.")
    return members[value]


def cell_of(value: Any) -> Cell:
    try:
        x, y = map(operator.index, value)
    except (TypeError, ValueError):
        raise TypeError(f"a cell is (x, y), two whole numbers, not {value!r}") from None
    if max(abs(x), abs(y)) >= 2**31:
        raise Error(f"the cell {x},{y} is off any map.")
    return x, y


def cells_of(value: Any) -> list[Cell]:
    """One cell, any number of them, or None."""
    items = [] if value is None else list(value) if isinstance(value, Iterable) else value
    if isinstance(items, list) and all(isinstance(item, Iterable) for item in items):
        return [cell_of(item) for item in items]
    return [cell_of(items)]


def input_of(source: Any, encoding: str | None = None) -> _native.Input | None:
    """None for a table of numbers."""
    if isinstance(source, os.PathLike):
        path = os.fsencode(source)
        # To the library, as to the command, a bare dash is standard input.
        return _native.Input.read(b"./-" if path == b"-" else path, encoding or "")
    if isinstance(source, (bytes, bytearray)):
        return _native.Input(bytes(source), b"", encoding or "")
    if encoding:
        raise Error(f"encoding is for bytes and files, and this is {type(source).__name__}. Leave it out.")
    if getattr(getattr(source, "dtype", None), "kind", "") == "U":
        source = source.tolist()
    if isinstance(source, str):
        if "." in source[1:] and "\n" not in source and os.path.isfile(source):
            raise Error(f"{source!r} names a file, but a string is a map's own text. Pass a pathlib.Path.")
        return _native.Input(source.encode(errors="surrogateescape"), b"", "")
    if isinstance(source, (list, tuple)) and all(_is_text(row) for row in source):
        rows = ["".join(row) for row in source]
        # A row of bare floor at the top or bottom would pass for a blank line, unless a header counts it.
        if len({len(row) for row in rows}) == 1 and (rows[0].isspace() or rows[-1].isspace()):
            rows.insert(0, str(len(rows)))
        return _native.Input("".join(row + "\n" for row in rows).encode(), b"", "")
    return None


def text_of(source: Any, encoding: str | None = None) -> _native.Input:
    text = input_of(source, encoding)
    if text is None:
        raise TypeError(f"text, rows of text, bytes or a path is needed, not {type(source).__name__}")
    return text


def mask_of(table: Any) -> Any:
    """Which cells of a NumPy masked array are masked, or None if none is."""
    masked = sys.modules.get("numpy.ma")
    return masked.getmaskarray(table) if masked and masked.is_masked(table) else None


def buffer_of(table: Any, mask: Any = None, masked: float = 0) -> memoryview[Any]:
    """The table as bool or float64, with `masked` wherever `mask` is set. It is copied only if need be."""
    if mask is not None:
        import numpy

        values = numpy.asarray(table if isinstance(table, memoryview) else buffer_of(table))
        if values.shape == mask.shape:
            table = numpy.where(mask, masked, values)
    if hasattr(table, "__array__"):
        numbers = table.__array__()
        if numbers.dtype.kind not in "biuf":
            raise TypeError(f"an array of numbers is needed, not of {numbers.dtype}")
        if numbers.ndim == 2:
            _native.check_size(numbers.shape[1], numbers.shape[0])
        return memoryview(numbers if numbers.dtype.kind == "b" else numbers.astype("d", copy=False))
    rows: Any = table.tolist() if isinstance(table, memoryview) else table
    if not isinstance(rows, Sequence) or not all(hasattr(row, "__len__") for row in rows):
        raise TypeError(f"a map is text, rows or an array, not {type(table).__name__}")
    if len(rows) == 0 or len(rows[0]) == 0:
        raise Error("the input is empty.")
    flat = array("d")
    for y, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise Error(f"row {y} has {len(row)} cells, but row 0 has {len(rows[0])}.")
        flat.extend(map(float, row))
    return memoryview(flat).cast("B").cast("d", [len(rows), len(rows[0])])


def _is_text(row: Any) -> bool:
    return isinstance(row, str) or (
        isinstance(row, (list, tuple)) and len(row) > 0 and isinstance(row[0], str)
    )
