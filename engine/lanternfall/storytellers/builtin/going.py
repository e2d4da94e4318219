"""Reads clauses about moving and about letting time pass."""

from typing import Final

from lanternfall.journey.commands import Command, Flee, Look, Sneak, Travel, Wait
from lanternfall.storytellers.builtin import opening_hours
from lanternfall.storytellers.builtin.advice import offering
from lanternfall.storytellers.builtin.amounts import clock_times, duration
from lanternfall.storytellers.builtin.clause import Clause, Meaning, Readers, Unclear
from lanternfall.storytellers.builtin.lexicon import (
    ARTICLES,
    DIRECTIONS,
    PREPOSITIONS,
    STAIRS,
    WAYS,
    word_set,
)
from lanternfall.storytellers.builtin.scenery_ways import way_through
from lanternfall.storytellers.builtin.scope import IN_SIGHT, PEOPLE, PLACES, Fit, Kinds, Scope
from lanternfall.storytellers.builtin.verbs import leading_verb
from lanternfall.storytellers.builtin.words import Words, bare, content, cut, is_slip, quoted, words_of
from lanternfall.views.player.nouns import Noun
from lanternfall.views.wording.grammar import capital, listing
from lanternfall.world import limits
from lanternfall.world.values import DAY, HOUR, span

GOING: Final = ("go", "enter", "climb", "descend")
_NEARBY: Final[Kinds] = (*PEOPLE, "lying", "feature")
_ONWARDS: Final = word_set("on onward onwards forward forwards ahead further straight along")
_ANY_WAY: Final = word_set("left right somewhere anywhere elsewhere else")
_IMPLIED: Final = {"enter": ("in",), "climb": ("up",), "descend": ("down",)}
_USUAL_MINUTES: Final = {"wait": 10, "rest": HOUR, "sleep": 8 * HOUR}
_LONGEST_UNASKED: Final = 12 * HOUR
_DAY_PARTS: Final = {
    "sunrise": "dawn", "daybreak": "dawn", "light": "dawn", "daylight": "day", "tomorrow": "morning",
    "midday": "noon", "sunset": "dusk", "sundown": "dusk", "twilight": "dusk", "nightfall": "dark",
    "tonight": "night", "nighttime": "night",
}  # fmt: skip


def direction(words: Words) -> str:
    """The direction that the words are, such as "northeast" for "to the north east", or ""."""
    plain = [word for word in bare(words) if word not in ARTICLES and word not in ("to", "towards", "back")]
    return DIRECTIONS.get("".join(plain), "")


def without_ways(words: Words) -> Words:
    """ "The cellar" from "the cellar door"."""
    return tuple(word for word in words if word not in WAYS and word not in STAIRS)


def _heading(way: Noun) -> str:
    words = words_of(way.direction)
    return direction(words) or " ".join(words)


def _towards(scope: Scope, *headings: str) -> list[Noun]:
    return [
        way
        for heading in dict.fromkeys(headings)
        if heading
        for way in scope.of("exit")
        if _heading(way) == heading
    ]


def is_heading(scope: Scope, words: Words) -> bool:
    """Whether the words are a direction: a usual one, or one of this world's own, such as "aft"."""
    return bool(direction(words) or _towards(scope, " ".join(bare(words))))


def blind_heading(scope: Scope, words: Words) -> str:
    """The direction of "n" or "walk north", if no way leads there."""
    verb = leading_verb(words) if words else None
    heading = direction(verb.rest if verb and verb.sense in GOING else words)
    return "" if _towards(scope, heading) else heading


def ways(scope: Scope) -> str:
    """A sentence that lists the exits."""
    exits = [
        f"**{way.called}**" + (f" ({way.direction})" if way.direction else "") for way in scope.of("exit")
    ]
    return f"From here you can go to {listing(exits, 'or')}." if exits else "You can see no way on from here."


def _where(clause: Clause, lead: str = "Where do you want to go?") -> Unclear:
    return Unclear(f"{lead} {ways(clause.scope)}", unfinished=clause.verb.phrase or ("go",))


def _one(clause: Clause, exits: list[Noun]) -> str:
    if len(exits) > 1:
        raise clause.which(clause.rest, exits, joiner=("to",))
    return exits[0].handle


def destination(clause: Clause, words: Words) -> str:
    """The handle of the place that the words lead to."""
    scope, named = clause.scope, content(words)
    if scope.vocabulary.bound_for and words and _ONWARDS.issuperset(words):
        return scope.vocabulary.bound_for
    heading = direction(words)
    if exits := _towards(scope, heading, " ".join(bare(words)), " ".join(named)):
        return _one(clause, exits)
    if heading and scope.find(words, ("exit", "place")).fit < Fit.ALIAS:
        return _without_exit(clause, heading)
    if not named and "back" in words:
        return _back(clause)
    ending = cut(words, "to", "into", "towards", "toward")[1]
    for phrase in (words, ending, without_ways(words)):
        found = scope.find(phrase, PLACES)
        if found.fit < Fit.HEAD <= scope.find(phrase, _NEARBY).fit and not WAYS.intersection(words):
            break
        if place := clause.settle(phrase, found):
            if place.kind == "here":
                return _out(clause) if {"out", "outside"}.intersection(words) else _already(place)
            # "The inn" may be one that the story has just spoken of, and not the one three towns back.
            clause.guessed |= place.kind == "place" and found.fit < Fit.ALIAS and clause.view.is_open_ended
            return place.handle
    return _unnamed(clause, words)


def _already(place: Noun) -> str:
    raise Unclear(f"You are already at {place.called}.")


def _without_exit(clause: Clause, heading: str) -> str:
    if heading == "out":
        return _out(clause)
    if heading == "in":
        return _onwards(clause)
    raise _where(clause, f"You cannot go {heading} from here.")


def _unnamed(clause: Clause, words: Words) -> str:
    """Somewhere that is described rather than named: "up the stairs", "through the door"."""
    scope, named = clause.scope, content(words)
    clause.guessed = True
    headings = [DIRECTIONS[word] for word in words if word in DIRECTIONS]
    headings += [_heading(way) for way in scope.of("exit") for word in named if is_slip(word, _heading(way))]
    if not headings and (not named or STAIRS.intersection(named) or WAYS.intersection(named)):
        headings += _IMPLIED.get(clause.verb.sense, ("up", "down") if STAIRS.intersection(named) else ())
    thing = scope.find(words, IN_SIGHT)
    vague = all(word in WAYS or word in STAIRS or word in _ONWARDS or word in DIRECTIONS for word in named)
    if (exits := _towards(scope, *headings)) and (vague or thing or "to" not in words):
        return _one(clause, exits)
    if clause.verb.sense not in ("leave", "flee") and (through := way_through(clause, words)):
        return through.handle
    if (
        vague
        and not STAIRS.intersection(named)
        and (named or clause.verb.sense == "enter" or _ONWARDS.intersection(words))
    ):
        return _onwards(clause)
    if words[:1] in (("past",), ("around",), ("round",)) and (
        not named or scope.find(words, PEOPLE) or named == ("someone",)
    ):
        return _onwards(clause)
    if named and _ANY_WAY.issuperset(named):
        if len(scope.of("exit")) == 1 and "left" not in named and "right" not in named:
            return _onwards(clause)
        raise _where(clause, "Which way is that?")
    if named == ("someone",):
        raise clause.absent(words)
    if clause.doing == "follow" and thing and thing.nouns[0].kind in PEOPLE:
        raise Unclear(f"{capital(thing.nouns[0].called)} is not going anywhere just now.")
    if thing and (clause.verb.sense == "enter" or {"in", "into", "inside"}.intersection(words)):
        raise Unclear(f"You can find no way into {thing.nouns[0].called}. {ways(scope)}")
    if thing and clause.verb.sense == "go":
        raise Unclear(f"That would get you nowhere. {ways(scope)}")
    if thing:
        raise Unclear(f"You cannot {clause.doing} {thing.nouns[0].called}. {ways(scope)}")
    if named and (seen := clause.last_seen(words)):
        raise Unclear(seen, final=True)
    raise _where(clause, f"You know of no way to “{quoted(named)}”.") if named else _where(clause)


def _back(clause: Clause) -> str:
    if not clause.scope.vocabulary.came_from:
        raise _where(clause, "You have not been anywhere else yet.")
    return clause.scope.vocabulary.came_from


def _out(clause: Clause) -> str:
    exits = _towards(clause.scope, "out") or clause.scope.of("exit")
    if len(exits) == 1:
        # Where the story makes the map, the only known way need not be the way out.
        clause.guessed |= clause.view.is_open_ended and not _towards(clause.scope, "out")
        return exits[0].handle
    clause.guessed = True
    if any(way.handle == clause.scope.vocabulary.came_from for way in exits):
        return clause.scope.vocabulary.came_from
    raise _where(clause, "Which way?")


def _onwards(clause: Clause) -> str:
    exits = clause.scope.of("exit")
    new = [way for way in exits if way.handle != clause.scope.vocabulary.came_from] or exits
    if len(new) != 1:
        raise _where(clause, "Which way?")
    clause.guessed = True
    return new[0].handle


def _travel(clause: Clause, to: str) -> list[Command]:
    """There is no strolling away from a fight."""
    if clause.scope.vocabulary.fighting:
        return [Flee(to=to)]
    # Whoever goes south means that door, and not a walk round to what is behind it.
    heading = direction(clause.rest) or direction(clause.verb.phrase)
    return [Travel(to=to, direct=bool(heading))]


def go(clause: Clause) -> Meaning:
    if clause.scope.vocabulary.fighting and not clause.rest:
        return [Flee()]
    scope, rest = clause.scope, clause.rest
    if clause.doing == "continue" and not rest and scope.vocabulary.bound_for:
        rest = ("on",)
    approaching = clause.doing in ("approach", "move to", "get to") or {"to", "towards"}.intersection(
        rest[:2]
    )
    if approaching and scope.find(rest, PLACES).fit < Fit.HEAD <= scope.find(rest, _NEARBY).fit:
        clause.guessed = True
        return [Look(target=clause.noun(rest, _NEARBY).handle)]
    return go_through(clause, rest)


def go_through(clause: Clause, words: Words) -> Meaning:
    return _travel(clause, destination(clause, words))


def go_back(clause: Clause) -> Meaning:
    if set(content(clause.rest)) <= {"way", "where", "i", "we", "came"} and not direction(clause.rest):
        return _travel(clause, _back(clause))
    return go(clause)


def leave(clause: Clause) -> Meaning:
    named = [word for word in content(clause.rest) if word not in ("room", "place", "building")]
    if not named or clause.scope.find(clause.rest, ("here",)):
        return _travel(clause, _out(clause))
    return go(clause)


def way_named(clause: Clause, words: Words) -> Meaning | None:
    """Travel, if "take the stairs" or "use the door" is about a way and not about a thing."""
    is_way = any(word in WAYS or word in STAIRS for word in words)
    if is_way and not clause.scope.find(words, ("lying", "held", "carried", "ware")):
        return go(clause)
    return None


def flee(clause: Clause) -> Meaning:
    words = cut(clause.rest, "from")[0] or cut(clause.rest, "to")[1]
    named = bool(content(words) or direction(words)) and not clause.scope.find(words, (*PEOPLE, "here"))
    if not clause.scope.vocabulary.fighting:
        return [Travel(to=destination(clause, words) if named else _out(clause))]
    return [Flee(to=destination(clause, words) if named and "fight" not in words else "")]


def sneak(clause: Clause) -> Meaning:
    """Getting out of sight and then, if the words name a way, taking it."""
    words, scope = clause.rest, clause.scope
    if not words:
        return [Sneak()]
    hiding = clause.verb.phrase[0] in ("hide", "take", "lurk", "stay")
    if words[0] not in PREPOSITIONS and (thing := clause.maybe(words, ("held", "lying"))):
        raise Unclear(f"You can see nowhere worth hiding {thing.called}.")
    hiding &= not (words[0] == "in" and scope.find(words, ("exit",)).fit >= Fit.HEAD)
    route, avoided = cut(words, "past", "by", "around", "round", "from", "behind", "under", "on")
    route = (
        route or cut(avoided, "to", "into", "towards")[1] or (avoided[-1:] if direction(avoided[-1:]) else ())
    )
    if (
        not hiding
        and route
        and (is_heading(scope, route) or scope.find(route, PLACES[:2]) or "back" in route)
    ):
        return [Sneak(), Travel(to=destination(clause, route))]
    clause.guessed = True
    onwards = [way for way in scope.of("exit") if way.handle != scope.vocabulary.came_from]
    if not hiding and "past" in words and len(onwards) == 1:
        return [Sneak(), Travel(to=onwards[0].handle)]
    return [Sneak()]


def wait(clause: Clause) -> Meaning:
    words = clause.rest
    if (minutes := _until(clause, words) or opening_hours.minutes_to_wait(clause.view, words)) is None:
        minutes, unread = duration(words)
        # To wait for a thing to open is never to open it.
        clause.guessed |= bool(content(unread)) and not opening_hours.is_awaited(words)
    if minutes is None and (awaited := _awaited(clause)):
        _need_no_warning(clause, awaited)
        return [Wait(awaiting=awaited)]
    if minutes is None:
        minutes = _USUAL_MINUTES[clause.verb.sense]
    if minutes > limits.REST_MINUTES:
        raise Unclear(
            f"You cannot {clause.verb.sense} for more than {limits.REST_MINUTES // DAY} days at once."
        )
    return [Wait.model_validate({"minutes": minutes, "manner": clause.verb.sense})]


def _need_no_warning(clause: Clause, awaited: str) -> None:
    """The player has named no length, so a wait of half a day, or past a deadline, is offered first."""
    minutes, left = clause.view.until_back(awaited) or 0, clause.view.until_deadline
    is_late = left is not None and minutes > left
    if is_late or minutes > _LONGEST_UNASKED:
        late = f", and you have only {span(left)} left" if left is not None and is_late else ""
        problem = offering(f"That would be a wait of {span(minutes)}{late}.", [f"Wait {span(minutes)}"])
        problem.conclusive = True
        raise problem


def _awaited(clause: Clause) -> str:
    """Whom "wait for the miller" or "wait until Odile comes back" is for. They need not have been met."""
    if clause.verb.sense != "wait" or not clause.view.has_schedules:
        return ""
    words = cut(clause.rest, "for", "until", "till")[1]
    words = content(cut(words, "to", "comes", "arrives", "returns", "is", "gets", "turns", "shows")[0])
    met = clause.scope.pick_of_many(words, clause.view.absent_people).nouns if words else []
    return met[0].name if len(met) == 1 else " ".join(words)[: limits.NAME]


def _until(clause: Clause, words: Words) -> int | None:
    vocabulary = clause.scope.vocabulary
    context = cut(words, "until", "till", "til", "untill", "to")[1]
    if times := clock_times(context):
        return min((time - vocabulary.minute - 1) % DAY + 1 for time in times)
    if not context and duration(words)[0] is not None:
        return None
    for word in reversed(context or words):
        if (part := _DAY_PARTS.get(word, word)) in vocabulary.until:
            return vocabulary.until[part]
    return None


READERS: Readers = {
    go: "go enter climb descend",
    go_back: "return",
    sneak: "sneak",
    flee: "flee",
    wait: "wait rest sleep",
}
