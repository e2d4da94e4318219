"""Reads clauses about the quests that the story has given: collecting a reward, and giving one up."""

import re
from typing import Final

from lanternfall.journey.commands import Collect, Conclude
from lanternfall.storytellers.builtin import talking
from lanternfall.storytellers.builtin.clause import Clause, Meaning, Option, Unclear
from lanternfall.storytellers.builtin.lexicon import word_set
from lanternfall.storytellers.builtin.parser_view import ParserView
from lanternfall.storytellers.builtin.scope import THINGS, Fit
from lanternfall.storytellers.builtin.sentences import trimmed
from lanternfall.storytellers.builtin.words import Words, akin, bare, content, spelt_out, words_of
from lanternfall.views.player.journal import ObjectiveView
from lanternfall.views.wording.grammar import capital, listing

_COLLECTING: Final = re.compile(
    "(collect|claim|get|take|demand|receive|ask( .+)? for)( my| our| the)? (rewards?|payment|pay|bounty|fee)"
    "( (from|for) .+)?|get paid|collect what (i am|im|i|we are|we) owed"
)
_GIVING_UP: Final = re.compile("(give up( on)?|abandon|quit|forget( about)?|cancel|drop) ")
_QUEST: Final = word_set("quest quests task job errand mission")


def read(clause: Clause) -> Meaning | None:
    if name := given_up(clause.view, clause.words):
        return [Conclude(quest=name, outcome="failed")]
    if _COLLECTING.fullmatch(" ".join(bare(clause.words))):
        return _collect(clause)
    return _ask_before_giving_up(clause)


def given_up(view: ParserView, words: Words) -> str:
    """The open quest that the words give up by its whole title, if any."""
    subject = _subject(words)
    for quest in _made(view, "open") if subject else ():
        title = words_of(quest["name"])
        if subject in (title, ("the", "quest", *title), ("quest", *title), trimmed(("x", *title))[1:]):
            return quest["name"]
    return ""


def _made(view: ParserView, status: str = "") -> list[ObjectiveView]:
    return [row for row in view.journal if "addition" in row and status in ("", row["status"])]


def _subject(words: Words) -> Words:
    """What the words give up. "Drop the lamp" and "quit smoking" must say that they mean a quest."""
    words = bare(spelt_out(words))
    if words[:1] + words[-1:] == ("give", "up"):
        words = ("give", "up", *words[1:-1])
    lead = _GIVING_UP.match(" ".join(words))
    if lead is None or (words[0] not in ("give", "abandon") and _QUEST.isdisjoint(words)):
        return ()
    return words[lead[0].count(" ") :]


def _alike(named: Words, quest: ObjectiveView) -> int:
    own = words_of(f"{quest['name']} {quest['giver']}")
    return sum(any(akin(one, word) for word in own) for one in named)


def _ask_before_giving_up(clause: Clause) -> Meaning | None:
    subject = _subject(clause.words)
    named = tuple(word for word in content(subject) if word not in _QUEST)
    if not subject or clause.scope.find(subject, ("held",)).fit >= Fit.NAME:
        return None
    meant = [quest for quest in _made(clause.view, "open") if _alike(named, quest) == len(named)]
    if not meant and _QUEST.isdisjoint(subject):
        return None
    if not meant:
        raise Unclear(f"The journal has no {'such ' * bool(named)}quest that you could give up.", final=True)
    titles = listing([f"**{quest['name']}**" for quest in meant], "or")
    raise Unclear(
        f"{'Which do you want to give up:' if meant[1:] else 'Do you want to give up'} {titles}? "
        "Only **Undo** would bring it back.",
        options=[Option(quest["name"], ("give", "up", *words_of(quest["name"]))) for quest in meant],
    )


def _collect(clause: Clause) -> Meaning | None:
    """An author's thing or topic called "reward" keeps the word."""
    promised = [quest for quest in _made(clause.view) if quest["reward"] and quest["status"] != "failed"]
    things = [noun for noun in clause.scope.of(*THINGS) if noun.kind != "held"]
    is_topic = clause.verb.sense == "ask" and talking.topic(clause, ("reward",), None)
    if not promised or is_topic or clause.scope.pick(clause.rest, things):
        return None
    named = content(clause.rest)
    best = max(_alike(named, quest) for quest in promised)
    meant = [quest for quest in promised if _alike(named, quest) == best]
    if due := [quest for quest in meant if quest["collect"]]:
        clause.guessed |= best == 0 and (len(named) > 1 or clause.verb.sense == "ask")
        return [Collect(quest=quest["name"]) for quest in due]
    if owed := next((quest for quest in meant if quest["owed"]), None):
        debt = f"{capital(owed['giver'])} owes you {owed['owed']}, but cannot pay you here and now."
        raise Unclear(f"{debt} {clause.last_seen(words_of(owed['giver']))}".strip(), final=True)
    if unfinished := [f"**{quest['name']}**" for quest in meant if quest["status"] == "open"]:
        raise Unclear(f"You have yet to finish {listing(unfinished)}.", final=True)
    raise Unclear("Nobody owes you a reward.", final=True)
