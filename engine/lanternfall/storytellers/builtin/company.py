"""Reads clauses that ask somebody along, or give a companion an order."""

import re
from typing import Final, NamedTuple

from lanternfall.journey.commands import Act, Give, Instruct, Instruction, Take, Talk
from lanternfall.storytellers.builtin import aims, belongings, talking
from lanternfall.storytellers.builtin.clause import Clause, Meaning, Readers, Unclear
from lanternfall.storytellers.builtin.lexicon import ANYBODY, FOES, word_set
from lanternfall.storytellers.builtin.scope import PEOPLE, Fit
from lanternfall.storytellers.builtin.sentences import trimmed
from lanternfall.storytellers.builtin.verbs import leading_verb
from lanternfall.storytellers.builtin.words import COMMA, QUOTE, Words, bare, content, cut, quoted, words_of
from lanternfall.views.player.nouns import Noun, Phrasing

_US: Final = "(me|us|(my|our|the) (party|group|company|band|side))"
_INVITATION: Final = re.compile(
    rf"((com(e|ing)|travel(l?ing)?|go(ing)?|walk|ride|tag)( along)? with {_US}|(com(e|ing)|tag) along"
    rf"|(join|follow|accompany)(ing)? {_US}|be (my|our) companion)( (to|on|into) .+)?"
)
"""What can only be said to somebody else, and so needs no name."""
_ORDERS: Final[dict[Instruction, re.Pattern[str]]] = {
    "follow": re.compile(
        rf"{_INVITATION.pattern}|along|come( here| on)?|follow|join|heel|(stay|keep) (close|with {_US})"
    ),
    "wait": re.compile("(wait|stay|remain)( right)?( here| there| put| behind| where you are)?"),
    "hold_back": re.compile(
        "(stay|stand|keep|hold|hang|get) back|stand down|stop (fighting|attacking)|not (to )?(fight|attack)"
        "|(stay|keep) out of (it|this|trouble|fights|the (fight|fighting|way))"
    ),
    "leave": re.compile(rf"go (home|away|(your|his|her|their) own way)|leave( {_US})?|dismissed"),
    "attack": re.compile(rf"help {_US} fight|(defend|protect) {_US}|fight (beside|with|for) {_US}"),
}
_TELLING: Final = word_set("ask tell order command instruct invite beg urge persuade convince get have")
_AROUND_A_NAME: Final[tuple[tuple[Instruction, re.Pattern[str], re.Pattern[str]], ...]] = (
    ("follow", re.compile("recruit|enlist|hire|invite"), re.compile(f"((in)?to {_US})?")),
    ("follow", re.compile("take|bring"), re.compile(f"along|(along )?with {_US}")),
    ("wait", re.compile("leave"), re.compile("here|behind")),
    ("leave", re.compile("dismiss|part( company| ways)? with|send (away|home)"), re.compile("")),
    ("leave", re.compile("send"), re.compile("away|home")),
)
"""Orders that are done to somebody, with the words before their name and after it."""
EVERYBODY: Final = word_set("everybody everyone all both companions party others")
_WHETHER: Final = re.compile("(if|whether) (he|she|they|it)( wants| wishes| can| could)? ")
_HANDING_BACK: Final = re.compile("for |(give|hand|pass)( me| us| back| over)+ |return ")
_CARRYING: Final = word_set("carry hold take keep")
_LONGEST: Final = 24


class _Request(NamedTuple):
    name: Words
    order: Instruction
    rest: Words = ()
    """The foe to attack, or where to come along to."""


def read(clause: Clause) -> Meaning | None:
    """None leaves the clause its ordinary meaning, which for an order to a stranger is speech."""
    if len(clause.words) > _LONGEST:
        return None
    if not clause.scope.of("person"):
        if clause.words[-1] in ("me", "us") and _INVITATION.fullmatch(" ".join(clause.words)):
            raise Unclear("There is nobody here who could come with you.", final=True)
        return None
    request = _request(clause, clause.words, spoken=False)
    if request is None:
        return _about_their_load(clause)
    companions = [noun for noun in clause.scope.of("person") if noun.companion]
    anybody = not request.name and request.order != "follow"
    if anybody or (request.name and EVERYBODY.issuperset(content(request.name))):
        clause.guessed |= anybody
        return _order(clause, None, request) if companions else None
    person = _addressee(clause, request, companions)
    if person.kind != "person":
        return None
    if written := _as_written(clause, person, request):
        clause.guessed = True
        return [Act(action=written.key)]
    if person.companion:
        return _order(clause, person, request)
    clause.guessed = True  # A referee is a better judge of skill and difficulty.
    if request.order != "follow":
        return [Instruct(who=person.handle, order="leave")] if clause.verb.sense == "dismiss" else None
    if not clause.view.prospects.allows_plans:
        return [Talk(to=person.handle, about=quoted(clause.words))]
    return [aims.plan(clause, "recruit", person.handle)]


def _nameless(clause: Clause) -> Meaning:
    """For "recruit" or "dismiss" with no name after it that fits anybody here."""
    if content(clause.rest):
        raise Unclear(f"You cannot {clause.doing} {clause.person(clause.rest).called} like that.")
    raise Unclear(f"Who do you want to {clause.doing}?", unfinished=clause.verb.phrase)


def _request(clause: Clause, typed: Words, *, spoken: bool) -> _Request | None:
    """`spoken` is for words that are known to be said to somebody, where "wait" is not the player's wait."""
    words = bare(typed)
    if not words:
        return None
    for order, before, after in _AROUND_A_NAME:
        for length in (length for length in (3, 2, 1) if before.fullmatch(" ".join(words[:length]))):
            name, rest = _named_first(clause, words[length:])
            if name and after.fullmatch(" ".join(rest)):
                return _Request(name, order)
    name, wish = _addressed(clause, typed)
    spoken |= bool(name) or QUOTE in typed or words[0] == "say"
    text = " ".join(wish)
    if not (spoken or _INVITATION.fullmatch(text)):
        return None
    for order, pattern in _ORDERS.items():
        if pattern.fullmatch(text):
            return _Request(name, order, cut(wish, "to", "into")[1] if order == "follow" else ())
    verb = leading_verb(wish)
    if verb and verb.sense == "attack" and wish[0] == verb.phrase[0]:  # "Polly attacks" is no order.
        return _Request(name, "attack", verb.rest)
    return _Request(name, "attack", wish[2:]) if wish[:2] == ("go", "for") else None


def _named_first(clause: Clause, words: Words) -> tuple[Words, Words]:
    name, rest = talking.addressee_in(clause, words)
    first = content(words)[:1]
    if not name and first and first[0] in ANYBODY | EVERYBODY:
        return first, cut(words, *first)[1]
    return name, rest


def _addressed(clause: Clause, typed: Words) -> tuple[Words, Words]:
    """The name and the wish in "tell Polly to wait", "Polly, wait", "wait, Polly" or "say wait to Polly"."""
    words = bare(typed)
    if words[0] in _TELLING or words[:2] == ("say", "to"):
        name, wish = _named_first(clause, words[1:])
        if not name:
            return (), words
    else:
        name, wish = _named_first(clause, words) if words[0] != "say" else ((), words[1:])
    if not name:
        front, back = cut(typed[1:], "to", COMMA) if words[0] == "say" else cut(typed, COMMA)
        if clause.scope.find(bare(back), PEOPLE).fit >= Fit.HEAD:
            name, wish = bare(back), bare(front)
    if whether := _WHETHER.match(" ".join(wish)):
        wish = wish[whether[0].count(" ") :]
    return name, trimmed(wish[1:] if wish[:1] == ("to",) else wish)


def _addressee(clause: Clause, request: _Request, companions: list[Noun]) -> Noun:
    if request.order != "follow" and (
        one := clause.settle(request.name, clause.scope.pick(request.name, companions))
    ):
        return one
    if request.order != "follow":
        return clause.person(request.name, likely=lambda noun: noun.companion)
    clause.guessed |= not request.name
    if not request.name and any(not noun.follows for noun in companions):
        return clause.person((), likely=lambda noun: noun.companion and not noun.follows, joiner=COMMA)
    return clause.person(request.name, likely=lambda noun: not noun.hostile, joiner=COMMA)


def _as_written(clause: Clause, person: Noun, request: _Request) -> Phrasing | None:
    """The author's action or topic that asks the same of them. "Recruit" is always the plan of that name."""
    if clause.verb.sense == "recruit":
        return None
    for phrasing in sorted(clause.scope.vocabulary.phrasings, key=lambda one: not one.available):
        theirs = phrasing.about == person.handle
        for text in phrasing.phrases:
            written = _request(clause, trimmed(words_of(text)), spoken=theirs and request.order != "attack")
            if written and written.order == request.order:
                named = clause.scope.pick(written.name, [person]) if written.name else theirs
                if named:
                    return phrasing
    return None


def _order(clause: Clause, person: Noun | None, request: _Request) -> Meaning:
    """With no person, it is for every companion here."""
    who, named = person.handle if person else "", content(request.rest)
    if request.order != "attack" or set(named) <= FOES | {"someone", "them", "all"}:
        clause.guessed |= bool(named)
        return [Instruct(who=who, order=request.order)]
    foes = [noun for noun in clause.scope.of("person") if noun.hostile]
    foe = clause.settle(request.rest, clause.scope.pick(request.rest, foes)) or clause.person(request.rest)
    return [Instruct(who=who, order="attack", target=foe.handle)]


def _about_their_load(clause: Clause) -> Meaning | None:
    """ "Polly, carry the rope", "ask Polly for the rope" and "Polly, give me the rope"."""
    companions = [noun for noun in clause.scope.of("person") if noun.companion]
    name, wish = _addressed(clause, clause.words) if companions else ((), ())
    found = clause.scope.pick(name, companions)
    if len(found.nouns) != 1 or not wish:
        return None
    person = found.nouns[0]
    carried = [noun for noun in clause.scope.of("carried") if noun.holder == person.handle]
    back = _HANDING_BACK.match(" ".join(wish))
    if not back and wish[0] not in _CARRYING:
        return None
    phrase = wish[back[0].count(" ") if back else 1 :]
    try:
        lots = belongings.lots(clause, phrase, carried if back else clause.scope.of("held"), ())
    except Unclear as problem:
        if problem.options:
            raise
        return None  # "Ask Polly for advice".
    clause.settle(name, found)
    if back:
        return [Take(item=noun.handle, quantity=count, holder=person.handle) for noun, count in lots]
    return [Give(item=noun.handle, quantity=count, to=person.handle) for noun, count in lots]


READERS: Readers = {_nameless: "recruit dismiss"}
