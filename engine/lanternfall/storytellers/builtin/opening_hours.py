"""Questions about a shop that is shut, and waiting for it to open."""

import re
from typing import Final

from lanternfall.storytellers.builtin.lexicon import word_set
from lanternfall.storytellers.builtin.parser_view import ParserView
from lanternfall.storytellers.builtin.scope import Fit
from lanternfall.storytellers.builtin.words import Words, content, cut
from lanternfall.views.player.nouns import Noun
from lanternfall.views.wording.grammar import capital

_OPENING: Final = word_set("open opens opening reopen reopens")
_SHOP: Final = word_set("shop store stall market business trading time hours she he they it up again")
_ASKED = re.compile(
    r"(when|what time) (do|does|will|is|are) (you|she|he|they|it|(the|your) (shop|store|stall))"
    r" (re)?open( up| again)?"
    r"|(are you|is the (shop|store|stall)) open( yet)?|(what are )?(your |the )?(opening|shop) (hours|times)"
    r"|what (do you sell|are you selling|is for sale|can i buy)"
)


def _shut(view: ParserView) -> list[Noun]:
    return [noun for noun in view.scope.of("person") if noun.trades and noun.shut]


def is_asked(view: ParserView, text: str) -> bool:
    """Only where nobody is trading, since otherwise there are wares to list."""
    if not _ASKED.fullmatch(text):
        return False
    return 0 < len(_shut(view)) == sum(noun.trades for noun in view.scope.of("person"))


def told(view: ParserView) -> str:
    return " ".join(f"{capital(noun.called)} is not trading {noun.shut}." for noun in _shut(view))


def is_awaited(words: Words) -> bool:
    return not _OPENING.isdisjoint(words)


def minutes_to_wait(view: ParserView, words: Words) -> int | None:
    """For "until the shop opens" or "for Odile to open". "For the gate to open" is about no shop."""
    subject = tuple(word for word in content(cut(words, "for", "until", "till")[1]) if word not in _OPENING)
    shut = _shut(view)
    if (named := view.scope.pick(subject, shut)).fit >= Fit.HEAD:
        shut = named.nouns
    elif not (is_awaited(words) and (_SHOP.issuperset(subject) or view.scope.find(subject, ("here",)))):
        return None
    return min(filter(None, map(view.until_open, shut)), default=None)
