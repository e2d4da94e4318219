"""What to say when a clause comes to nothing: the nearest things that can be done.

Only actions that already have a button are offered, since the others are the player's to think of.
"""

from lanternfall.storytellers.builtin.authored import is_offered
from lanternfall.storytellers.builtin.clause import Option, Unclear
from lanternfall.storytellers.builtin.lexicon import EVERYDAY, PRONOUNS, SMALL
from lanternfall.storytellers.builtin.parser_view import ParserView
from lanternfall.storytellers.builtin.scope import IN_SIGHT, Fit, Scope, naming
from lanternfall.storytellers.builtin.verbs import leading_verb
from lanternfall.storytellers.builtin.words import Words, akin, content, is_slip, quoted, spelt_out, words_of
from lanternfall.views.player.nouns import Noun
from lanternfall.views.wording.grammar import listing

_MOST = 3
_NO_VERBS = EVERYDAY | PRONOUNS | SMALL | {"if", "but"}


def _emphasised(labels: list[str]) -> str:
    return listing([f"*{label}*" for label in labels], "or")


def _open_labels(scope: Scope) -> list[str]:
    return [
        one.label for one in scope.vocabulary.phrasings if is_offered(one) and (one.targets or not one.aimed)
    ]


def _plain_label(noun: Noun) -> str:
    verbs = {"person": "Talk to", "lying": "Take", "exit": "Go to", "ware": "Buy"}
    if noun.kind == "lying" and (noun.fixed or noun.packed):
        return f"{'Open' if noun.lid == 'closed' else 'Look at'} {noun.called}"
    verb = (
        "Attack" if noun.hostile else "Use" if noun.kind == "held" and noun.usable else verbs.get(noun.kind)
    )
    return f"{verb or 'Look at'} {noun.called}"


def ideas(view: ParserView) -> str:
    """A sentence with a few things to try here."""
    scope = view.scope
    firsts = [
        _plain_label(noun)
        for kind in ("person", "lying", "feature", "exit")
        for noun in [one for one in scope.of(kind) if not one.packed][:1]
    ]
    if scope.vocabulary.fighting:
        firsts = [*(_plain_label(noun) for noun in scope.of("person") if noun.hostile)]
        firsts += ["Flee"] if (fight := view.view["fight"]) and fight["flee"] else []
    labels = [*_open_labels(scope)[:2], *firsts, "Look around"]
    return f"You might try {_emphasised(list(dict.fromkeys(labels))[: _MOST + 1])}."


def _noun_among(scope: Scope, words: Words) -> Noun | None:
    named = content(words)[:8]
    for length in (2, 1):
        for start in range(len(named)):
            if (found := scope.find(named[start : start + length], IN_SIGHT)).fit >= Fit.HEAD:
                return found.nouns[0]
    return None


def _nearest(scope: Scope, words: Words, *, topics: bool) -> list[str]:
    """The labels of the actions on offer that share most with the clause. Only a topic's subject counts."""
    typed = content(spelt_out(words))[:12]
    if noun := _noun_among(scope, words):
        typed += naming(noun.name).names[0][-1:]
    shared = {}
    for action in filter(is_offered, scope.vocabulary.phrasings):
        if action.topic and not topics:
            continue
        written = content(words_of(action.phrases[0] if action.topic else action.label))
        if not action.topic and leading_verb(words):
            written = written[1:]
        shared[action.label] = sum(
            any(akin(one, word) or is_slip(one, word) for one in typed) for word in written
        )
    most = max(shared.values(), default=0)
    return [label for label, count in shared.items() if count == most > 0][:_MOST]


def advised(view: ParserView, words: Words, problem: Unclear) -> Unclear:
    """The problem, with whatever is nearest on offer."""
    labels = [] if problem.final else _nearest(view.scope, words, topics=False)
    if not labels:
        return problem
    return _suggesting(problem.reply, labels)


def _suggesting(reply: str, labels: list[str]) -> Unclear:
    """These only share a word with the clause. One that it could well have meant has been done already."""
    options = [Option(label, words_of(label)) for label in labels]
    return Unclear(f"{reply} You might try {_emphasised(labels)}.", options=options)


def offering(reply: str, labels: list[str], unfinished: Words = ()) -> Unclear:
    """The reply, and a question that "yes" or a word of one of the labels answers."""
    shown = labels[: 2 * _MOST]
    options = [Option(label, words_of(label)) for label in shown]
    return Unclear(
        f"{reply} Did you mean {_emphasised(shown)}?".strip(), options=options, unfinished=unfinished
    )


def not_understood(view: ParserView, words: Words) -> Unclear:
    """For a clause with no known verb."""
    noun = _noun_among(view.scope, words[1:])
    if noun and len(words) <= 6 and words[0] not in _NO_VERBS | view.scope.noun_words:
        reply = f"You are not sure how to “{quoted(words[:1])}” {noun.called}."
    else:
        reply = f"You turn “{quoted(words)}” over in your mind, but can make nothing of it."
    labels = _nearest(view.scope, words, topics=True) or ([_plain_label(noun)] if noun else [])
    if labels:
        return _suggesting(reply, labels)
    return Unclear(f"{reply} {ideas(view)} Type *help* for more.", final=True)


def at_a_loss(view: ParserView, reply: str = "You pause to consider.") -> Unclear:
    return Unclear(f"{reply} {ideas(view)}", final=True)
