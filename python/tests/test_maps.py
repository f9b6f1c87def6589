import numpy as np
import pytest

import gridwalk

FLOOR = np.random.default_rng(1).random((5, 70)) < 0.7


def padded(array):
    """A view whose elements are not aligned."""
    records = np.zeros(array.shape, dtype=[("pad", "u1"), ("value", "f8")])
    records["value"] = array
    return records["value"]


@pytest.mark.parametrize("dtype", ["?", "u1", "i2", ">i4", "i8", "f2", "f4", "f8", ">f8"])
@pytest.mark.parametrize(
    "arrange",
    [
        np.ascontiguousarray,
        np.asfortranarray,
        np.transpose,
        lambda a: a[::-1, ::-2],
        np.ndarray.tolist,
        padded,
        lambda a: np.broadcast_to(a[0], (3, 70)),
    ],
)
def test_reads_any_type_order_and_stride(dtype, arrange):
    source = arrange(FLOOR.astype(dtype))
    assert np.array_equal(gridwalk.Map(source).floor, np.array(source) != 0)


def test_a_cell_is_x_y_where_an_array_is_y_x():
    floor = np.ones((2, 5))
    floor[1, 3] = 0
    level = gridwalk.Map(floor, costs=np.arange(10).reshape(2, 5))
    assert (level.width, level.height) == (5, 2)
    assert not level.is_open((3, 1))
    assert level.cost_at((4, 0)) == 4
    assert level.cost_at(np.array([0, 1])) == 5


def test_reads_a_file_with_the_commands_options(tmp_path):
    path = tmp_path / "level.txt"
    path.write_text("WWWWW\nWp~gW\nWWWWW\n")
    level = gridwalk.read_map(str(path), wall="W", start="p", exit="g", costs={"~": 5})
    assert (level.start, level.exits, level.cost_at((2, 1))) == ((1, 1), [(3, 1)], 5)


def test_places_a_ros_map_in_the_world(tmp_path):
    (tmp_path / "room.pgm").write_text("P2 3 2 255  255 255 255  0 255 255\n")
    (tmp_path / "room.yaml").write_text(
        "image: room.pgm\nresolution: 0.5\norigin: [-1, 0, 0]\nnegate: 0\n"
        "occupied_thresh: 0.65\nfree_thresh: 0.2\n"
    )
    world = gridwalk.read_map(tmp_path / "room.yaml").world
    assert world.to_cell((0.3, 0.1)) == (2, 1)
    assert world.to_point((0, 0)) == (-0.75, 0.75)
    assert (world.resolution, world.origin, world.yaw) == (0.5, (-1, 0), 0)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: gridwalk.Map(np.ones(3)), "two dimensions"),
        (lambda: gridwalk.Map([[1, 1], [1]]), "row 1 has 1 cells"),
        (lambda: gridwalk.Map([]), "empty"),
        (lambda: gridwalk.Map([[np.nan]]), "0,0 is NaN"),
        (lambda: gridwalk.Map(np.ones((2, 3)), np.ones((3, 2))), "the costs are 2x3, but the map is 3x2"),
        (lambda: gridwalk.Map([[1]], [[-1]]), "cost"),
        (lambda: gridwalk.Map(np.broadcast_to(True, (50_000, 50_000))), "past the limit"),
        (lambda: gridwalk.Map(np.broadcast_to(1, (500_000, 500_000))), "past the limit"),
        (lambda: gridwalk.Map([[1]]).set_open((1, 0), False), "1,0 is off the map"),
        (lambda: gridwalk.read_map("no such file"), "no such file: cannot read it"),
    ],
)
def test_refuses_bad_input(make, message):
    with pytest.raises(gridwalk.Error, match=message):
        make()


@pytest.mark.parametrize("cell", [(0.5, 0), (0, 0, 0), "00", 3])
def test_refuses_what_is_not_a_cell(cell):
    with pytest.raises(TypeError, match=r"a cell is \(x, y\)"):
        gridwalk.Router([[1]]).find(cell, (0, 0))
