"""Running Starlark within limits."""

import struct
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields, is_dataclass
from functools import lru_cache
from traceback import walk_tb

import starlark
from starlark.eval.builtins import current_thread, make_universal
from starlark.syntax.ast import Identifier, Node, Statement
from starlark.syntax.tokens import TokenKind

from lanternfall.rules.dice.checks import RollWaiting
from lanternfall.rules.scripts.metering import ScriptBudget
from lanternfall.world import limits
from lanternfall.world.errors import LanternfallError

_OPENING = (TokenKind.LPAREN, TokenKind.LBRACKET, TokenKind.LBRACE, TokenKind.INDENT)
_CLOSING = (TokenKind.RPAREN, TokenKind.RBRACKET, TokenKind.RBRACE, TokenKind.OUTDENT)
_WITHHELD = ("json",)
"""The library's own additions to the language, whose cost is not metered."""


class ScriptError(LanternfallError):
    """A script cannot be read, or failed while it ran. Line 0 means that the line is not known."""

    def __init__(self, line: int, cause: str) -> None:
        cause = cause[: limits.AUTHOR_NOTES].encode(errors="replace").decode()
        super().__init__(f"line {line}: {cause}" if line else cause)
        self.line = line
        self.cause = cause


def line_at(source: str, offset: int) -> int:
    return source.count("\n", 0, offset) + 1


def _bound_nesting(source: str) -> None:
    """The parser recurses, and in a browser a deep enough recursion kills the interpreter outright."""
    if len(source) > limits.SCRIPT_TEXT:
        raise ScriptError(0, f"a script has at most {limits.SCRIPT_TEXT:,} characters")
    depth = length = branches = 0
    lexer = starlark.Lexer(source)
    while (token := lexer.next_token()).kind is not TokenKind.EOF:
        depth = max(0, depth + (token.kind in _OPENING) - (token.kind in _CLOSING))
        length = 0 if token.kind is TokenKind.NEWLINE else length + (token.kind is not TokenKind.COMMA)
        branches += token.kind is TokenKind.ELIF
        if depth > limits.SCRIPT_NESTING or branches > limits.NESTING or length > limits.SCRIPT_STATEMENT:
            cause = (
                "this statement is too long"
                if length > limits.SCRIPT_STATEMENT
                else "this is nested too deeply"
            )
            raise ScriptError(line_at(source, token.start), cause)


@lru_cache(maxsize=256)
def _compiled(source: str) -> starlark.Program:
    _bound_nesting(source)
    return starlark.compile(source, filename="script", mode="file")


def _first(error: starlark.StarlarkSyntaxException) -> ScriptError:
    return ScriptError(error.errors[0].position.line, error.errors[0].message)


def verify(source: str, names: Iterable[str]) -> list[Statement]:
    """Read a script, given the names that it will have. Raise for one that could not start."""
    try:
        _bound_nesting(source)
        parsed = starlark.parse(source)
        if not parsed.errors:
            locations = starlark.Lexer(source).locs
            universal = frozenset(make_universal()).difference(_WITHHELD)
            starlark.resolve(parsed, locations, predeclared=frozenset(names), universal=universal)
        if parsed.errors:
            raise starlark.StarlarkSyntaxException(parsed.errors)
    except starlark.StarlarkSyntaxException as error:
        raise _first(error) from None
    # The resolver takes any name that it does not know for a global that will be set in time.
    for name in (node for node in nodes(parsed.statements) if isinstance(node, Identifier)):
        if name.binding and str(name.binding.scope) == "global" and name.name not in parsed.globals:
            raise ScriptError(line_at(source, name.start), f"'{name.name}' is not defined")
    return parsed.statements


def nodes(tree: object) -> Iterator[object]:
    """Every part of a script, in the order written."""
    waiting = [tree]
    while waiting:
        node = waiting.pop()
        if isinstance(node, list | tuple):
            waiting += reversed(node)
        elif is_dataclass(node):
            yield node
            if not isinstance(node, Identifier):
                waiting += [getattr(node, field.name) for field in reversed(fields(node))]


def _failing_line(source: str, error: BaseException) -> int:
    """The library notes a position only at calls, so this finds what its evaluator was last working on."""
    for frame, _ in reversed(list(walk_tb(error.__traceback__))):
        for name in ("expr", "stmt"):
            if isinstance(node := frame.f_locals.get(name), Node):
                return line_at(source, node.start)
    return 0


def _hash(text: object) -> int:
    """As Starlark's specification has it. The library's is Python's, which differs from run to run."""
    if not isinstance(text, str):
        raise starlark.EvalError("hash() takes a string")
    units = text.encode("utf-16-le", "surrogatepass")
    total = 0
    for (unit,) in struct.iter_unpack("<H", units):
        total = (31 * total + unit) % 2**32
    current_thread().tick(len(text))
    return total - 2**32 if total >= 2**31 else total


def execute(source: str, names: Mapping[str, object], meter: ScriptBudget) -> None:
    own = {"hash": starlark.BuiltinFunction("hash", _hash), **dict.fromkeys(_WITHHELD)}
    try:
        program = _compiled(source)
        with meter.running():
            program.exec(
                predeclared={**own, **names}, max_steps=limits.SCRIPT_STEPS, max_allocs=limits.SCRIPT_BYTES
            )
    except starlark.StarlarkSyntaxException as error:
        raise _first(error) from None
    except starlark.EvalError as error:
        if isinstance(error.__cause__, RollWaiting):
            raise error.__cause__ from None
        raise ScriptError(_failing_line(source, error), error.message) from None
    except RecursionError as error:
        raise ScriptError(_failing_line(source, error), "this is nested too deeply") from None
    except (ArithmeticError, MemoryError, ValueError, TypeError, LookupError) as error:
        raise ScriptError(_failing_line(source, error), str(error)) from None
