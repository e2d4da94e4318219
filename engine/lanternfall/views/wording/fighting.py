"""Words for sneaking and fighting."""

from itertools import groupby

from lanternfall.journey.commands import Reason
from lanternfall.journey.reports import Report, Tone
from lanternfall.rules import events as ev
from lanternfall.rules.game import Game
from lanternfall.views.wording.counting import counted, crowd
from lanternfall.views.wording.grammar import listing, number
from lanternfall.views.wording.scenes import passage
from lanternfall.views.wording.voice import Voice, Worder, player_voice, retold, tell
from lanternfall.world.names import mid_sentence

_THWARTED = {
    "sneak": "make too much noise to go unseen",
    "steal": "are caught in the act",
    "flee": "cannot get away",
}
_HITS = ("hit {0}{1}", "land a blow on {0}{1}", "catch {0} off guard{1}")
_MISSES = ("miss {0}{1}", "go for {0}{1}, but in vain", "try for {0}{1}, and the blow goes wide")


def _unseen(game: Game, event: ev.UnseenChanged) -> Report | None:
    def words(voice: Voice) -> str:
        if voice.narrator:
            return (
                "the party is now Unseen: nobody knows that it is there"
                if event.unseen
                else "the party is seen"
            )
        return (
            "you slip out of sight, and nobody knows you are there"
            if event.unseen
            else "you have given yourself away"
        )

    return tell(
        game, words, chip="Unseen" if event.unseen else "Seen", tone="good" if event.unseen else "bad"
    )


def _with(voice: Voice, event: ev.Struck) -> str:
    """A hidden weapon goes unmentioned."""
    weapon = event.weapon
    return f" with {voice.thing(weapon)}" if weapon and weapon.shown and event.who.seen else ""


def _struck(game: Game, event: ev.Struck) -> Report | None:
    def words(voice: Voice) -> str:
        verb = "miss" if event.damage is None else "hit" if event.damage else "barely graze"
        return f"{voice.does(event.who, verb)} {voice.name(event.target)}{_with(voice, event)}"

    report, volley = tell(game, words), _volley(game, event)
    if len(volley) > 1:
        return retold(report, _together(game, volley) if event is volley[0] else "")
    return report if event.damage == 0 else retold(report, _blow(game, event))


def _volley(game: Game, event: ev.Struck) -> list[ev.Struck]:
    """The blows that creatures of one kind aim at one target in one round."""
    blows = [one for one in game.events if isinstance(one, ev.Struck | ev.TimePassed)]
    for is_blow, run in groupby(
        blows, key=lambda one: isinstance(one, ev.Struck) and one.who.kind == "creature"
    ):
        if event in (together := list(run)) and is_blow:
            alike = {
                one.who.id: one
                for one in together
                if isinstance(one, ev.Struck) and (one.who[1:], one.target) == (event.who[1:], event.target)
            }
            return list(alike.values()) if event in alike.values() and event.who.seen else [event]
    return [event]


def _together(game: Game, volley: list[ev.Struck]) -> str:
    name, target = volley[0].who.name, player_voice(game).name(volley[0].target)
    hits = sum(one.damage is not None for one in volley)
    pack = f"the {counted(game, name, len(volley))}"
    if hits in (0, len(volley)):
        return f"{pack} {'both' if len(volley) == 2 else 'all'} {'hit' if hits else 'miss'} {target}"
    return f"{pack} come at {target}, and {number(hits)} of them {'gets' if hits == 1 else 'get'} through"


def _blow(game: Game, event: ev.Struck) -> str:
    voice, ways = player_voice(game), _MISSES if event.damage is None else _HITS
    blows = [one for one in game.events if isinstance(one, ev.Struck)]
    way = ways[(game.now.minutes + blows.index(event)) % len(ways)]
    return voice.does(event.who, way.format(voice.name(event.target), _with(voice, event)))


def _fight_began(game: Game, event: ev.FightBegan) -> Report | None:
    report = tell(
        game, lambda _: f"a fight is on with {listing(crowd(game, event.foes))}", chip="Fight", tone="bad"
    )
    squares = "the party squares" if game.now.party[1:] else "you square"
    return retold(report, f"{squares} up to {listing(crowd(game, event.foes, known=True))}")


def _defeated(game: Game, event: ev.Defeated) -> Report | None:
    who = event.who
    verb = "are down" if who.kind == "player" else "are defeated"
    tone: Tone = "bad" if who.kind == "player" else "good"
    report = tell(game, lambda voice: voice.does(who, verb), chip=f"{who.name}: {verb[4:]}", tone=tone)
    if report and event.text:
        return passage(event.text, f"{report.fact} {event.text}", chip=report.chip, log=report.log)
    return report


def _fight_ended(game: Game, event: ev.FightEnded) -> Report | None:
    line = {"won": "the fight is won", "fled": "the fight is left behind", "over": "the fight is over"}[
        event.how
    ]
    report = tell(game, lambda _: line)
    return retold(report, "you break away, and run") if event.how == "fled" else report


def _recovered(game: Game, event: ev.Recovered) -> Report | None:
    """A beaten party gets up before it is moved, but is told of as waking where it is taken."""
    report, at = tell(game, lambda voice: voice.does(event.who, "come round")), game.events.index(event)
    if any(isinstance(one, ev.PartyDefeated) for one in game.events[:at]):
        for one in game.events[at:]:
            if isinstance(one, ev.Arrived):
                waking = player_voice(game).does(event.who, "come round")
                return retold(report, f"{waking} back at {mid_sentence(one.survey.name)}")
    return report


WORDERS: dict[type, Worder] = {
    ev.UnseenChanged: _unseen,
    ev.Thwarted: lambda game, event: tell(game, lambda voice: voice.does(event.who, _THWARTED[event.act])),
    ev.FightBegan: _fight_began,
    ev.Struck: _struck,
    ev.Defeated: _defeated,
    ev.FightEnded: _fight_ended,
    ev.PartyDefeated: lambda game, _: tell(
        game, lambda _: "the party is beaten", aloud=False, chip="Defeated", tone="bad"
    ),
    ev.Recovered: _recovered,
}


REASONS: dict[Reason, str] = {
    "actor_down": "{thing} is down, and cannot act",
    "in_a_fight": "Not in the middle of a fight. You could try to flee",
    "no_fight": "There is nobody to fight here",
    "peaceful": "You have no quarrel with {other}",
    "no_target": "There is nobody here to aim that at",
    "which_target": "Say whom you mean: {other}",
    "wrong_target": "That cannot be aimed at {other}",
    "too_costly": "That takes {other}",
    "already_acted": "{thing} has had their go this round",
}
