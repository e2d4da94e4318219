"""Talking somebody round: a person by reading them, and a foe by charm."""

from lanternfall.authoring.drafting.skeleton import Data, Errand, Person, Piece, Skeleton, Test


def win_over(
    sk: Skeleton, person: Person, does: str, when: object, tells: str, plain: str, effects: object
) -> tuple[Data, list[Errand]]:
    """An action that leads to two or three replies. A wrong one costs at most their good opinion.

    Gives the right reply, and the deeds that lead to it.
    """
    right = sk.flavour.deal(sk.approaches)
    wrong = sk.flavour.shuffled([one for one in sk.approaches if one != right])[: sk.flavour.deal((1, 2))]
    nature = f"{person} {right[2]}"
    sk.amend(person.data["author_notes"], f"Make it part of them that {nature}")
    shows = f"{person} admits nothing yet, and shows this, without its being said: {nature}."
    opener = sk.action(person, does, shows, f"{nature}.", when=when)
    replies: dict[tuple[str, str, str], Data] = {}
    for approach in sk.flavour.shuffled([right, *wrong]):
        means, verb, _ = approach
        label = sk.label("reply", f"A tempting way to use {means} on {person} just now", f"{verb} {person}")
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
            replies[approach] = {"name": label, "text": text, "once": True, "back_to": "start"}
    replies[wrong[0]]["effects"] = {"regard": person.name, "by": -1}
    opener["replies"] = list(replies.values())
    return replies[right], [Errand(person.home, "act", [one["name"]]) for one in (opener, replies[right])]


def talk_down(
    sk: Skeleton, foe: Piece, when: list[Test], tells: str, plain: str, effects: list[Data]
) -> Data:
    """A way past a foe with no fight. It can be tried until it works."""
    calm = sk.action(
        foe,
        f"Calm the {foe}",
        f"Words or gestures alone work, and it goes away. {tells}",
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
