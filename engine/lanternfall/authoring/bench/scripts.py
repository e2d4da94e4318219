"""Mistakes that can be read off a script: methods that do not exist, and names that the world lacks."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from starlark.eval import methods
from starlark.syntax import ast
from starlark.syntax.tokens import TokenKind

from lanternfall.rules.scripts.api import MEMBERS, NAMES
from lanternfall.rules.scripts.interpreter import ScriptError, line_at, nodes, verify
from lanternfall.world.base import Record
from lanternfall.world.index import WorldIndex
from lanternfall.world.names import fold_accents
from lanternfall.world.placeholders import DEFAULT_NAME
from lanternfall.world.problems import Problem, Steps, quoted
from lanternfall.world.reading.did_you_mean import Hints
from lanternfall.world.references import references
from lanternfall.world.values import NONE

_GIVEN = {"self": "item", "owner": "entity", "player": "entity", "here": "place", "event": "event"}
_ITEM, _STAT, _TRAIT = {"item": "item"}, {"name": "stat"}, {"name": "trait"}
_FUNCTIONS = {
    "entity": {"name": "entity"},
    "container": {"name": "item"},
    "move": _ITEM | {"giver": "holder", "taker": "holder"},
    "reveal": {"item": "thing"},
    "flag": {"name": "flag"},
    "set_flag": {"name": "new flag"},
}
_METHODS = {
    **dict.fromkeys(("count", "give", "take", "wears", "equip", "unequip", "use"), _ITEM),
    **dict.fromkeys(("stat", "change", "set_stat"), _STAT),
    **dict.fromkeys(("has_trait", "grant", "revoke"), _TRAIT),
    "reveal": _FUNCTIONS["reveal"],
    "set_body": {"name": "Body"},
    "money": {"name": "currency"},
    "pay": {"amount": "", "to": "holder", "currency": "currency"},
    "earn": {"amount": "", "currency": "currency"},
    "roll": {"skill": "skill", "difficulty": "difficulty"},
}
"""The leading parameters of each, in order, with what they name."""
_COMPARED = {("place", "name"): "place", ("place", "id"): "place id", ("entity", "name"): "person"}
_COMPARISONS = (TokenKind.EQUALS_EQUALS, TokenKind.NOT_EQUALS, TokenKind.IN, TokenKind.NOT_IN)
_LONGEST_ALIAS = 8
_ANY_MEMBER = [
    *(member for members in MEMBERS.values() for member in members),
    *methods._STRING_METHODS,
    *methods._LIST_METHODS,
    *methods._DICT_METHODS,
    *methods._SET_METHODS,
]
_LACKS = {
    "item": "there is no item called {}, so this is a plain item",
    "thing": "there is nothing called {}",
    "flag": "nothing sets the flag {}",
    "place id": "no place has the id {}",
    "person": "there is nobody called {}",
}


class NameInScript(NamedTuple):
    kind: str
    name: str | None
    """None if it is worked out while the script runs."""
    line: int


class Script:
    """A script that can run. Reading one that cannot raises `ScriptError`."""

    def __init__(self, source: str) -> None:
        self._source = source
        self._nodes = list(nodes(verify(source, NAMES)))
        self._values: defaultdict[str, list[ast.Node | None]] = defaultdict(list)
        """What each of the script's own variables is set to. None is a value that cannot be read off."""
        self._loops: dict[str, ast.Node] = {}
        for node in self._nodes:
            self._note_variables(node)
        for node in self._nodes:
            if isinstance(node, ast.DotExpression):
                self._check_member(node)

    def mentions(self) -> Iterator[NameInScript]:
        for node in self._nodes:
            if isinstance(node, ast.CallExpression):
                yield from self._arguments(node)
            elif isinstance(node, ast.BinaryOperatorExpression) and node.op in _COMPARISONS:
                yield from self._compared(node)

    def _note_variables(self, node: object) -> None:
        match node:
            case ast.AssignmentStatement(lhs=ast.Identifier(name=name), op=None, rhs=value):
                self._values[name].append(value)
            case ast.ForStatement(vars=target) | ast.ComprehensionClauseFor(vars=target):
                self._note_unknown(target)
                if isinstance(target, ast.Identifier):
                    self._loops[target.name] = node.iterable
            case ast.AssignmentStatement(lhs=target):
                self._note_unknown(target)
            case ast.Parameter() | ast.DefStatement():
                self._note_unknown(getattr(node, "name", None))

    def _note_unknown(self, target: object) -> None:
        for node in nodes(target):
            if isinstance(node, ast.Identifier):
                self._values[node.name].append(None)

    def _value(self, node: ast.Node) -> ast.Node:
        """See through variables that are set only once."""
        for _ in range(_LONGEST_ALIAS):
            match self._values.get(node.name) if isinstance(node, ast.Identifier) else None:
                case [ast.Node() as value]:
                    node = value
        return node

    def _given(self, node: ast.Node) -> str:
        """The name of the engine's that this is, if the script has not taken it for a variable."""
        return node.name if isinstance(node, ast.Identifier) and node.name not in self._values else ""

    def _kind(self, node: ast.Node) -> str:
        node = self._value(node)
        if isinstance(node, ast.CallExpression) and self._given(node.fn) == "entity":
            return "entity"
        if isinstance(node, ast.CallExpression) and self._given(node.fn) == "container":
            return "place"
        return _GIVEN.get(self._given(node), "")

    def _check_member(self, node: ast.DotExpression) -> None:
        name, kind = node.name.name, self._kind(node.obj)
        members = MEMBERS.get(kind, _ANY_MEMBER)
        if name in members:
            return
        meant = Hints().nearest(name, members)
        cause = f"this {kind} has no" if kind else "nothing has a"
        hint = f" (did you mean {quoted(meant)}?)" if meant else ""
        raise ScriptError(self._line(node.name), f"{cause} field or method {quoted(name)}{hint}")

    def _arguments(self, call: ast.CallExpression) -> Iterator[NameInScript]:
        parameters = _FUNCTIONS.get(self._given(call.fn), {})
        # Texts have a `count` too.
        if isinstance(call.fn, ast.DotExpression) and (
            call.fn.name.name != "count" or self._kind(call.fn.obj)
        ):
            parameters = _METHODS.get(call.fn.name.name, {})
        in_order = [one.value for one in call.args if isinstance(one, ast.PositionalArgument)]
        passed = dict(zip(parameters, in_order, strict=False))
        passed |= {one.name.name: one.value for one in call.args if isinstance(one, ast.KeywordArgument)}
        for parameter, value in passed.items():
            if kind := parameters.get(parameter):
                yield from self._named(kind, value)

    def _compared(self, test: ast.BinaryOperatorExpression) -> Iterator[NameInScript]:
        among = test.op in (TokenKind.IN, TokenKind.NOT_IN)
        for one, other in [(test.lhs, test.rhs)] if among else [(test.lhs, test.rhs), (test.rhs, test.lhs)]:
            field = self._value(one)
            if not isinstance(field, ast.DotExpression):
                continue
            if kind := _COMPARED.get((self._kind(field.obj), field.name.name)):
                for value in self._elements(other) if among else [other]:
                    yield from self._named(kind, value)

    def _elements(self, node: ast.Node) -> list[ast.Expression]:
        node = self._value(node)
        if isinstance(node, ast.DictExpression):
            return [entry.key for entry in node.entries]
        return node.elements if isinstance(node, ast.ListExpression) else []

    def _named(self, kind: str, node: ast.Node) -> Iterator[NameInScript]:
        values = [self._value(node)]
        if (
            isinstance(node, ast.Identifier)
            and node.name in self._loops
            and len(self._values[node.name]) == 1
        ):
            values = [*self._elements(self._loops[node.name])] or values
        for value in values:
            yield NameInScript(
                kind, value.value if isinstance(value, ast.StringLiteral) else None, self._line(value)
            )

    def _line(self, node: ast.Node) -> int:
        return line_at(self._source, node.start)


class _Names:
    """What each kind of mention may name in one world."""

    def __init__(self, index: WorldIndex, mentions: list[NameInScript]) -> None:
        world, written = index.world, list(references(index.world))
        # An item that the catalogue lacks is meant, if the world has it as a plain possession.
        plain = [found.value for found in written if found.ref.kinds == ("item",)]
        items = [*plain, *_both(world.items)]
        flags = [found.value for found in written if found.field == "set"]
        set_here = [mention.name for mention in mentions if mention.kind == "new flag"]
        loosely = {
            "item": items,
            "thing": [*items, *_both([*world.entities, *world.locations])],
            "entity": _both(world.entities),
            "stat": _both(world.stats),
            "trait": _both(list(index.traits)),
            "Body": [*_both(world.bodies), NONE],
            "currency": [*_both(world.currencies), ""],
            "skill": _both([*index.skills, *world.stats]),
            "difficulty": [*_both(list(index.rungs)), ""],
        }
        if None not in set_here:
            loosely["flag"] = [*flags, *filter(None, set_here)]
        exactly = {
            "place": [place.name for place in world.locations],
            "place id": [place.id for place in world.locations],
            "person": [*(entity.name for entity in world.entities), DEFAULT_NAME],
        }
        self.choices = loosely | exactly
        self._exact = {kind: set(names) for kind, names in exactly.items()}
        self._folded = {kind: set(map(fold_accents, names)) for kind, names in loosely.items()}

    def lacks(self, kind: str, name: str) -> bool:
        if kind in self._exact:
            # A name with a placeholder in it is known only in play.
            return name not in self._exact[kind] and not any("{" in one for one in self._exact[kind])
        is_target = kind == "difficulty" and name.removeprefix("-").isdecimal()
        return kind in self._folded and not is_target and fold_accents(name) not in self._folded[kind]


def _both(records: Sequence[Record]) -> list[str]:
    """Of two that are spelt alike, a hint gives the later."""
    return [*(record.id for record in records), *(record.name for record in records)]


def script_problems(index: WorldIndex) -> Iterator[Problem]:
    mentioned: list[tuple[Steps, NameInScript]] = []
    for at, item in enumerate(index.world.items):
        for timing, source in item.scripts or ():
            steps = ("items", at, "scripts", timing)
            try:
                mentioned += [(steps, mention) for mention in dict.fromkeys(Script(source).mentions())]
            except ScriptError as error:
                yield Problem(f"This script cannot run: {error}.", steps)
    names, hints = _Names(index, [mention for _, mention in mentioned]), Hints()
    for where, (kind, name, line) in mentioned:
        if name is not None and kind == "holder":
            cause = f"At line {line}, {quoted(name)} is only a name. Write owner, player, here or entity(…)."
            yield Problem(cause, where, severity="warning")
        elif name is not None and names.lacks(kind, name):
            lack = _LACKS.get(kind, f"there is no {kind} called {{}}").format(quoted(name))
            yield Problem(
                f"At line {line}, {lack}.", where, hints.nearest(name, names.choices[kind]), "warning"
            )
