"""A clause that comes to nothing is still a try, which a rule that replaces commands may answer."""

from lanternfall.journey.commands import Attempt, Command, Look, Travel
from lanternfall.storytellers.builtin import going
from lanternfall.storytellers.builtin.clause import Unclear
from lanternfall.storytellers.builtin.parser_view import ParserView
from lanternfall.storytellers.builtin.sentences import trimmed
from lanternfall.storytellers.builtin.verbs import leading_verb
from lanternfall.storytellers.builtin.words import Words, content

_LOOKING = ("look", "read", "listen", "smell")
_LONGEST_NAME = 200


def replaced_try(view: ParserView, clause: Words, problem: Unclear) -> Command | None:
    """The command that the clause would have been, if a rule is going to replace it."""
    command = None if problem.options else _tried(view, trimmed(clause), problem)
    return command if command and view.will_replace(command) else None


def _tried(view: ParserView, words: Words, problem: Unclear) -> Command | None:
    """Words that were not understood are no try, and nor is half a sentence."""
    if heading := going.blind_heading(view.scope, words):
        return Travel(to=heading)
    verb = leading_verb(words) if words else None
    if verb is None or problem.unfinished or verb.sense in going.GOING:
        return None
    if verb.sense in _LOOKING:
        return Look(target=" ".join(content(verb.rest))[:_LONGEST_NAME])
    return Attempt(quiet=False)
