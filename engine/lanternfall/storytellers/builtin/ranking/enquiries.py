"""Answers questions about the game, in whatever words they are put.

Each kind of question needs words of its own and none that point elsewhere, so that one which fits no kind
goes unanswered, and does not get the answer to another.
"""

import re
from collections.abc import Callable
from typing import Final

from lanternfall.storytellers.builtin import questions, recalling
from lanternfall.storytellers.builtin.clause import Clause
from lanternfall.storytellers.builtin.lexicon import EVERYDAY, VAGUE, WAYS, word_set
from lanternfall.storytellers.builtin.ranking.evidence import Evidence
from lanternfall.storytellers.builtin.ranking.likeness import best_likeness
from lanternfall.storytellers.builtin.ranking.mentions import spoken
from lanternfall.storytellers.builtin.ranking.parts import Mood
from lanternfall.storytellers.builtin.ranking.turns_of_phrase import QUESTIONING
from lanternfall.storytellers.builtin.scope import IN_SIGHT, Fit, Kinds
from lanternfall.storytellers.builtin.verbs import Verb
from lanternfall.storytellers.builtin.words import COMMA, STOP, Words, content, cut, quoted, split, words_of
from lanternfall.views.player.nouns import Noun
from lanternfall.views.wording.grammar import listing

Answer = Words | str
"""A plain line that asks the same, or the answer itself."""

_ASKING: Final = re.compile(
    r"((can|could|would|will) you )?(please )?((tell|show|remind|give) (me|us)( of| about)?|"
    r"(i )?(have )?(forget|forgot|forgotten)"
    r"|(do )?(i |we )?(not )?(know|remember|recall)|(i )?(have )?no idea|not sure|any idea|wonder(ing)?|see"
    r"|check( on)?"
    r"|count|review|list|show|display|view|find out|double check|recap|(have|take) a (\w+ )?look at|look at) "
)
ONLY_THE_GOAL: Final = "You know only what is on your mind:"
_MOST_LISTED: Final = 6
_I: Final = "(i|we|im)"
_MY: Final = "(my|our)"
_BAG: Final = (
    "(inventory|inv|bags?|pack|backpack|rucksack|pockets?|satchel|stuff|things|belongings|possessions|items"
    "|gear|kit|supplies)"
)
_KINDS: Final = {
    "help": rf"how (do|does|to) .*\b(play|this (game )?work)|what (commands|words|verbs)"
    rf"|what can {_I} (type|say)"
    r"|never played|the (rules|controls|commands|instructions)$",
    "what am i wearing": rf"what\b.*\b{_I}\b.*\b(wearing|wielding|equipped|(have|got) on$)"
    rf"|^am i (wearing|armed)",
    "inventory": rf"what\b.*\b{_I}\b.*\b(carry|carrying|holding|own|picked up|collected|packed)"
    rf"|what( \w+)?( (do|have|did))? {_I}( \w+)? (have|got|bring)( got)?( (on|with|in|left|so|right|again"
    rf"|now|at).*)?$"
    rf"|(what\b.*\bin|^(go|look|rummage|dig|root|rifle) (through|in|inside)|^open( up)?|^empty"
    rf"|^search) {_MY} {_BAG}"
    rf"|^({_MY} )?{_BAG}$|\binventory|^(am i carrying|(do i have|have i got)) anything|^take stock",
    "goals": r"^((current|active|main|open) )?(quest|goal|objective|mission|task)s?( log| list| status)?$"
    rf"|(who|what)\b.*\b{_I} (supposed|meant) to"
    rf"|what\b.*\b(su?p+osed|meant|trying|here|need|needed|have|got) to (\w+ )?(do|doing|be|get|find"
    rf"|achieve|accomplish|collect|bring|finish)"
    rf"|what\b.*\b{_I}( still| else)? (need|missing|looking for|after|doing here|here for)"
    r"|what( \w+){0,2} (left|remains|remaining|missing|needed)\b"
    rf"|why (am i|are we|{_I} (came|come|am|are)) here"
    r"|what( is)? the (point|plan|aim|story|case|job)\b|(game|story|this)( all)? about$"
    rf"|(^|(what|how)\b.*)\b({_MY}|the|any)( \w+)? (goals?|objectives?|quests?|missions?|tasks?|errands?"
    rf"|to do list"
    rf"|purpose)\b"
    rf"|how (do|can) {_I} (win|finish|beat the game)|how (far|close) .*\b{_I}\b"
    rf"|(am i|are we) (nearly |almost )?(done|finished)"
    rf"|(do {_I} have|have {_I} got) everything|anything (else )?(left( to do)?$|{_I} (still )?need)",
    "exits": r"\b(rooms|places)\b.*\b(connect|adjacent|near|nearby|next to|reach)"
    rf"|(where|which|what)\b.*\b(can|could) {_I} (go|head|walk|get to|travel)( to)?( from.*| now"
    rf"| next)?$|\b(exits|ways out)\b"
    rf"|where {_I} (can|could) go|(what|which) (ways?|directions?|paths?|doors|roads|routes)\b"
    rf"|where\b.*\b(leads?|(paths?|roads?) go)\b"
    rf"|\b(a|any|another|the) (way out|exit)\b|how (do|can) {_I} (get out|leave)",
    "hint": rf"\b(hint|nudge)s?\b|\b(a|any|another) (clue|tip|pointer|idea|suggestion)s?$"
    rf"|^{_I}( \w+){{0,2}} (stuck|lost|confused|stumped)\b"
    rf"|what\b.*\b(should|shall) {_I} (do|try)|what (to do|now|next|do {_I} do)|what {_I} should( be)? do"
    rf"|where (to|should {_I}|do {_I}|{_I} should) (go|start|begin|head|next)|need (some |a little )?help$"
    rf"|^(now what|help me out)",
    "what can i do": rf"what\b.*\b(can {_I}|{_I} can|is there to|there to) do|{_MY} (options|choices)",
    "who is here": r"who\b.*\b(here|around|nearby|about|in th(e|is) \w+|present)\b"
    r"|^(is|are) (there )?(any|some)(one|body)( else)?"
    rf"( (here|around|about|nearby|home|in).*)?$|^any(one|body)( else)? (here|around|about|home)"
    rf"|(am i|are we) alone|who can {_I} (talk|speak)",
    "look": questions.WHERE_AM_I.pattern
    +
    rf"|what\b.*\b(around( me| here| us)?$|{_I} see|to see|in here"
    r"|in th(e|is) room)|^(my |the )?surroundings",
    "time": r"what\b.*\b(time|day|hour) (is it|it is)|(what|have|got)\b.*\bthe (time|weather)\b"
    r"|how (late|early)|^(the )?time$"
    r"|^is it (still |already )?(dark|night|day|morning|late|raining|daytime|nighttime)"
    r"|how( is)? the weather",
    "recap": rf"what\b.*\b{_I}\b.*\b(learnt|learned|found out|discovered|done|know)( so far| already)?$"
    rf"|(story|happened) so far",
    "where have i been": rf"(where|places)\b.*\b{_I}\b.*\b(been|visited)",
    "stats": rf"^({_MY} |what( are)? {_MY} )?(\w+ )?(stats|status|sheet|skills|attributes|abilities"
    rf"|condition)$|how am i (doing|holding up|feeling)",
}  # fmt: skip
_PATTERNS: Final = {line: re.compile(pattern) for line, pattern in _KINDS.items()}
_READINGS: Final = word_set("check status level levels left remaining reading report count total")
_MONEY: Final = word_set("money cash coins coin rich broke funds purse wallet wealth balance afford")
_PRICE: Final = re.compile(
    r"how much|\b(costs?|prices?|charge|charging|go for|going for|expensive|asking for|want for)\b"
)
_WARES: Final = re.compile(
    r"\b(for sale|on sale|on offer|in stock|wares|to sell|selling|you sell|menu|merchandise|your (goods"
    r"|stock|prices))\b"
    r"|what\b.*\b(sells?|buy)\b"
)
_HAVING: Final = re.compile(
    rf"((do|did) {_I} (\w+ )?(have|bring)|have {_I} (\w+ )?got|am i (still )?(carrying|holding)|(if"
    rf"|whether) {_I} (still )?have) (?P<thing>.+)"
    rf"|how (many|much) (?P<counted>.+?) ((do|have|am|are) )?{_I}\b.*"
)
_ABOUT: Final = re.compile(
    r"(anything|what|whats|who|whos)\b|(is|are|does|how)\b(?! (do|can|to|many|much)\b)|(describe|about)\b"
)
_NOT_A_NUMBER: Final = re.compile(
    r"(why|where|who|when)\b|how (do|can|to|could|should)\b|.*\b(your|his|her|their|you)\b"
)
_FILLING: Final = QUESTIONING | word_set(
    "i we me my do have got left now still again many much currently right find out need want"
)


def answer(evidence: Evidence) -> Answer | None:
    part = evidence.part
    if recalling.subject_of(part.whole):
        return part.whole
    for words in dict.fromkeys((part.whole, part.words)):
        asking = _ASKING.match(" ".join(words))
        asked = words[asking[0].count(" ") :] if asking else words
        is_question = part.mood is Mood.QUESTION or bool(
            asking and (asked[0] in QUESTIONING or "about" in asking[0] or "tell" in asking[0])
        )
        enquiry = _Enquiry(evidence, asked, is_question=is_question, checks=bool(asking))
        for kind in enquiry.kinds():
            if found := kind():
                return found
    return None


class _Enquiry:
    def __init__(self, evidence: Evidence, words: Words, *, is_question: bool, checks: bool) -> None:
        self._evidence, self._scope, self._view = evidence, evidence.scope, evidence.around.view
        self._words, self._text = words, " ".join(words)
        self._is_question, self._checks = is_question, checks
        self._mentions = evidence.finder.mentions(words, memory=evidence.memory)

    def kinds(self) -> list[Callable[[], Answer | None]]:
        if not self._is_question:
            terse = self._checks or (
                len(content(self._words)) < 3 and (not self._evidence.sense or self._words[-1] in _READINGS)
            )
            # "Dress my wounds" asks nothing, whether or not its verb is known.
            terse &= self._checks or "my" not in self._words[1:] or self._words[-1] in _READINGS
            return [self._price, self._number, self._money, self._general] if terse else [self._general]
        return [
            self._price, self._number, self._money, self._having, self._general, self._whereabouts,
            self._wanted, self._about, self._objective,
        ]  # fmt: skip

    def _nouns(self, kinds: Kinds, *, pronouns: bool = True) -> list[Noun]:
        found = sorted(self._mentions, key=lambda one: one.pronoun)
        return [one.of(kinds)[0] for one in found if one.of(kinds) and (pronouns or not one.pronoun)]

    def _general(self) -> Answer | None:
        is_about_a_thing = any(
            one.of(("person", "feature", "lying", "ware"))
            and max(one.nouns.values()) > 0.8
            and not one.pronoun
            and WAYS.isdisjoint(self._words[one.start : one.end])
            for one in self._mentions
        )
        is_deed = bool(self._evidence.sense) and not self._checks
        for line, pattern in _PATTERNS.items():
            if is_deed and line not in ("inventory", "hint"):
                continue
            if pattern.search(self._text) and (not is_about_a_thing or line == "goals"):
                return split(line)
        return None

    def _number(self) -> Answer | None:
        if _NOT_A_NUMBER.match(self._text):
            return None
        asked = tuple(word for word in content(self._words) if word not in _FILLING)
        if not self._is_question and not self._checks and self._is_a_roll():
            return None
        if not self._is_question and self._nouns(IN_SIGHT, pronouns=False) and "my" not in self._words:
            return None
        lines = questions.sheet_lines(self._view)
        fits = {
            name: sum(best_likeness(asked, (word,)) for word in words_of(name)) / len(words_of(name))
            + 0.5 * any(word.startswith(own) for word in asked for own in words_of(name) if len(own) > 3)
            for name in lines
            if words_of(name)
        }
        best = max(fits.values(), default=0)
        is_thing = any(
            max(one.nouns.values()) == 1 and not one.pronoun and one.of(IN_SIGHT) for one in self._mentions
        )
        if best and (best >= 1 or not is_thing):
            return "\n".join(lines[name] for name, fit in fits.items() if fit == best or fit >= 1)
        return (
            ("am", "i", "hurt")
            if re.search(rf"\b({_I}|{_MY})\b", self._text) and best_likeness(asked, ("health",))
            else None
        )

    def _is_a_roll(self) -> bool:
        named = tuple(word for word in self._words if word not in ("check", "roll", "test"))
        return named != self._words and bool(self._scope.find(named, ("skill", "stat")))

    def _money(self) -> Answer | None:
        coins = {word for noun in self._scope.of("currency") for word in words_of(noun.name)}
        named = not _MONEY.isdisjoint(self._words) or best_likeness(self._words, tuple(coins)) == 1
        is_mine = (
            re.search(rf"\b({_I}|{_MY}|left)\b", self._text) or len(set(content(self._words)) - _FILLING) < 2
        )
        is_count = (
            re.match(r"(how (much|many|rich)|what|do|have|am|are|can)\b", self._text) or not self._is_question
        )
        is_deal = re.search(r"\b(buy|spend|earn|get|make|owe|pay|need|give)\b", self._text)
        return ("money",) if named and is_mine and is_count and not is_deal else None

    def _price(self) -> Answer | None:
        if _PRICE.search(self._text) and (wares := self._nouns(("ware",))):
            return ("how", "much", "is", *spoken(self._scope, wares[0]))
        held = [noun for noun in self._nouns(("held",)) if not self._scope.is_money(noun)]
        if held and re.search(
            r"\b(worth|value|fetch|(give me|get|pay|pay me|offer) for|sell for)\b", self._text
        ):
            return ("what", "will", "you", "give", "me", "for", *spoken(self._scope, held[0]))
        if _WARES.search(self._text) or (
            self._scope.of("ware") and re.search(r"what\b.*\byou (got|have)", self._text)
        ):
            return ("trade",)
        return None

    def _having(self) -> Answer | None:
        if not (asked := _HAVING.fullmatch(self._text)):
            return None
        thing = split(asked["thing"] or asked["counted"])
        named = tuple(word for word in content(thing) if word not in _FILLING)
        if not named or thing[0] in ("to", "anything", "everything", "enough"):
            return None
        if held := [noun for one in self._evidence.finder.mentions(thing) for noun in one.of(("held",))]:
            if len(held) > _MOST_LISTED:
                return ("inventory",)
            all_held = self._scope.of("held")
            counts = {
                one.name: sum(noun.quantity for noun in all_held if noun.name == one.name) for one in held
            }
            return f"You have {listing([self._view.counted(name, count) for name, count in counts.items()])}."
        is_count = asked["thing"] or re.search(r"\b(have|got|carrying)\b", self._text)
        return (
            f"You have no “{quoted(named)}”." if is_count and len(named) < 4 and not self._general() else None
        )

    def _whereabouts(self) -> Answer | None:
        if not re.match(
            rf"wheres?\b|(which|what) (way|room|direction)"
            rf"|how (do {_I}|can {_I}|to) (get (back )?to|reach|find)",
            self._text,
        ):
            return None
        if not {"lead", "leads", "goes", "point", "points"}.isdisjoint(self._words):
            return None
        for word in content(self._words):
            found = self._scope.pick((word,), self._view.absent_people)
            if found.fit >= Fit.HEAD and not found.guessed:
                return " ".join(map(self._view.last_seen, found.nouns[:3]))
        absent = self._view.absent_people[:40] if not self._nouns(IN_SIGHT, pronouns=False) else []
        asked = tuple(word for word in content(self._words) if word not in _FILLING | EVERYDAY | VAGUE)
        for person in absent:
            if best_likeness(
                asked, content(cut(self._evidence.around.description(person), COMMA, STOP)[0])[-1:]
            ):
                return self._view.last_seen(person)
        listener = self._evidence.listener
        nouns = [one for one in self._nouns((*IN_SIGHT, "place"), pronouns=False) if one != listener]
        return ("where", "is", *spoken(self._scope, nouns[0])) if nouns else None

    def _wanted(self) -> Answer | None:
        """ "What does he need?" is the journal's to answer, if it speaks of him."""
        wanting = re.match(r"what\b.*\b(needs?|wants?|missing)\b", self._text)
        return self._objective() if wanting else None

    def _about(self) -> Answer | None:
        if (
            not _ABOUT.match(self._text)
            and self._words[0] != "which"
            and not (self._checks and "about" in self._evidence.part.whole)
        ):
            return None
        if nouns := sorted(self._nouns(IN_SIGHT), key=lambda noun: noun.kind == "here"):
            hiding = [
                word
                for word in self._words
                if word in ("under", "underneath", "beneath", "behind", "inside", "in")
            ]
            is_search = (
                hiding
                and nouns[0].kind == "feature"
                and re.match(r"what( is)? \w+ |.*\b(any|some)thing\b", self._text)
            )
            lead = ("search", hiding[0]) if is_search else ("look", "at")
            if nouns[0] != self._evidence.listener and not {"you", "your"}.intersection(self._words):
                return (*lead, *spoken(self._scope, nouns[0]))
            return None
        asked = tuple(word for word in content(self._words) if word not in _FILLING and word not in EVERYDAY)
        if self._words[0] in ("who", "whos"):
            for person in self._scope.of("person"):
                if best_likeness(asked, content(self._evidence.around.description(person))):
                    return ("look", "at", *spoken(self._scope, person))
        clause = Clause(self._words, Verb((), (), self._words), self._view)
        is_definition = re.fullmatch(r"((what|who)s?( is| was| are)?|about)?( ?\w+){1,3}", self._text)
        return (recalling.known(clause, asked) or None) if asked and is_definition else None

    def _objective(self) -> Answer | None:
        """A question that is one of the story's own, such as "who is crying?"."""
        asked = tuple(word for word in content(self._words) if word not in _FILLING | EVERYDAY | VAGUE)
        for goal in (one for one in self._view.journal if one["status"] == "open"):
            own = content(words_of(f"{goal['name']} {goal['description']}"))
            if sum(best_likeness((word,), own) == 1 for word in asked) * 2 >= max(len(asked), 1):
                if re.match(rf"how (do|can|should) {_I}|how to", self._text):
                    return ("hint",)
                return f"{ONLY_THE_GOAL}\n\n{questions.journal_line(goal)}"
        return None
