"""The stored form of every object: `restore(version, kind, state)`, where the state is keyword arguments.

Pickles outlive releases, so this module, `restore` and the kinds keep their names. A change to any state
raises `VERSION`, and `restore` goes on reading the versions before it.
"""

from __future__ import annotations

import copyreg
from collections.abc import Callable
from typing import Any, TypeVar

from . import _native
from ._error import Error

VERSION = 1
READ_OPTIONS = [name for name in vars(_native.ReadOptions) if not name.startswith("_")]

Reduced = tuple[Callable[..., Any], tuple[Any, ...]]
Maker = TypeVar("Maker", bound=Callable[..., Any])
_makers: dict[str, Callable[..., Any]] = {}


def restore(version: int, kind: str, state: dict[str, Any]) -> Any:
    if version != VERSION:
        raise Error(
            f"this pickle is of version {version}, and gridwalk {_native.version} reads version {VERSION}. "
            "Load it with the release that wrote it."
        )
    return _makers[kind](**state)


def reduced(kind: str, /, **state: Any) -> Reduced:
    """What `__reduce__` gives."""
    return restore, (VERSION, kind, state)


def restores(kind: str) -> Callable[[Maker], Maker]:
    """Marks the function that makes an object of this kind from its state."""

    def register(maker: Maker) -> Maker:
        _makers[kind] = maker
        return maker

    return register


@restores("ReadOptions")
def read_options(**options: Any) -> _native.ReadOptions:
    made = _native.ReadOptions()
    for name, value in options.items():
        setattr(made, name, _native.Unknown.__members__[value] if name == "unknown" else value)
    return made


def _reduce_options(options: _native.ReadOptions) -> Reduced:
    state = {name: getattr(options, name) for name in READ_OPTIONS}
    return reduced("ReadOptions", **{**state, "unknown": state["unknown"].name})


def _reduce_world(world: _native.World) -> Reduced:
    return reduced(
        "World", resolution=world.resolution, origin=world.origin, yaw=world.yaw, height=world._height
    )


@restores("World")
def _world(resolution: float, origin: tuple[float, float], yaw: float, height: int) -> _native.World:
    return _native.restore_world(resolution, origin, yaw, height)


@restores("Input")
def _input(data: bytes, name: bytes, encoding: str) -> _native.Input:
    return _native.Input(data, name, encoding)


def _reduce_input(source: _native.Input) -> Reduced:
    data, name, encoding = source.state()
    return reduced("Input", data=data, name=name, encoding=encoding)


@restores("Snapshot")
def _snapshot(**state: Any) -> _native.Snapshot:
    return _native.Map.restore(**state).snapshot()


copyreg.pickle(_native.ReadOptions, _reduce_options)
copyreg.pickle(_native.World, _reduce_world)
copyreg.pickle(_native.Input, _reduce_input)
copyreg.pickle(_native.Snapshot, lambda snapshot: reduced("Snapshot", **snapshot.state()))
