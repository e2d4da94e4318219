"""What a script costs, where the interpreter's own counts of steps and bytes do not see it.

To the interpreter these are each one step: comparing a list that holds itself twice over, sixty levels
down; hashing such a tuple; replacing every letter of a long text with that text. None would ever end.
So its calls are counted, the values that they return are weighed, and the string methods whose cost is
the product of two lengths pay before they run.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from inspect import CO_GENERATOR
from types import FrameType
from typing import Any, NoReturn

import starlark
from starlark.eval import string_methods
from starlark.eval.builtins import current_thread
from starlark.eval.function import StarlarkFunction
from starlark.eval.methods import register_string_method
from starlark.eval.values import Dict, StarlarkList

from lanternfall.world import limits

_INTERPRETER = "starlark.eval"
_LIST_MAKERS = ("starlark.eval.builtins", "starlark.eval.collection_methods")
"""Where tuples are made and put straight into a list, as `zip` and `items` do."""
_CHARACTERS_A_CALL = 16
_COMPARISONS_A_STEP = 10_000
_GENERATOR_GRACE = 1_000
_DEEPEST = 600
_DEPTH_OF_A_GENERATOR = 16
"""A generator is resumed from C, and a browser's stack has room for few such frames before Python dies."""


class ScriptBudget:
    """One run's account."""

    def __init__(self) -> None:
        self.work = 0
        """The interpreter's share, which does not depend on what the rules have cached."""
        self._calls_in_rules = 0
        self._depth = 0
        self._holders: dict[int, Any] = {}
        """Every list, dictionary and function that was made, kept until they can be taken apart."""
        self._tuples: dict[int, tuple[int, int, object]] = {}
        """Weight and depth by id. The tuple is kept so that its id stays its own."""

    @contextmanager
    def running(self) -> Iterator[None]:
        previous = sys.getprofile()
        sys.setprofile(self._watch)
        try:
            yield
        finally:
            sys.setprofile(previous)
            self._take_apart()

    def _take_apart(self) -> None:
        """Freeing a list thousands deep recurses in C, and that alone would kill Python in a browser."""
        for holder in self._holders.values():
            is_function = type(holder) is StarlarkFunction
            for contents in (holder.defaults, holder.closure) if is_function else (holder._data,):
                contents.clear()
        self._holders.clear()

    def _watch(self, frame: FrameType, event: str, value: Any) -> None:
        if event == "call":
            if frame.f_globals.get("__package__") == _INTERPRETER:
                self.work += 1
                self._depth += _depth_of(frame)
                if self._depth > _DEEPEST:
                    _stop("this is nested too deeply")
            else:
                self._calls_in_rules += 1
            over = self.work + self._calls_in_rules - limits.SCRIPT_WORK
            # Closing a generator counts as a call, and an error raised there is thrown away.
            if over > 0 and (over > _GENERATOR_GRACE or not frame.f_code.co_flags & CO_GENERATOR):
                _stop("too many steps")
        elif event == "return" and frame.f_globals.get("__package__") == _INTERPRETER:
            self._depth -= _depth_of(frame)
            if type(value) in (StarlarkList, Dict, StarlarkFunction):
                self._holders[id(value)] = value
            if type(value) is StarlarkList and frame.f_globals["__name__"] in _LIST_MAKERS:
                self.work += sum(self._weigh(member)[0] for member in value) // _CHARACTERS_A_CALL
            else:
                self.work += self._weigh(value)[0] // _CHARACTERS_A_CALL

    def _weigh(self, value: object) -> tuple[int, int]:
        """A value's size in characters and members, and its depth. Raises if either is too great."""
        if type(value) is str:
            _check_length(len(value))
            return len(value), 0
        if type(value) is int and value.bit_length() > limits.SCRIPT_NUMBER_BITS:
            _stop("this number is too large")
        if type(value) is not tuple:
            return 0, 0
        if id(value) not in self._tuples:
            members = [self._weigh(member) for member in value]
            weight = sum(weight + 1 for weight, _ in members)
            depth = 1 + max((depth for _, depth in members), default=0)
            if weight > limits.SCRIPT_VALUE or depth > limits.SCRIPT_NESTING:
                _stop("this tuple is too large, or nested too deeply")
            self._tuples[id(value)] = weight, depth, value
            self.work += len(value)
        return self._tuples[id(value)][:2]


def _depth_of(frame: FrameType) -> int:
    return _DEPTH_OF_A_GENERATOR if frame.f_code.co_flags & CO_GENERATOR else 1


def _stop(cause: str) -> NoReturn:
    # Python drops a profile function that raises. Should the error be lost too, the next step fails.
    if thread := current_thread():
        thread.max_steps = 0
    raise starlark.StepLimitExceeded(cause)


def _check_length(length: int) -> None:
    if length > limits.SCRIPT_VALUE:
        _stop(f"a text has at most {limits.SCRIPT_VALUE:,} characters")


def _replace(text: str, old: object, new: object, count: object = -1) -> str:
    if isinstance(old, str) and isinstance(new, str) and isinstance(count, int):
        found = text.count(old)
        _check_length(len(text) + (found if count < 0 else min(found, count)) * (len(new) - len(old)))
    return string_methods.s_replace(text, old, new, count)


def _join(text: str, iterable: Any) -> str:
    parts = list(iterable)
    _check_length(sum(len(text) + len(part) for part in parts if isinstance(part, str)) - len(text))
    return string_methods.s_join(text, parts)


def _searching(method: Callable[..., object]) -> Callable[..., object]:
    @wraps(method)
    def paid_for(text: str, *given: object, **named: object) -> object:
        sought = sum(len(one) for one in (*given, *named.values()) if isinstance(one, str | tuple))
        current_thread().tick(len(text) * sought // _COMPARISONS_A_STEP)
        return method(text, *given, **named)

    return paid_for


_SEARCHES = "count find rfind index rindex partition rpartition split rsplit strip lstrip rstrip"
for _name in _SEARCHES.split():
    register_string_method(_name, _searching(getattr(string_methods, f"s_{_name}")))
register_string_method("replace", _searching(_replace))
register_string_method("join", _join)
