"""Finds an owner's games that were written for `engine`, which `core` has replaced."""

from pathlib import Path

from ronda.flashing.libraries import imported_by
from ronda.flashing.manifest import is_unedited, read_manifest
from ronda.flashing.tree import read_tree

ADVICE = (
    "this imports engine or games._shared, which Ronda no longer has. "
    "CHANGELOG.md says how to port it to core"
)


def unported_games(folder: Path) -> list[str]:
    """Their paths in the folder. It skips an earlier Ronda's games, which a flash replaces."""
    listed = read_manifest(folder)
    return [
        name
        for name, data in read_tree(folder, ["games"]).items()
        if name.lower().endswith(".py")
        and not name.startswith("games/_shared/")
        and not is_unedited(folder, name, listed)
        and _imports_engine(data.decode("utf-8-sig", "replace"))
    ]


def _imports_engine(source: str) -> bool:
    try:
        modules = [module.split(".") for module in imported_by(source)]
    except (SyntaxError, ValueError):  # It is not Python, and the box says so when it is chosen.
        return False
    return any(parts[0] == "engine" or "_shared" in parts[:2] for parts in modules)
