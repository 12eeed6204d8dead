"""Leaves the radio's code off boards that have none, and with it the libraries that it imports."""

import ast
from collections.abc import Mapping

RADIO_ONLY = (
    "hw/radio.py", "hw/phone_support.py", "lib/net/", "lib/phones/",
    "lib/core/phone_desk.py", "lib/core/steps/ballots.py",
)  # fmt: skip


def without_radio_code(tree: dict[str, bytes], board_id: str | None) -> dict[str, bytes]:
    """With no board, nothing is left off."""
    if board_id is None or board_constant(tree, board_id, "RADIO"):
        return tree
    return {name: data for name, data in tree.items() if not name.startswith(RADIO_ONLY)}


def board_constant(tree: Mapping[str, bytes], board_id: str, name: str) -> object:
    """A constant from the board's table, read from this firmware so that the two agree.

    None if the table lacks it, or the board has no table of its own.
    """
    index = tree.get("hw/boards/__init__.py", b"")
    files, roomy = _constant(index, "BY_ID"), _constant(index, "PICO_2")
    if not isinstance(files, dict) or board_id not in files:
        return None
    if name == "SMALL_HEAP" and isinstance(roomy, tuple) and board_id in roomy:
        return None  # It shares the Pico's table, but not its lack of memory.
    return _constant(tree.get(f"hw/boards/{files[board_id]}.py", b""), name)


def _constant(source: bytes, name: str) -> object:
    try:
        statements = ast.parse(source).body
    except SyntaxError:  # Stripping the file reports it, with its name and line.
        return None
    for statement in statements:
        if isinstance(statement, ast.Assign) and ast.unparse(statement.targets[0]) == name:
            return ast.literal_eval(statement.value)
    return None
