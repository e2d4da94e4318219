"""Words for what happens on a character's sheet, and for rolls."""

from lanternfall.journey.commands import Reason
from lanternfall.journey.records import WORLD
from lanternfall.journey.reports import Report, Tone
from lanternfall.rules import events as ev
from lanternfall.rules.game import Game
from lanternfall.views.wording.grammar import listing, sentence, signed, signed_amount
from lanternfall.views.wording.voice import Voice, Worder, alike, player_voice, tagged, tell

_DICE_LISTED = 6
_FACETS = {"value": "", "min": " minimum", "max": " maximum", "regen": " regen"}


def _stat_changed(game: Game, event: ev.StatChanged) -> Report | None:
    stat, who = game.index.stats[event.stat], event.who
    copies = [event]
    if isinstance(event.because, ev.Face):
        copies = alike(game, event, lambda one: (one.who, one.stat, one.facet, one.because, one.amount > 0))
    if event is not copies[0]:
        return None
    amount = sum(one.amount for one in copies)
    change = tagged(game, who, f"{stat.name}{_FACETS[event.facet]} {signed_amount(amount)}")

    def words(voice: Voice) -> str:
        cause = voice.item(event.because) if isinstance(event.because, ev.Face) else event.because
        whose = f"{who.name}: " if voice.narrator and who.name and not change.startswith(who.name) else ""
        secret = " (hidden from the player)" if stat.hidden else ""
        return f"{whose}{change}{f' ({cause})' if cause else ''}{secret}"

    ours, seen = who.kind in ("player", "nobody"), _shows(game, who, event.stat)
    tone: Tone = "neutral" if not ours else "good" if event.amount > 0 else "bad"
    return tell(game, words, seen=seen, known=who.known, aloud=False, chip=change, tone=tone)


def _shows(game: Game, who: ev.Who, stat: str) -> bool:
    """Of anybody outside the party, the player sees only the health."""
    known, ours = game.index.stats.get(stat), who.kind in ("player", "nobody")
    return who.seen and known is not None and not known.hidden and (ours or stat == game.world.combat.health)


def _thrown(game: Game, event: ev.Thrown) -> Report | None:
    if not (event.in_sight and (_shows(game, event.about, event.stat) if event.stat else event.about.seen)):
        return None
    dice = ", ".join(f"{len(faces)}d{sides}: {_faces(faces)}" for sides, faces in event.throws)
    line = f"Rolled {dice}" + (f" for {game.index.stats[event.stat].name}" if event.stat else "")
    return Report(kind="", chip=line, log=f"{line}.")


def _faces(faces: list[int]) -> str:
    each = f" ({' + '.join(map(str, faces))})" if 1 < len(faces) <= _DICE_LISTED else ""
    return f"{sum(faces)}{each}"


def level_name(game: Game, stat: str, level: int) -> str:
    """With so many thresholds reached. Where the stat starts below them all, that is level 1."""
    levels = sorted(game.index.stats[stat].levels, key=lambda one: one.at_least)
    number = level + (levels[0].at_least > game.index.stats[stat].start)
    return (levels[level - 1].name if level else "") or f"Level {number}"


def _level_reached(game: Game, event: ev.LevelReached) -> Report | None:
    stat, name = game.index.stats[event.stat], level_name(game, event.stat, event.level)
    chip = tagged(game, event.who, name)
    return tell(
        game,
        lambda _: f"{stat.name} has reached {chip}",
        seen=not stat.hidden,
        aloud=False,
        chip=chip,
        tone="good",
    )


def _trait_changed(game: Game, event: ev.TraitChanged) -> Report | None:
    name, who = game.index.traits[event.trait].name, event.who
    return tell(
        game,
        lambda voice: f"{voice.does(who, 'gain' if event.on else 'lose')} the trait {name}",
        seen=who.kind == "player",
        known=who.known,
        aloud=False,
        chip=tagged(game, who, name if event.on else f"No longer {name}"),
    )


def _effect_skipped(game: Game, event: ev.EffectSkipped) -> Report | None:
    stat, trait = game.index.stats.get(event.stat), game.index.traits.get(event.trait)
    if stat and (stat.hidden or not game.allows(mature=stat.mature)):
        return None
    if event is not alike(game, event, vars)[0]:
        return None
    lacking = f"no {stat.name}" if stat else f"no trait {trait.name}" if trait else ""
    return tell(
        game,
        lambda voice: f"{voice.item(event.face)} has no effect: {voice.does(event.who, 'have')} {lacking}",
        seen=event.who.seen,
        known=False,
        aloud=False,
    )


def _body_changed(game: Game, event: ev.BodyChanged) -> Report | None:
    body, who = game.index.bodies.get(event.body), event.who
    shape = body.name if body else "none"
    chip = tagged(game, who, f"Body: {shape}")
    return tell(
        game,
        lambda voice: f"{voice.does(who, 'change')} Body: {shape}",
        seen=who.seen,
        known=who.known,
        aloud=False,
        chip=chip,
    )


def _row_written(game: Game, event: ev.RowWritten) -> Report | None:
    table = game.index.tables.get(event.table) or game.index.texts[event.table]
    detail = " removed" if event.removed else f", {event.column}: {event.value}" if event.column else ""
    line = tagged(game, event.who, f"{table.name}: {event.row}{detail}")
    seen = event.who.kind == "player" or event.who.id == WORLD
    return tell(game, lambda _: line, seen=seen, known=event.who.known, aloud=False, chip=line)


def _rolled(game: Game, event: ev.Rolled) -> Report | None:
    roll = event.roll
    lines = "".join(f", {line['label']} {signed(line['amount'])}" for line in roll["lines"])
    purpose = f" ({roll['purpose']})" if roll["purpose"] else ""
    result = "success" if roll["success"] else "failure"
    helped = f" with {listing(roll['boosts'])}" if roll["boosts"] else ""
    sums = f"dice {sum(roll['dice'])}{lines}: {roll['total']} against {roll['target']}"

    def words(voice: Voice) -> str:
        rolls = f"{voice.does(event.who, 'roll')} {roll['skill']}".strip()
        return (
            f"{rolls}{purpose}: {result.upper()}{helped}"
            if voice.narrator
            else f"{rolls}{purpose}, {sums}, a {result}{helped}"
        )

    report = tell(game, words, seen=event.who.seen, known=event.who.known, aloud=False)
    if not report or not event.who.seen:
        return report
    # A check that stands alone has no other words.
    voice = player_voice(game)
    attempt = f"{voice.does(event.who, 'try')} {roll['purpose']}" if roll["purpose"].startswith("to ") else ""
    attempt = attempt or f"{voice.does(event.who, 'put')} {roll['skill'] or 'luck'} to the test{purpose}"
    outcome = "and it goes well" if roll["success"] else "but it goes badly"
    prose = sentence(f"{attempt}, {outcome}") if event.origin == "card" else ""
    return report.model_copy(update={"roll": roll, "prose": prose})


WORDERS: dict[type, Worder] = {
    ev.StatChanged: _stat_changed,
    ev.LevelReached: _level_reached,
    ev.TraitChanged: _trait_changed,
    ev.EffectSkipped: _effect_skipped,
    ev.BodyChanged: _body_changed,
    ev.RowWritten: _row_written,
    ev.Rolled: _rolled,
    ev.Thrown: _thrown,
}


REASONS: dict[Reason, str] = {
    "no_such_stat": "There is no such thing to count",
    "no_such_trait": "That is not a trait you can switch",
    "trait_held": "Something else is keeping {thing} on",
    "too_many_picks": "You have as many from {thing} as you may",
    "too_few_picks": "You cannot do with fewer from {thing}",
    "no_dice": "No dice are rolled in this story",
}
