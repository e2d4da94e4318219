"""Talking somebody round: a person by reading them, and a foe by charm."""

from typing import Final

from lanternfall.authoring.drafting.skeleton import Data, Errand, Person, Piece, Skeleton, Test

_APPROACHES: Final = {
    "sympathy": ("Speak gently to", "is frightened, and wants to be understood"),
    "bluntness": ("Be blunt with", "despises soft words"),
    "flattery": ("Flatter", "is vain, and feels overlooked"),
    "a joke": ("Joke with", "longs to laugh, and hates solemnity"),
}


def win_over(
    sk: Skeleton, person: Person, does: str, when: object, tells: str, plain: str, effects: object
) -> tuple[Data, list[Errand]]:
    """An action that leads to two replies. The wrong one costs nothing but their good opinion.

    Gives the right reply, and the deeds that lead to it.
    """
    right = sk.chance.deal(list(_APPROACHES))
    wrong = sk.chance.pick([one for one in _APPROACHES if one != right])
    nature = f"{person} {_APPROACHES[right][1]}"
    sk.amend(person.data["author_notes"], f"Make it part of them that {nature}")
    shows = f"{person} admits nothing yet, and shows this, without its being said: {nature}."
    opener = sk.action(person, does, shows, f"{nature}.", when=when)
    replies: dict[str, Data] = {}
    for approach in sk.chance.shuffled([right, wrong]):
        does = f"{_APPROACHES[approach][0]} {person}"
        label = sk.label("reply", f"A tempting way to use {approach} on {person} just now", does)
        if approach == right:
            text = sk.prose("won_over", f"It works. {tells}", plain, 70)
            replies[approach] = {"name": label, "text": text, "effects": effects}
        else:
            text = sk.prose(
                "rebuff",
                f"How {person} takes that badly, which shows what would work better",
                f"{person} only looks away.",
                25,
            )
            slight = {"regard": person.name, "by": -1}
            replies[approach] = {
                "name": label,
                "text": text,
                "once": True,
                "effects": slight,
                "back_to": "start",
            }
    opener["replies"] = list(replies.values())
    return replies[right], [Errand(person.home, "act", [one["name"]]) for one in (opener, replies[right])]


def talk_down(
    sk: Skeleton, foe: Piece, when: list[Test], tells: str, plain: str, effects: list[Data]
) -> Data:
    """A way past a foe with no fight. It can be tried until it works."""
    calm = sk.action(
        foe,
        f"Calm the {foe}",
        f"Kindness or wit works, and it goes away. {tells}",
        f"The {foe} calms down, and goes away. {plain}",
        40,
        when=[*when, {"not": {"defeated": foe.name}}],
        phrases=[f"Talk to the {foe}", f"Catch the {foe}"],
        check={"skill": sk.ability("Charm")},
        effects=[*effects, {"dismiss": foe.name}],
    )
    ask = "It has not worked yet, but is worth another try"
    calm["failure"] = sk.prose("not_calmed", ask, f"The {foe} wavers. Try again.", 18)
    return calm
