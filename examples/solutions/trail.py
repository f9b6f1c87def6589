"""Trail: the children H follow the crumbs until they are beside the house A.

Print the map at the start and after every step.
"""

from __future__ import annotations

MOVES = [(0, -1), (0, 1), (-1, 0), (1, 0)]  # North, south, west, east.


def neighbour(rows: list[list[str]], x: int, y: int, mark: str) -> tuple[int, int] | None:
    """The cell beside (x, y) that holds `mark`. The frame keeps every neighbour on the map."""
    for dx, dy in MOVES:
        if rows[y + dy][x + dx] == mark:
            return x + dx, y + dy
    return None


def main() -> None:
    height = int(input())
    rows = [list(input()) for _ in range(height)]
    x, y = next((row.index("H"), y) for y, row in enumerate(rows) if "H" in row)
    while True:
        for row in rows:
            print("".join(row))
        crumb = neighbour(rows, x, y, ".")
        if neighbour(rows, x, y, "A") or crumb is None:
            return
        rows[y][x] = " "
        x, y = crumb
        rows[y][x] = "H"


main()
