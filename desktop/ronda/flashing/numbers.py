"""`LIMIT = 5` costs the board a name, a look-up at each use, and a global in each importer."""

import ast
from collections import Counter
from collections.abc import Mapping

Numbers = dict[str, int]


def inline_numbers(trees: Mapping[str, ast.Module]) -> None:
    """Write each named number out where it is used, in its own file and in those that import it."""
    defined = {_module_name(path): _numbers_of(tree) for path, tree in trees.items()}
    for path, tree in trees.items():
        numbers = dict(defined[_module_name(path)])
        bindings = _bindings(tree)
        for node in tree.body:
            if isinstance(node, ast.ImportFrom):
                offered = defined.get(node.module or "", {})
                for alias in list(node.names):
                    if alias.name in offered and not alias.asname and not bindings[alias.name]:
                        numbers[alias.name] = offered[alias.name]
                        node.names.remove(alias)
        tree.body = [node for node in tree.body if getattr(node, "names", True)]
        _WriteOut(numbers).visit(tree)


def drop_numbers(tree: ast.Module, shared: set[str], only_private: bool) -> None:
    """After `inline_numbers`: remove the definitions, unless something still reaches for one."""
    spare = {name for name in _numbers_of(tree) if name[0] == "_" or not only_private} - shared
    tree.body = [node for node in tree.body if not (set(_defined(node)) or {""}) <= spare]


def _module_name(path: str) -> str:
    return path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _numbers_of(tree: ast.Module) -> Numbers:
    bindings = _bindings(tree)
    found = (pair for node in tree.body for pair in _defined(node).items())
    return {name: value for name, value in found if name.isupper() and bindings[name] == 1}


def _defined(node: ast.stmt) -> Numbers:
    match node:
        case ast.Assign([ast.Name(name)], ast.Constant(int(value))):
            return {name: value}
        case ast.Assign([ast.Tuple(names)], ast.Call(ast.Name("range"), [ast.Constant()])):
            return {ast.unparse(name): value for value, name in enumerate(names)}
    return {}


def _bindings(tree: ast.AST) -> Counter[str]:
    names: Counter[str] = Counter()
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            names[node.id] += 1
        elif isinstance(node, ast.arg):
            names[node.arg] += 1
    return names


class _WriteOut(ast.NodeTransformer):
    def __init__(self, numbers: Numbers) -> None:
        self.numbers = numbers

    def visit_Name(self, node: ast.Name) -> ast.AST:
        known = isinstance(node.ctx, ast.Load) and node.id in self.numbers
        return ast.Constant(self.numbers[node.id]) if known else node
