"""A heist: two ways in, suspicion that mounts while the player is seen, a vault, and one way out."""

from collections.abc import Sequence
from typing import Final

from lanternfall.authoring.drafting import barriers, sources, trappings
from lanternfall.authoring.drafting.barriers import been
from lanternfall.authoring.drafting.skeleton import (
    Data,
    Errand,
    MapLink,
    Person,
    Piece,
    Site,
    Skeleton,
    unless,
)
from lanternfall.authoring.drafting.slots import Phase
from lanternfall.authoring.drafting.sources import held
from lanternfall.authoring.drafting.talks import talk_down
from lanternfall.authoring.drafting.trappings import Twist

PLOT: Final = (
    "The player is hired to take something from a guarded place. They prepare, get in by disguise or by a "
    "back way, open the vault and get out. Then they hand the prize to their patron, or go back on the deal."
)

_TURNS = (
    Twist(
        "it is proof of a wrong, which the patron means to hush up", "make it public",
        "Show the {thing} to the world", "Out in the Open", "It was bought with our pensions.",
        "By morning everybody knows.",
    ),
    Twist(
        "it is dangerous, and the patron will not believe it", "destroy it", "Destroy the {thing}",
        "In Pieces", "It has ruined everybody who ever owned it.", "It will ruin nobody else.",
    ),
    Twist(
        "the patron means the player to take the blame", "run off with it and the insider",
        "Run off with {person} and the {thing}", "Over the Border", "You are to be arrested for it.",
        "Two seats on the night coach are taken.",
    ),
    Twist(
        "the owner needs it, for a reason that they are too proud to tell", "send it back",
        "Have {person} take the {thing} back", "Put Back", "It is all that is left of a lost child.",
        "It is back in its place by dawn.",
    ),
)  # fmt: skip
_MOST_SUSPICION = 5


def lay_out(sk: Skeleton) -> None:
    turn = sk.chance.pick(_TURNS)
    trappings.story(
        sk,
        "A Heist",
        "One house, one vault and one night to empty it.",
        f"what the prize is and who holds it, and how it turns out that {turn.twist}. "
        "The insider knows it all, and no longer works at the target",
        f"hand the prize to the patron, or {turn.choice}",
    )
    sk.world["clock"] = {"start": "7 pm", "travel": "3 minutes"}
    den = sk.place("where the job is planned", "Back Room", "tavern")
    front = sk.place("just outside the main entrance of the target", "Grand Street", "town", den)
    market = sk.place("where no questions are asked of a buyer", "Pawnshop", "room", den, front)
    lane = sk.place("the neglected back of the target", "Back Lane", "town", front)
    refuge = sk.place("where the insider lives", "Garret", "room", sk.chance.pick((lane, market)))
    hall = sk.place("the busy front part of the target, inside", "Great Hall", "hall", front)
    service = sk.place("the working part of the target, inside", "Scullery", "room", lane, hall)
    office = sk.place("where the owner is to be found, inside", "Counting Room", "room", hall)
    inside = [hall, service]
    patron = sk.lead = sk.person("the patron who pays for the job", den)
    insider = sk.person("the insider, who used to work at the target and cannot go back", refuge)
    owner = sk.person("the owner of the prize", office)
    role = "a souvenir of the target, which stays in the insider's home"
    shows = "It raises a question that the secret answers."
    trappings.sight(sk, refuge, role, "old sketch", shows, "It is a study of something precious.")
    sk.sights.append("the prize, with a sign of the secret on it (in the vault)")
    sk.scene(Phase.PUZZLES, "The job.")
    prize = sk.thing("prize", "the prize", "Star Sapphire", "gem", shows="One detail hints at the secret.")
    sk.also_called(prize)
    brief = sk.topic(
        patron,
        prize.name,
        "",
        f"What they will pay, and that {insider} at {refuge} knows the way in. Not the secret.",
        f"“{owner} has it, and I want it. See {insider} at the {refuge} first.”",
        mentions=[insider.name],
        when=unless(held(prize)),
        phrases=[insider.name, owner.name, "the job"],
    )
    sk.topic(owner, prize.name, "", "They boast of it.", "“Nobody will ever get near it.”")
    trappings.shop(sk, "a dealer in useful things", market)
    advice = _case(sk, insider, owner, front, lane, inside)
    disguise = _get_in(sk, sk.link(front, hall), sk.link(lane, service), [front, refuge])
    sk.amend(advice, f"The disguise is {disguise}, which is {sk.whereabouts[disguise.name]}")
    sk.amend(advice, f"The back way is shut by {lane.cues[0]}")
    _suspicion(sk, front, hall, owner, disguise, prize)

    last = sk.chance.pick(inside)
    for room, closet in (("Gallery", "Linen Store"), ("Undercroft", "Guardroom"))[: sk.scale]:
        deeper = sk.place("a private part of the target", room, "hall", last)
        barrier = sk.chance.deal((barriers.watched, barriers.worked_from_afar, barriers.kept))
        barriers.bar(
            sk, barrier, sk.link(last, deeper), inside, sk.chance.deal((sources.hidden, sources.traded))
        )
        sk.chapter(f"Get into the {deeper}", "The vault lies further in.", been(deeper))
        inside, last = [deeper, sk.place("a side room of the target", closet, "room", deeper)], deeper
    vault = sk.place("where the prize is kept", "Vault", "corridor", last)
    barriers.bar(
        sk, barriers.locked, sk.link(last, vault), inside, lambda sk, key, at: _lift(sk, key, owner, at)
    )
    _crack(sk, vault, prize, insider, owner)
    _get_away(sk, prize, sk.link(front, hall), sk.link(lane, service))
    _deliver(sk, prize, patron, insider, turn)
    plain = f"{patron} leans across the table. “{owner} has the {prize}. Bring it to me tonight.”"
    trappings.opening(sk, f"{patron} wants {prize} from {owner}, and names {insider}.", plain)
    sk.recall(brief["text"], f"what {patron} will say next, if asked")


def _case(sk: Skeleton, insider: Person, owner: Person, front: Site, lane: Site, inside: list[Site]) -> str:
    """Gives the insider's advice, which is written once the things that it speaks of have names."""
    sk.scene(Phase.PEOPLE, f"{insider} knows the target.")
    asked = sk.topic(
        insider,
        "the way in",
        "the way in",
        f"A disguise passes at {front}, a tool at {lane}. {owner} carries the key, and soon grows suspicious "
        "of anybody who does not sneak.",
        f"“Go in disguise from the {front}, or force a way from the {lane}. {owner} has the key, so sneak.”",
        effects={"set": "cased the place"},
        phrases=[owner.name, front.name, lane.name],
        words=70,
    )
    hint = f"Ask {insider} at the {insider.home} about {asked['name']}."
    sk.step(hint, "cased the place", Errand(insider.home, "act", [asked["name"], insider.name]))
    sk.chapter(
        "Learn the way in", f"{insider} used to work there.", {"any": ["cased the place", *map(been, inside)]}
    )
    return str(asked["text"])


def _get_in(sk: Skeleton, front: MapLink, back: MapLink, outside: list[Site]) -> Piece:
    """Both ways are built, and the hints follow whichever the player has begun on."""
    sk.scene(Phase.PUZZLES, f"Only somebody who looks the part is let into {front.far}.")
    disguise = sk.thing("disguise", "something to wear that passes there", "Servant's Livery", "coat")
    disguise.data["bonuses"] = {sk.ability("Charm"): 1}
    worn = {**held(disguise), "equipped": True}
    plain = f"Nobody is let in who is not wearing the {disguise}."
    barriers.shut(sk, front, worn, f"They would have to be wearing {disguise}.", plain, [disguise.name])
    with sk.until(held(disguise)):
        barriers.bar(sk, barriers.blocked, back, outside, sk.chance.pick((sources.hidden, sources.traded)))
    assert sk.shopkeeper
    sources.on_sale(sk, sk.shopkeeper, disguise)
    hint = f"Wear the {disguise}, and walk into the {front.far} from the {front.near}."
    sk.step(hint, None, Errand(front.near, "equip", [disguise.name]), Errand(front.far))
    sk.chapter(
        "Get inside", "There is a front way and a back way.", {"any": [been(front.far), been(back.far)]}
    )
    return disguise


def _suspicion(sk: Skeleton, front: Site, hall: Site, owner: Person, disguise: Piece, prize: Piece) -> None:
    meter = sk.term("Suspicion", "as the name of a meter")
    sk.add("stats", {"name": meter, "min": 0, "max": _MOST_SUSPICION, "locks": ["raise", "lower"]})
    sk.scene(Phase.PUZZLES, "Suspicion mounts while the player is seen inside.")
    seen: list[Data] = [{"unseen": False}, {"not": held(prize)}]
    rise: Data = {"repeat": True, "effects": {"change": meter, "by": 1}}
    stare = sk.prose(
        "stare", f"Without {disguise} on, the player draws looks at {hall}", "Heads turn as you pass.", 16
    )
    bare = {"not": {**held(disguise), "equipped": True}}
    hall.add("events", {"name": meter, "trigger": "enter", "when": [*seen, bare], "text": stare, **rise})
    frown = sk.prose(
        "frown",
        f"{owner} eyes the player, who will be put out if this goes on",
        f"{owner} frowns, trying to place you.",
        16,
    )
    owner.home.add("events", {"name": meter, "when": [*seen, {"present": owner.name}], "text": frown, **rise})
    ask = f"The staff, and not {owner}, put the player out at {front}, with all their things, to try again"
    out = sk.prose(
        "thrown_out", ask, "You are marched outside. Wait a while, and they will forget your face."
    )
    effects = [{"change": meter, "to": 0}, {"go": front.name}, {"wait": "30 minutes"}]
    when = {"stat": meter, "at_least": _MOST_SUSPICION}
    sk.add("rules", {"name": meter, "when": when, "repeat": True, "text": out, "effects": effects})


def _lift(sk: Skeleton, key: Piece, owner: Person, places: Sequence[Site]) -> None:
    """The key can be stolen. A diversion needs no luck, so the hints give that."""
    place, flag = sk.spot(places), "owner called away"
    owner.add("items", key.name)
    sk.scene(Phase.PUZZLES, f"{owner} has {key}. It can be stolen, or got by a diversion.")
    shows = f"It could be made to cause a commotion that would bring {owner} running."
    cause = sk.feature(place, "diversion", "something to meddle with", "dinner gong", shows, "It looks loud.")
    meddle = sk.action(
        place,
        f"Cause a diversion with the {cause}",
        f"{owner} comes running, has reason to put {key} down here, and is then busy elsewhere all night.",
        f"{owner} comes running, drops the {key} in the confusion, and goes off to find a culprit.",
        when=[f"not {flag}", unless(held(key)), been(owner.home)],
        effects=[
            {"move": key.name, "who": owner.name, "to": place.name},
            {"dismiss": owner.name},
            {"set": flag},
        ],
        mentions=[key.name],
    )
    with sk.until(held(key)):
        sk.step(f"See who is at the {owner.home}.", been(owner.home), Errand(owner.home))
        hint = (
            f"Cause a diversion with the {cause} at the {place}, or sneak up on {owner} and steal the {key}."
        )
        sk.step(hint, flag, Errand(place, "act", [meddle["name"]]))
        sk.step(f"Take the {key} from the {place}.", None, Errand(place, "take", [key.name]))


def _crack(sk: Skeleton, vault: Site, prize: Piece, insider: Person, owner: Person) -> None:
    code = str(123 + sk.chance.below(860))
    sk.scene(Phase.PUZZLES, f"{prize} is shut away at {vault}, behind a code of three figures.")
    safe = sk.feature(
        vault, "safe", "what holds the prize", "safe", "It wants three figures.", "It has three dials."
    )
    note = sk.thing(
        "reminder",
        "something on which the owner noted the code",
        "Diary Page",
        "scroll",
        "Three figures are underlined:",
        "Do not give the figures: they will be put after your last sentence, which leads up to them.",
    )
    note.data["description"] += f" {code}"
    crack = sk.action(
        vault,
        f"Enter the code on the {safe}",
        f"The player takes {prize}, sees something odd that {insider} could explain, and sets off an alarm.",
        f"The {safe} opens, and the {prize} is yours. {insider} may know more of it. A bell rings.",
        60,
        once=True,
        quiet=True,
        effects={"give": prize.name},
    )
    after = sk.prose("safe_after", f"{safe}, once it is empty", "It stands open, and empty.", 12)
    safe.data["variants"] = {"when": held(prize), "text": after}
    sk.guessed(crack, code, "It hints that the owner has noted it down.", "Three dials wait.")
    crack["wrong"]["effects"] = {"change": sk.term("Suspicion", "as the name of a meter"), "by": 1}
    sources.hidden(sk, note, [owner.home])
    says = f"There is a code, and {owner} keeps a note of it somewhere at {owner.home}."
    trappings.opinion(
        sk,
        insider,
        vault,
        says,
        f"“The code is noted somewhere at the {owner.home}.”",
        phrases=["the code"],
        when=unless(held(prize)),
    )
    sk.point(safe.data["description"], note)
    sk.step(
        f"Look at the {note}, and enter its code at the {vault}.", None, Errand(vault, "act", [crack["name"]])
    )
    sk.chapter(f"Take the {prize}", "It is locked away, deep inside.", held(prize))


def _get_away(sk: Skeleton, prize: Piece, front: MapLink, back: MapLink) -> None:
    sk.scene(Phase.PUZZLES, f"The alarm is up, and the only way out is from {back.far} to {back.near}.")
    ask = f"The way out of {front.far} is barred, and the player thinks of {back.far}"
    barred = sk.prose(
        "barred", ask, f"The doors are barred. Try the {back.far}.", 25, mentions=[back.far.name]
    )
    ask = f"{front.far} during the alarm, with its way out barred"
    uproar = sk.prose("uproar", ask, f"Bells ring, and the way to the {front.near} is barred.", 30)
    front.far.data["variants"] = {"when": held(prize), "text": uproar}
    # Whoever has been inside can slip back in, so that being thrown out is never the end.
    rows = [[let_in, unless(held(prize))] for let_in in (front.onward["when"], been(front.far))]
    front.onward["when"] = {"any": rows}
    front.back.update(when=unless(held(prize)), locked_text=barred)
    hunter, flag = sk.foe("answers the alarm, and bars the back way", None, "neutral"), "way out clear"
    ask, plain = f"{hunter} stops the player leaving, but might be calmed", f"The {hunter} bars the way."
    stopped = sk.prose("stopped", ask, plain, 25, mentions=[hunter.name])
    arrives = sk.prose("foe_arrives", f"The player comes upon {hunter}", f"The {hunter} is waiting.", 25)
    met = {"trigger": "enter", "when": [held(prize), f"not {flag}"], "text": arrives}
    back.far.add("events", {"name": prize.name, **met})
    back.back.update(when={"any": [unless(held(prize)), flag]}, locked_text=stopped)
    calm = talk_down(sk, hunter, [f"not {flag}"], "", "The way out is clear.", [{"set": flag}])
    beaten = {"trigger": "defeat", "entity": hunter.name, "effects": {"set": flag}}
    back.far.add("events", {"name": hunter.name, **beaten})
    gained = {"name": hunter.name, "trigger": "gain", "item": prize.name}
    sk.add("rules", {**gained, "effects": {"bring": hunter.name, "to": back.far.name}})
    clear = sk.prose(
        "away", f"The player is out at {back.near} with {prize}", "You are out, and the night is cool.", 25
    )
    away = {"trigger": "enter", "when": held(prize), "text": clear, "effects": {"set": "got away"}}
    back.near.add("events", {"name": prize.name, **away})
    hint = f"Calm the {hunter} at the {back.far}, or beat it, and go out to the {back.near}."
    sk.step(hint, "got away", Errand(back.far, "act", [calm["name"]]), Errand(back.near))
    sk.chapter("Get away", "The alarm is up.", "got away")


def _deliver(sk: Skeleton, prize: Piece, patron: Person, insider: Person, turn: Twist) -> None:
    sk.scene(Phase.PUZZLES, f"The player has got away with {prize}.")
    says = f"The whole secret, why they kept it until now, and why the player should {turn.choice}."
    typed = ["the truth", "the secret"]
    plea = sk.topic(
        insider, prize.name, "", says, f"“{turn.plea}”", when=held(prize), phrases=typed, words=110
    )
    plain = "“I have debts that you know nothing of. We had an agreement.”"
    says = "Their own side of it, which is fair, whether or not the player knows the secret."
    sk.topic(patron, insider.name, "", says, plain, when=held(prize), phrases=[prize.name, *typed])
    ways, instead = [], turn.does.format(thing=prize, person=insider)
    for witness, does, title, plain in (
        (patron, f"Give the {prize} to {patron}", "Paid in Full", f"You are paid. {insider} avoids you."),
        (insider, instead, turn.title, f"{turn.ending} You have {patron} for an enemy."),
    ):
        choice = f"hand {prize} to {patron}" if witness is patron else turn.choice
        sk.scene(Phase.PUZZLES, f"Before {witness}, the player chooses to {choice}.")
        sk.recall(plea["text"], f"the plea of {insider}")
        when = held(prize) if witness is patron else [held(prize), "heard the secret"]
        deed = sk.action(witness, does, "", "It is done.", 30, when=when)
        ending = sk.ending(f"the player has chosen to {choice}.", title, plain, deed["text"])
        asking = [Errand(insider.home, "act", [plea["name"], insider.name])] if witness is insider else []
        ways.append((deed, ending, [*asking, Errand(witness.home, "act", [deed["name"]])]))
    plea["effects"] = {"set": "heard the secret"}
    sk.last_choice(
        f"Decide what becomes of the {prize}",
        f"{patron} is paying, but {insider} may have something to say.",
        f"Give the {prize} to {patron} at the {patron.home}, or hear {insider} at the {insider.home} first.",
        *ways,
    )
