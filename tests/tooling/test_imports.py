"""The firmware's imports are ones that tools can follow, and they form no circle."""

import ast
import re
from graphlib import TopologicalSorter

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


def test_only_games_and_boards_are_imported_by_a_string():
    by_string = {
        name
        for name, tree in TREES.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Name) and node.id == "__import__"
    }
    assert by_string == {"box.catalog", "hw.boards"}


def texts_in(node):
    return [each.value for each in ast.walk(node) if isinstance(getattr(each, "value", 0), str)]


def test_every_module_that_is_named_in_a_string_exists():
    """To unload a name that has gone stale is no error, and would only cost heap."""
    module = re.compile(r"(core|house|hw|ui)(\.[a-z_]+)+")
    named = set()
    for tree in TREES.values():
        for words in map(str.split, texts_in(tree)):
            if all(map(module.fullmatch, words)):
                named.update(words)
        for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
            if getattr(call.func, "id", "") == "unload_package":
                package, *kept = texts_in(call)
                named.update([package], (f"{package}.{leaf}" for leaf in " ".join(kept).split()))
    assert {"core.asides", "ui.captions.rule", "core.steps.gifts"} <= named
    assert named - set(TREES) == set()
