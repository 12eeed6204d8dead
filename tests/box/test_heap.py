"""Loading and unloading code, on the simulated board's own table of modules."""

import pytest

from ronda.flashing.tree import write_tree
from ronda.simulator import Simulator

PROGRAM = """
import sys
from heap import unload, unload_package
import rare.one, rare.deep.two, rarer

def loaded():
    print(sorted(name for name in sys.modules if name.startswith("rare")), hasattr(rare, "one"))

first = rare.one
unload(first, first)
loaded()
from rare import one
unload(first)  # An older copy must not take the new one with it.
print(one is not first, rare.one is one)
unload_package("rare", keep="deep deep.two")
loaded()
unload_package("rare")
loaded()
unload(rare, rarer)
loaded()
"""


def test_unloading_drops_both_references_and_no_others(tmp_path):
    (tmp_path / "rare" / "deep").mkdir(parents=True)
    for name in ("rare/__init__", "rare/one", "rare/deep/__init__", "rare/deep/two", "rarer"):
        (tmp_path / f"{name}.py").touch()
    (tmp_path / "code.py").write_text(PROGRAM, encoding="utf-8")
    with Simulator(drive=tmp_path) as box:
        box.wait(100)
        assert box.serial.splitlines()[:5] == [
            "['rare', 'rare.deep', 'rare.deep.two', 'rarer'] False",
            "True True",
            "['rare', 'rare.deep', 'rare.deep.two', 'rarer'] False",
            "['rare', 'rarer'] False",
            "[] False",
        ]


LOADING = """
from heap import before_loading
import rare

rare.failures = {failures}
before_loading(lambda name, has_failed: print(name, has_failed))
try:
    from rare import one
    import rare.one
except MemoryError:
    print("gave up")
import rarer
"""
FAILING = """
import rare, rare.two
if rare.failures:
    rare.failures -= 1
    raise MemoryError
print("one")
"""


@pytest.mark.parametrize(
    ("failures", "expected"),
    [
        (0, ["rare.one False", "one", "rarer False"]),
        (1, ["rare.one False", "rare.one True", "one", "rarer False"]),
        (2, ["rare.one False", "rare.one True", "gave up", "rarer False"]),
    ],
)
def test_room_is_made_once_for_each_import_that_loads_and_again_if_it_fails(
    tmp_path, failures, expected
):
    files = dict.fromkeys(("rare/__init__.py", "rare/two.py", "rarer.py"), b"")
    program = LOADING.format(failures=failures)
    write_tree(tmp_path, files | {"rare/one.py": FAILING.encode(), "code.py": program.encode()})
    with Simulator(drive=tmp_path) as box:
        box.wait(100)
        assert box.serial.splitlines()[: len(expected)] == expected
