from __future__ import annotations

import math
from collections.abc import Iterable

from ._inputs import Cell

# The two ends and the cost, which is infinite for a forbidden move.
Link = tuple[Cell, Cell, float]


class Links:
    """A router's links and forbidden moves, for its pictures and pickles."""

    def __init__(self, links: Iterable[Link] = ()) -> None:
        self._costs: dict[tuple[Cell, Cell, bool], float] = {}
        self._all: tuple[Link, ...] | None = None
        for link in links:
            self.add(link)

    def add(self, link: Link) -> None:
        start, end, cost = link
        key = (start, end, cost == math.inf)
        self._costs[key], self._all = min(cost, self._costs.get(key, cost)), None

    def drop(self, start: Cell, end: Cell, forbids: bool) -> None:
        self._costs.pop((start, end, forbids), None)
        self._all = None

    def all(self) -> tuple[Link, ...]:
        if self._all is None:
            self._all = tuple((start, end, cost) for (start, end, _), cost in [*self._costs.items()])
        return self._all
