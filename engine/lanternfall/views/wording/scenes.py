"""Words for places, people, time and the plot."""

import re
from itertools import islice

from lanternfall.journey.commands import Reason
from lanternfall.journey.reports import Report
from lanternfall.rules import events as ev
from lanternfall.rules.game import Game
from lanternfall.rules.growth.places import is_open_ended
from lanternfall.views.wording.containers import contents_in_words
from lanternfall.views.wording.counting import counted, crowd
from lanternfall.views.wording.grammar import capital, listing, sentence, some, span_in_words, the
from lanternfall.views.wording.naming import spoken_name
from lanternfall.views.wording.voice import Voice, Worder, player_voice, retold, tell
from lanternfall.world.names import mid_sentence
from lanternfall.world.values import HOUR, span

_LONG_WAIT = 30
_FRUITLESS = (
    "with care, and nothing turns up",
    "thoroughly, but there is nothing to find",
    "inch by inch, but nothing comes to light",
)
_UNWRITTEN = "You stand at the start of a story that nobody has told yet, with all of it still ahead of you."
_HASTY = ("too hastily to be sure of anything", "in a hurry, and might have missed something")


def passage(text: str, fact: str | None = None, *, chip: str = "", log: str = "") -> Report:
    return Report(
        kind="", prose=text, paragraph=True, fact=text if fact is None else fact, chip=chip, log=log
    )


def _contents(game: Game, survey: ev.Survey) -> str:
    following = [who for who in survey.people if (actor := game.state.actors.get(who.id)) and actor.following]
    lying = [
        who
        for who in survey.people
        if (actor := game.state.actors.get(who.id)) and actor.beaten == "senseless"
    ]
    met = [who for who in survey.people if who not in (*following, *lying)]
    parts = [
        f"{listing(names)} {'is' if len(people) == 1 else 'are'} {where}"
        for people, names, where in (
            (met, crowd(game, met), "here"),
            (lying, crowd(game, lying), "lying senseless"),
            (following, crowd(game, following, known=True), "with you"),
        )
        if people
    ]
    if survey.things:
        parts.append(f"You can see {listing([counted(game, name, count) for name, count in survey.things])}")
    if survey.contents:
        parts.append(contents_in_words(player_voice(game), survey.contents))
    return " ".join(map(sentence, [*parts, *survey.clues]))


def _scene(game: Game, survey: ev.Survey, *, ways: bool = False, named: bool = True) -> str:
    exits = [
        f"{mid_sentence(name)} ({direction})" if direction else mid_sentence(name)
        for name, direction in survey.exits
    ]
    onward = f"From here you can go to {listing(exits, 'or')}." if ways and exits else ""
    return "\n\n".join(
        filter(
            None,
            [
                survey.description or (f"You are at {mid_sentence(survey.name)}." if named else ""),
                f"{_contents(game, survey)} {onward}".strip(),
            ],
        )
    )


def _began(game: Game, event: ev.Began) -> Report | None:
    """A name that only stands in is not told, since the opening may be set anywhere."""
    survey = event.survey
    if survey.description or not game.here.stand_in:
        return passage(_scene(game, survey), f"The story opens at {survey.name}.")
    unwritten = "" if game.world.every_opening else _UNWRITTEN
    return passage(_scene(game, survey._replace(description=unwritten), named=False), "The story opens.")


def _arrived(game: Game, event: ev.Arrived) -> Report | None:
    survey = event.survey
    later = game.events[game.events.index(event) + 1 :]
    if not event.first and any(isinstance(one, ev.Arrived) for one in later):
        return Report(
            kind="",
            prose=f"You pass through {mid_sentence(survey.name)}.",
            fact=f"The party passes through {mid_sentence(survey.name)}.",
        )
    when = "for the first time" if event.first else "once more"
    fact = f"The party arrives at {survey.name} {when}."
    if survey.dark:
        fact += " It is too dark there to see anything."
    if event.first and survey.location in game.index.anchors:
        fact += " It is new to the story, so describe it, and whoever is there."
    return passage(_scene(game, survey), fact, log=f"Reached {mid_sentence(survey.name)}.")


def _halted(game: Game, event: ev.Halted) -> Report | None:
    def words(voice: Voice) -> str:
        if voice.narrator:
            return f"the party stops at {event.place}, and has yet to reach {event.goal}"
        return f"you stop at {mid_sentence(event.place)}, on your way to {mid_sentence(event.goal)}"

    return tell(game, words, chip=f"Stopped on the way to {mid_sentence(event.goal)}")


def _darkness_changed(game: Game, event: ev.DarknessChanged) -> Report | None:
    if event.survey.dark:
        fact = "It is now too dark for the party to see anything here."
        return passage("The dark closes in, and you can see nothing.", fact, chip="Dark")
    return passage(_scene(game, event.survey), "There is now light to see by, so describe the place.")


def _looked(game: Game, event: ev.Looked) -> Report | None:
    plain = (
        f"You would have to go to {mid_sentence(event.name)} to see more."
        if event.afar
        else f"You see nothing more about {event.name if event.person else the(event.name)}."
    )
    carrying = f" You notice {listing([some(name) for name in event.carrying])}." if event.carrying else ""
    inside = f"It is {event.shut}." if event.shut else contents_in_words(player_voice(game), event.contents)
    told = " ".join(filter(None, [event.description, inside]))
    text = (told or plain) + carrying
    return passage(text, f"The player looks at {event.name}{' from afar' * event.afar}. {told}".strip())


def _told(_game: Game, event: ev.Told) -> Report | None:
    direction = f"Direction for you alone: {event.direction}" if event.direction else ""
    return passage(event.text, " ".join(filter(None, [event.text, direction])))


def _replaced(game: Game, event: ev.Replaced) -> Report | None:
    """The rule's own text follows, if it has any."""
    prose = "Nothing comes of it." if event.wordless else ""
    if event.handling and any(one is not event and _is_handling(one) for one in game.events):
        verb, item = event.handling  # Of several things, the text alone does not say which it is about.
        tries = capital(player_voice(game).does(event.who, "try"))
        prose = f"{tries} to {verb} {the(spoken_name(game, item))}. {prose}".strip()
    fact = f"REFUSED, so {event.who.name} does not manage what they tried."
    return Report(kind="", prose=prose, fact=fact if event.wordless else f"{fact} This happens instead:")


def _is_handling(event: ev.Event) -> bool:
    if isinstance(event, ev.Replaced):
        return event.handling is not None
    return isinstance(event, ev.Moved) and event.cause in ("take", "drop")


def _hinted(_game: Game, event: ev.Hinted) -> Report | None:
    text = event.text or "Look closely at what is around you, and talk to everybody you meet."
    return passage(text, f"The player asks for a hint. Give this one, and no more: {text}")


def _greeting(event: ev.Event) -> tuple[str, str] | None:
    """Who says what, whether on seeing the party or on being spoken to."""
    if isinstance(event, ev.Spoke) and not event.about:
        return event.to.id, event.answer
    if isinstance(event, ev.Met) and event.how in ("greets", "follows"):
        return event.who.id, event.text
    return None


def _just_said(game: Game, event: ev.Spoke | ev.Met) -> bool:
    greeting = _greeting(event)
    return greeting is not None and greeting in map(_greeting, game.events[: game.events.index(event)])


def _spoke(game: Game, event: ev.Spoke) -> Report | None:
    name = capital(player_voice(game).name(event.to))
    blank = f"{name} has nothing to say about that." if event.about else f"{name} turns to listen."
    if event.to.kind == "creature":
        blank = f"{name} watches you, and says nothing."
    topics = f"\n\nYou could ask about {listing(event.topics, 'or')}." if event.topics else ""
    about = f" about {event.about}" if event.about else ""
    answer = "" if _just_said(game, event) else event.answer
    manner = f" Their usual answer: {answer}" if answer and not event.about else ""
    return passage((answer or blank) + topics, f"{event.who.name} speaks to {event.to.name}{about}.{manner}")


def _acted(game: Game, event: ev.Acted) -> Report | None:
    prose = "Nothing comes of it." if event.wordless else ""
    if event.untold and event.target:
        voice, (first, _, rest) = player_voice(game), event.untold.partition(" ")
        verb, name = (
            (first.lower(), rest) if rest and first.lower() in ("cast", "use") else ("use", event.untold)
        )
        target = voice.name(event.target)
        if event.target.id == event.who.id:
            target = "yourself" if target == "you" else "themselves"
        prose = sentence(f"{voice.does(event.who, verb)} {name} on {target}")
    deed = "chooses this reply" if event.reply else "does this"
    return Report(kind="", prose=prose, fact=f"{event.who.name} {deed}: {sentence(event.label)}")


def _met(game: Game, event: ev.Met) -> Report | None:
    alike = [
        one
        for one in game.events
        if isinstance(one, ev.Met) and (one.how, one.who[1:]) == (event.how, event.who[1:])
    ]
    if alike[0] is not event:
        return None  # Creatures of a kind that move together are told of once.
    said = _just_said(game, event)
    passed_by = event.again and any(
        isinstance(one, ev.Left) for one in game.events[game.events.index(event) :]
    )
    if event.how == "greets" and (said or passed_by):
        return None
    verb = {
        "greets": "look up in greeting", "follows": "fall in behind", "ambushes": "spring out of hiding",
        "arrives": "arrive", "departs": "leave",
    }[event.how]  # fmt: skip
    count = len({one.who.id for one in alike})

    def words(voice: Voice) -> str:
        return voice.does(event.who, verb) if count == 1 else f"{voice.some(event.who.name, count)} {verb}"

    report = tell(game, words, seen=event.who.seen, known=event.who.known)
    if report and event.text and not said:
        return passage(event.text, f"{report.fact} {event.text}", log=report.log)
    return report


def _came_or_went(game: Game, event: ev.CameOrWent) -> Report | None:
    """Of a wait of several days, only the last coming and the last going are told."""
    later = islice(game.events, game.events.index(event) + 1, None)
    if any(
        isinstance(one, ev.CameOrWent) and (one.who.id, one.arrives) == (event.who.id, event.arrives)
        for one in later
    ):
        return None
    verb, way = ("arrive", "from") if event.arrives else ("leave", "for")
    where = f" {way} {mid_sentence(event.beyond)}" if event.beyond else ""
    return tell(
        game, lambda voice: voice.does(event.who, verb) + where, seen=event.who.seen, known=event.who.known
    )


def _searched(game: Game, event: ev.Searched) -> Report | None:
    def words(voice: Voice) -> str:
        where = re.sub(r"\bmy\b", "your", event.where) if voice.alone else event.where
        searching = f"{voice.does(event.who, 'search')} {where}".strip()
        ways = _FRUITLESS if event.thorough else _HASTY
        # Varied by the words alone: it must read the same whether or not something is hidden elsewhere.
        how = ways[len(event.where) % len(ways)]
        if voice.narrator and event.thorough and is_open_ended(game):
            return f"{searching} with care. What that turns up is yours to tell"
        return f"{searching} {how}"

    return tell(game, words)


def _waited(game: Game, event: ev.Waited) -> Report | None:
    until = f", until {event.until}" if event.until else ""

    def words(voice: Voice) -> str:
        who = f"the party {event.manner}s" if voice.narrator else f"you {event.manner}"
        if event.cut_short:
            length = span_in_words(event.minutes)
            return (
                f"{who} for only {length}" if event.minutes <= HOUR else f"{who} for {length}, and no longer"
            )
        if until and event.minutes > HOUR and event.minutes % _LONG_WAIT and not voice.narrator:
            return f"{who} until {event.until}"  # Nobody counts the odd minutes of a long wait.
        return f"{who} for {span_in_words(event.minutes)}{until}"

    report = tell(game, words)
    return (
        retold(report, "you hold off, and watch for an opening")
        if game.state.fight and event.minutes <= 1
        else report
    )


def _time_passed(game: Game, event: ev.TimePassed) -> Report | None:
    """One chip for the whole turn, if it was long."""
    if event.partial:
        return None
    spells = [one for one in game.events if isinstance(one, ev.TimePassed)]
    total = sum(one.minutes for one in spells)
    return Report(kind="", chip=span(total)) if event is spells[-1] and total >= _LONG_WAIT else None


def _weather(game: Game, event: ev.WeatherChanged) -> Report | None:
    weather = game.index.weather[event.weather]
    fact = f"The weather is now: {weather.name}.{' Indoors it is only heard.' * event.indoors}"
    return Report(
        kind="",
        prose="" if event.indoors else game.read(weather.description),
        fact=fact,
        log=f"Weather: {weather.name}.",
    )


def _objective(game: Game, event: ev.ObjectiveChanged) -> Report | None:
    name = game.index.objectives[event.objective].name
    kind = "objective" if event.objective in game.authored.objectives else "quest"
    line = {"open": f"New {kind}", "complete": "Done", "failed": "Failed"}[event.status] + f": {name}"
    if event.status == "open":
        deadline = game.index.objectives[event.objective].deadline
        line += f" (within {span(deadline)})" if deadline else ""
        return tell(game, lambda _: line, aloud=False, chip=line)
    done = event.status == "complete"
    report = tell(game, lambda _: line, aloud=kind == "quest", chip=line, tone="good" if done else "bad")
    return retold(report, f"“{name}” is {'done' if done else 'left undone'}")


def _page_found(_game: Game, event: ev.PageFound) -> Report | None:
    log = f"New in the Codex: {event.name}."
    return (
        Report(kind="", log=log, chip=event.name, page=event.page)
        if event.announce
        else Report(kind="", log=log)
    )


def _ended(game: Game, event: ev.Ended) -> Report | None:
    ending = game.index.endings[event.ending]
    fact = (
        f"The story ends here. Bring it to a close; the player is shown this next: {game.read(ending.text)}"
    )
    return Report(kind="", log=f"The end: {ending.name}.", fact=fact)


def _turn_passed(game: Game, event: ev.TurnPassed) -> Report | None:
    """Outside a fight, a table with guests may let anybody act next."""
    name, is_open = event.who.name, game.players and not game.state.fight
    return tell(game, lambda _: f"{name} steps forward" if is_open else f"it is {name}\u2019s go")


WORDERS: dict[type, Worder] = {
    ev.Told: _told,
    ev.Replaced: _replaced,
    ev.Began: _began,
    ev.Surveyed: lambda game, event: passage(
        _scene(game, event.survey, ways=True), "The player looks around."
    ),
    ev.Looked: _looked,
    ev.DarknessChanged: _darkness_changed,
    ev.Hinted: _hinted,
    ev.Arrived: _arrived,
    ev.Halted: _halted,
    ev.Waited: _waited,
    ev.TimePassed: _time_passed,
    ev.WeatherChanged: _weather,
    ev.Spoke: _spoke,
    ev.Acted: _acted,
    ev.Met: _met,
    ev.CameOrWent: _came_or_went,
    ev.Searched: _searched,
    ev.ObjectiveChanged: _objective,
    ev.PageFound: _page_found,
    ev.Ended: _ended,
    ev.PlayerJoined: lambda game, event: tell(game, lambda _: f"{event.who.name} joins the party"),
    ev.TurnPassed: _turn_passed,
}


REASONS: dict[Reason, str] = {
    "nothing_to_see": "You see no {thing} here",
    "nobody_here": "There is nobody like that here",
    "no_way": "You know of no such way from here",
    "already_here": "You are already at {thing}",
    "locked": "The way to {thing} is closed to you for now",
    "barred": "You are turned back from {thing}",
    "not_available": "You cannot do that just now",
    "not_yet": "You cannot do that yet",
}
