"""Maze: mark a shortest route from the start ^ to the exit _ with o, by recursive backtracking.

Trying every route takes exponential time. Keeping the best distance found to each cell cuts that to
quadratic: a walk that arrives no sooner than an earlier one cannot do better from there, so it turns back.
"""

import sys

height = int(input())
maze = [list(input()) for _ in range(height)]  # With the walk so far marked on it.
width = len(maze[0])
shortest = height * width
best = [[shortest] * width for _ in range(height)]  # The fewest steps in which each cell has been reached.
solved: list[str] = []  # With the shortest route so far marked on it.


def walk(x: int, y: int, steps: int) -> None:
    global shortest, solved
    if not (0 <= x < width and 0 <= y < height):
        return
    if maze[y][x] == "#" or steps >= best[y][x] or steps >= shortest:
        return
    best[y][x] = steps

    floor = maze[y][x]
    maze[y][x] = "o"
    if floor == "_":
        shortest = steps
        solved = ["".join(row) for row in maze]
    else:
        walk(x, y - 1, steps + 1)  # North,
        walk(x, y + 1, steps + 1)  # south,
        walk(x - 1, y, steps + 1)  # west,
        walk(x + 1, y, steps + 1)  # east.
    maze[y][x] = floor  # Backtrack.


sys.setrecursionlimit(height * width + 1000)  # A walk may pass through every cell.
for y, row in enumerate(maze):
    if "^" in row:
        walk(row.index("^"), y, 0)
print("\n".join(solved))
