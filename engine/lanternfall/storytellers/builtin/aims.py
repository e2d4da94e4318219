"""Does a referee's part in a plan: chooses its aim from the scene, and a skill that suits the verb.

Only actions that have a button are looked at, since the others are the player's to think of.
"""

import re
from typing import Final

from lanternfall.journey.commands import Aim, Plan
from lanternfall.storytellers.builtin.authored import is_offered
from lanternfall.storytellers.builtin.clause import Clause
from lanternfall.storytellers.builtin.lexicon import VAGUE, word_set
from lanternfall.storytellers.builtin.scope import among, naming
from lanternfall.storytellers.builtin.verbs import leading_verb
from lanternfall.storytellers.builtin.words import Words, akin, content, quoted, words_of
from lanternfall.views.player.nouns import Noun, Phrasing

_TALK: Final = "persua|diplom|charm|charis|speech|talk|natter|cheek|presence"
_BODY: Final = "athlet|strength|might|brawn|heft"
_NIMBLE: Final = "acrobat|agil|nimbl|dexter|finesse|dodge"
_SKILLS: Final = {
    "bribe": f"brib|{_TALK}",
    "persuade": _TALK,
    "charm": f"charm|{_TALK}",
    "trick": f"decei|decep|bluff|guile|cunning|{_TALK}",
    "threaten": f"intimid|menace|{_TALK}",
    "scare": f"intimid|menace|{_TALK}",
    "climb": f"climb|{_BODY}|{_NIMBLE}",
    "descend": f"climb|{_BODY}|{_NIMBLE}",
    "jump": f"jump|leap|athlet|{_NIMBLE}|climb|{_BODY}",
    "swim": f"swim|{_BODY}",
    "squeeze": f"{_NIMBLE}|creep|stealth",
    "force": f"{_BODY}|scrap|brawl",
    "break": f"{_BODY}|scrap|brawl",
    "cut": f"{_BODY}|mend|craft",
    "push": f"{_BODY}|scrap|brawl",
    "throw": "throw|ranged|aim",
    "pick": f"lock|thiev|burgl|sleight|tinker|knack|mend|craft|{_NIMBLE}",
}
"""By sense, parts of the names of the skills that suit it, the best first. The rules choose for the rest."""
_SPEAKING: Final = word_set("talk ask tell say persuade charm trick threaten bribe")
_LET_BY: Final = word_set("past through by pass across")


def plan(clause: Clause, aim: Aim, target: str, *, manner: str = "", who: str = "") -> Plan:
    """`manner` is the sense to choose a skill for, where that is not the verb's own."""
    parts = _SKILLS.get(manner or clause.verb.sense, "")
    skills = clause.scope.of("skill")
    suited = (
        skill.handle
        for part in filter(None, parts.split("|"))
        for skill in skills
        if re.search(rf"\b{part}", skill.name, re.IGNORECASE)
    )
    return Plan(aim=aim, target=target, who=who, skill=next(suited, ""), means=quoted(clause.words))


def locked_ways(clause: Clause) -> list[Noun]:
    locks = clause.view.prospects.locks()
    return list({way.handle: way for way in clause.scope.of("exit") if way.handle in locks}.values())


def _offered(clause: Clause) -> list[Phrasing]:
    return [one for one in clause.scope.vocabulary.phrasings if is_offered(one)]


def _names(text: str, noun: Noun) -> bool:
    return any(among(word, naming(noun.name, noun.aliases).words) for word in content(words_of(text)))


def _concerns(action: Phrasing, noun: Noun) -> bool:
    return action.about == noun.handle or (
        not action.about and any(_names(text, noun) for text in action.phrases)
    )


def stands_in_the_way(clause: Clause, noun: Noun, way: Noun) -> bool:
    """Whether the lock's own words speak of it, or those of the action that would open the way."""
    prospects = clause.view.prospects
    if _names(prospects.locks()[way.handle], noun):
        return True
    stakes = prospects.stakes(Plan(aim="pass", target=way.handle))
    return any(stakes and one.key == stakes.key and _concerns(one, noun) for one in _offered(clause))


def past(clause: Clause, person: Noun, manner: str = "") -> Plan | None:
    """The plan to get by somebody, if they keep a way that a plan could open."""
    ways = locked_ways(clause)
    named = [way for way in ways if _names(" ".join(clause.rest), way)]
    asked = not _LET_BY.isdisjoint(clause.rest) and len(ways) == 1
    for way in named or ways:
        passing = plan(clause, "pass", way.handle, manner=manner)
        if (asked or stands_in_the_way(clause, person, way)) and clause.view.prospects.stakes(passing):
            return passing
    return None


def _is_talk(action: Phrasing, skill: str) -> bool:
    verb = leading_verb(words_of(action.label))
    return action.topic or bool(re.search(_TALK, skill, re.IGNORECASE) or (verb and verb.sense in _SPEAKING))


def _shared(action: Phrasing, words: Words) -> int:
    written = [word for text in action.phrases for word in content(words_of(text))]
    return sum(any(akin(one, word) for word in written) for one in content(words) if one not in VAGUE)


def _instead_of_an_action(clause: Clause, person: Noun, wish: Words, manner: str) -> Plan | None:
    """Words stand in only for words. With no narrator, flattery cannot be told as caulking a hull."""
    actions = [one for one in _offered(clause) if _concerns(one, person)]
    for action in sorted(actions, key=lambda one: -_shared(one, wish)):
        acting = plan(clause, "act", action.key, manner=manner)
        wanted = wish[:1] not in (("to",), ("into",)) or _shared(action, wish)
        if wanted and (stakes := clause.view.prospects.stakes(acting)) and _is_talk(action, stakes.skill):
            return acting
    return None


def _for_what_is_named(clause: Clause, person: Noun, wish: Words, manner: str) -> Plan | None:
    """A wish that names a thing of theirs, or a way, is for that and no other. The rules may refuse it."""
    wished = " ".join(wish)
    for thing in clause.scope.of("carried"):
        if thing.holder == person.handle and _names(wished, thing):
            return plan(clause, "take", thing.handle, manner=manner, who=person.handle)
    ways = {way.handle for way in locked_ways(clause) if _names(wished, way)}
    return plan(clause, "pass", ways.pop(), manner=manner) if len(ways) == 1 else None


def working_on(clause: Clause, person: Noun, wish: Words = (), manner: str = "") -> Plan:
    """The most that talking somebody round could bring. `wish` is what was typed after their name."""
    if person.hostile:
        return plan(clause, "calm", person.handle, manner=manner)
    return (
        _for_what_is_named(clause, person, wish, manner)
        or past(clause, person, manner)
        or _instead_of_an_action(clause, person, wish, manner)
        or plan(clause, "sway", person.handle, manner=manner)
    )
