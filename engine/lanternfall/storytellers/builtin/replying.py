"""Finds which of a conversation's replies a line means: by its number, by yes or no, or by its gist."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Final

from lanternfall.journey.commands import Act, Attempt, BreakOff, Command, Plan, Talk
from lanternfall.storytellers.builtin import grammar, questions
from lanternfall.storytellers.builtin.advice import offering
from lanternfall.storytellers.builtin.amounts import leading_number
from lanternfall.storytellers.builtin.authored import is_offered
from lanternfall.storytellers.builtin.clause import Unclear
from lanternfall.storytellers.builtin.lexicon import (
    MANNERS,
    NEGATIONS,
    ORDINALS,
    SMALL,
    phrase_list,
    word_set,
)
from lanternfall.storytellers.builtin.parser_view import ParserView
from lanternfall.storytellers.builtin.scope import ANYTHING, Fit, Scope, naming
from lanternfall.storytellers.builtin.sentences import trimmed
from lanternfall.storytellers.builtin.verbs import leading_verb
from lanternfall.storytellers.builtin.words import (
    COMMA,
    MARKS,
    QUOTE,
    STOP,
    Words,
    akin,
    bare,
    is_slip,
    spelt_out,
    split,
    starts_with,
)
from lanternfall.views.player.nouns import Phrasing

_SPEAKING: Final = word_set("say tell ask answer reply respond explain shout whisper admit mention")
_LISTENERS: Final = word_set("him her them to that about if whether")
_CHOOSING: Final = word_set(
    "the option reply answer choice number no choose pick select take go with please i"
)
_YES: Final = phrase_list(
    "yes, y, yeah, yep, yup, aye, sure, ok, okay, all right, alright, fine, very well, of course, certainly, "
    "gladly, absolutely, definitely, agreed, agree, i agree, accept, i accept, deal, it a deal, nod, i nod, "
    "count me in, sounds good, no problem, you bet, oui, ja, si, sim, да, はい, 是, 好"
)
_NO: Final = phrase_list(
    "no, n, nope, nah, never, not now, not today, not yet, not really, not interested, certainly not, "
    "of course not, absolutely not, definitely not, refuse, i refuse, decline, i decline, disagree, "
    "shake my head, i shake my head, forget it, count me out, i rather not, i would rather not, "
    "non, nein, nao, нет, いいえ, 不"
)
_ASSENT: Final = phrase_list(
    "i will, i do, i can, i am, i have, i did, i do it, i will do it, i can do it, i can do that, i do that, "
    "do it, will do, why not, i help, i will help, i can help, leave it to me"
)
_DISSENT: Final = phrase_list(
    "i not, i will not, i do not, i am not, sorry i not, sorry no, i not do it, i not do that, not a chance, "
    "later, maybe later, another time, some other time"
)
"""These two are whole lines, where `_YES` and `_NO` may start a longer one."""
_PARTING: Final = phrase_list(
    "bye, goodbye, good bye, farewell, good night, see you, see you later, never mind, nevermind, cancel, "
    "that all, that is all, enough, walk away, stop talking, end conversation, end the conversation, "
    "leave the conversation, leave it, leave it for now, i must go, i have to go"
)
_GIVING_UP: Final = phrase_list("give up, i give up, i not know, no idea, i have no idea, forget it")
_QUESTION_WORDS: Final = word_set("what who where when why how which")
_IDLE: Final = (
    SMALL
    | MANNERS
    | word_set(
        "i me we us you he she they him them am do does did can could would will shall should may might must "
        "have has had been were not never so but if just please well oh then now much more all too very "
        "like want need going got tell say think know sure rather s"
    )
)
_ALIKE: Final = [
    word_set(group)
    for group in (
        "pay payment paid money reward coin coins cost price fee wage wages worth value valuable",
        "bye goodbye farewell leave go going",
        "sorry apologise apologize apology forgive pardon",
        "help assist aid",
        "danger dangerous risk risky unsafe safe afraid scared frightened fear",
        "lie lying liar false untrue",
        "happen happened occur occurred",
        "name called",
        "busy hurry rush",
        "promise swear vow",
        "work job task errand",
    )
]
_PRESENT: Final = {
    past: verb
    for verb, *forms in phrase_list(
        "lose lost, find found, see saw seen, take took taken, give gave given, steal stole stolen, "
        "sell sold, bring brought, come came, leave left, meet met, hear heard, hide hid hidden, keep kept, "
        "break broke broken, send sent, speak spoke spoken, write wrote written, go went gone, "
        "make made, catch caught, fight fought, run ran, fall fell fallen, forget forgot forgotten, "
        "buy bought, die died dead"
    )
    for past in forms
}
_OF_THE_BODY: Final = word_set("look go take drop attack use open search equip consume wait")
_WISHING: Final = word_set("want like accept see")
_LONGEST_LINE: Final = 40


@dataclass(frozen=True)
class Response:
    command: Command
    guessed: bool = False


@dataclass(frozen=True)
class _Gist:
    words: tuple[tuple[str, bool], ...]
    """Each that carries meaning, and whether it is denied."""
    asks: str
    stance: bool | None
    """Whether it starts with a yes or a no."""
    denies: bool


def read(view: ParserView, words: Words) -> Response | None:
    """Raises `Unclear` if the line is a reply, but could be several or has no such number."""
    scope = view.scope
    replies = [one for one in scope.vocabulary.phrasings if one.reply]
    if not replies or len(words) > _LONGEST_LINE:
        return None
    typed = spelt_out(words)
    said = _speech(scope, typed)
    same = [
        one for one in replies if any(bare(split(text)) in (bare(said), bare(typed)) for text in _texts(one))
    ]
    if same:
        return Response(Act(action=max(same, key=lambda one: one.available).key))
    if numbered := _by_number([one for one in replies if is_offered(one)], bare(said)):
        return Response(Act(action=numbered.key))
    gist, spoken = _gist(said), said != typed
    if (gist.words or gist.stance is None) and is_a_command(view, words, spoken=spoken):
        return None
    found = _by_gist(scope, replies, gist, needed="" if spoken else _deed(typed)) or _by_stance(replies, gist)
    if len(found) > 1:
        raise offering("", [one.label for one in found])
    return Response(Act(action=found[0].key), guessed=bool(gist.words)) if found else None


def parting(view: ParserView, words: Words) -> Response | None:
    """For a goodbye that the author has no reply for, and for giving up on a question."""
    said = bare(_speech(view.scope, words))
    ends = said in _PARTING or trimmed(said) in _PARTING or (bool(view.asked) and said in _GIVING_UP)
    return Response(BreakOff()) if ends and (view.asked or view.in_conversation) else None


def _texts(reply: Phrasing) -> tuple[str, ...]:
    return reply.label, *reply.phrases


def _speech(scope: Scope, words: Words) -> Words:
    """Without "I tell her that", or the name of whoever is addressed."""
    if words.count(QUOTE) == 2:
        return words[words.index(QUOTE) + 1 : len(words) - words[::-1].index(QUOTE) - 1]
    names = frozenset().union(*(naming(one.name, one.aliases).words for one in scope.of("person")))
    plain = trimmed(words)
    if plain[1:] and plain[0] in _SPEAKING and plain[1] != "me":
        words = plain[1:]
        while words[1:] and (
            words[0] in _LISTENERS | names | MARKS or (words[0] == "the" and words[1] in names)
        ):
            words = words[1:]
    if words[2:] and words[0] in names and words[1] == COMMA:
        return words[2:]
    ends = bare(words)
    if ends[2:] and ends[-2] == "to" and (ends[-1] in names or ends[-1] in _LISTENERS):
        return words[: words.index("to")] if words.count("to") == 1 else words
    return words


def _by_number(offered: list[Phrasing], words: Words) -> Phrasing | None:
    rest = tuple(word for word in words if word not in _CHOOSING)
    rest = rest[:1] if rest[1:] in (("one",), ("st",), ("nd",), ("rd",), ("th",)) else rest
    if len(rest) != 1 or not offered or (words[0] == "no" and not rest[0].isdigit()):
        return None
    if rest[0] in ORDINALS and ORDINALS[rest[0]] < len(offered):
        return offered[ORDINALS[rest[0]]]
    number = leading_number(rest)[0]
    if number is None or number.denominator != 1 or (words[0] == "take" and words[1:] == rest):
        return None
    if not 1 <= number <= len(offered):
        choices = f"Choose from 1 to {len(offered)}" if offered[1:] else "There is only reply 1"
        raise Unclear(f"There is no reply {number}. {choices}.", final=True)
    return offered[int(number) - 1]


@lru_cache(maxsize=512)
def _written(text: str) -> _Gist:
    return _gist(split(text))


def _gist(words: Words) -> _Gist:
    plain = bare(words)
    yes, no = starts_with(plain, _YES), starts_with(plain, _NO)
    stance = True if yes > no or plain in _ASSENT else False if no or plain in _DISSENT else None
    skipped = len(plain) if plain in _ASSENT or plain in _DISSENT else max(yes, no)
    found, denied, denies = [], False, False
    for word in words:
        if word in MARKS:
            denied &= word not in (COMMA, STOP)
        elif (skipped := skipped - 1) >= 0:
            denied = word in NEGATIONS or word in ("refuse", "decline")
        elif word in NEGATIONS:
            denied = denies = True
        elif word not in _IDLE and word not in _QUESTION_WORDS:
            found.append((word, denied))
        found += [("price", denied)] if word == "much" and "how" in plain else []
    rest = () if plain[-2:] == ("why", "not") else plain[max(yes, no) :]
    asks = next((word for word in rest if word in _QUESTION_WORDS), "")
    return _Gist(tuple(found), asks, stance, denies)


def _means(scope: Scope, typed: str, written: str) -> bool:
    typed, written = _PRESENT.get(typed, typed), _PRESENT.get(written, written)
    if akin(typed, written) or is_slip(typed, written):
        return True
    if any(typed in group and written in group for group in _ALIKE):
        return True
    one, other = leading_verb((typed,)), leading_verb((written,))
    if one and other and one.sense == other.sense != "gesture":
        return True
    thing = scope.find((written,), ANYTHING)
    return thing.fit >= Fit.HEAD and typed in naming(thing.nouns[0].name, thing.nouns[0].aliases).heads


def _score(scope: Scope, typed: _Gist, written: _Gist, needed: str, *, whole: bool) -> tuple[int, int]:
    """How well the line fits, and minus how much of the reply goes unsaid. Its opposite never fits."""
    pairs = [
        (one, other) for one in typed.words for other in written.words if _means(scope, one[0], other[0])
    ]
    opposed = {typed.stance, written.stance} == {True, False}
    opposed |= any(one[1] != other[1] for one, other in pairs) and not (written.asks or typed.asks)
    opposed |= typed.stance is False and written.stance is None and not (written.denies or written.asks)
    used, said = {one[0] for one, _ in pairs}, {other for _, other in pairs}
    unsaid = len(set(written.words) - said)
    same_question = bool(typed.asks) and typed.asks == written.asks
    enough = 2 * (len(used) + same_question) >= len(typed.words) + same_question or not unsaid
    if opposed or not enough or (whole and unsaid) or (needed and needed not in used):
        return 0, 0
    if not used and (typed.words or not same_question):
        return 0, 0
    agrees = typed.stance is not None and typed.stance == written.stance
    return 2 * len(used) + same_question + agrees, -unsaid


def _by_gist(scope: Scope, replies: list[Phrasing], gist: _Gist, needed: str) -> list[Phrasing]:
    """A reply with no button has to be said in full, and is never offered as a choice."""
    scored = [
        (
            max(
                _score(scope, gist, _written(text), needed, whole=not is_offered(one)) for text in _texts(one)
            ),
            one,
        )
        for one in replies
    ]
    best = max(score for score, _ in scored)
    # What goes unsaid decides only for a reply of which nothing does.
    tied = [one for score, one in scored if score[0] == best[0] > 0 and (score == best or best[1] < 0)]
    return [one for one in tied if is_offered(one)] or tied[:1]


def _by_stance(replies: list[Phrasing], gist: _Gist) -> list[Phrasing]:
    """A plain yes or no. Where only the refusal is marked, a yes is the one other thing that is stated."""
    promised = [word for one in replies for word, denied in _written(one.label).words if not denied]
    refused = any(denied and (word == "help" or word in promised) for word, denied in gist.words)
    stance = False if refused and gist.stance is None else gist.stance
    if stance is None or gist.asks:
        return []
    offered = [(one, [_written(text) for text in _texts(one)]) for one in replies if is_offered(one)]
    marked = [one for one, texts in offered if any(text.stance == stance for text in texts)]
    stated = [(one, texts[0]) for one, texts in offered if not texts[0].asks and not one.label.endswith("?")]
    refusals = [one for one, text in stated if text.stance is False or (text.stance is None and text.denies)]
    if marked or not stance:
        return marked or refusals
    return [one for one, _ in stated if one not in refusals] if refusals else []


def _deed(words: Words) -> str:
    """The verb of a line that reads as something to do, which a reply must then share."""
    verb = leading_verb(trimmed(words))
    return verb.phrase[0] if verb and verb.sense in _OF_THE_BODY and verb.phrase[0] not in _WISHING else ""


def is_a_command(view: ParserView, words: Words, *, spoken: bool) -> bool:
    """Whether the line surely means something else here, such as looking at a thing or raising a topic."""
    if not spoken and questions.answer(view, words) is not None:
        return True
    try:
        reading = grammar.read(view, words, "")
    except Unclear:
        return False
    if isinstance(reading.meaning, str) or (reading.guessed and not _deed(words)):
        return False
    return not any(
        isinstance(one, Talk | Attempt | Plan) or (isinstance(one, Act) and one.action.startswith("reply/"))
        for one in reading.meaning
    )
