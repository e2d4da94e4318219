"""A conversation that is won by reading the other person."""

from typing import Final

from lanternfall.authoring.drafting.skeleton import Data, Errand, Person, Skeleton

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
    opener = sk.action(person, does, f"They hold back, and it shows that {nature}.", f"{nature}.", when=when)
    replies: dict[str, Data] = {}
    for approach in sk.chance.shuffled([right, wrong]):
        does = f"{_APPROACHES[approach][0]} {person}"
        label = sk.label("reply", f"A way to use {approach} on {person}, in words that suit the moment", does)
        if approach == right:
            text = sk.prose("won_over", f"It works. {tells}", plain, 65, about=person.name)
            replies[approach] = {"name": label, "text": text, "effects": effects}
        else:
            text = sk.prose("rebuff", "It goes down badly", f"{person} only looks away.", 20)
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
