"""The buttons of containers and lights, which the scene and the inventory share."""

from lanternfall.journey import commands as do
from lanternfall.journey.records import Copy
from lanternfall.rules.game import Game
from lanternfall.rules.items import burning, catalogue, containers, flames, nesting
from lanternfall.rules.places import sight
from lanternfall.views.player.choices import choice
from lanternfall.views.player.shapes import Choice
from lanternfall.views.wording.grammar import the
from lanternfall.world.items import CLOSED, LIT, LOCKED, OPEN, UNLIT
from lanternfall.world.values import span


def verbs_for(game: Game, copy: Copy) -> list[tuple[str, do.Command]]:
    """What can be done with its lid, its lock or its flame as it stands. A locked one can always be tried."""
    lid, flame, item = nesting.lid(game, copy), flames.flame(game, copy), copy.id
    has_key = bool(lid) and containers.key_to(game, copy) is not None
    verbs: list[tuple[bool, str, do.Command]] = [
        (lid in (CLOSED, LOCKED), "Open", do.Open(item=item)),
        (lid == OPEN, "Close", do.Shut(item=item)),
        (has_key and lid == LOCKED, "Unlock", do.Unlock(item=item)),
        (has_key and lid != LOCKED, "Lock", do.Lock(item=item)),
        (flame == UNLIT, "Light", do.Light(item=item)),
        (flame == LIT, "Put out", do.Extinguish(item=item)),
    ] if lid or flame else []  # fmt: skip
    return [(verb, command) for offered, verb, command in verbs if offered]


def handling_choices(game: Game, copy: Copy) -> list[Choice]:
    return [
        choice(game, f"{verb} {the(catalogue.shown_name(game, copy))}", command)
        for verb, command in verbs_for(game, copy)
    ]


def open_containers(game: Game) -> list[tuple[str, Copy]]:
    """Those within reach, each with the words for going into it: "in the chest"."""
    return [
        (f"{catalogue.item_of(game, copy.item).holds} {the(name)}", copy)
        for name, copy in (sight.within_reach(game) if game.authored.containers else ())
        if copy.item in game.authored.containers and not nesting.is_shut(game, copy)
    ]


def next_steps(game: Game) -> list[Choice]:
    """Making a light if it is dark, and opening what is shut and would open."""
    wanted = game.authored.containers or (game.now.dark and game.authored.lights)
    return [
        handling_choices(game, copy)[0]
        for _, copy in (sight.within_reach(game) if wanted else ())
        if (game.now.dark and flames.flame(game, copy) == UNLIT)
        or (nesting.lid(game, copy) == CLOSED and copy.holder != game.now.active)
        or (nesting.lid(game, copy) == LOCKED and containers.key_to(game, copy))
    ]


def fuel(game: Game, copy: Copy) -> str:
    """How long a light has left, as its owner could tell."""
    left = flames.minutes_left(game, copy)
    if not left or not copy.identified:
        return ""
    low = left <= burning.low_at(game, catalogue.item_of(game, copy.item))
    return f"{'low, ' * low}{span(left)} left"
