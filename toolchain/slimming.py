"""Takes out of the engine's source what the browser never reads, and leaves every line where it was.

Python 3.14 compiles a function's annotations into a second function, so they are much of the bytecode.
"""

import ast
import re
from collections.abc import Iterator

_Function = ast.FunctionDef | ast.AsyncFunctionDef
_Cut = tuple[int, int, bytes]


def slimmed(source: bytes) -> bytes:
    """Without the docstrings of the module and its functions, or functions' annotations.

    A class keeps its own, since pydantic makes schemas of them.
    """
    starts = [0, 0, *(found.end() for found in re.finditer(b"\n", source))]

    def span(node: ast.expr | ast.stmt) -> tuple[int, int]:
        return starts[node.lineno] + node.col_offset, starts[node.end_lineno or 0] + (
            node.end_col_offset or 0
        )

    def cuts() -> Iterator[_Cut]:
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Module | _Function) and ast.get_docstring(node):
                start, end = span(node.body[0])
                yield start, end, b'""' + b"\n" * source.count(b"\n", start, end)
            if isinstance(node, _Function) and not _hints_are_read(node):
                for lead, hint in _hints(node):
                    start, end = span(hint)
                    if source.endswith(lead, 0, start) and hint.lineno == hint.end_lineno:
                        yield start - len(lead), end, b""

    kept, at = [], 0
    for start, end, instead in sorted(cuts()):
        kept += [source[at:start], instead]
        at = end
    return b"".join([*kept, source[at:]])


def _hints_are_read(function: _Function) -> bool:
    """The bridge reads those of a call's handler, and pydantic those of a serializer."""
    return function.name.startswith("on_") or any(
        "serializer" in ast.unparse(decorator) for decorator in function.decorator_list
    )


def _hints(function: _Function) -> Iterator[tuple[bytes, ast.expr]]:
    """Each with what stands before it."""
    for node in ast.iter_child_nodes(function.args):
        if isinstance(node, ast.arg) and node.annotation:
            yield b": ", node.annotation
    if function.returns:
        yield b" -> ", function.returns
