"""Source as the board should get it: the same program, with nothing that only a reader needs.

The board compiles what it imports, and keeps every name that it has parsed for good. So each
docstring, annotation and long local name would cost it heap and start-up time.
"""

import ast
from functools import cache

import python_minifier

TYPING_MODULES = ("typing", "types", "circuitpython_typing")


def strip_source(source: str, filename: str) -> str:
    return minify(without_types(source, filename), filename)


@cache
def without_types(source: str, filename: str) -> str:
    """Raises SyntaxError if the source is not Python."""
    tree = ast.parse(source, filename)
    annotated = _names_in(tree)
    tree = _FormatCalls().visit(_WithoutTyping().visit(tree))
    # A package may import a name only to pass it on.
    if not filename.endswith("__init__.py"):
        tree = _WithoutImports(annotated - _names_in(tree)).visit(tree)
    return ast.unparse(ast.fix_missing_locations(tree))


@cache
def minify(source: str, filename: str) -> str:
    stripped: str = python_minifier.minify(
        source,
        filename,
        remove_literal_statements=True,
        # The board interns literals already: a variable for one would only add a global.
        hoist_literals=False,
        # An argument keeps its name for callers, so a short alias would only add a copy.
        preserve_locals=sorted(_argument_names(ast.parse(source)) - {"self"}),
        remove_builtin_exception_brackets=False,
    )
    return stripped + "\n"


def _names_in(tree: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}


def _argument_names(tree: ast.AST) -> set[str]:
    return {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}


def _is_type_checking(node: ast.AST) -> bool:
    return isinstance(node, ast.Name) and node.id == "TYPE_CHECKING"


def _imports_typing(node: ast.stmt) -> bool:
    if isinstance(node, ast.ImportFrom):
        return (node.module or "").partition(".")[0] in TYPING_MODULES
    return isinstance(node, ast.Import) and node.names[0].name in TYPING_MODULES


class _WithoutTyping(ast.NodeTransformer):
    """Drops what only a type checker reads. The minifier clears away each `pass` left here."""

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        return (node.orelse or ast.Pass()) if _is_type_checking(node.test) else node

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        return ast.Pass() if _is_type_checking(node.targets[0]) else self.generic_visit(node)

    def visit_Try(self, node: ast.Try) -> ast.AST | list[ast.stmt]:
        """Adafruit's libraries try to import `typing`, which searches the drive and then fails."""
        self.generic_visit(node)
        if _imports_typing(node.body[0]) and len(node.handlers) == 1:
            return node.handlers[0].body + node.finalbody
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        if node.value is None:
            return ast.Pass()
        return self.visit_Assign(ast.Assign([node.target], node.value))

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)


class _WithoutImports(ast.NodeTransformer):
    def __init__(self, names: set[str]) -> None:
        self.names = names

    def visit_Import(self, node: ast.Import | ast.ImportFrom) -> ast.AST:
        node.names = [each for each in node.names if (each.asname or each.name) not in self.names]
        return node if node.names else ast.Pass()

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST:
        return self.visit_Import(node)


class _FormatCalls(ast.NodeTransformer):
    """Writes f-strings as the `format` calls that the board would turn them into.

    Left as they are, the minifier may nest their quotes in ways that only Python 3.12 reads.
    """

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        values: list[ast.expr] = []
        template = ast.Constant(self._template(node, values))
        return ast.Call(ast.Attribute(template, "format", ast.Load()), values, [])

    def _template(self, node: ast.JoinedStr, values: list[ast.expr]) -> str:
        template = ""
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                values.append(self.visit(part.value))
                template += "{" if part.conversion < 0 else "{!" + chr(part.conversion)
                if isinstance(part.format_spec, ast.JoinedStr):
                    template += ":" + self._template(part.format_spec, values)
                template += "}"
            else:
                template += ast.literal_eval(part).replace("{", "{{").replace("}", "}}")
        return template
