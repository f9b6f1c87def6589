"""Every public name and argument is a promise. A release may add to this list, and never take from it."""

import inspect

import gridwalk

READING = "wall start exit costs weights threshold invert unknown encoding read_as first_line last_line"
RULES = "hex wrap diagonal mean_costs turn_cost footprint within limit"
CALLS = {
    "forecast": "sky wind wrap encoding",
    "trail": "forest encoding",
    "maze": "source from_ to solver trace encoding",
    "dodge": "source from_ to timetable wind wrap via swap stay depart horizon encoding",
    "read_map": f"path {READING}",
    "parse_map": f"source {READING}",
    "Map": "source costs",
    "Map.is_open": "self cell",
    "Map.set_open": "self cell open",
    "Map.cost_at": "self cell",
    "Map.set_cost": "self cell cost",
    "Map.from_costs": "table",
    "Map.fill": "self corner size open cost",
    "Map.paste": "self corner patch costs",
    "Map.inflate": "self radius decay weight walker_radius metres hex wrap",
    "Router": f"source moves cut_corners radius nearest fewest_turns smooth {RULES}",
    "Router.find": "self from_ to",
    "Router.cost": "self from_ to",
    "Router.field": "self from_ limit",
    "Router.field_to": "self to limit",
    "Router.update": "self field",
    "Router.connected": "self from_ to",
    "Router.sees": "self from_ to",
    "Router.reach": "self from_ budget",
    "Router.can_stand": "self cell",
    "Router.nearest_open": "self cell",
    "Router.add_link": "self from_ to cost",
    "Router.remove_link": "self from_ to",
    "Router.forbid": "self from_ to",
    "Router.allow": "self from_ to",
    "Router.read_links": "self path encoding",
    "Router.prepare": "self memory work progress",
    "Router.find_routes": "self queries threads",
    "Router.find_costs": "self queries threads",
    "Router.cost_table": "self from_ to threads",
    "Route.picture": "self format scale",
    "Field.picture": "self format scale",
    "Field.at": "self cell",
    "Field.next": "self cell",
    "Field.next_cells": "self",
    "Timetable.block": "self cell from_ until",
    "Timetable.follow": "self cells depart then",
    "Timetable.covers": "self cell minute",
}
OTHERS = {
    "Cell": "",
    "Error": "",
    "Map": "width height start exits world floor findings",
    "Router": "map",
    "Route": "steps cost reached cells turns trace",
    "Trace": "calls greatest_depth cells_visited events",
    "Field": "width height values",
    "Preparation": "method memory cancelled",
    "World": "resolution origin yaw to_cell to_point",
    "Timetable": "",
}


def test_every_call_keeps_its_arguments():
    for name, arguments in CALLS.items():
        owner, _, member = name.rpartition(".")
        call = getattr(getattr(gridwalk, owner) if owner else gridwalk, member)
        assert list(inspect.signature(call).parameters) == arguments.split(), name


def test_no_name_is_public_but_these():
    assert set(gridwalk.__all__) == {name.split(".")[0] for name in [*CALLS, *OTHERS, "__version__"]}
    inherited = {*dir(tuple), *dir(ValueError)}
    for owner, members in OTHERS.items():
        methods = {name.split(".")[1] for name in CALLS if name.startswith(f"{owner}.")}
        public = {name for name in dir(getattr(gridwalk, owner)) if not name.startswith("_")} - inherited
        assert public == {*members.split(), *methods}, owner
