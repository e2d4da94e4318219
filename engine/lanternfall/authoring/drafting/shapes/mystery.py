"""A mystery: an open map, suspects who all lie until shown evidence, and a culprit to be worked out."""

from typing import Final

from lanternfall.authoring.drafting import barriers, sources, trappings
from lanternfall.authoring.drafting.skeleton import Errand, Finale, Person, Piece, Site, Skeleton, unless
from lanternfall.authoring.drafting.slots import Phase
from lanternfall.authoring.drafting.sources import held
from lanternfall.authoring.drafting.talks import win_over

PLOT: Final = (
    "Something has been done, and nobody knows by whom. The player questions suspects who all have something "
    "to hide, finds the proof, names the culprit, and then decides whether to expose them."
)

_MOTIVES = (
    "to protect somebody else", "by a mistake that they have been covering up", "to prevent something worse",
    "to keep a promise", "because the victim asked them to", "out of an ambition that got out of hand",
    "as a surprise that went wrong", "out of jealousy, which they now regret",
)  # fmt: skip
_HAUNTS = ("Kitchen", "Workshop", "Garden", "Library", "Stables")
_EVIDENCE = (
    ("Muddy Glove", "glove"), ("Unsent Letter", "letter"), ("Pawn Ticket", "ticket"),
    ("Empty Bottle", "bottle"), ("Broken Ring", "ring"),
)  # fmt: skip
_TESTIMONY = (
    "They saw or heard something odd at {}.",
    "They saw or heard somebody near {}, but not who, and noticed one thing that hints at the tell.",
)
_SECRETS = (
    "a debt",
    "a love affair or a friendship",
    "a kindness",
    "a blunder",
    "a plan to leave",
    "a fraud",
)


def lay_out(sk: Skeleton) -> None:
    trappings.story(
        sk,
        "A Mystery",
        "Something has been stolen, and everybody has something to hide.",
        f"what was done, what everybody thinks, and why the culprit did it, {sk.chance.pick(_MOTIVES)}. "
        "Only the culprit knows. Whatever has gone missing is in the shut-up place",
        "expose the culprit, or keep their secret",
    )
    hub = sk.place("where people meet, and the inquiry begins", "Courtyard", "town")
    scene = sk.place("where the deed was done", "Study", "room", hub)
    market = sk.place("where things are sold", "Corner Shop", "tavern", hub)
    guilty = sk.chance.below(3 + sk.scale)
    haunts: list[Site] = []
    for at, plain in enumerate(_HAUNTS[: 3 + sk.scale]):
        beside = [hub, (scene, market)[at]] if at < 2 else [sk.chance.deal((scene, market, *haunts[:2]))]
        secret = "where the culprit spends the day" if at == guilty else ""
        haunts.append(sk.place("where a suspect spends the day", plain, "room", *beside, secret=secret))
    byways = [
        sk.place("an out-of-the-way corner", plain, "meadow", haunts[-1 - at])
        for at, plain in enumerate(("Orchard", "Boathouse")[: sk.scale])
    ]
    outer = sk.chance.pick(haunts)
    lair = sk.place("a shut-up place that nobody is thought to visit", "Old Cellar", "cave", outer)
    sk.open_places = [hub, scene, *haunts, *byways]

    client = sk.lead = sk.person("the one who wants the truth found", hub)
    suspects = [_suspect(sk, haunt, guilty=at == guilty) for at, haunt in enumerate(haunts)]
    culprit = suspects[guilty]
    sk.scene(Phase.CAST, f"The culprit is {culprit}. Only the confession may say so.")
    tell = sk.prose(
        "tell",
        f"A small mark, habit or belonging that only {culprit} has, and that could leave a trace",
        "a smell of cloves",
        12,
    )
    ask = f"How {culprit} gets into {lair}, though {client} has the only known key, as a note to yourself"
    sk.prose("way_in", ask, "With a copy of the key.", 20, about=lair.name)
    sk.facts.append(f"The culprit is {culprit}, whose tell is {tell}. Nobody else knows, or has that tell.")
    for suspect in suspects:
        suspect.looks = (
            f"Among other details, show an outward sign of this, in other words and unexplained: {tell}"
            if suspect is culprit
            else f"Give a mark or habit of theirs, of the same sort as this but plainly not it: {tell}"
        )
    culprit.plain += f" You notice {tell}."

    account = _begin(sk, client, scene, suspects)
    trappings.shop(sk, "a shopkeeper who hears all the gossip", market)
    deck = [
        sources.hidden,
        *sk.chance.shuffled([sources.traded, sources.out_of_reach, sources.lying, sources.boxed]),
    ]
    flags_and_stories = [
        _question(sk, suspect, deck[at], scene, lair, account, guilty=suspect is culprit)
        for at, suspect in enumerate(suspects)
    ]
    questioned = [flag for flag, _ in flags_and_stories]
    stories = {suspect: story for suspect, (_, story) in zip(suspects, flags_and_stories, strict=True)}
    sk.chapter(
        "Make every suspect change their story", "Each of them is lying about something.", [*questioned]
    )
    proof = _find_proof(sk, client, questioned, stories, outer, lair, tell)
    _accuse(sk, client, stories, culprit, proof, tell)
    trappings.opening(
        sk, f"{client} asks for help.", f"There has been a theft, and {client} has sent for you."
    )
    sk.recall(account, f"what {client} will say next, if asked")


def _suspect(sk: Skeleton, haunt: Site, *, guilty: bool) -> Person:
    role = "the culprit, who passes for one more suspect" if guilty else "an innocent suspect"
    suspect = sk.person(role, haunt, "a suspect")
    with sk.aside(Phase.CAST, f"{suspect} has a lesser secret, which is not the deed."):
        ask = f"What it is, and why it took them out at the time. Perhaps {sk.chance.deal(_SECRETS)}"
        sk.prose("lesser_secret", ask, "They were out that night.", 22, about=suspect.name)
    return suspect


def _begin(sk: Skeleton, client: Person, scene: Site, suspects: list[Person]) -> str:
    """Gives the client's account."""
    role = "the creature, thing or victim that the idea is about, or what is there in its place"
    shows = "It is as everybody has found it since."
    subject = trappings.sight(sk, scene, role, "poor copy", shows, "It would fool nobody for long.")
    trappings.opinion(sk, client, subject, "What it means to them.", "“I cannot bear to look at it.”")
    for suspect in suspects:
        says = "Why they are suspected. It gives no secret away."
        trappings.opinion(sk, client, suspect, says, f"“{suspect} had the chance, like the others.”")
    sk.scene(Phase.PUZZLES, "The inquiry begins.")
    names = [suspect.name for suspect in suspects]
    asked = sk.topic(
        client,
        "what happened",
        "the theft",
        f"What is known, that it was at {scene}, and that the suspects are {', '.join(names)}.",
        f"“It was taken from the {scene}. It must have been one of these: {', '.join(names)}.”",
        effects={"set": "briefed"},
        mentions=[scene.name],
    )
    shows = "It shows how the deed was done, and one oddity that the secret explains."
    sk.feature(scene, "trace", "what the deed left behind", "empty case", shows, "It was not forced.")
    hint = f"Ask {client} at the {client.home} about {asked['name']}."
    sk.step(hint, "briefed", Errand(client.home, "act", [asked["name"], client.name]))
    sk.chapter(f"Hear what {client} has to say", f"{client} is counting on you.", "briefed")
    return str(asked["text"])


def _question(
    sk: Skeleton,
    suspect: Person,
    source: sources.Source,
    scene: Site,
    lair: Site,
    account: str,
    *,
    guilty: bool,
) -> tuple[str, str]:
    """Gives the flag for having heard their second story, and that story."""
    flag = sk.flag("suspect questioned")
    sk.scene(Phase.PUZZLES, f"{suspect} lies at first, to hide their lesser secret.")
    sk.recall(account, "what is known")
    evidence = sk.thing(
        "evidence",
        f"an object that betrays the lesser secret of {suspect}",
        *sk.chance.deal(_EVIDENCE),
        looks=f"It belongs to {suspect}.",
        shows="It shows that it is theirs, by name, and that they were out at the time.",
    )
    sk.roles[evidence.name] += ", which they " + ("put away" if source is sources.boxed else "lost unawares")
    sk.topic(
        suspect,
        "where they were when it happened",
        "that night",
        f"It is a lie, which {evidence} would disprove.",
        f"“I was asleep,” says {suspect}, a little too quickly.",
        when=f"not {flag}",
    )
    if guilty:
        rest, plain = (
            "They give a new alibi with one flaw, and the narrator does not vouch for it.",
            "I was far away by ten",
        )
    else:
        rest, plain = sk.chance.deal(_TESTIMONY).format(lair), f"I saw a light at the {lair}"
    right, deeds = win_over(
        sk,
        suspect,
        f"Show the {evidence} to {suspect}",
        [held(evidence), f"not {flag}"],
        f"{suspect} owns up to the lesser secret, and no more. {rest}",
        f"{suspect} sighs. “I was out that night, but I took nothing. {plain}.”",
        [{"set": flag}, {"set": "briefed"}],
    )
    # People drop things where they have been, lock them up at home, and throw them away close by.
    places: dict[sources.Source, list[Site]] = {sources.hidden: [scene], sources.boxed: [suspect.home]}
    with sk.until(flag):
        source(sk, evidence, places.get(source) or sk.beside(suspect.home, sk.open_places))
        hint = f"Show the {evidence} to {suspect} at the {suspect.home}, and then: {right['name']}."
        sk.step(hint, flag, *deeds)
    assert sk.shopkeeper
    sk.scene(Phase.PEOPLE, f"{sk.shopkeeper} gossips about {suspect}.")
    where = sk.whereabouts[evidence.name]
    says = f"It gives no secret away, but gives reason to think that something of theirs is {where}."
    plain = f"“They say that something of theirs is {where}.”"
    sk.topic(sk.shopkeeper, suspect.name, "", says, plain, words=35, when=unless(held(evidence)))
    return flag, right["text"]


def _find_proof(
    sk: Skeleton,
    client: Person,
    questioned: list[str],
    stories: dict[Person, str],
    outer: Site,
    lair: Site,
    tell: str,
) -> Piece:
    def from_client(sk: Skeleton, key: Piece, _: object) -> None:
        for suspect, story in stories.items():
            sk.recall(story, f"what {suspect} has admitted")
        report = sk.action(
            client,
            f"Tell {client} what you have heard",
            f"What was seen points to {lair}. {client} says why they have {key}, and hands it over.",
            f"“Then it all points to the {lair},” says {client}, and gives you the {key}.",
            55,
            when=questioned,
            phrases=[f"Ask {client} for the {key}"],
            once=True,
            effects={"give": key.name},
            mentions=[lair.name],
        )
        ask = f"Asked too soon, {client} wants the first story of every suspect broken"
        report["otherwise"] = sk.prose("too_soon", ask, "“First make them all change their stories.”", 20)
        says = f"They have {key}, and will lend it once every suspect has changed their story."
        trappings.opinion(sk, client, lair, says, "“I keep it locked.”", when=unless(held(key)))
        hint = f"Tell {client} at the {client.home} what you have heard."
        sk.step(hint, held(key), Errand(client.home, "act", [report["name"]]))

    barriers.bar(sk, barriers.locked, sk.link(outer, lair), [], from_client)
    for plain in ("Inner Cellar", "Priest Hole")[: sk.scale]:
        deeper = sk.place("a still more private place", plain, "cave", lair)
        barrier = sk.chance.deal((barriers.blocked, barriers.worked_from_afar))
        barriers.bar(sk, barrier, sk.link(lair, deeper), [outer, lair])
        lair = deeper
    role = "whatever or whoever went missing, or else the culprit's secret work"
    shows = "It shows what has really been going on, and how somebody gets in, but not who."
    trappings.sight(sk, lair, role, "hoard", shows, "Somebody has been keeping it here with great care.")
    sk.sights.append("a thing with a trace of the culprit on it (in the same place)")
    sk.scene(Phase.PUZZLES, f"The proof is at {lair}. It lets a sharp player work out who the culprit is.")
    proof = sk.thing(
        "proof",
        "what the culprit left there",
        "Stolen Casket",
        "chest",
        f"Whoever handled it last left {tell}.",
        f"It names nobody, but bears a clear trace of this: {tell}",
    )
    sources.guarded(sk, proof, [lair])
    sk.chapter("Find the proof", "Stories are not enough.", held(proof))
    return proof


def _accuse(
    sk: Skeleton, client: Person, stories: dict[Person, str], culprit: Person, proof: Piece, tell: str
) -> None:
    suspects = list(stories)
    wrong = sk.ending(
        "the player has accused an innocent suspect. Name no suspect, for it may be any of them.",
        "The Wrong Name",
        "An innocent takes the blame, and the thief is never found.",
    )
    sk.scene(Phase.PUZZLES, f"With {proof} in hand, the player may accuse one suspect.")
    sk.recall(stories[culprit], f"the alibi of {culprit}")
    # One word serves all the buttons, so that the right one does not stand out.
    verb = sk.term("Accuse", "as an order that is followed by a name")
    labels = {suspect: f"{verb} {suspect}" for suspect in suspects}
    confession = sk.prose(
        "confession",
        f"The player accuses {culprit}, matching {proof} to their tell and naming the flaw in their alibi. "
        "They confess, say why, and ask for silence.",
        f"{culprit} goes pale. “I took it, to pay for my brother's cure. Must you tell {client}?”",
        110,
    )
    ask = f"Any suspect, shown {proof}, waits to see whether the player will accuse them. No speech or name"
    waits = sk.prose("shown_proof", ask, "They look at it, and then at you. Is this an accusation?", 20)
    # It is also read after the confession.
    ask = (
        "The rule, naming nobody: to accuse takes a thing in hand that ties one to the deed, and is done once"
    )
    lacking = sk.prose("no_proof", ask, "An accusation needs proof in your hand, and is made only once.", 22)
    for suspect, label in labels.items():
        suspect.add("topics", {"name": proof.name, "when": [held(proof), "not confessed"], "text": waits})
        outcome = {"text": confession, "effects": {"set": "confessed"}}
        when = [held(proof), "not confessed"]
        result = outcome if suspect is culprit else {"effects": {"end": wrong}}
        suspect.add("actions", {"name": label, "when": when, "otherwise": lacking, **result})
    step = sk.step(
        f"Look at the {proof}, and then at each suspect. The one at the {culprit.home} matches it.",
        "confessed",
        Errand(culprit.home, "act", [labels[culprit]]),
    )
    sk.chapter(
        "Name the culprit",
        f"Look hard at the {proof} and the suspects: you can accuse only once.",
        "confessed",
    )
    innocent = next(suspect for suspect in suspects if suspect is not culprit)
    sk.finales.append(Finale(wrong, step, [Errand(innocent.home, "act", [labels[innocent]])]))

    sk.scene(Phase.PUZZLES, f"{culprit} has confessed, and the player makes the last choice.")
    sk.recall(confession, "the confession")
    expose = sk.action(client, f"Tell {client} who did it", "", "You tell it all.", 30, when="confessed")
    spare = sk.action(
        culprit, f"Promise {culprit} your silence", "", "You give your word.", 30, when="confessed"
    )
    told = sk.ending(
        f"the player exposes {culprit} to {client}.",
        "The Whole Truth",
        f"The others are cleared and {client} is grateful. {culprit} is led away, and does not look at you.",
        expose["text"],
    )
    kept = sk.ending(
        f"the player keeps the secret of {culprit}.",
        "A Secret Kept",
        f"{culprit} goes free. {client} thinks that you failed, and nobody is quite trusted again.",
        spare["text"],
    )
    sk.last_choice(
        "Decide what to do with the truth",
        f"{client} wants a name, and {culprit} wants your silence.",
        f"Tell {client} at the {client.home}, or promise {culprit} at the {culprit.home} to keep quiet.",
        (expose, told, [Errand(client.home, "act", [expose["name"]])]),
        (spare, kept, [Errand(culprit.home, "act", [spare["name"]])]),
    )
