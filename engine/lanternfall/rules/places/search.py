"""Searching. The dice are rolled wherever the player looks, so a wrong place looks like an empty one."""

import re
from collections.abc import Iterator

from lanternfall.journey.commands import Check, Search
from lanternfall.journey.records import Actor, Copy
from lanternfall.rules.declaring import PLAYER_ONLY, Declaration, ModelVerb, Move
from lanternfall.rules.dice import checks
from lanternfall.rules.events import Searched
from lanternfall.rules.game import Game
from lanternfall.rules.items import nesting, secrecy
from lanternfall.rules.people import actors
from lanternfall.rules.places import sight
from lanternfall.rules.plot.interests import Interests
from lanternfall.rules.refusals import Refused
from lanternfall.world import plurals
from lanternfall.world.names import fold_letters, is_unspaced
from lanternfall.world.stems import stem

_SMALL_WORDS = frozenset(
    """a an the of in on at to by for from with and or my its his her their this that some all very
    under underneath beneath below behind inside into within among amongst between above over atop near
    beside around about through up down out off top bottom back side room place area here there
    hidden tucked lying is are it something thing has have when""".split()  # noqa: SIM905
)
_WORD = re.compile(r"[^\s!-/:-@\[-`{-~\u2018-\u201f\u3001\u3002]+")


def _in_packs(game: Game) -> list[Copy]:
    """What is in the open containers that the party carries, which go wherever it searches."""
    packs = [holder for member in game.now.party for holder in nesting.in_view(game, member)[1:]]
    return [copy for pack in packs for copy in game.state.copies.group(pack)]


def undiscovered(game: Game) -> list[Copy | Actor]:
    here: list[Copy | Actor] = [
        *nesting.at_hand(game, [game.now.location]),
        *_in_packs(game),
        *actors.present(game, "rule"),
    ]
    return [one for one in here if one.concealment == "undiscovered"]


def hiding_places(game: Game) -> dict[str, str]:
    """The placements here, under ids that say nothing of what lies in them."""
    placements = sorted({one.placement for one in undiscovered(game) if one.placement and not game.now.dark})
    return {f"p{number}": placement for number, placement in enumerate(placements, 1)}


def clue_to(game: Game, placement: str) -> str:
    """The clues to whatever lies in one hiding place."""
    clues = (
        sight.clue_of(game, one) for one in undiscovered(game) if one.placement == placement and one.clue
    )
    return " ".join(dict.fromkeys(clues))


def _words(text: str) -> set[str]:
    words = set(_WORD.findall(fold_letters(text))) - _SMALL_WORDS
    stems = {stem(plurals.one(word)) for word in words if len(word) > 1}
    # Scripts without spaces are compared by pairs of characters, or by the only one.
    unspaced = [word for word in words if is_unspaced(word[0])]
    return stems | {word[at : at + 2] for word in unspaced for at in range(max(1, len(word) - 1))}


def _features_in(game: Game, words: set[str]) -> set[str]:
    """The features that some words name, in full or by the last word of a name."""
    return {
        feature.id
        for feature in sight.features(game)
        for name in (feature.name, *feature.aliases)
        if (head := _words(name.split(" of ")[0].rpartition(" ")[2])) and head <= words
    }


def matched_by_words(game: Game, where: str) -> str:
    """The one placement that the player's words fit best, by its own words or by its clue's.

    Where both name features, it has to be the same feature, by whichever of its names.
    """
    typed = _words(where)
    meant = _features_in(game, typed)

    def shared(text: str) -> int:
        words = _words(text)
        within = sum(is_unspaced(word[0]) and word in text for word in typed)
        return len(meant & _features_in(game, words)) + len(typed & words) + within

    def fit(placement: str) -> tuple[int, int]:
        clue = clue_to(game, placement)
        named = _features_in(game, _words(f"{placement} {clue}"))
        if meant and named and not meant & named:
            return 0, 0
        return max(shared(placement), shared(clue)), shared(placement)

    best = max(hiding_places(game).values(), key=fit, default="")
    return best if best and any(fit(best)) else ""


def check_for(game: Game, command: Search) -> Check:
    """The difficulty is the place's own, whatever is or is not hidden there."""
    return Check(
        actor=command.actor,
        skill=game.world.dice.search,
        difficulty=game.here.search_difficulty or next(iter(game.index.rungs)).id,
        purpose=f"to search {command.where}".strip()[:500],
        situations=command.situations,
    )


def search(game: Game, command: Search) -> None:
    if game.now.dark:
        raise Refused("too_dark")
    actor = actors.doer(game, command)
    spot = (
        matched_by_words(game, command.where)
        if command.spot is None
        else hiding_places(game).get(command.spot)
    )
    thorough = checks.roll(game, check_for(game, command))
    found = [one for one in undiscovered(game) if thorough and one.placement in ("", spot)]
    for one in found:
        if isinstance(one, Copy):
            secrecy.unhide_copy(game, one, searched=True)
        else:
            secrecy.unhide_actor(game, one, searched=True)
    if not found:
        game.emit(Searched(actors.who(game, actor.id), command.where, thorough))


def _searches(game: Game, _: Interests) -> Iterator[Move]:
    for placement in () if game.state.fight else dict.fromkeys(one.placement for one in undiscovered(game)):
        names = [feature.name for feature in sight.features(game)]
        where = next((name for name in names if matched_by_words(game, name) == placement), placement)
        where = where if placement else ""
        yield Move(Search(where=where), [f"search {where}".strip(), f"search the {where}"])


COMMANDS = [
    Declaration(
        Search,
        search,
        PLAYER_ONLY,
        check=check_for,
        moves=_searches,
        verbs=[
            ModelVerb(
                "search",
                "hunt for something hidden; what = where they look",
                command=lambda it: Search(where=it.words, situations=it.situations),
            )
        ],
    )
]
