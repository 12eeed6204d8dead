"""Finds Python that runs on a computer, or on MicroPython, but not on CircuitPython 10.2.

A value too large for a bytearray or struct.pack is left to the tests that run the code:
CPython refuses it just as the board does.
"""

import ast
import sys
from typing import Any

# The standard library's modules that every board has, and `ipaddress`, which comes with a radio.
ON_THE_BOARD = set(
    "array atexit binascii builtins collections errno gc hashlib io ipaddress json math os "
    "random re select struct sys time traceback warnings zlib".split()
)
MISSING_MEMBERS = {
    "collections": "abc ChainMap Counter defaultdict",
    "gc": "threshold",
    "hashlib": "md5 sha1 sha256",
    "math": "inf isclose log2 tau",
    "os": "environ makedirs path scandir walk",
    "random": "Random choices sample shuffle",
    "struct": "Struct",
    "sys": "exc_info print_exception",
    "time": "sleep_ms sleep_us ticks_add ticks_diff ticks_ms ticks_us",
}
MISSING_STRING_METHODS = set(
    "capitalize casefold isalnum ljust removeprefix removesuffix rjust title zfill".split()
)


def is_missing(module: str, member: str) -> bool:
    return member in MISSING_MEMBERS.get(module, "").split()


def is_plainly_a_list(node: Any) -> bool:
    if isinstance(node, ast.Call):
        return ast.unparse(node.func) in ("list", "sorted")
    return isinstance(node, ast.List | ast.ListComp)


class Dialect(ast.NodeVisitor):
    def __init__(self) -> None:
        self.faults: list[tuple[int, str]] = []
        self.modules: dict[str, str] = {}
        self.type_checking_is_false = False

    def reject(self, node: Any, what: str) -> None:
        self.faults.append((node.lineno, what))

    def check_name_imported(self, node: Any, name: str) -> None:
        top, _, rest = name.partition(".")
        if (top in sys.stdlib_module_names and top not in ON_THE_BOARD) or is_missing(top, rest):
            self.reject(node, f"no module {name}")

    def generic_visit(self, node: Any) -> None:
        check = getattr(self, "check_" + type(node).__name__.lower(), None)
        if check:
            check(node)
        if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
            for statement in node.orelse:
                self.visit(statement)
        else:
            super().generic_visit(node)

    def check_assign(self, node: Any) -> None:
        self.type_checking_is_false |= ast.unparse(node) == "TYPE_CHECKING = False"

    def check_if(self, node: Any) -> None:
        if ast.unparse(node.test) == "TYPE_CHECKING" and not self.type_checking_is_false:
            self.reject(node, "TYPE_CHECKING is not set to False in this file")

    def check_import(self, node: Any) -> None:
        for alias in node.names:
            self.check_name_imported(node, alias.name)
            self.modules[alias.asname or alias.name] = alias.name

    def check_importfrom(self, node: Any) -> None:
        if not node.level:
            self.check_name_imported(node, node.module)
            for alias in node.names:
                if is_missing(node.module, alias.name):
                    self.reject(node, f"no {node.module}.{alias.name}")

    def check_attribute(self, node: Any) -> None:
        module = self.modules.get(node.value.id, "") if isinstance(node.value, ast.Name) else ""
        if is_missing(module, node.attr):
            self.reject(node, f"no {module}.{node.attr}")

    def check_call(self, node: Any) -> None:
        if ast.unparse(node.func) == "next" and len(node.args) > 1:
            self.reject(node, "next() takes no default")
        if ast.unparse(node.func) == "zip" and node.keywords:
            self.reject(node, "zip() takes no keywords")
        method = getattr(node.func, "attr", None)
        # str.title takes no arguments, so a title() that does is someone's own.
        if method in MISSING_STRING_METHODS and not (method == "title" and node.args):
            self.reject(node, f"no str.{method}")

    def check_functiondef(self, node: Any) -> None:
        if node.name in ("__setattr__", "__delattr__"):
            self.reject(node, f"{node.name} is never called")

    def check_match(self, node: Any) -> None:
        self.reject(node, "no match statement")

    def check_list(self, node: Any) -> None:
        is_target = isinstance(getattr(node, "ctx", None), ast.Store)
        if not is_target and any(isinstance(item, ast.Starred) for item in node.elts):
            self.reject(node, "no * in a list, tuple or set display")

    check_tuple = check_set = check_list

    def check_dict(self, node: Any) -> None:
        if None in node.keys:
            self.reject(node, "no ** in a dict display")

    def check_formattedvalue(self, node: Any) -> None:
        if any(isinstance(inner, ast.JoinedStr) for inner in ast.walk(node.value)):
            self.reject(node, "no nested f-string")

    def check_subscript(self, node: Any) -> None:
        stepped = isinstance(node.slice, ast.Slice) and node.slice.step
        if stepped and not is_plainly_a_list(node.value):
            self.reject(
                node, "only a list takes a stepped slice: use list(), reversed() or range()"
            )


def faults_in(source: str) -> list[tuple[int, str]]:
    """Each fault as (line, what is wrong)."""
    dialect = Dialect()
    dialect.visit(ast.parse(source))
    return dialect.faults
