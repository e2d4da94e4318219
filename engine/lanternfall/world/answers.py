"""When a guess is the answer to a code, a riddle or a password."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Final

from lanternfall.world.names import UNSPACED, fold_letters, normalised

_LEAD_INS: Final = frozenset(
    "a an the my your our le la les l un une el los las una der die das ein eine il lo gli uno o um uma "  # noqa: SIM905
    "de het een".split()
)
"""Articles and the like, which an answer may have before it or not."""
_PLAINER: Final = {
    **str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ħ": "h"}),
    **str.maketrans("άέήίόύώϊϋё", "αεηιουωιυе"),
    # Hebrew's and Arabic's vowel points and the selectors of emoji, which nobody types the same way twice.
    **dict.fromkeys((*range(0x05B0, 0x05BE), 0x05C1, 0x05C2, 0x0640, *range(0x064B, 0x0653), 0xFE0E, 0xFE0F)),
    **{code: code - 0x60 for code in range(0x30A1, 0x30F7)},  # Katakana, as hiragana.
}
_BETWEEN = re.compile(
    r"[\s\x00-\x2f\x3a-\x40\x5b-\x60\x7b-\xbf\u060c\u061b\u061f\u0964\u0965\u2000-\u206f\u2212"
    r"\u3000-\u3004\u3008-\u3020\u30fb\ufeff]+"
)
_DIGIT = re.compile(r"(?![0-9])\d")
_IS_UNSPACED = re.compile(f"[{UNSPACED}]")


def _words(text: str) -> list[str]:
    plain = fold_letters(normalised("NFKC", text)).translate(_PLAINER)
    plain = _DIGIT.sub(lambda digit: str(unicodedata.decimal(digit[0])), plain)
    return [word for word in _BETWEEN.split(plain) if word]


def spelling(text: str) -> str:
    """Only the letters and digits, so that 4-1-7 is 417. It is still text: 007 is not 7."""
    return "".join(_words(text))


def spellings(text: str) -> set[str]:
    """With its article, if it has one, and without."""
    words = _words(text)
    shorter = ["".join(words[1:])] if words[1:] and words[0] in _LEAD_INS else []
    return {"".join(words), *shorter} - {""}


def is_right(answers: Iterable[str], guess: str) -> bool:
    """The whole guess must be an answer, so one that only has it among others is wrong."""
    guessed = spellings(guess)
    return any(not guessed.isdisjoint(spellings(answer)) for answer in answers)


def is_code(answer: str) -> bool:
    return spelling(answer).isascii() and spelling(answer).isdigit()


def gives_away(text: str, answers: Iterable[str]) -> bool:
    """Whether some run of the text's words is one of the answers."""
    wanted = {one for answer in answers for one in spellings(answer)}
    words = _words(text) if wanted else []
    if any(_IS_UNSPACED.search(one) and one in "".join(words) for one in wanted):
        return True
    longest = max(map(len, wanted), default=0)
    for start in range(len(words)):
        run = ""
        for word in words[start : start + longest]:
            run += word
            if run in wanted:
                return True
            if len(run) >= longest:
                break
    return False
