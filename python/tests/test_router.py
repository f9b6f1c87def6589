import copy
import gc
import math
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import gridwalk

WALL = [[1, 0, 1, 1], [1, 1, 1, 1]]


def scattered(side, count):
    random = np.random.default_rng(side)
    floor = random.random((side, side + 9)) < 0.8
    cells = np.argwhere(floor)[:, ::-1]
    return floor, cells[random.integers(len(cells), size=(count, 2))]


@pytest.mark.parametrize(
    ("rules", "cost"),
    [({}, 5), ({"moves": 8}, 3 + math.sqrt(2)), ({"moves": 8, "cut_corners": "one"}, 1 + 2 * math.sqrt(2))],
)
def test_follows_the_movement_rules(rules, cost):
    router = gridwalk.Router(WALL, **rules)
    assert router.find((0, 0), (3, 0)).cost == router.cost((0, 0), (3, 0)) == pytest.approx(cost)


def test_follows_the_other_rules():
    room = np.ones((5, 7))
    assert not gridwalk.Router(WALL, nearest=True).find((3, 0), (1, 0)).reached
    assert len(gridwalk.Router(room, fewest_turns=True).find((0, 0), (6, 4)).turns) == 3
    assert gridwalk.Router(room, smooth=True).find((0, 0), (3, 4)).cells == [(0, 0), (3, 4)]
    assert gridwalk.Router(room, radius=1).field((3, 2)).at((0, 2)) == -1


def test_takes_the_cheapest_of_several_ends():
    assert gridwalk.Router(WALL).find([(0, 0), (3, 1)], [(2, 0), (3, 0)]).cells == [(3, 1), (3, 0)]


def test_sees_edits():
    router = gridwalk.Router(gridwalk.Map(WALL, costs=np.ones((2, 4))))
    assert router.cost((0, 0), (2, 0)) == 4
    router.map.set_open((1, 0), True)
    router.map.set_cost((1, 0), 0.5)
    assert router.cost((0, 0), (2, 0)) == 1.5


def test_a_field_is_viewed_without_a_copy_and_outlives_its_router():
    field = gridwalk.Router(WALL).field((3, 0), limit=4)
    assert (field.width, field.height, field.next((2, 0)), field.next((3, 0))) == (4, 2, (3, 0), None)
    values = np.asarray(field)
    assert np.shares_memory(values, np.asarray(field))
    assert not np.shares_memory(values, np.array(field))
    assert not values.flags.writeable
    del field
    gc.collect()
    assert values.tolist() == [[-1, -1, 1, 0], [4, 3, 2, 1]]


def test_batches_and_prepared_queries_agree_with_single_ones():
    floor, queries = scattered(40, 60)
    router = gridwalk.Router(floor, moves=8)
    costs = [router.cost(*query) for query in queries]
    assert not router.prepare().cancelled
    assert router.find_costs(queries) == pytest.approx(costs)
    assert [route and route.cost for route in router.find_routes(queries, threads=2)] == pytest.approx(costs)
    table = router.cost_table(queries[:, 0], queries[:3, 1])
    assert [table[i][i] for i in range(3)] == pytest.approx(costs[:3])


def test_progress_can_cancel_or_raise_but_not_search():
    floor, queries = scattered(100, 1)
    router = gridwalk.Router(floor)
    assert router.prepare(progress=lambda done: False).cancelled
    with pytest.raises(ZeroDivisionError):
        router.prepare(progress=lambda done: 1 / 0)
    with pytest.raises(gridwalk.Error, match="progress cannot search"):
        router.prepare(progress=lambda done: router.cost(*queries[0]))
    assert not router.prepare(progress=lambda done: None).cancelled


def test_threads_may_share_a_router_while_its_map_is_edited():
    floor, queries = scattered(60, 200)
    floor[:, -1] = floor[:, -2] = False
    queries = [query for query in queries if query[:, 0].max() < 60]
    router = gridwalk.Router(floor)
    costs = router.find_costs(queries)

    def work(own):
        for query in queries:
            router.map.set_open((68, 0), query[0][0] % 2 == 0)
            yield own.cost(*query)

    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(lambda own: list(work(own)), [router, router, copy.copy(router)])) == [costs] * 3


def test_a_search_releases_the_gil():
    router = gridwalk.Router(np.ones((400, 400)), moves=8)
    go, ran = threading.Event(), threading.Event()
    other = threading.Thread(target=lambda: go.wait() and ran.set())
    interval = sys.getswitchinterval()
    # The other thread now runs only if this one lets go of its own accord.
    sys.setswitchinterval(1000)
    try:
        other.start()
        go.set()
        assert any(router.field((0, 0)) and ran.is_set() for _ in range(500))
    finally:
        sys.setswitchinterval(interval)
        other.join()


def test_names_an_end_in_a_wall():
    with pytest.raises(gridwalk.Error, match="1,0 is in a wall"):
        gridwalk.Router(WALL).find((1, 0), (0, 0))
