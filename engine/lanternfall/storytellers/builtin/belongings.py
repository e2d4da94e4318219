"""Reads clauses about taking, leaving, giving, wearing and using things."""

import re
from collections.abc import Callable, Sequence
from typing import Final

from lanternfall.journey.commands import Command, Drop, Equip, Give, Steal, Take, Unequip, Use
from lanternfall.storytellers.builtin import character, going
from lanternfall.storytellers.builtin.advice import offering
from lanternfall.storytellers.builtin.amounts import leading_number
from lanternfall.storytellers.builtin.clause import Clause, Meaning, Readers, Unclear
from lanternfall.storytellers.builtin.lexicon import (
    ANYBODY,
    ARTICLES,
    EVERYDAY,
    EVERYTHING,
    EXCEPTING,
    MANNERS,
    PRONOUNS,
    SELF,
    SMALL,
    VAGUE,
    WAYS,
    word_set,
)
from lanternfall.storytellers.builtin.scope import IN_SIGHT, PEOPLE, Fit, Kinds, Scope, among, naming
from lanternfall.storytellers.builtin.words import (
    COMMA,
    MARKS,
    Words,
    akin,
    as_typed,
    content,
    cut,
    singulars,
    words_of,
)
from lanternfall.views.player.nouns import Noun
from lanternfall.world import limits

Lot = tuple[Noun, int]

_ON_THE_BODY: Final = word_set("me myself self left right other off main")
_ANY_THING: Final = word_set("things items stuff i you have can")
_GROUND: Final = word_set("ground floor")
_NO_NAMES: Final = (
    SMALL,
    VAGUE,
    EVERYDAY,
    EVERYTHING,
    MANNERS,
    ANYBODY,
    PRONOUNS,
    SELF,
    _ANY_THING,
    {"half", "us"},
)
_WITHIN_REACH: Final[Kinds] = ("held", "lying", "feature", *PEOPLE, "ware", "carried")


def lots(clause: Clause, phrase: Words, everything: Sequence[Noun], others: Kinds = IN_SIGHT) -> list[Lot]:
    """The things that a phrase lists, with how many of each.

    `everything` is what "all" would mean, and is preferred to nouns of the other kinds.
    """
    wanted, unwanted = cut(phrase, *EXCEPTING)
    unwanted = unwanted[1:] if unwanted[:1] == ("not",) else unwanted
    pool = [*everything, *clause.scope.of(*others)]
    chosen = [lot for part in _parts(clause, wanted, pool) for lot in _lot(clause, part, everything, pool)]
    for part in _parts(clause, unwanted, pool) if unwanted else ():
        spared = clause.scope.pick(part, pool)
        if not spared:
            raise clause.absent(part)
        clause.guessed |= spared.guessed
        chosen = [lot for lot in chosen if all(lot[0].name != noun.name for noun in spared.nouns)]
    if not chosen:
        raise Unclear(f"There is nothing {'else ' if unwanted else ''}to {clause.doing}.")
    clause.mentioned += [noun for noun, _ in chosen]
    return chosen


def _parts(clause: Clause, phrase: Words, pool: Sequence[Noun]) -> list[Words]:
    """The items of a list. "Pestle and mortar" and "a hundred and one nails" are one item each."""
    parts: list[Words] = []
    while phrase:
        after_number = leading_number(phrase)[1]
        name, later = cut(after_number, "and", COMMA)
        part = phrase[: len(phrase) - len(after_number) + len(name)]
        if parts and part and _one_name(clause, parts[-1], part, pool):
            parts[-1] = (*parts[-1], "and", *part)
        elif part:
            parts.append(part)
        phrase = later
    if not parts:
        raise clause.what()
    return parts


def _one_name(clause: Clause, first: Words, second: Words, pool: Sequence[Noun]) -> bool:
    first = leading_number(first)[1]
    if clause.scope.exactly(first, pool) and clause.scope.exactly(second, pool):
        return False
    return clause.scope.pick((*first, *second), pool).fit >= Fit.HEAD


def _lot(clause: Clause, part: Words, everything: Sequence[Noun], pool: Sequence[Noun]) -> list[Lot]:
    if part[1:] and re.fullmatch(r"-[\d.,]+", part[0]) and not clause.scope.exactly(part, pool):
        raise Unclear("That is less than none.")
    count, name = leading_number(part)
    if count is not None and (not name or clause.scope.pick(part, pool).fit >= Fit.HEAD):
        count, name = None, part
    whole = bool(name) and name[0] in EVERYTHING
    name = name[1:] if whole else name
    if whole and name[:1] in (("in",), ("inside",), ("on",)):
        its = name[1:] in ((), ("it",))
        meant = clause.mentioned[-1:] if its else clause.scope.find(name[1:], ("held", "lying")).nouns
        if len(boxes := [noun for noun in meant if noun.holds]) == 1:
            return _contents(clause, boxes[0])
    if whole and set(content(name)) <= _ANY_THING:
        # What is in a container that is taken comes with it.
        handles = {noun.handle for noun in everything}
        return [(noun, noun.quantity) for noun in everything if noun.inside not in handles]
    coins = list(filter(clause.scope.is_money, everything))
    if coins and count is None and content(name) in (("coins",), ("money",)):
        return [(noun, noun.quantity) for noun in coins]
    found = clause.scope.pick(name, pool)
    if not found:
        raise clause.absent(name) if content(name) else clause.what()
    if count is None and (whole or is_plural(name, found.nouns[0])):
        clause.guessed |= found.guessed
        names = {(noun.kind, noun.name) for noun in found.nouns}
        named = {noun.handle: noun for noun in pool if (noun.kind, noun.name) in names}
        return [(noun, max(1, noun.quantity)) for noun in named.values()]
    noun = clause.settle(name, found) or found.nouns[0]
    if count is not None and (count.denominator != 1 or not 1 <= count <= limits.QUANTITY):
        raise Unclear(f"You can {clause.doing} a whole number of things, from 1 to {limits.QUANTITY:,}.")
    return [(noun, int(count or 1))]


def _contents(clause: Clause, box: Noun) -> list[Lot]:
    """ "Everything in the bag". It goes with a bag that is listed too, unless that is being sold."""
    if box in clause.mentioned and clause.verb.sense != "sell":
        return []
    if box.lid in ("closed", "locked"):
        raise Unclear(f"You would have to open {box.called} first.")
    return [(noun, noun.quantity) for noun in clause.scope.of("lying") if noun.inside == box.handle]


def is_plural(name: Words, noun: Noun) -> bool:
    """Whether "the coins" means all of them. Nobody buys a shop's whole stock by accident."""
    if noun.kind == "ware" or name[0] in ("a", "an", "some"):
        return False
    heads = naming(noun.name, noun.aliases).heads
    written = naming(noun.name).names[0]
    if any(word in words_of(noun.plural) and word not in written for word in content(name)):
        return True
    return any(word not in written and not heads.isdisjoint(singulars(word)[1:]) for word in name)


def held(clause: Clause, phrase: Words, likely: Callable[[Noun], bool] = lambda _: True) -> list[Lot]:
    """Things that the player must be carrying."""
    chosen = lots(clause, phrase, [noun for noun in clause.scope.of("held") if likely(noun)], _WITHIN_REACH)
    for noun, _ in chosen:
        if noun.kind != "held" and not noun.packed:
            raise Unclear(f"You are not carrying {noun.called}.")
    return chosen


def take(clause: Clause) -> Meaning:
    phrase, source = cut(clause.rest, "from", "off")
    if (way := going.way_named(clause, clause.rest)) is not None:
        return way
    if clause.doing == "loot" and not clause.scope.find(phrase, ("lying", "carried")):
        phrase, source, clause.guessed = ("all",), (), True
    owner = clause.maybe(source, PEOPLE)
    if source and not owner:
        clause.guessed |= not _GROUND.intersection(source) and not clause.scope.find(
            source, ("feature", "here")
        )
    available = (
        _carried_by(clause, owner)
        if owner
        else [noun for noun in clause.scope.of("lying") if not (noun.fixed or noun.packed)]
    )
    if "back" in phrase and not owner:
        companions = [noun for noun in clause.scope.of("person") if noun.companion]
        available = [noun for one in companions for noun in _carried_by(clause, one)] or available
    if not phrase and len(available) == 1:
        phrase, clause.guessed = ("all",), True
    chosen = lots(clause, phrase, available, ("lying", "ware", "held", "carried", "feature", *PEOPLE))
    return [taking(noun, count) for noun, count in chosen]


def _carried_by(clause: Clause, owner: Noun) -> list[Noun]:
    return [noun for noun in clause.scope.of("carried") if noun.holder == owner.handle]


def taking(noun: Noun, count: int) -> Command:
    match noun.kind:
        case "lying" | "carried":
            return Take(
                item=noun.handle,
                quantity=count,
                holder=noun.inside or (noun.holder if noun.kind == "carried" else ""),
            )
        case "held":
            raise Unclear(f"You already have {noun.called}.")
        case "ware":
            buying = f"Buy {noun.called}" if count == 1 else f"Buy {count} {noun.name}"
            raise offering(f"You would have to buy {noun.called}.", [buying])
        case "feature":
            raise Unclear(f"You cannot carry {noun.called} off with you.")
    raise Unclear(f"You doubt that {noun.called} would care for that.")


def steal(clause: Clause) -> Meaning:
    phrase, source = cut(clause.rest, "from", "off")
    named = clause.scope.find(phrase, ("carried", *PEOPLE)).nouns
    if not source and named and named[0].kind in PEOPLE:
        phrase, source = (), phrase
    owner = clause.person(source) if source else None
    available = _carried_by(clause, owner) if owner else clause.scope.of("carried")
    if not phrase and len(available) > 1:
        raise clause.which(clause.rest, available)
    chosen = lots(clause, phrase or ("all",), available, ("lying", "ware", "held", "feature"))
    for noun, _ in chosen:
        if noun.kind == "ware" and noun.handle == noun.name:
            raise Unclear(f"What is on sale is too well watched. You would have to buy {noun.called}.")
    return [
        Steal(item=noun.handle, holder=noun.holder)
        if noun.kind in ("carried", "ware")
        else taking(noun, count)
        for noun, count in chosen
    ]


def drop(clause: Clause) -> Meaning:
    phrase, where = cut(clause.rest, "on", "onto", "in", "into", "at", "by")
    if clause.scope.find(clause.rest, ("held",)).fit == Fit.NAME:
        phrase, where = clause.rest, ()
    clause.guessed |= bool(where) and not _GROUND.intersection(where)
    return [Drop(item=noun.handle, quantity=count) for noun, count in held(clause, phrase)]


def leave(clause: Clause) -> Meaning:
    """ "Leave the lamp" drops it, and "leave the mill" goes out."""
    thing = clause.scope.find(clause.rest, ("here", "held")).nouns
    is_dropped = clause.doing == "leave" and thing and thing[0].kind == "held"
    return drop(clause) if is_dropped else going.leave(clause)


def put(clause: Clause) -> Meaning:
    """With no container named, this is dropping or wearing."""
    phrase, where = cut(
        clause.rest, "on", "onto", "in", "into", "around", "round", "over", "under", "down", "to"
    )
    if clause.rest[-1:] == ("on",):
        return equip(clause)
    if not content(where) or _GROUND.intersection(where):
        return [Drop(item=noun.handle, quantity=count) for noun, count in held(clause, phrase)]
    if {"pocket", "bag", "pack", "inventory", "backpack"}.intersection(where):
        return [taking(noun, count) for noun, count in lots(clause, phrase, clause.scope.of("lying"))]
    thing = clause.noun(phrase, _WITHIN_REACH)
    target = clause.maybe(where, IN_SIGHT)
    if thing.equippable and ("my" in where or not target):
        return equip(clause)
    if not target:
        raise clause.absent(where)
    raise Unclear(f"You can see no good in putting {thing.called} there.")


def give(clause: Clause) -> Meaning:
    phrase, receiver = handed(clause)
    chosen = held(clause, phrase)
    to = clause.person(receiver)
    return [Give(item=noun.handle, quantity=count, to=to.handle) for noun, count in chosen]


def handed(clause: Clause) -> tuple[Words, Words]:
    """What is handed over and to whom, from "the key to Mara" or "Mara the key"."""
    rest = clause.rest
    if "to" in rest and clause.scope.find(rest, ("held",)).fit != Fit.NAME:
        last = len(rest) - 1 - rest[::-1].index("to")
        return rest[:last], rest[last + 1 :]
    if clause.scope.find(rest, ("held",)).fit >= Fit.HEAD:
        return rest, ()
    if rest[:1] == ("someone",):
        return rest[1:], rest[:1]
    for length in range(min(len(rest), 5), 0, -1):
        front = rest[:length]
        if content(front[-1:]) and clause.scope.find(front, PEOPLE).fit > Fit.LOOSE:
            return rest[length:], front
    length = _stranger_in(clause)
    return rest[length:], rest[:length]


def may_be_a_name(scope: Scope, word: str) -> bool:
    """Whether the word could only be somebody or something that is not here."""
    is_common = any(word in words for words in _NO_NAMES) or leading_number((word,))[0] is not None
    return not (is_common or word in MARKS or among(word, scope.noun_words))


def _stranger_in(clause: Clause) -> int:
    """How many of the first words are a name that fits nobody, as "Ann" is in "give Ann my flask"."""
    scope, rest = clause.scope, clause.rest
    length = next((at for at, word in enumerate(rest) if not may_be_a_name(scope, word)), 0)
    if not length or leading_number(rest)[0] is not None or scope.find(rest[:length], ("held", "currency")):
        return 0
    if rest[length] in ARTICLES | EVERYTHING or leading_number(rest[length:])[0] is not None:
        return length
    # With no article, "sell rusty sword" is likelier than a buyer called Rusty.
    is_named = clause.verb.sense == "give" or as_typed(rest[:1]).istitle()
    return length if is_named and scope.find(rest[length:], ("held",)).fit >= Fit.HEAD else 0


def equip(clause: Clause) -> Meaning:
    if (switched := character.trait_named(clause, on=True)) is not None:
        return switched
    phrase, where = cut(clause.rest, "in", "on", "onto", "around", "round", "over", "as", "to")
    if clause.scope.find(clause.rest, ("held", "lying")).fit == Fit.NAME:
        phrase, where = clause.rest, ()
    spare = [noun for noun in clause.scope.of("held") if noun.equippable and not noun.equipped]
    commands: list[Command] = []
    for noun, _ in lots(clause, phrase, spare, _WITHIN_REACH):
        if noun.kind == "lying" and not noun.equippable and clause.doing == "hold":
            commands.append(taking(noun, 1))
        else:
            commands += [*_in_hand(noun), Equip(item=_name_once_held(noun), slot=_slot(clause, noun, where))]
    return commands


def _slot(clause: Clause, noun: Noun, where: Words) -> str:
    """The item's slot that the words name. "On my finger" need not be what the author called it."""
    typed = content(where)
    shared = {slot: sum(akin(one, word) for one in typed for word in words_of(slot)) for slot in noun.slots}
    best = [slot for slot, count in shared.items() if count == max(shared.values()) > 0]
    clause.guessed |= bool(typed) and len(best) != 1
    return best[0] if len(best) == 1 else ""


def _in_hand(noun: Noun) -> list[Command]:
    """Picks up what is lying there, so that "drink the potion" needs no "take" first."""
    return [] if noun.kind == "held" else [taking(noun, 1)]


def _name_once_held(noun: Noun) -> str:
    """A copy that joins a stack loses its handle."""
    return noun.handle if noun.kind == "held" else noun.name


def unequip(clause: Clause) -> Meaning:
    if (switched := character.trait_named(clause, on=False)) is not None:
        return switched
    phrase, _ = cut(clause.rest, "from")
    worn = [noun for noun in clause.scope.of("held") if noun.equipped]
    return [
        Unequip(item=noun.handle) if noun.kind == "held" else taking(noun, count)
        for noun, count in lots(clause, phrase, worn, _WITHIN_REACH)
    ]


def use(clause: Clause) -> Meaning:
    """Also eating, drinking and lighting, for which the item has to be usable."""
    if (switched := character.trait_named(clause, on=True)) is not None:
        return switched
    if clause.verb.sense == "use" and (way := going.way_named(clause, clause.rest)) is not None:
        return way
    phrase, target = cut(clause.rest, "on", "with", "at", "in", "against", "to")
    if clause.scope.find(clause.rest, ("held", "lying")).fit == Fit.NAME:
        phrase, target = clause.rest, ()
    usable = [noun for noun in clause.scope.of("held") if noun.usable]
    found = clause.scope.pick(phrase, [*usable, *clause.scope.of(*_WITHIN_REACH)])
    counted = found.fit < Fit.HEAD and leading_number(phrase)[0] is not None
    if counted or (noun := clause.settle(phrase, found)) is None:
        return _use_each(clause, phrase, usable)
    if target and not _ON_THE_BODY.intersection(target):
        return _use_on(clause, noun, target)
    return _use(clause, noun)


def _use_each(clause: Clause, phrase: Words, usable: list[Noun]) -> list[Command]:
    if content(phrase) and EVERYTHING.issuperset(content(phrase)):
        raise Unclear(f"It would be wiser to {clause.doing} one thing at a time.")
    chosen = lots(clause, phrase, usable, _WITHIN_REACH)
    most = limits.COMMANDS_A_TURN + 1  # One too many, so that the parser says that some were left.
    return [
        command for noun, count in chosen for _ in range(min(count, most)) for command in _use(clause, noun)
    ]


def _use_on(clause: Clause, noun: Noun, target: Words) -> Meaning:
    other = clause.maybe(target, IN_SIGHT)
    if other and other.hostile and noun.equippable and not noun.usable:
        return character.strike(other, noun)
    if clause.verb.sense != "use" or (noun.usable and (other is None or other.hostile)):
        clause.guessed = True
        return _use(clause, noun)
    if WAYS.intersection(target) or (other and other.kind == "exit"):
        if noun.kind == "held" and "key" in naming(noun.name, noun.aliases).heads:
            clause.guessed = True
            return going.go_through(clause, target)
        raise Unclear(
            f"If {noun.called} opens a way, you need only carry it there. {going.ways(clause.scope)}"
        )
    if other is None:
        raise clause.absent(target)
    raise Unclear(f"You try {noun.called} on {other.called}, but nothing comes of it.")


def _use(clause: Clause, noun: Noun) -> list[Command]:
    plainly = clause.verb.sense == "use"
    if noun.kind in ("held", "lying", "ware", "carried"):
        if noun.usable:
            clause.guessed |= not plainly
            return [*_in_hand(noun), Use(item=_name_once_held(noun))]
        if plainly and noun.equippable and not noun.equipped:
            clause.guessed = True
            return [*_in_hand(noun), Equip(item=_name_once_held(noun))]
    if plainly and noun.equipped:
        raise Unclear(f"You have {noun.called} ready, and need do no more.")
    if plainly:
        raise Unclear(f"You can think of no use for {noun.called} just now.")
    link = " from" if clause.rest[:1] == ("from",) else ""
    raise Unclear(f"You cannot {clause.doing}{link} {noun.called}.")


READERS: Readers = {
    leave: "leave",
    take: "take wrest",
    drop: "drop",
    put: "put",
    steal: "steal",
    equip: "equip",
    unequip: "unequip",
    use: "use consume light",
}
