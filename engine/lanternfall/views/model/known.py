"""What the party has learnt, for a model to be reminded of when a text brings it up.

The player knows all of it, so any call may be told. There is never more than a few lines.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import Any

from lanternfall.rules.game import Game
from lanternfall.rules.growth import names
from lanternfall.rules.people import actors, regard
from lanternfall.rules.plot import goals, lore
from lanternfall.world.index import Records
from lanternfall.world.names import is_unspaced

_OF_A_KIND = 3
_FACTS_EACH = 4
_SHORTEST_WORD = 3
_LOOK = 140
_GAPS = str.maketrans(dict.fromkeys(".,;:!?()\"'“”‘’|*_—…", " "))


def brought_up(game: Game, *texts: str) -> list[str]:
    """Facts, and people, places and quests that are not in the scene. The first text counts most."""
    scene = [game.here.name, *(actors.name_of(game, one) for one in actors.present(game))]
    kinds = (
        _facts(game, (*texts, " | ".join(scene))),
        _people(game, texts),
        _places(game, texts),
        _quests(game, texts),
    )
    return [line for lines in kinds for line in islice(lines, _OF_A_KIND)]


def places_named(game: Game, text: str) -> list[str]:
    made = (
        id_
        for id_ in _named(game.index.locations, (text,))
        if id_ in game.index.anchors and id_ != game.now.location
    )
    return [game.index.locations[id_].name for id_ in islice(made, _OF_A_KIND)]


def _facts(game: Game, texts: tuple[str, ...]) -> Iterator[str]:
    """All that is known of the first subject in the first text, and the latest of the others."""
    foremost = next(_named(game.index.codex, texts[:1]), "")
    for id_ in _named(game.index.codex, texts):
        page = game.state.additions[f"fact/{id_}"]
        yield f"{page.name}: {' '.join(page.text.splitlines()[0 if id_ == foremost else -_FACTS_EACH :])}"


def _people(game: Game, texts: tuple[str, ...]) -> Iterator[str]:
    for id_ in _named(game.index.entities, texts):
        actor, entity = game.state.actors.get(id_), game.index.entities[id_]
        if actor and actor.seen_at and actor.location != game.now.location and actors.is_made(game, actor):
            notes = ["a companion" * actor.companion, regard.WORDS.get(actor.regard)]
            where = game.index.locations[actor.seen_at].name
            notes.append(f"not here, {'last at' if actor.location else 'gone from'} {where}")
            look = entity.description[:_LOOK]
            yield f"{entity.name} ({', '.join(filter(None, notes))}): {look}".removesuffix(": ")


def _places(game: Game, texts: tuple[str, ...]) -> Iterator[str]:
    for id_ in _named(game.index.locations, texts):
        place = game.index.locations[id_]
        if id_ in game.index.anchors and id_ != game.now.location and place.description:
            near = game.index.locations[place.exits[0].to].name
            yield f"{place.name} (reached from {near}): {place.description[:_LOOK]}"


def _quests(game: Game, texts: tuple[str, ...]) -> Iterator[str]:
    for id_ in _named(game.index.objectives, texts, in_part=False):
        if goals.status(game, id_) != "open":
            yield f"{game.index.objectives[id_].name}: a quest that is over ({goals.status(game, id_)})"


def _named(records: Records[Any], texts: tuple[str, ...], *, in_part: bool = True) -> Iterator[str]:
    """The ids of made records that the texts name: in full, and then by one word. The newest first."""
    keys, seen = _keys(records), set()
    for text in texts if keys else ():
        said = set(lore.plain(text).translate(_GAPS).split())
        touched = {id_: own for word in said & keys.keys() for id_, own in keys[word]}
        touched |= {id_: () for id_, (name,) in keys.get("", ()) if name in text}
        whole = {id_ for id_, own in touched.items() if said.issuperset(own)}
        newest = sorted(touched if in_part else whole, key=_age, reverse=True)
        for id_ in (*filter(whole.__contains__, newest), *newest):
            if id_ not in seen:
                seen.add(id_)
                yield id_


def _age(id_: str) -> str:
    """A made id is a serial number after a plus."""
    return id_[1:].zfill(12)


@lru_cache(maxsize=16)
def _keys(records: Records[Any]) -> dict[str, list[tuple[str, tuple[str, ...]]]]:
    """By word, each made record that has it, with all its words. Under "" are names without spaces."""
    keys: dict[str, list[tuple[str, tuple[str, ...]]]] = {}
    for record in records:
        for word, own in _keys_of(record.name) if record.id.startswith("+") else ():
            keys.setdefault(word, []).append((record.id, own))
    return keys


@lru_cache(maxsize=4_096)
def _keys_of(name: str) -> list[tuple[str, tuple[str, ...]]]:
    if is_unspaced(name[0]):
        return [("", (name,))]
    own = tuple(lore.plain(" ".join(names.own_words(name))).translate(_GAPS).split())
    return [(word, own) for word in own if len(word) >= _SHORTEST_WORD or not own[1:]]
