"""What authors are likely to write before they know the words, and what to write instead."""

import re
from typing import Final


def _table(rows: dict[str, str]) -> dict[str, str]:
    return {word: form for words, form in rows.items() for word in words.split()}


_FORMS: Final = {
    "Item": _table(
        {
            "container": "Write 'holds: in'.",
            "surface supporter": "Write 'holds: on'.",
            "contents contains": "They go where the item is placed: {item: Chest, contents: [Ring]}.",
            "locked": "Write 'state: locked', or give it a key.",
            "open closed shut openable": "Write 'state: open' or 'state: closed'.",
            "lit unlit": "Write 'light: yes', with 'state: lit' or 'state: unlit'.",
            "capacity": "A container holds any number of things.",
            "portable takeable scenery": "Write 'fixed: yes' for what cannot be taken.",
        }
    ),
    "Action": _table({"password code combination solution": "Write it as the action's 'answer'."}),
    "effect": _table(
        {
            "damage hurt harm": "Change the stat, as in {change: Health, by: -1d6}.",
            "heal": "Change the stat, as in {change: Health, by: 1d6}.",
            "unlock lock": "Change its State, as in {alter: Chest, state: open}.",
        }
    ),
    "condition": _table({"from between before": "Write hours as {after: 9 am, until: 5 pm}."}),
    "command": _table(
        {
            "get grab pick_up": "Write 'take'.",
            "examine x read inspect": "Write 'look'.",
            "eat drink": "Write 'use'.",
            "wear wield": "Write 'equip'.",
            "remove": "Write 'unequip'.",
            "walk move travel enter": "Write 'go'.",
            "hit fight kill": "Write 'attack'.",
            "shut": "Write 'close'.",
        }
    ),
    "value": {
        "cost": "Name the stat, as in {Mana: 2}.",
        "holds": "Write 'in' for a container, or 'on' for a surface.",
        "deadline": "It is counted from when the objective opens. For an hour of the day, have a rule "
        "with 'trigger: time' and 'at: 6 pm' fail the objective.",
    },
}
_IN_A_FORMULA: Final = (
    (re.compile(r"\d ?x |\sx\s|^\d+x", re.IGNORECASE), "To multiply, write *."),
    (re.compile(r"\w-\w"), "To subtract, put a space on each side of the minus."),
)
_COMPARED = re.compile(r"\s*([^<>=]*[^<>=\s])\s*(<=|>=|==?|<|>)\s*([^<>=]+)")
_BOUNDS: Final = {">": "above", "<": "below", ">=": "at_least", "<=": "at_most"}


def right_form(among: str, word: object) -> str:
    """A sentence, or nothing. `among` is the model that has no such field, or the kind of word."""
    return _FORMS.get(among, {}).get(str(word).lower(), "")


def for_formula(name: str) -> str:
    """For a name that matches nothing, and may be a sum."""
    return next((form for pattern, form in _IN_A_FORMULA if pattern.search(name)), "")


def for_comparison(text: str) -> str:
    """For "Health > 3" where a condition is wanted."""
    found = _COMPARED.fullmatch(text)
    return f"Write {{stat: {found[1]}, {_BOUNDS.get(found[2], 'equals')}: {found[3]}}}." if found else ""
