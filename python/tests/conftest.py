import os
from pathlib import Path

import pytest


@pytest.fixture
def command():
    """The path of the gridwalk command."""
    if "GRIDWALK_BUILD" not in os.environ:
        pytest.skip("GRIDWALK_BUILD does not name a build folder with the command in it")
    return Path(os.environ["GRIDWALK_BUILD"]) / "gridwalk"
