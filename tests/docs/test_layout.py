"""The source keeps to docs/architecture.md."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
MAY_INCLUDE = {
    "core": set(),
    "search": {"core"},
    "formats": {"core"},
    "render": {"core"},
    "classroom": {"core", "search", "formats"},
    "jobs": {"core", "search", "formats", "render", "classroom"},
}


@pytest.mark.parametrize("layer", sorted(path.name for path in (ROOT / "src").iterdir() if path.is_dir()))
def test_dependencies_point_one_way(layer):
    for path in (ROOT / "src" / layer).rglob("*.?pp"):
        used = set(re.findall(r'#include "(\w+)/', path.read_text()))
        assert used <= MAY_INCLUDE[layer] | {layer, "gridwalk"}, path


@pytest.mark.parametrize("front_end", ["cli", "python", "c", "web"])
def test_front_ends_include_nothing_private_but_jobs(front_end):
    for path in (ROOT / front_end).rglob("*.?pp"):
        used = set(re.findall(r'#include "(\w+)/', path.read_text()))
        assert not used & MAY_INCLUDE.keys() - {"jobs"}, path


def test_the_library_names_no_flag():
    for path in (ROOT / "src").rglob("*.?pp"):
        assert not re.search(r'"[^"\n]*(?<![-\w])--[a-z]{2}', path.read_text()), path


def test_no_folder_holds_too_many_concepts():
    folders = {path.parent for top in ("src", "cli") for path in (ROOT / top).rglob("*.?pp")}
    concepts = {folder: len({path.stem for path in folder.glob("*.?pp")}) for folder in folders}
    assert {folder: count for folder, count in concepts.items() if count > 20} == {}


def test_the_library_never_prints_exits_or_starts_a_process():
    for path in (ROOT / "src").rglob("*.?pp"):
        calls = r"std::(cout|cerr|clog|exit|system)\b|\b(stdout|stderr|printf|posix_spawnp?|popen)\b|fork\(\)"
        assert not re.search(calls, re.sub(r'//.*|"[^"\n]*"', "", path.read_text())), path


def test_the_architecture_page_names_every_source_folder():
    page = (ROOT / "docs/architecture.md").read_text()
    assert [path for path in (ROOT / "src").rglob("*") if path.is_dir() and f"{path.name}/" not in page] == []


def test_one_header_includes_all_the_others():
    folder = ROOT / "include/gridwalk"
    included = re.findall(r'#include "gridwalk/(.*)"', (folder / "gridwalk.hpp").read_text())
    assert {*included, "gridwalk.hpp"} == {path.name for path in folder.glob("*.hpp")}
