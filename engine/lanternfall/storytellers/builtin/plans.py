"""Reads clauses that attempt what no author wrote, as the plans that a referee would make of them.

A reader here gives None for a clause that is no plan, which then has its ordinary meaning.
"""

from typing import Final

from lanternfall.journey.commands import Aim, Plan, Take, Use
from lanternfall.storytellers.builtin import aims, bargaining, obstacles, talking
from lanternfall.storytellers.builtin.amounts import leading_number
from lanternfall.storytellers.builtin.authored import Match
from lanternfall.storytellers.builtin.clause import Clause, Meaning, PlanReaders, Unclear
from lanternfall.storytellers.builtin.lexicon import ANYBODY, FOES, PREPOSITIONS, SELF, word_set
from lanternfall.storytellers.builtin.parser_view import ParserView
from lanternfall.storytellers.builtin.scope import IN_SIGHT, PEOPLE, Fit
from lanternfall.storytellers.builtin.verbs import leading_verb
from lanternfall.storytellers.builtin.words import Words, as_typed, content, cut, words_of
from lanternfall.views.player.nouns import Noun
from lanternfall.world import limits, plurals

_JEERS: Final = word_set("insult mock taunt")
_HARMLESS: Final = word_set("press nudge tap rap bang light relight kindle eat drink taste sip")
_BY_FORCE: Final = word_set("snatch grab seize wrest wrench")
_BLINDING: Final = word_set("eye eyes face distract")
_HANDFULS: Final = word_set("handful fistful pinch bit lump clump piece")


def read(clause: Clause) -> Meaning | None:
    sense, meaning = clause.verb.sense, None
    if sense in ("take", "wrest"):
        meaning = _ordinary_thing(clause)
    if meaning is None and sense in _READERS and clause.view.prospects.allows_plans:
        meaning = _READERS[sense](clause)
    clause.guessed |= meaning is not None  # A referee is a better judge of skill and difficulty.
    return meaning


def without_tolls(view: ParserView, words: Words, found: list[Match]) -> list[Match]:
    """Bribing a toll keeper is not the author's "pay the toll", where a plan could get past instead."""
    verb = leading_verb(words)
    if not found or verb is None or verb.sense != "bribe" or not view.prospects.allows_plans:
        return found
    if not any(view.prospects.stakes(Plan(aim="pass", target=to)) for to in view.prospects.locks()):
        return found
    return [one for one in found if any("bribe" in words_of(text) for text in one.phrasing.phrases)]


def _target(clause: Clause, words: Words) -> tuple[Noun | None, Words]:
    """Whoever the words start by naming, and the rest. In a fight, no name at all means a foe."""
    foes = [noun for noun in clause.scope.of("person") if noun.hostile]
    addressee, rest = talking.addressee_in(clause, words)
    if addressee and clause.scope.find(addressee, IN_SIGHT).fit <= clause.scope.find(addressee, PEOPLE).fit:
        person = clause.settle(addressee, clause.scope.pick(addressee, foes)) or clause.person(addressee)
        return (person if person.kind == "person" else None), rest
    start = next((at for at, word in enumerate(words) if word not in PREPOSITIONS), len(words))
    front = cut(words[start:], *PREPOSITIONS)[0]
    named, rest = content(front), words[start + len(front) :]
    if foes and set(named) <= FOES | ANYBODY | _BLINDING | {"them"}:
        return next((foe for foe in foes if foe.name == clause.listener), foes[0]), rest
    if named and named[-1] in ANYBODY:
        return clause.person(named), rest
    return None, rest


def _ask_who(clause: Clause) -> Meaning | None:
    if not clause.rest:
        raise Unclear(f"Who do you want to {clause.doing}?", unfinished=clause.verb.phrase)
    if SELF.intersection(clause.rest):
        raise Unclear("That needs somebody other than yourself.")
    return None


def _has_the_means(clause: Clause, words: Words) -> None:
    """Raises the reason if the words name a thing that is not to hand."""
    if content(words) and not clause.view.prospects.is_plainly_here(as_typed(content(words)[-1:])):
        clause.noun(words, ("held", "lying", "feature"))


def _talk_round(clause: Clause) -> Meaning | None:
    if obstacles.is_about_a_way(clause):
        return obstacles.get_past(clause)
    person, wish = _target(clause, clause.rest)
    if person is None or clause.doing == "arrest":
        return _ask_who(clause)
    if clause.doing in _JEERS:
        return [aims.plan(clause, "hinder", person.handle)] if person.hostile else None
    return [aims.working_on(clause, person, wish)]


def _talk(clause: Clause) -> Meaning | None:
    """ "Talk my way past", "talk the boar down", "talk her into it"."""
    if clause.rest[:2] in (("my", "way"), ("our", "way")):
        return obstacles.get_past(clause, "persuade")
    addressee, wish = talking.addressee_in(clause, clause.rest)
    if not addressee or addressee[0] in PREPOSITIONS or wish[:1] not in (("down",), ("into",), ("round",)):
        return None
    return [aims.working_on(clause, clause.person(addressee), wish, "persuade")]


def _aimed(clause: Clause) -> Meaning | None:
    """Verbs that are an aim's own name, and so leave the skill to the rules."""
    by_sense: dict[str, Aim] = {"hurt": "harm", "hinder": "hinder", "soothe": "calm", "win": "sway"}
    person, rest = _target(clause, clause.rest)
    if person is None:
        return _ask_who(clause)
    if clause.verb.sense == "hurt":
        _has_the_means(clause, cut(rest, "with", "using")[1])
    return [aims.plan(clause, by_sense[clause.verb.sense], person.handle)]


def _tie_up(clause: Clause) -> Meaning | None:
    """Holding up somebody peaceful only distracts them, which is no way to tell of a lasso."""
    person, rest = _target(clause, clause.rest)
    if person is None:
        return None
    _has_the_means(clause, cut(rest, "with", "using")[1])
    plan = aims.plan(clause, "hinder", person.handle) if person.hostile else aims.past(clause, person)
    return [plan] if plan else None


def _rough(clause: Clause) -> Meaning | None:
    """Pushing, burning or breaking: somebody, something onto somebody, or a way through."""
    sense = clause.verb.sense
    if clause.verb.phrase[0] in _HARMLESS or (sense == "consume" and clause.doing != "bite"):
        return None
    if sense == "knock" and not {"over", "down", "out"}.intersection(clause.rest):
        return None
    if sense == "push" and obstacles.is_about_a_way(clause):
        return obstacles.get_past(clause)
    thing, onto = cut(clause.rest, "on", "onto", "at", "over", "into")
    person = _target(clause, clause.rest)[0]
    if person is None and content(onto) and (person := _target(clause, onto)[0]):
        _has_the_means(clause, thing)
    if person is None:
        return obstacles.get_past(clause) if sense in ("break", "cut") else None
    plan = aims.plan(clause, "harm", person.handle)
    return [plan] if clause.view.prospects.stakes(plan) else None


def _throw(clause: Clause) -> Meaning | None:
    thing, at = cut(clause.rest, "at", "in", "into", "over", "on")
    if "distract" in clause.rest:
        thing, at = cut(thing, "to")[0], cut(clause.rest, "distract")[1]
    person = _target(clause, at)[0] if at else None
    if person is None:
        return None
    _has_the_means(clause, thing)
    return [aims.plan(clause, "harm" if _BLINDING.isdisjoint(clause.rest) else "hinder", person.handle)]


def _snatch(clause: Clause) -> Meaning | None:
    if clause.doing not in _BY_FORCE:
        return None
    phrase, source = cut(clause.rest, "from", "off", "out")
    owner = _target(clause, source)[0] if source else None
    holders = {one.handle for one in ([owner] if owner else clause.scope.of("person"))}
    carried = [noun for noun in clause.scope.of("carried") if noun.holder in holders]
    found = clause.scope.pick(phrase, carried if owner else [*clause.scope.of("lying"), *carried])
    if not found or found.nouns[0].kind != "carried" or not (prize := clause.settle(phrase, found)):
        return None
    return [aims.plan(clause, "take", prize.handle, who=prize.holder)]


def _spend(clause: Clause) -> Meaning | None:
    """A thing that is spent on a roll goes to the plan that follows it."""
    phrase, on = cut(clause.rest, "on", "to", "at", "against", "with")
    found = clause.scope.find(phrase, ("held",))
    if found.fit < Fit.HEAD or not clause.view.prospects.is_spent_on_rolls(found.nouns[0].handle):
        return None
    thing = clause.noun(phrase, ("held",))
    verb = leading_verb(on)  # "Use the writ to persuade the guard".
    person = _target(clause, verb.rest if verb and not clause.scope.find(on, PEOPLE) else on)[0]
    if person is not None:
        return [Use(item=thing.handle), aims.working_on(clause, person, manner="persuade")]
    return None if on or (thing.equippable and not thing.equipped) else [Use(item=thing.handle)]


def _ordinary_thing(clause: Clause) -> Meaning | None:
    """A stone or a handful of mud, which no author listed."""
    phrase = cut(clause.rest, "from", "off")[0]
    if not content(phrase) or "and" in phrase:
        return None
    count, name = leading_number(phrase)
    named = tuple(word for word in content(name) if word not in _HANDFULS)
    listed = clause.scope.find(name, ("lying", "ware", "carried", *PEOPLE))
    if not named or listed or (count is not None and (count.denominator != 1 or count < 1)):
        return None
    thing = " ".join((*named[:-1], plurals.one(named[-1])))
    if not clause.view.prospects.is_plainly_here(thing):
        return None
    if (count or 1) > limits.QUANTITY:
        raise Unclear("That is more than you could ever carry.")
    return [Take(item=thing[:500], quantity=int(count or 1))]


_AGAINST_PEOPLE: Final[PlanReaders] = {
    _talk_round: "persuade charm trick threaten scare",
    _talk: "talk",
    _aimed: "hurt hinder soothe win",
    _tie_up: "tie snare",
    _rough: "push knock break cut light pour consume",
    _throw: "throw",
    _snatch: "take wrest",
    _spend: "use serve",
}
_READERS: Final = {
    sense: reader
    for readers in (_AGAINST_PEOPLE, bargaining.READERS, obstacles.READERS)
    for reader, senses in readers.items()
    for sense in senses.split()
}
