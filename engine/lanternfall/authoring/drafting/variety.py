"""What the seed deals to a story's people. Left to itself, a model gives every story the same ones."""

from typing import Final

INITIALS: Final = tuple("ABCDEFGHIJKLMNOPRSTVWYZ")
MANNERS: Final = (
    "in very few words", "at a gallop", "with great formality", "in the slang of their trade", "in questions",
    "by understatement", "by wild exaggeration", "in orders", "through anecdotes", "with dry sarcasm",
    "warmly, as to an old friend", "in grumbles", "with exact figures", "like a teacher", "in boasts",
    "slowly and literally", "with cheerful gloom", "in homely comparisons", "loudly", "like a salesman",
)  # fmt: skip
REASONS_TO_WITHHOLD: Final = (
    "they use it every day", "the last borrower broke it", "a rule forbids lending it",
    "they came by it dishonestly", "they won it, and are proud", "they take the player for a rival",
    "they have promised it to a neighbour", "they think it lucky", "they think the player will get hurt",
    "it brings them visitors", "they have put it to an absurd use", "nobody ever thanks them",
)  # fmt: skip
APPROACHES: Final = (
    (
        ("sympathy", "Speak gently to", "is frightened, and wants to be understood"),
        ("bluntness", "Be blunt with", "despises soft words"),
        ("flattery", "Flatter", "is vain, and feels overlooked"),
        ("a joke", "Joke with", "longs to laugh, and hates solemnity"),
    ),
    (
        ("logic", "Reason with", "cannot bear a contradiction"),
        ("an appeal to duty", "Appeal to", "cares what becomes of the neighbours"),
        ("self-interest", "Tempt", "always asks what there is to gain"),
        ("an old custom", "Quote tradition to", "does as things have always been done"),
    ),
    (
        ("a bluff", "Bluff", "believes that everybody else knows more"),
        ("a dare", "Dare", "cannot refuse a challenge"),
        ("patient silence", "Outwait", "cannot leave a pause unfilled"),
        ("a deliberate mistake", "Misquote", "has to put people right"),
    ),
)
"""Moods, arguments and ruses. Each has its name, the start of its plain button, and whom it works on."""
