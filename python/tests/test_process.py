"""What needs a process of its own: Ctrl-C, exiting, and the example."""

import subprocess
import sys
from pathlib import Path

import pytest

# Each of these would run for many minutes.
SETTING = """
import gridwalk, numpy as np, signal, threading, time
router = gridwalk.Router(gridwalk.Map.from_costs(np.random.default_rng(1).random((500, 500)) + 0.01))
queries = [((0, 0), (499, 499))] * 50_000
cells = [(x, y) for x in range(0, 500, 3) for y in range(0, 500, 3)]
patrols = gridwalk.Timetable()
patrols.block((499, 499), 0, 10**15)
for row, period in enumerate([97, 101, 103, 107, 109, 113]):
    patrols.follow([(x, 9 + row) for x in range(period)], then="repeats")
floor = np.ones((500, 500), bool)
"""
LONG = [
    "router.find_routes(queries)",
    "router.find_costs(queries, threads=1)",
    "router.cost_table(cells, cells[:200])",
    "gridwalk.dodge(floor, (0, 0), (499, 499), timetable=patrols, horizon=10**16)",
]


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, timeout=240)


def test_a_signal_stops_long_work():
    script = f"""{SETTING}
def interrupt(number, frame):
    # Until the search has begun, Python is still turning the arguments into cells.
    if frame.f_code.co_name in ("find_routes", "find_costs", "cost_table", "_dodge_timetable"):
        signal.setitimer(signal.ITIMER_REAL, 0)
        raise KeyboardInterrupt
signal.signal(signal.SIGALRM, interrupt)
for call in {LONG}:
    signal.setitimer(signal.ITIMER_REAL, 0.2, 0.2)
    try:
        eval(call)
    except KeyboardInterrupt:
        print(router.cost((0, 0), (0, 0)))
"""
    done = python("-c", script)
    assert (done.stdout, done.stderr) == ("0.0\n" * len(LONG), "")


@pytest.mark.parametrize(
    "work",
    [
        "router.cost((0, 0), (9, 9))",
        "router.find_costs(queries[:500])",
        "router.prepare(progress=lambda done: time.sleep(0.001))",
    ],
)
def test_exits_while_a_daemon_thread_is_searching(work):
    script = f"""{SETTING}
def search():
    while True:
        {work}
class SlowToExit:
    def __del__(self, sleep=time.sleep):
        sleep(0.15)
gridwalk.slow = SlowToExit()
threading.Thread(target=search, daemon=True).start()
time.sleep(0.1)
"""
    done = python("-c", script)
    assert (done.returncode, done.stderr) == (0, "")


def test_the_robot_replans_and_arrives():
    done = python(Path(__file__).parents[2] / "examples/python/replan.py")
    *replans, last = done.stdout.splitlines()
    assert (done.returncode, done.stderr, last) == (0, "", "arrived at (1.625, -0.375)")
    assert len(replans) >= 2
