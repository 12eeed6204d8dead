"""Removes what only a reader or a type checker needs: comments, docstrings and annotations.

The board keeps every name that it has parsed, so these would cost it heap and start-up time.
Text is only ever cut out. All that remains keeps its name and its line, so a traceback from the
board can be read against the repository.
"""

import ast
import io
import re
import tokenize
from functools import cache
from itertools import accumulate

TYPING_MODULES = ("typing", "types", "circuitpython_typing")
TYPING_FLAG = "TYPE_CHECKING"

_Placed = ast.stmt | ast.expr | ast.arg


@cache
def strip_source(source: str, filename: str) -> str:
    """Raises SyntaxError if the source is not Python."""
    ast.parse(source, filename)  # Its errors say more than the tokenizer's.
    return _Stripper(_without_comments(source)).stripped()


@cache
def with_tabs(source: str) -> str:
    """Indented by one tab a level. With spaces, the source does not fit an ESP32-S3's drive."""
    lines = io.StringIO(source).readlines()
    depth = last_row = 0
    continues = False
    for token in list(tokenize.generate_tokens(iter(lines).__next__)):
        if token.type in (tokenize.INDENT, tokenize.DEDENT):
            depth += 1 if token.type == tokenize.INDENT else -1
        elif token.type == tokenize.NEWLINE:
            continues = False
        elif token.string.strip():
            row, column = token.start
            if row > last_row:  # and so this line does not begin inside a string
                lines[row - 1] = "\t" * (depth + continues) + lines[row - 1][column:]
            last_row, continues = token.end[0], True
    return "".join(lines)


def _without_comments(source: str) -> str:
    lines = io.StringIO(source, newline=None).readlines()
    for token in list(tokenize.generate_tokens(iter(lines).__next__)):
        if token.type == tokenize.COMMENT:
            row, column = token.start
            lines[row - 1] = lines[row - 1][:column].rstrip() + "\n"
    return "".join(lines)


class _Stripper:
    """Works on bytes, which is how `ast` counts columns."""

    def __init__(self, source: str) -> None:
        self._tree = ast.parse(source)
        self._text = source.encode()
        self._line_starts = [0, *accumulate(map(len, self._text.splitlines(keepends=True)))]
        self._edits: list[tuple[int, int, bytes]] = []
        self._keeps_flag = TYPING_FLAG in source and _reads_flag(self._tree)

    def stripped(self) -> str:
        self._visit(self._tree)
        pieces, position = [], 0
        for start, end, replacement in sorted(self._edits):
            pieces += [self._text[position:start], replacement]
            position = end
        return b"".join([*pieces, self._text[position:]]).decode()

    def _visit(self, node: ast.AST) -> None:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            self._cut_signature(node)
        elif isinstance(node, ast.AnnAssign):
            colon = self._text.index(b":", self._end(node.target))
            self._cut_within(colon, self._text.index(b"=", self._end(node.annotation)), b" ")
        elif isinstance(node, ast.If) and _is_flag(node.test):
            # Its `else` runs on the board, and must keep its place.
            self._cut_within(self._start(node.test), self._end(node.test), b"False")
            self._cut_lines(self._start(node.body[0]), self._end(node.body[-1]), b"pass")
            self._visit_block(node.orelse)
            return
        for block in ("body", "orelse", "finalbody"):
            self._visit_block(getattr(node, block, []), may_be_empty=node is self._tree)
        for clause in getattr(node, "handlers", []):
            self._visit(clause)

    def _visit_block(self, block: list[ast.stmt], may_be_empty: bool = False) -> None:
        needs_pass = not may_be_empty and all(map(self._is_dropped, block))
        for statement in block:
            if not self._is_dropped(statement):
                self._visit(statement)
                continue
            start, end = self._start(statement), self._end(statement)
            line_start = self._line_starts[statement.lineno - 1]
            shares_line = self._text[line_start:start].strip() or self._is_followed(end)
            if shares_line:
                self._cut_within(start, end, b"pass")
            elif needs_pass:
                self._cut_lines(start, end, b"pass")
            else:
                self._cut_lines(line_start, end)
            needs_pass = False

    def _is_dropped(self, statement: ast.stmt) -> bool:
        match statement:
            case ast.Expr(value=ast.Constant(value=str())) | ast.AnnAssign(value=None):
                return True
            case ast.If(test=test, orelse=[]) if _is_flag(test):
                return not self._text.startswith(b"elif", self._start(statement))
            case ast.Assign(targets=[target], value=ast.Constant(value=False)):
                return _is_flag(target) and not self._keeps_flag
        return _only_tries_typing(statement)

    def _is_followed(self, end: int) -> bool:
        return re.compile(rb"[ \t]*;").match(self._text, end) is not None

    def _cut_signature(self, function: ast.FunctionDef | ast.AsyncFunctionDef) -> None:
        for node in ast.iter_child_nodes(function.args):
            if isinstance(node, ast.arg) and node.annotation:
                self._cut_lines(self._text.index(b":", self._start(node)), self._end(node))
        if function.returns:
            arrow = self._text.rindex(b"->", 0, self._start(function.returns))
            bracket = self._text.rindex(b")", 0, arrow)
            self._cut_within(bracket + 1, self._text.index(b":", self._end(function.returns)))

    def _cut_lines(self, start: int, end: int, replacement: bytes = b"") -> None:
        """Cut at a place where a line may end: between statements, or inside brackets."""
        self._edits.append((start, end, replacement + b"\n" * self._text.count(b"\n", start, end)))

    def _cut_within(self, start: int, end: int, replacement: bytes = b"") -> None:
        """Cut at a place where the statement must go on, so line breaks get a backslash."""
        breaks = self._text.count(b"\n", start, end)
        self._edits.append((start, end, replacement + b" \\\n" * breaks))

    def _start(self, node: _Placed) -> int:
        if decorators := getattr(node, "decorator_list", None):
            return self._text.rindex(b"@", 0, self._start(decorators[0]))
        return self._line_starts[node.lineno - 1] + node.col_offset

    def _end(self, node: _Placed) -> int:
        assert node.end_lineno is not None and node.end_col_offset is not None
        return self._line_starts[node.end_lineno - 1] + node.end_col_offset


def _is_flag(node: ast.AST) -> bool:
    return isinstance(node, ast.Name) and node.id == TYPING_FLAG


def _reads_flag(tree: ast.Module) -> bool:
    """Whether TYPE_CHECKING is read anywhere but as the whole test of an `if`."""
    nodes = list(ast.walk(tree))
    tests = {node.test for node in nodes if isinstance(node, ast.If)}
    names = (node for node in nodes if isinstance(node, ast.Name) and node not in tests)
    return any(_is_flag(name) and isinstance(name.ctx, ast.Load) for name in names)


def _only_tries_typing(statement: ast.stmt) -> bool:
    """Adafruit's form of `if TYPE_CHECKING:`. On the board its first import fails."""
    match statement:
        case ast.Try(
            body=[ast.ImportFrom(module=str(module)) | ast.Import(names=[ast.alias(module)]), *_],
            handlers=[ast.ExceptHandler(type=ast.Name("ImportError"), body=[ast.Pass()])],
            finalbody=[],
        ):
            return module.partition(".")[0] in TYPING_MODULES
    return False
