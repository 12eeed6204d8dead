"""Gives a letter to each name that means nothing outside its file.

The board keeps every name that it has read, and searches them one by one for each word that it
compiles. Letters are shared by all files, so this saves start-up time as well as heap.
"""

import ast
import builtins
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from itertools import product
from string import ascii_letters, ascii_uppercase

CALLED_BY_CIRCUITPYTHON = {"_transmit"}
_Definition = ast.FunctionDef | ast.ClassDef


def shorten(trees: Mapping[str, ast.Module], open_paths: Collection[str]) -> None:
    """Renames in place. The files at `open_paths` keep their public names and their arguments."""
    nodes = [node for tree in trees.values() for node in ast.walk(tree)]
    # A string may be for getattr, and a keyword names an argument in who knows what file.
    spelt_out = {word for node in nodes if (word := _spelt_out(node))} | set(vars(builtins))
    attributes = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    imported = {name for node in nodes if isinstance(node, ast.alias) for name in _aliases(node)}
    families = _families(trees)
    families_with = Counter(name for family in families for name in set(_names(family)))
    for family in families:
        own = {name for name in _private(family) if families_with[name] == 1}
        _rename(family, own - spelt_out, attributes_too=True)
    for path, tree in trees.items():
        if path not in open_paths:
            _rename(tree, _variables(tree, attributes | imported) - spelt_out)


def _families(trees: Mapping[str, ast.Module]) -> list[ast.Module]:
    """A file that extends another's class shares its objects, so the two are taken as one."""
    families: list[tuple[set[str], list[ast.stmt]]] = []
    for tree in trees.values():
        classes = [node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]
        bases = {ast.unparse(base) for node in classes for base in node.bases} - {"Exception"}
        names, body = bases | {node.name for node in classes}, list(tree.body)
        for related in [family for family in families if family[0] & names]:
            families.remove(related)
            names, body = names | related[0], body + related[1]
        families.append((names, body))
    return [ast.Module(body, []) for _, body in families]


def _spelt_out(node: ast.AST) -> str | None:
    if isinstance(node, ast.keyword):
        return node.arg
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def _aliases(node: ast.alias) -> list[str]:
    return [*node.name.split("."), node.asname or node.name]


def _names(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        match node:
            case ast.Name(name) | ast.Attribute(attr=name) | ast.arg(name) | ast.alias(name):
                yield name
            case ast.FunctionDef(name) | ast.ClassDef(name):
                yield name


def _private(tree: ast.Module) -> set[str]:
    names = {name for name in _names(tree) if name.startswith("_") and not name.startswith("__")}
    return names - _bound_elsewhere(tree) - CALLED_BY_CIRCUITPYTHON


def _variables(tree: ast.Module, shared: set[str]) -> set[str]:
    """Arguments, and the globals that no other file reaches for."""
    arguments = {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)} - {"self"}
    module_names = _bound_in(tree)
    members = {
        name
        for node in ast.walk(tree)
        if isinstance(node, ast.ClassDef)
        for name in _bound_in(node)
    }
    # An exception's class is named in its traceback.
    classes = {node.name for node in tree.body if isinstance(node, ast.ClassDef)}
    names = (arguments - module_names) | (module_names - shared - classes)
    return names - members - _bound_elsewhere(tree)


def _bound_in(scope: ast.Module | ast.ClassDef) -> set[str]:
    names = set()
    for statement in scope.body:
        if isinstance(statement, _Definition):
            names.add(statement.name)
        else:
            stored = [node for node in ast.walk(statement) if isinstance(node, ast.Name)]
            names |= {node.id for node in stored if isinstance(node.ctx, ast.Store)}
    return names


def _bound_elsewhere(tree: ast.Module) -> set[str]:
    """Names that must keep their spelling, for the way in which they are bound."""
    names: set[str] = set()
    for node in ast.walk(tree):
        match node:
            case ast.alias():
                names.update(_aliases(node))
            case ast.ExceptHandler(name=str(name)):
                names.add(name)
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name("const"))):
                names.add(name)  # The board would put its value in place of every such letter.
            case ast.Global(declared) | ast.Nonlocal(declared):
                names.update(declared)
    return names


def _letters() -> Iterator[str]:
    yield from ascii_letters
    yield from map("".join, product(ascii_uppercase, ascii_letters))


def _rename(tree: ast.Module, names: set[str], attributes_too: bool = False) -> None:
    taken = set(_names(tree))
    new = dict(zip(sorted(names), (each for each in _letters() if each not in taken), strict=False))
    for node in ast.walk(tree):
        if isinstance(node, ast.Name):
            node.id = new.get(node.id, node.id)
        elif isinstance(node, ast.arg):
            node.arg = new.get(node.arg, node.arg)
        elif isinstance(node, ast.Attribute) and attributes_too:
            node.attr = new.get(node.attr, node.attr)
        elif isinstance(node, _Definition):
            node.name = new.get(node.name, node.name)
