"""Reads plans to get past a locked way: over it, through it, or by talking."""

from dataclasses import replace
from typing import Final

from lanternfall.journey.commands import Plan
from lanternfall.storytellers.builtin import aims, going
from lanternfall.storytellers.builtin.clause import Clause, Meaning, PlanReaders, Unclear
from lanternfall.storytellers.builtin.lexicon import WAYS, word_set
from lanternfall.storytellers.builtin.parser_view import ParserView
from lanternfall.storytellers.builtin.scenery_ways import way_through
from lanternfall.storytellers.builtin.scope import IN_SIGHT, PEOPLE, Fit, Scope
from lanternfall.storytellers.builtin.verbs import leading_verb
from lanternfall.storytellers.builtin.words import Words, akin, content, cut, words_of
from lanternfall.views.player.nouns import Noun

_ACROSS: Final = word_set("over past through across under round around down up in inside by")
_BY: Final = word_set("past through round around")
_BARRIERS: Final = WAYS | word_set(
    "lock padlock wall fence hedge bars barrier chain cliff gap chasm river moat stream window hatch"
)
_ONWARDS: Final = _ACROSS | word_set("on onward onwards forward ahead along him her them it way my our")


def is_about_a_way(clause: Clause) -> bool:
    """ "Talk my way in", "push past the guard", "squeeze through"."""
    onwards = not _BY.isdisjoint(clause.rest[:1]) or clause.verb.phrase[-1] in ("round", "around")
    return onwards or clause.rest[:2] in (("my", "way"), ("our", "way"))


def _destination(clause: Clause, words: Words) -> str:
    """Where "go" would take these words, if anywhere."""
    try:
        return going.destination(replace(clause, mentioned=[]), words)
    except Unclear:
        return ""


def _ways_meant(clause: Clause, words: Words, locked: list[Noun]) -> list[Noun]:
    """The locked ways that words about no place could mean. Climbing a trough opens no door."""
    named = tuple(word for word in content(words) if word != "way")
    thing = next(iter(clause.scope.find(named, IN_SIGHT).nouns), None)
    across = not _ACROSS.isdisjoint((*clause.verb.phrase, *words))
    if thing and (
        thing.kind not in ("feature", *PEOPLE) or (thing.kind in PEOPLE and not is_about_a_way(clause))
    ):
        return locked if thing.kind == "here" and across else []
    locks = clause.view.prospects.locks()
    spoken_of = [
        way
        for way in locked
        if (thing and aims.stands_in_the_way(clause, thing, way))
        or (named and any(akin(named[-1], word) for word in words_of(locks[way.handle])))
    ]
    if thing:
        return spoken_of or (locked if across or named[-1] in _BARRIERS else [])
    described = (*WAYS, "lock", *words_of(clause.view.view["scene"]["description"]))
    if named:
        is_barrier = (across or named[-1] in _BARRIERS) and any(akin(named[-1], one) for one in described)
        return spoken_of or (locked if is_barrier else [])
    return locked if across or clause.verb.phrase[-1] == "lock" else []


def _barred_by(clause: Clause, words: Words, locked: list[Noun]) -> list[Noun]:
    """A wall that "runs north" is still climbed to get past it, if it is what bars another way."""
    if not way_through(clause, words):
        return []
    [feature] = clause.scope.find(words, IN_SIGHT).nouns
    return [way for way in locked if aims.stands_in_the_way(clause, feature, way)]


def get_past(clause: Clause, manner: str = "") -> Meaning | None:
    locked = [] if clause.scope.vocabulary.fighting else aims.locked_ways(clause)
    if not locked:
        return None
    words = cut(clause.rest, "with", "using")[0]
    words = words[2:] if words[:2] in (("my", "way"), ("our", "way")) else words
    manner = "pick" if clause.verb.phrase[-1] == "lock" else manner
    to = _destination(clause, words) if words or clause.verb.sense in ("climb", "descend") else ""
    named = [way for way in locked if way.handle == to]
    ways = named or (_barred_by(clause, words, locked) if to else _ways_meant(clause, words, locked))
    plans = [aims.plan(clause, "pass", way.handle, manner=manner) for way in ways]
    hopeful = [
        (way, plan) for way, plan in zip(ways, plans, strict=True) if clause.view.prospects.stakes(plan)
    ]
    if len(hopeful) > 1:
        raise clause.which((), [way for way, _ in hopeful], joiner=("to",))
    if hopeful:
        return [hopeful[0][1]]
    return [plans[0]] if plans else None  # The rules say why not, in the author's words.


def crawl(clause: Clause) -> Meaning | None:
    """Some verbs of going or dodging say how, as "go" itself does not."""
    verb = leading_verb(clause.words)
    if verb and verb.sense == "swim":
        return get_past(clause, "swim")
    return get_past(clause, "squeeze") if clause.doing in ("crawl", "duck") and clause.rest else None


def squeeze(clause: Clause) -> Meaning | None:
    """Where nothing is locked, squeezing through is only going."""
    if (meaning := get_past(clause)) is not None:
        return meaning
    return going.go(clause) if clause.rest and _destination(clause, clause.rest) else None


def find_a_way(clause: Clause) -> Meaning | None:
    """Only to somewhere known. Looking for a way in, or out, is a search."""
    if clause.doing != "find" or clause.rest[:2] != ("a", "way") or not clause.rest[2:]:
        return None
    link, words = clause.rest[2], clause.rest[3:]
    if link in ("past", "over", "through", "across", "round", "around"):
        return get_past(replace(clause, verb=replace(clause.verb, rest=("past", *words))))
    found = clause.scope.find(words, ("exit", "place"))
    if link not in ("to", "into") or found.fit < Fit.HEAD or not (place := clause.settle(words, found)):
        return None
    plan = aims.plan(clause, "pass", place.handle)
    locked = place.handle in clause.view.prospects.locks()
    return [plan] if locked else going.go_through(clause, words)


def aimed_by(view: ParserView, plan: Plan, words: Words) -> Plan:
    """In "pick the lock and go into the vault", the second clause says which of two locks is meant."""
    verb = leading_verb(words)
    if plan.aim != "pass" or not verb or verb.sense not in ("go", "enter"):
        return plan
    named = view.scope.find(verb.rest, ("exit",))
    ways = {way.handle for way in named.nouns if named.fit >= Fit.HEAD} & view.prospects.locks().keys()
    return plan.model_copy(update={"target": ways.pop()}) if len(ways) == 1 else plan


def only_goes_on(scope: Scope, plan: Plan, words: Words) -> bool:
    """Whether a clause such as "walk on" asks for no more than the plan before it brings."""
    verb = leading_verb(words)
    if plan.aim != "pass" or not (going.is_heading(scope, words) or (verb and verb.sense in ("go", "enter"))):
        return False
    rest = verb.rest if verb else words
    ways = [way for way in scope.of("exit") if way.handle == plan.target]
    headings = {going.direction(words_of(way.direction)) for way in ways} - {""}
    return (
        _ONWARDS.issuperset(rest)
        or going.direction(rest) in headings
        or bool(scope.pick(rest, ways))
        or (rest[0] in _ACROSS and bool(scope.find(rest, (*PEOPLE, "feature", "here"))))
    )


READERS: PlanReaders = {
    get_past: "climb descend jump swim force",
    crawl: "go defend",
    squeeze: "squeeze",
    find_a_way: "search",
}
