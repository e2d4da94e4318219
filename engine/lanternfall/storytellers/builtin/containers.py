"""Reads clauses about containers and lights. Each gives None where the clause is about neither."""

from typing import Final

from lanternfall.journey.commands import (
    Command,
    Extinguish,
    Light,
    Lock,
    Look,
    Open,
    Put,
    Search,
    Shut,
    Take,
    Unlock,
)
from lanternfall.storytellers.builtin import belongings
from lanternfall.storytellers.builtin.clause import Clause, Meaning, PlanReaders, Unclear
from lanternfall.storytellers.builtin.lexicon import EVERYTHING, word_set
from lanternfall.storytellers.builtin.scope import IN_SIGHT, Fit
from lanternfall.storytellers.builtin.words import Words, content, cut
from lanternfall.views.player.nouns import Noun
from lanternfall.views.wording.grammar import capital

_INTO: Final = word_set("in into inside within on onto upon over atop")
_OUT_OF: Final = word_set("from off out in inside on")
_UNDER: Final = word_set("under underneath beneath below behind around for")
_PARTS: Final = word_set("lid lock padlock top of")
_ANY_LIGHT: Final = word_set("light lights flame")
_UNLOCKING: Final = word_set("unlock unbolt unbar unlatch")
_LOOKING: Final = word_set("look peer peek check")


def read(clause: Clause) -> Meaning | None:
    reader = _BY_SENSE.get(clause.verb.sense)
    things = clause.scope.of("held", "lying", "carried") if reader else []
    return reader(clause) if reader and any(noun.holds or noun.light for noun in things) else None


def _containers(clause: Clause) -> list[Noun]:
    return [noun for noun in clause.scope.of("lying", "held", "carried") if noun.holds]


def _among(clause: Clause, phrase: Words, nouns: list[Noun]) -> Noun | None:
    """One of these, unless the phrase is a better name for something else in sight."""
    found = clause.scope.pick(phrase, nouns)
    if not found or clause.scope.find(phrase, IN_SIGHT).fit > found.fit:
        return None
    return clause.settle(phrase, found)


def _meant(clause: Clause, phrase: Words, *lids: str) -> Noun | None:
    """The container that a phrase names. "The lid", or no name at all, is the only one that it could be."""
    if box := _among(clause, phrase, _containers(clause)):
        return box
    if clause.scope.find(phrase, IN_SIGHT).fit >= Fit.HEAD:
        return None
    rest = tuple(word for word in phrase if word not in _PARTS)
    if content(rest):
        box = _among(clause, rest, _containers(clause)) if rest != phrase else None
    else:
        fitting = [noun for noun in _containers(clause) if noun.lid in lids]
        box = fitting[0] if len(fitting) == 1 else None
        clause.mentioned += [box] if box else []
    clause.guessed |= box is not None
    return box


def _handle(clause: Clause, noun: Noun) -> str:
    """Its name, if there are several like it, so that the rules choose the one that the verb suits."""
    alike = (one for one in clause.scope.of("held", "lying") if one.name == noun.name)
    return noun.name if any(one.handle != noun.handle for one in alike) else noun.handle


def _key(clause: Clause, phrase: Words) -> str:
    """ "With the key" is whichever fits, however many keys there are."""
    found = clause.scope.find(phrase, ("held", "lying"))
    if not content(phrase) or len(found.nouns) > 1:
        return ""
    key = clause.noun(phrase, ("held", "lying"))
    clause.mentioned.pop()  # "It" is still the container.
    return key.name


def _with_key(clause: Clause, phrase: Words) -> list[Command]:
    """A key that is lying there is picked up first."""
    found = clause.scope.find(phrase, ("held", "lying")).nouns if content(phrase) else []
    return [
        Take(item=key.handle) for key in found if len(found) == 1 and key.kind == "lying" and not key.packed
    ]


def open_(clause: Clause) -> Meaning | None:
    phrase, means = cut(clause.rest, "with", "using")
    unlocking = clause.verb.phrase[0] in _UNLOCKING
    if not (box := _meant(clause, phrase, "locked", *(() if unlocking else ("closed",)))):
        return None
    item = _handle(clause, box)
    if not unlocking and not box.lid:
        return [Look(target=box.handle)]
    turning: list[Command] = (
        [*_with_key(clause, means), Unlock(item=item, key=_key(clause, means))]
        if unlocking or (means and box.lid == "locked")
        else []
    )
    return turning if unlocking else [*turning, Open(item=item)]


def force(clause: Clause) -> Meaning | None:
    """ "Pick the lock" is left to the plans wherever a way is locked too."""
    if not clause.rest and (clause.verb.phrase[-1] != "lock" or clause.view.prospects.locks()):
        return None
    box = _meant(clause, cut(clause.rest, "with", "using")[0], "locked", "closed")
    if not box or box.lid not in ("locked", "closed"):
        return None
    if box.lid == "locked":
        raise Unclear(f"{capital(box.called)} is locked, and you can do nothing with the lock that way.")
    clause.guessed = True
    return [Open(item=box.handle)]


def lift(clause: Clause) -> Meaning | None:
    return open_(clause) if "lid" in clause.rest else None


def close(clause: Clause) -> Meaning | None:
    phrase, means = cut(clause.rest, "with", "using")
    locking = clause.verb.phrase[0] in ("lock", "bolt")
    if not (box := _meant(clause, phrase, "open", *(("closed",) if locking else ()))):
        return _shut_in(clause) if locking or "in" in clause.rest else None
    item = _handle(clause, box)
    return (
        [*_with_key(clause, means), Lock(item=item, key=_key(clause, means))]
        if locking
        else [Shut(item=item)]
    )


def _shut_in(clause: Clause) -> Meaning | None:
    """ "Lock the ring in the chest"."""
    commands = put(clause)
    if not isinstance(commands, list) or not isinstance(last := commands[-1], Put):
        return None
    return [*commands, (Lock if clause.verb.phrase[0] == "lock" else Shut)(item=last.to)]


def _split(clause: Clause, links: frozenset[str]) -> tuple[Words, Noun | None]:
    """What comes before the last link that a container's name follows, and that container."""
    words = (*clause.verb.phrase[1:], *clause.rest)
    for at in reversed([at for at, word in enumerate(words) if word in links]):
        if content(after := words[at + 1 :]) and (box := _among(clause, after, _containers(clause))):
            before = words[:at]
            while before[-1:] and before[-1] in (*links, "back", "away", "down", "up"):
                before = before[:-1]
            return tuple(
                word for at, word in enumerate(before) if at or word not in clause.verb.phrase[1:]
            ), box
    return (), None


def _in_the_lock(clause: Clause) -> Meaning | None:
    """ "Put the key in the lock" or "turn the key", where one container is all that is locked."""
    phrase, where = cut(clause.rest, *_INTO)
    locked = [noun for noun in _containers(clause) if noun.lid == "locked"]
    aimed = content(where) in (("lock",), ("keyhole",)) or (not where and clause.verb.sense != "put")
    if len(locked) != 1 or not aimed or clause.view.prospects.locks():
        return None
    clause.guessed |= bool(turning := _turning(clause, phrase, locked[0]))
    return turning or None


def put(clause: Clause) -> Meaning | None:
    phrase, box = _split(clause, _INTO)
    if box is None and clause.verb.sense == "put":
        return _in_the_lock(clause)
    if box is None or clause.scope.find(clause.rest, ("held",)).fit == Fit.NAME:
        return None
    if not content(phrase) and clause.verb.sense not in ("put", "drop"):
        return None  # "Hide in the chest" puts nothing there.
    if box.lid == "locked" and (turning := _turning(clause, phrase, box)):
        return turning
    spare = [noun for noun in clause.scope.of("held") if noun is not box and not noun.equipped]
    commands: list[Command] = [Open(item=box.handle)] if box.lid == "closed" else []
    for noun, count in belongings.lots(clause, phrase, spare, ("held", "lying", "feature", "person")):
        if noun.inside == box.handle:
            raise Unclear(f"{capital(noun.called)} is {box.holds} {box.called} already.")
        if noun.kind == "held" or noun.packed:
            commands.append(Put(item=noun.handle, quantity=count, to=box.handle))
        else:
            commands += [belongings.taking(noun, count), Put(item=noun.name, quantity=count, to=box.handle)]
    return commands


def _turning(clause: Clause, phrase: Words, box: Noun) -> list[Command]:
    """A key that is put in a locked chest is put in its lock."""
    return (
        [*_with_key(clause, phrase), Unlock(item=box.handle, key=_key(clause, phrase))]
        if content(phrase)[-1:] == ("key",)
        else []
    )


def take(clause: Clause) -> Meaning | None:
    phrase, box = _split(clause, _OUT_OF)
    if box is None or clause.scope.find(clause.rest, ("lying", "held")).fit == Fit.NAME:
        return empty(clause) if clause.doing == "loot" else None
    return _taking_out(clause, phrase or ("all",), box)


def empty(clause: Clause) -> Meaning | None:
    box = (
        _among(clause, clause.rest, _containers(clause))
        if clause.verb.phrase[0] in ("empty", "loot")
        else None
    )
    return _taking_out(clause, ("all",), box) if box else None


def _taking_out(clause: Clause, phrase: Words, box: Noun) -> Meaning:
    if box.lid in ("closed", "locked"):
        # What is inside has no name until the lid is up.
        opening: list[Command] = [Open(item=box.handle)]
        later = Clause(clause.words, clause.verb, clause.view.after(opening))
        opened = later.scope.by_handle(box.handle)
        clause.guessed = True
        try:
            return (
                [*opening, *_takings(later, phrase, opened)] if opened and opened.lid == "open" else opening
            )
        except Unclear:
            return opening
    return _takings(clause, phrase, box)


def _takings(clause: Clause, phrase: Words, box: Noun) -> list[Command]:
    inside = [noun for noun in clause.scope.of("lying", "carried") if noun.inside == box.handle]
    if set(content(phrase)) <= {*EVERYTHING, "contents", "whatever", "things"}:
        phrase, inside = ("all",), [noun for noun in inside if not noun.fixed]
        if not inside:
            raise Unclear(f"There is nothing {box.holds} {box.called} to take.")
    chosen = belongings.lots(clause, phrase, inside, ("held", "lying"))
    for noun, _ in chosen:
        if noun.inside != box.handle and noun.kind != "held":
            raise Unclear(f"{capital(noun.called)} is not {box.holds} {box.called}.")
    return [belongings.taking(noun, count) for noun, count in chosen]


def search(clause: Clause) -> Meaning | None:
    """Looking in one is looking at it, once it is open. Searching rolls too, if anything is ever hidden."""
    words = (*clause.verb.phrase[1:], *clause.rest)
    box = _among(clause, clause.rest, _containers(clause)) if _UNDER.isdisjoint(words) else None
    if box is None:
        return None
    looking: list[Command] = [Open(item=box.handle) if box.lid == "closed" else Look(target=box.handle)]
    thorough = clause.verb.phrase[0] not in _LOOKING and box.lid != "locked"
    if thorough and clause.scope.vocabulary.has_hiding_places:
        return [*looking, Search(where=f"{box.holds} {box.called}")]
    return looking


def _light(clause: Clause) -> Noun | None:
    phrase = tuple(
        word for word in cut(clause.rest, "with", "using")[0] if word not in ("on", "off", "out", "up")
    )
    party = {"", *(member.handle for member in clause.scope.of("member"))}
    lights = [
        noun for noun in clause.scope.of("held", "lying", "carried") if noun.light and noun.holder in party
    ]
    if light := _among(clause, phrase, lights):
        return light
    if lights and set(content(phrase)) <= _ANY_LIGHT and not clause.scope.find(phrase, IN_SIGHT):
        if len({noun.name for noun in lights}) > 1:
            raise clause.which(phrase, lights)
        clause.guessed = True
        return lights[0]
    return None


def light(clause: Clause) -> Meaning | None:
    noun = _light(clause)
    off = clause.verb.sense == "douse" or (
        clause.verb.sense != "light" and not {"off", "out"}.isdisjoint(clause.rest)
    )
    return [(Extinguish if off else Light)(item=_handle(clause, noun))] if noun else None


def use(clause: Clause) -> Meaning | None:
    """ "Use the key on the chest", and "use the lamp" where that does nothing else."""
    phrase, box = _split(clause, _INTO | {"with"})
    if box and box.lid == "locked" and content(phrase):
        return [*_with_key(clause, phrase), Unlock(item=box.handle, key=_key(clause, phrase))]
    if box is None and (turning := _in_the_lock(clause)):
        return turning
    if clause.verb.sense == "turn" and not {"on", "off", "out"}.isdisjoint(clause.rest):
        return light(clause)
    lights = [noun for noun in clause.scope.of("held", "lying") if noun.light and not noun.usable]
    noun = _among(clause, clause.rest, lights) if clause.verb.sense == "use" else None
    clause.guessed |= noun is not None
    return [Light(item=_handle(clause, noun))] if noun else None


READERS: PlanReaders = {
    open_: "open",
    force: "force",
    lift: "move",
    close: "close",
    put: "put drop leave throw equip sneak tie",
    take: "take pull",
    empty: "pour",
    search: "search",
    light: "light douse enable",
    use: "use turn",
}
_BY_SENSE: Final = {sense: reader for reader, senses in READERS.items() for sense in senses.split()}
_BY_SENSE["unequip"] = lambda clause: (
    put(clause) if clause.verb.phrase[0] in ("put", "stow") else take(clause)
)
