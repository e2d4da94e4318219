"""Decides whether a line is a guess at an answer or a reply in a conversation, and how much of it is."""

from collections.abc import Sequence

from lanternfall.journey.commands import Act
from lanternfall.storytellers.builtin import going, guessing, replying
from lanternfall.storytellers.builtin.parser_view import ParserView
from lanternfall.storytellers.builtin.replying import Response
from lanternfall.storytellers.builtin.sentences import trimmed
from lanternfall.storytellers.builtin.words import Words, as_typed
from lanternfall.views.player.nouns import Noun
from lanternfall.world import limits


def read(
    view: ParserView, whole: Words, clause: Words, later: Sequence[Words]
) -> tuple[Response, bool] | None:
    """`whole` is the `clause` with the `later` ones. The second result says whether it took them all."""
    entire = guessing.read(view, whole)
    if not (entire and entire.right) and (asking := guessing.asks_for(view, whole)):
        return Response(asking), True
    if entire and entire.certain and (entire.right or entire.single):
        return Response(entire.command), True
    first = guessing.read(view, clause) if later else entire
    if not (first and first.certain):
        if reply := _reply(view, whole, clause, later):
            return reply
        if entire and entire.single:
            return Response(entire.command, entire.doubtful), True
    if first is None:
        return None
    if any(guessing.read(view, one, asked=first.command.action) for one in later):
        # Several guesses are one wrong one, whichever of them comes first.
        return Response(first.command.model_copy(update={"answer": as_typed(whole)[: 2 * limits.NAME]})), True
    return Response(first.command), False


def _reply(
    view: ParserView, whole: Words, clause: Words, later: Sequence[Words]
) -> tuple[Response, bool] | None:
    """Speech runs on over its commas and stops, but not into something to do."""
    runs_on = not (later and _is_a_number(clause)) and not any(
        _is_a_step(view, trimmed(one)) for one in later
    )
    found = replying.read(view, whole if runs_on else clause) or replying.parting(view, clause)
    return (found, runs_on) if found else None


def _is_a_number(words: Words) -> bool:
    return len(words) == 1 and words[0].isdigit()


def _is_a_step(view: ParserView, words: Words) -> bool:
    return bool(words) and (
        _is_a_number(words)
        or going.is_heading(view.scope, words)
        or replying.is_a_command(view, words, spoken=False)
    )


def addressed(view: ParserView, response: Response) -> list[Noun]:
    """Whoever or whatever it was given to, for "her" and "it" in the next line."""
    key = response.command.action if isinstance(response.command, Act) else ""
    owners = (view.scope.by_handle(one.about) for one in view.scope.vocabulary.phrasings if one.key == key)
    return [noun for noun in owners if noun]
