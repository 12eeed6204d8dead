"""The firmware's imports are ones that tools can follow, and they form no circle."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import heap
from ronda.firmware import FIRMWARE_FILES, firmware_root

ROOT = firmware_root()
FILES = [ROOT / name for name in FIRMWARE_FILES] + [
    path for folder in ("games", "hw", "lib") for path in (ROOT / folder).rglob("*.py")
]


def module_name(path):
    parts = path.relative_to(ROOT).with_suffix("").parts
    return ".".join(part for part in parts if part not in ("lib", "__init__"))


TREES = {module_name(path): ast.parse(path.read_text(encoding="utf-8")) for path in FILES}


def imported_by(tree):
    """Late imports and those that are only for types count too."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                inner = f"{node.module}.{alias.name}"
                yield inner if inner in TREES else node.module


def test_no_modules_import_each_other_in_a_circle():
    graph = {name: set(imported_by(tree)) & set(TREES) for name, tree in TREES.items()}
    order = list(TopologicalSorter(graph).static_order())
    assert order.index("core.game") < order.index("ui.app") < order.index("code")


def test_only_what_data_chooses_is_imported_by_a_string():
    by_string = {
        name
        for name, tree in TREES.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Name) and node.id == "__import__"
    }
    # In turn: a game, a board, a rare action, a saved step, a house rule's step, and a menu.
    assert by_string == set(
        "box.catalog hw.boards core.offers core.restoring house.parser ui.menus".split()
    )


def test_every_name_that_the_heap_drops_begins_a_module():
    """To drop a name that has gone stale is no error, and would only cost heap."""
    lines = Path(heap.__file__).with_suffix(".txt").read_text("utf-8").splitlines()
    names = [name for line in lines if line[0] != "#" for name in line.split()[2:]]
    assert "box.startup" in names
    assert [name for name in names if not any(each.startswith(name) for each in TREES)] == []


def test_every_list_that_the_firmware_drops_is_in_the_table():
    """A key with a slip in it would drop nothing, and say nothing."""
    lines = Path(heap.__file__).with_suffix(".txt").read_bytes().splitlines()
    asked = {
        key.value
        for tree in TREES.values()
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "heap.drop"
        for key in node.args
    }
    assert asked == {line.split()[0] for line in lines} - {b"#"}
