"""Reads clauses about looking and searching, and about handling things to no authored end."""

from typing import Final

from lanternfall.journey.commands import Look, Search
from lanternfall.storytellers.builtin import belongings, character, going
from lanternfall.storytellers.builtin.clause import Clause, Meaning, Readers, Unclear
from lanternfall.storytellers.builtin.lexicon import (
    ANYBODY,
    ARTICLES,
    EVERYTHING,
    PREPOSITIONS,
    SELF,
    THIS_PLACE,
    VAGUE,
    WAYS,
    word_set,
)
from lanternfall.storytellers.builtin.scope import ANYTHING, IN_SIGHT, PEOPLE, Fit, naming
from lanternfall.storytellers.builtin.verbs import INTRANSITIVE
from lanternfall.storytellers.builtin.words import (
    COMMA,
    Words,
    as_typed,
    bare,
    content,
    cut,
    is_slip,
    replaced,
    words_of,
)
from lanternfall.views.player.nouns import Noun
from lanternfall.views.wording.grammar import capital

_ANY_FIND: Final = word_set(
    "clues clue anything something hidden secrets secret things items useful interesting"
)
_CLEAR: Final = word_set("window windows keyhole telescope spyglass porthole lens bars")
_SHOWING: Final = word_set("mirror mirrors reflection screen monitor microscope binoculars periscope")
_WRITTEN: Final = word_set(
    "book books journal diary notebook ledger log logbook album atlas manual guide guidebook register "
    "newspaper paper papers magazine letter letters notes file files folder photographs photos pictures map "
    "chart menu catalogue programme script scroll tome"
)
_ABOVE_AND_BELOW: Final = {"up": ("sky", "ceiling", "rafters", "roof"), "down": ("ground", "floor")}
_LONGEST_PLACE: Final = 40
_IN_VAIN: Final = {
    "throw": "You weigh {it} up, and think better of throwing anything.",
    "break": "It would be a pity to break {it}, and no help.",
    "cut": "It would be a pity to cut {it}, and no help.",
    "mend": "You can see nothing about {it} that you could mend.",
    "write": "You had better not write on {it}.",
}
_IN_VAIN_TO_SOMEBODY: Final = {
    "pet": "{it} puts up with it.",
    "soothe": "You do your best to {verb} {it}, but it makes no difference.",
    "threaten": "It would do you no good to {verb} {it}.",
    "persuade": "You would need more than words to {verb} {it}.",
    "help": "You can see no way to help {it} just now. It might be worth asking.",
}


def look(clause: Clause) -> Meaning:
    words, scope = clause.rest, clause.scope
    named = content(words)
    if named[-1:] and named[-1] in SELF:
        return [Look(target="player")]
    found = scope.find(words, ANYTHING)
    if found.fit < Fit.HEAD:
        if heading := going.direction(words):
            ahead = [way for way in scope.of("exit") if going.direction(words_of(way.direction)) == heading]
            for word in _ABOVE_AND_BELOW.get(heading, ()):
                ahead += scope.find((word,), ("feature",)).nouns
            clause.guessed = True
            return [Look(target=ahead[0].handle if ahead else "")]
        if all(
            word in THIS_PLACE or word in EVERYTHING or word in ("closer", "more") or is_slip(word, "around")
            for word in named
        ):
            return [Look()]
    several = len(found.nouns) > 1 and belongings.is_plural(words, found.nouns[0])
    if several or (found.fit < Fit.HEAD and ("and" in words or COMMA in words)):
        return [Look(target=noun.handle) for noun, _ in belongings.lots(clause, words, [], ANYTHING)]
    noun = clause.maybe(words, ANYTHING) or _loosely(clause, words)
    if noun.kind == "place":
        raise clause.absent(words)
    return [Look(target="" if noun.kind == "here" else noun.handle)]


def _loosely(clause: Clause, words: Words) -> Noun:
    """Where nothing will change, "the pattern on the rug" may as well be the rug."""
    clause.guessed = True
    if content(words)[-1:] and content(words)[-1] in ANYBODY and clause.scope.of("person"):
        return clause.person(words)
    part, whole = cut(words, "of", "on", "in")
    for phrase in (whole, content(part)[-1:], content(words)[-1:]):
        if clause.scope.find(phrase, IN_SIGHT).fit >= Fit.HEAD and (noun := clause.maybe(phrase, IN_SIGHT)):
            return noun
    for length in (3, 2, 1) if clause.verb.sense not in ("look", "read") else ():
        if len(somebody := clause.scope.find(words[:length], PEOPLE).nouns) == 1:
            return somebody[0]  # "Kiss him goodnight".
    for word in content(words):
        if len(found := clause.scope.find((word,), ("feature",)).nouns) == 1 and word not in VAGUE:
            return found[0]
    raise clause.absent(words)


def read(clause: Clause) -> Meaning:
    if not content(clause.rest):
        raise clause.what()
    return look(clause)


def sense(clause: Clause) -> Meaning:
    """Listening, smelling and touching. A description is of sound and smell as well as of sight."""
    if clause.verb.sense == "touch" and not content(clause.rest) and clause.scope.vocabulary.dark:
        return [Look()]  # "Feel around".
    if clause.verb.sense == "touch" and not content(clause.rest):
        raise clause.what()
    clause.guessed = True
    if not clause.scope.find(clause.rest, IN_SIGHT) and clause.verb.sense != "touch":
        return [Look()]
    return look(clause)


def search(clause: Clause) -> Meaning:
    """Passes on where the player looks, prepositions and all."""
    phrase = clause.verb.phrase
    words = (*phrase[1:], *bare(clause.rest)) if phrase[0] != "poke" else bare(clause.rest)
    place, wanted = cut(words, "for") if phrase[0] not in ("find", "seek") else ((), words)
    if not content(place) and content(wanted):
        seen = clause.scope.find(wanted, ("lying", *PEOPLE, "held"))
        if seen.fit < Fit.HEAD and not _WRITTEN.isdisjoint(on := cut(wanted, "on")[1]):
            seen = clause.scope.find(on, IN_SIGHT)  # "Find the ridge on the map".
        if seen.fit >= Fit.HEAD:
            return [Look(target=seen.nouns[0].handle)]
        if not _ANY_FIND.issuperset(content(wanted)):
            return [Search(where=f"for {as_typed(wanted[:_LONGEST_PLACE])}"[:500])]
    found = clause.scope.find(place, IN_SIGHT)
    clause.mentioned += found.nouns[:1]
    if found.fit >= Fit.HEAD and (
        _hides_nothing(found.nouns[0], place) or _is_a_look(clause, found.nouns[0], place)
    ):
        clause.guessed = True
        look = Look(target=found.nouns[0].handle)
        return [look, Search(where=as_typed(place))] if _may_hide_something(found.nouns[0]) else [look]
    if all(word in THIS_PLACE or word in _ANY_FIND for word in content(place)):
        return [Search()]
    if found and ARTICLES.isdisjoint(place) and (first := content(place)[:1]) and first[0].isascii():
        place = replaced(place, first, ("the", *first))
    return [Search(where=as_typed(place[:_LONGEST_PLACE])[:500])]


def _hides_nothing(noun: Noun, place: Words) -> bool:
    """Hidden things lie in places, so searching a person, a pocket or a view is only looking."""
    return noun.kind in ("held", "exit", *PEOPLE) or (
        "through" in place and not _CLEAR.isdisjoint(naming(noun.name, noun.aliases).words)
    )


def _is_a_look(clause: Clause, noun: Noun, place: Words) -> bool:
    """To look in a mirror or through a book is to see what it shows."""
    if clause.verb.phrase[0] not in ("look", "peer", "peek", "check") or noun.holds:
        return False
    heads = naming(noun.name, noun.aliases).heads
    is_seen = place[0] in ("in", "into", "through") and not heads.isdisjoint(_CLEAR | _SHOWING | _WRITTEN)
    return is_seen or place[0] == "at"


def _may_hide_something(noun: Noun) -> bool:
    """It does not depend on what is hidden here, or the reading would give the hiding place away."""
    heads = naming(noun.name, noun.aliases).heads
    return noun.kind == "feature" and not heads.isdisjoint(_WRITTEN)


def open_up(clause: Clause) -> Meaning:
    """Opening or shifting scenery is a way of searching it, and opening a door is going through it."""
    phrase = cut(clause.rest, "with", "using")[0]
    if clause.verb.phrase[-1] == "lock" and not content(phrase):
        phrase = ("door",)
    opening = clause.verb.sense in ("open", "force")
    if opening and WAYS.intersection(phrase):
        clause.guessed = True
        door = clause.scope.find(phrase, ("feature",))
        is_way = door.fit >= Fit.HEAD and WAYS.intersection(naming(door.nouns[0].name).heads)
        if not door and WAYS.issuperset(content(phrase)) and not _has_a_door(clause):
            raise clause.absent(phrase)
        if is_way or clause.scope.find(going.without_ways(phrase), ("feature",)).fit < Fit.HEAD:
            return going.go_through(clause, phrase)
        phrase = going.without_ways(phrase)
    noun = clause.noun(phrase, ("feature", "held", "lying", "exit", *PEOPLE, "ware", "carried"))
    clause.guessed = True
    if noun.kind == "feature":
        return [Search(where=f"{'in' if opening else 'under'} {noun.called}")]
    if opening and noun.kind == "exit":
        return going.go_through(clause, phrase)
    if opening and noun.kind in ("held", "lying"):
        return [Look(target=noun.handle)]
    return fiddle(clause)


def _has_a_door(clause: Clause) -> bool:
    """On an open beach, "open the door" must not set off down the only path."""
    scene = clause.view.view["scene"]
    inside = any(
        way["locked"] or going.direction(words_of(way["direction"])) in ("in", "out")
        for way in scene["exits"]
    )
    return inside or clause.view.indoors or not WAYS.isdisjoint(words_of(scene["description"]))


def dig(clause: Clause) -> Meaning:
    """Digging in scenery is a way of searching it."""
    where = clause.maybe(cut(clause.rest, "with", "using")[0], ("feature",))
    clause.guessed = True
    return [Search(where=f"in {where.called}")] if where else fiddle(clause)


def douse(clause: Clause) -> Meaning:
    switched = character.trait_named(clause, on=False)
    return fiddle(clause) if switched is None else switched


def switch(clause: Clause) -> Meaning:
    switched = character.trait_named(clause, on="off" not in clause.rest)
    return fiddle(clause) if switched is None else switched


def fiddle(clause: Clause) -> Meaning:
    """A verb that is understood, but that nothing here answers to."""
    phrase = cut(clause.rest, "with", "using", "at")[0] or clause.rest
    if clause.verb.sense == "make" and content(phrase) and not clause.scope.find(phrase, IN_SIGHT):
        raise Unclear(f"You have nothing here to {clause.doing} that with.")
    if content(phrase) and not SELF.intersection(phrase):
        noun = clause.maybe(phrase, IN_SIGHT) or _loosely(clause, phrase)
        if noun.kind == "exit":
            raise Unclear(f"You would have to go to {noun.called} for that.")
        link = f" {phrase[0]}" if phrase[0] in PREPOSITIONS else ""
        reply = (_IN_VAIN_TO_SOMEBODY if noun.kind in PEOPLE else _IN_VAIN).get(clause.verb.sense)
        reply = reply or f"You try to {{verb}}{link} {{it}}, but nothing comes of it."
        raise Unclear(capital(reply.format(verb=clause.doing, it=noun.called)))
    if clause.verb.sense in INTRANSITIVE:
        raise Unclear(f"You {clause.doing}. Nothing much comes of it.")
    raise clause.what()


READERS: Readers = {
    look: "look",
    read: "read",
    search: "search",
    sense: "listen smell touch",
    open_up: "open force move",
    dig: "dig",
    douse: "douse",
    switch: "enable",
}
