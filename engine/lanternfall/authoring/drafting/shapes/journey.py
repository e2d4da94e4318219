"""A journey: a burden, a companion, and legs of road that each fork into a fight and a puzzle."""

from typing import Final

from lanternfall.authoring.drafting import barriers, sources, trappings
from lanternfall.authoring.drafting.barriers import been
from lanternfall.authoring.drafting.skeleton import Errand, Person, Piece, Site, Skeleton
from lanternfall.authoring.drafting.slots import Phase
from lanternfall.authoring.drafting.sources import held
from lanternfall.authoring.drafting.trappings import Twist

PLOT: Final = (
    "The player carries something a long way, choosing between roads and gaining a companion. They learn "
    "what it really is, and at the end either deliver it or heed somebody who begs them not to."
)

_TURNS = (
    Twist(
        "somebody else needs it more", "give it to the objector", "Give the {thing} to {person}",
        "A Promise Broken", "It is medicine, and we need it here.", "The sick get well.",
    ),
    Twist(
        "delivering it will end something that people love", "destroy it", "Destroy the {thing}",
        "Never Delivered", "It is an order to pull down this street.", "The street still stands.",
    ),
    Twist(
        "it is alive, and has wishes of its own", "set it free", "Set the {thing} free",
        "Let Go", "There is a bird in it, and it is going to a cage.", "Something sings overhead.",
    ),
    Twist(
        "the sender meant it for the player all along, and dared not say", "keep it", "Keep the {thing}",
        "Yours to Keep", "It is your inheritance, and you are about to sign it away.", "You have a home now.",
    ),
)  # fmt: skip
_CONFIDENCES = (
    "where they come from", "that they have seen what the player carries before",
    "their own stake in the errand, without telling the secret",
)  # fmt: skip
_LEGS: Final = (
    ("Forest Track", "River Path", "Ferry Landing", "Old Mill", "Crossroads"),
    ("Ravine", "Moor Road", "Toll House", "Ruined Chapel", "Milestone"),
    ("High Pass", "Goat Path", "Last Bridge", "Hermitage", ""),
)


def lay_out(sk: Skeleton) -> None:
    turn = sk.chance.pick(_TURNS)
    trappings.story(
        sk,
        "A Journey",
        "A parcel has a long way to go, and more than one person is waiting for it.",
        f"what is carried and to whom, and how it turns out that {turn.twist}. "
        "The objector knows it all, and the companion a part",
        f"deliver it as promised, or {turn.choice}",
    )
    sk.world["clock"] = {"start": "7 am", "travel": "40 minutes", "action": "5 minutes"}
    home = sk.place("where the journey begins", "Home Farm", "village")
    lane = sk.place(
        "the first stretch of the way, where travellers fall in together", "Green Lane", "road", home
    )
    fork = sk.place("the last place to buy anything, where the road forks", "Market Town", "town", lane)
    sender = sk.person("the one who sends the player off", home)
    role = "the creature, person or thing that the errand began with, or what is left of it"
    trappings.sight(sk, home, role, "empty chair", "It shows why the errand matters.", "Somebody is missed.")
    sk.scene(Phase.PUZZLES, f"{sender} has given the player something to carry.")
    burden = sk.thing(
        "burden", "what the player carries", "Sealed Parcel", "box", "It is heavier than it looks."
    )
    sk.also_called(burden)
    sk.add("player_items", burden.name)
    trappings.shop(sk, "a trader who knows the roads", fork)
    friend = sk.lead = sk.person("a traveller who joins the player, and has a stake in how it ends", lane)
    _meet(sk, friend, burden)

    confidences: list[str] = []
    for leg in range(sk.scale + 1):
        fork = _leg(sk, fork, friend, leg, confidences)
    end = fork
    aside = sk.place(
        "where the objector waits, just beside the end of the journey", "Poor Quarter", "village", end
    )
    receiver = sk.person("the one who is waiting for the delivery", end)
    claimant = sk.person("the objector, who has good reason to stop the delivery", aside)

    sk.scene(Phase.PUZZLES, f"What is said of {burden}, at either end of the road.")
    promise = f"“Take it to {receiver} at the {end}, and do not open it.”"
    says = f"It must go to {receiver} at {end}, and why. Not the secret."
    errand = sk.topic(sender, burden.name, "", says, promise)
    sk.topic(receiver, burden.name, "", "Why they need it, and what they will give.", "“I have paid for it.”")
    plea = sk.topic(
        claimant,
        burden.name,
        "",
        f"The whole secret, how they know it, and why the player should {turn.choice}.",
        f"“{turn.plea}”",
        effects={"set": "heard the claim"},
        words=110,
    )
    sk.topic(
        friend,
        "what to do",
        "what to do",
        "The player has heard the whole secret by now. They are torn.",
        "“It is your choice.”",
        when="heard the claim",
    )
    says = "The player has heard the secret, and tells it. Their own side, which is fair."
    plain, typed = "“I have heard all that, and I still need it.”", ["the truth", "the secret"]
    trappings.opinion(sk, receiver, claimant, says, plain, when="heard the claim", phrases=typed)
    for one in (sender, friend):
        trappings.opinion(sk, one, receiver, "What they know of them.", "“We have never met.”")
    ask = f"{friend} and {claimant} come face to face at {aside}, and what is between them shows"
    met = sk.prose("meeting", ask, f"{friend} and {claimant} know each other.", 40)
    aside.add(
        "events", {"name": friend.name, "trigger": "enter", "when": {"companion": friend.name}, "text": met}
    )
    call = sk.prose(
        "arrival",
        f"The player reaches {end}, and gets word that {claimant} begs to be heard first, at {aside}",
        f"A child tugs at your sleeve. {claimant} begs you to come to the {aside} first.",
        40,
        mentions=[aside.name],
    )
    end.add("events", {"name": claimant.name, "trigger": "enter", "text": call})
    hint = f"Ask {claimant} at the {aside} about the {burden}."
    sk.step(hint, "heard the claim", Errand(aside, "act", [plea["name"], claimant.name]))
    sk.chapter(
        f"Hear what {claimant} has to say", "Somebody wants a word before you deliver it.", "heard the claim"
    )
    _hand_over(sk, burden, receiver, claimant, friend, plea["text"], turn)
    trappings.opening(
        sk,
        f"{sender} hands over {burden}, for {receiver} at {end}.",
        f"{sender} puts the {burden} into your arms. It must reach {receiver}, far off at the {end}.",
    )
    sk.recall(errand["text"], f"what {sender} will say next, if asked")


def _meet(sk: Skeleton, friend: Person, burden: Piece) -> None:
    sk.scene(Phase.PUZZLES, f"{friend} is going the same way.")
    friend.cues.append("that they are setting out too, though not where to")
    del friend.data["plans"]
    friend.data.update(
        fighter={"damage": "1d2"}, stats=[{"stat": sk.ability("Health"), "value": 8, "max": 8}]
    )
    # Joining is a reply, so that no question about the road is taken for an invitation.
    offer = sk.action(
        friend,
        f"Ask {friend} where they are going",
        f"They say, with a glance at {burden}, and offer to come along.",
        f"“Your way,” says {friend}. “Shall we go together?”",
        35,
        when={"not": {"companion": friend.name}},
        phrases=[f"Ask {friend} to come with you"],
    )
    accept = {
        "name": sk.label("reply", f"To take {friend} along", f"Invite {friend} along"),
        "text": sk.prose("joins", f"{friend} joins the player", f"{friend} falls in beside you.", 20),
        "effects": [{"join": friend.name}, {"set": "found company"}],
    }
    decline = {
        "name": sk.label("reply", "To turn that down for now", "Decline for now"),
        "text": sk.prose("stays", f"{friend} will wait here", f"“I shall be here,” says {friend}.", 12),
    }
    offer["replies"] = [accept, decline]
    sk.greet_after(friend, "found company", "they have joined the player", f"“Lead on,” says {friend}.")
    hint = f"Ask {friend} at the {friend.home} where they are going, and take them along."
    deeds = [Errand(friend.home, "act", [name]) for name in (offer["name"], str(accept["name"]))]
    sk.step(hint, "found company", *deeds)


def _leg(sk: Skeleton, fork: Site, friend: Person, leg: int, confidences: list[str]) -> Site:
    """From a fork, by either road to a halt, and past what bars the way there."""
    names = _LEGS[leg]
    short = sk.place("a short and dangerous road", names[0], "forest", fork)
    long = sk.place("a quiet road that has fallen into disuse", names[1], "lake", fork)
    halt = sk.place("a halt where the two roads meet again, in new country", names[2], "road", short, long)
    detour = sk.place("a remarkable spot off the road", names[3], "ruin", halt)
    if leg == sk.scale:
        onward = sk.place("the end of the journey", "City Gate", "town", halt)
    else:
        onward = sk.place("where the road forks again", names[4], "meadow", halt)

    sk.scene(Phase.PUZZLES, f"A foe holds {short}. The player can fight, or go round by {long}.")
    foe = sk.foe("waylays travellers", short, "attacks")
    beaten = {"defeated": foe.name}
    barriers.shut(sk, sk.link(short, halt), beaten, f"It is {foe}.", f"The {foe} holds the road.", [foe.name])
    shows = f"It hints at danger at {short} and a hindrance at {long}, but not at how to pass either."
    warning = f"It says: “{foe} at the {short}. The {long} is safer, if you can get through.”"
    sk.feature(fork, "warning", "something that tells of both roads", "signpost", shows, warning)
    source = sources.sold if leg == 0 else sk.chance.deal((sources.hidden, sources.out_of_reach))
    barriers.bar(
        sk, sk.chance.deal((barriers.blocked, barriers.locked)), sk.link(long, halt), [fork, long], source
    )
    sk.chapter(f"Reach the {halt}", "There are two roads, and either will do.", been(halt))

    if leg == sk.scale:
        role = "an inscription, record or remains that bears out the secret"
        shows = "It shows one telling part of the secret, and leaves the rest to be guessed."
        trappings.sight(sk, detour, role, "old notice", shows, "It tells of something that was lost.")
    sk.scene(Phase.PUZZLES, f"The player and {friend} reach {halt}.")
    for earlier in confidences:
        sk.recall(earlier, f"what {friend} said before")
    ask = f"{friend} speaks up, and lets slip {_CONFIDENCES[leg - sk.scale - 1]}"
    said = sk.prose("confidence", ask, f"“Have you wondered who else might want it?” asks {friend}.", 50)
    confidences.append(said)
    halt.add(
        "events", {"name": friend.name, "trigger": "enter", "when": {"companion": friend.name}, "text": said}
    )
    sk.open_places = [halt]
    source = sk.chance.deal((sources.hidden, sources.traded, sources.coaxed))
    barrier = sk.chance.deal((barriers.kept, barriers.worked_from_afar, barriers.watched))
    barriers.bar(sk, barrier, sk.link(halt, onward), [detour], source)
    sk.chapter(f"Get through to the {onward}", f"The road goes on past the {halt}.", been(onward))
    return onward


def _hand_over(
    sk: Skeleton, burden: Piece, receiver: Person, claimant: Person, friend: Person, plea: str, turn: Twist
) -> None:
    ways, instead = [], turn.does.format(thing=burden, person=claimant)
    for witness, does, title, plain in (
        (receiver, f"Give the {burden} to {receiver}", "A Promise Kept", f"{claimant} turns away."),
        (claimant, instead, turn.title, f"{turn.ending} {receiver} waits in vain."),
    ):
        choice = f"deliver {burden} to {receiver}" if witness is receiver else turn.choice
        sk.scene(Phase.PUZZLES, f"Before {witness}, the player chooses to {choice}.")
        sk.recall(plea, f"the plea of {claimant}")
        deed = sk.action(witness, does, "", "It is done.", 30, when=[held(burden), "heard the claim"])
        ask = f"The player cannot do that yet, and is told to ask {claimant} about {burden} first"
        deed["otherwise"] = sk.prose("too_soon", ask, f"First ask {claimant} about the {burden}.", 25)
        aside = sk.prose("parting", f"What {friend} says once it is done", f"{friend} nods slowly.", 25)
        deed["effects"] = [{"say": aside, "when": {"companion": friend.name}}]
        ending = sk.ending(
            f"the player has chosen to {choice}.", title, f"{plain} You start back.", deed["text"], aside
        )
        ways.append((deed, ending, [Errand(witness.home, "act", [deed["name"]])]))
    sk.last_choice(
        f"Decide what becomes of the {burden}",
        "You made a promise, but you know more now.",
        f"Give the {burden} to {receiver} at the {receiver.home}. Or, at the {claimant.home}: {instead}.",
        *ways,
    )
