"""Savings that need the whole drive in view: what no other file names need not have a name."""

import ast
from collections.abc import Iterator, Mapping

from ronda.firmware import FIRMWARE_FILES
from ronda.flashing.numbers import drop_numbers, inline_numbers
from ronda.flashing.shorten import shorten

# A game that an owner adds to the drive may use any name in these.
OPEN_TO_GAMES = ("lib/engine/", "games/_shared/")
# A label calls this only if it has a background colour, which none of Ronda's has.
NEVER_REACHED = ("_create_background_box",)


def prune(firmware: Mapping[str, str], libraries: Mapping[str, str]) -> dict[str, str]:
    """Takes and gives source, by path on the drive."""
    trees = {name: ast.parse(source) for name, source in {**firmware, **libraries}.items()}
    inline_numbers(trees)
    shared = {name for path in firmware for name in _reached_for(trees[path])}
    _drop_unused([trees[path] for path in libraries], shared)
    shared |= {name for path in libraries for name in _reached_for(trees[path])}
    for path, tree in trees.items():
        drop_numbers(tree, shared, only_private=path.startswith(OPEN_TO_GAMES))
    # The files that CircuitPython runs leave their globals for the console and the simulator.
    shorten(trees, [path for path in trees if path.startswith(OPEN_TO_GAMES + FIRMWARE_FILES)])
    return {path: ast.unparse(tree) for path, tree in trees.items()}


def _reached_for(tree: ast.AST) -> Iterator[str]:
    """Every name by which this code could reach into another module or an object."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute):
            yield node.attr
        elif isinstance(node, ast.alias):
            yield node.name
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value  # For getattr.


def _drop_unused(libraries: list[ast.Module], wanted: set[str]) -> None:
    """Names that begin with an underscore stay: CircuitPython itself calls some of them."""
    nodes = [node for tree in libraries for node in ast.walk(tree)]
    # A property's setter names its property, and that is no use of it.
    setters = {
        id(node.value)
        for node in nodes
        if isinstance(node, ast.Attribute) and node.attr == "setter"
    }
    used = wanted | {name for tree in libraries for name in _reached_for(tree)}
    used |= {node.id for node in nodes if isinstance(node, ast.Name) and id(node) not in setters}
    for scope in nodes:
        if isinstance(scope, ast.Module | ast.ClassDef):
            scope.body = [node for node in scope.body if not _is_unused(node, used)] or [ast.Pass()]


def _is_unused(node: ast.stmt, used: set[str]) -> bool:
    match node:
        case ast.FunctionDef(name):
            return name in NEVER_REACHED or (name[0] != "_" and name not in used)
        case ast.Assign([ast.Name("__version__" | "__repo__" as name)]):
            return name not in used
    return False
