"""A robot crosses an office, and plans again whenever it sees something that its map lacks."""

from __future__ import annotations

from pathlib import Path

import gridwalk

office = gridwalk.read_map(Path(__file__).parents[1] / "maps/office.yaml")
world = office.world
assert world is not None
robot, goal = world.to_cell((-1.5, -0.5)), world.to_cell((1.5, -0.5))

# The robot's own map, whose costs rise within half a metre of a wall.
costmap = office.inflate(0.5, decay=3, metres=True)
router = gridwalk.Router(costmap, moves=8)

# A flow field gives the next step from every cell, so it still serves after a detour.
plan = router.field_to(goal)
unseen = {world.to_cell(point) for point in [(-0.6, 0.1), (-0.6, -0.1), (0.9, -0.1), (0.9, -0.4)]}

while robot != goal:
    # The sensor reaches three cells, in line of sight.
    seen = sorted(cell for cell in unseen & router.reach(robot, 6).keys() if router.sees(robot, cell))
    if seen:
        for cell in seen:
            costmap.set_open(cell, False)
        unseen.difference_update(seen)
        router.update(plan)
        print(f"at {robot}: saw {seen}, cost to go {plan.at(robot):.1f}")
    step = plan.next(robot)
    if step is None:
        raise SystemExit(f"at {robot}: no way is left")
    robot = step
print(f"arrived at {world.to_point(robot)}")
