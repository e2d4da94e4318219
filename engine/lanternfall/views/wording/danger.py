"""Words for sneaking and fighting."""

from lanternfall.journey.reports import Report, Tone
from lanternfall.rules import events as ev
from lanternfall.rules.game import Game
from lanternfall.views.wording.grammar import listing
from lanternfall.views.wording.scenes import crowd, passage
from lanternfall.views.wording.voice import Voice, Worder, tell

_THWARTED = {
    "sneak": "make too much noise to go unseen",
    "steal": "are caught in the act",
    "flee": "cannot get away",
}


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


def _struck(game: Game, event: ev.Struck) -> Report | None:
    def words(voice: Voice) -> str:
        verb = "miss" if event.damage is None else "hit" if event.damage else "barely graze"
        return f"{voice.does(event.who, verb)} {voice.name(event.target)}"

    return tell(game, words)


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
    return tell(game, lambda _: line)


WORDERS: dict[type, Worder] = {
    ev.UnseenChanged: _unseen,
    ev.Thwarted: lambda game, event: tell(game, lambda voice: voice.does(event.who, _THWARTED[event.act])),
    ev.FightBegan: lambda game, event: tell(
        game, lambda _: f"a fight is on with {listing(crowd(event.foes))}", chip="Fight", tone="bad"
    ),
    ev.Struck: _struck,
    ev.Defeated: _defeated,
    ev.FightEnded: _fight_ended,
    ev.PartyDefeated: lambda game, _: tell(
        game, lambda _: "the party is beaten", aloud=False, chip="Defeated", tone="bad"
    ),
    ev.Recovered: lambda game, event: tell(game, lambda voice: voice.does(event.who, "come round")),
}
