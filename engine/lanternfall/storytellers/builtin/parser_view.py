"""All that the parser may know of a game: the player's own views of it, and what a plan would meet."""

import re
from dataclasses import replace
from functools import cached_property

from lanternfall.journey.commands import Command
from lanternfall.journey.overlay import FACTS
from lanternfall.rules import before_rules
from lanternfall.rules.game import Game
from lanternfall.rules.growth import places
from lanternfall.rules.items import flames, shop_hours
from lanternfall.rules.people import schedules
from lanternfall.rules.places import sight, timers
from lanternfall.rules.plot import actions, codex, conditions
from lanternfall.rules.resolution import resolve
from lanternfall.storytellers.builtin.prospects import Prospects
from lanternfall.storytellers.builtin.scope import Scope
from lanternfall.storytellers.builtin.words import Words, words_of
from lanternfall.views.player.codex import CodexRow, codex_index
from lanternfall.views.player.journal import ObjectiveView, journal
from lanternfall.views.player.nouns import Noun
from lanternfall.views.player.people import PersonView
from lanternfall.views.player.scene import called
from lanternfall.views.player.view import PlayerView, player_view
from lanternfall.views.player.vocabulary import spent_phrasings, vocabulary
from lanternfall.views.text import links
from lanternfall.views.wording.counting import counted
from lanternfall.world.codex import CodexEntry
from lanternfall.world.names import mid_sentence

_COUNT = re.compile(r"\S+ (lots of )?")


class ParserView:
    def __init__(self, game: Game) -> None:
        self._game = game

    @property
    def game(self) -> Game:
        """For who is at the table, and for ranking, which looks through `background` and `risk` alone."""
        return self._game

    @cached_property
    def scope(self) -> Scope:
        return Scope(vocabulary(self._game))

    @cached_property
    def spent(self) -> Scope:
        """With only the actions here that could be done once, and have been."""
        return Scope(replace(self.scope.vocabulary, phrasings=spent_phrasings(self._game)))

    @cached_property
    def prospects(self) -> Prospects:
        return Prospects(self._game)

    @property
    def answers(self) -> list[str]:
        """The whole world's. These and `puzzles` are only for cutting a guess out of a line."""
        return self._game.index.answers

    @cached_property
    def puzzles(self) -> list[actions.Offered]:
        """The actions within reach that take an answer."""
        return [one for one in actions.within_reach(self._game) if one.answers] if self.answers else []

    @cached_property
    def asked(self) -> str:
        """The key of the one that waits for it."""
        asking = actions.awaiting_answer(self._game)
        return asking.key if asking else ""

    @property
    def asked_target(self) -> str:
        return self._game.now.question_target

    @property
    def in_conversation(self) -> bool:
        return bool(self._game.now.conversation)

    @property
    def has_schedules(self) -> bool:
        return bool(self._game.authored.timetable.scheduled)

    def until_open(self, trader: Noun) -> int | None:
        return shop_hours.until_open(self._game, self._game.state.actors[trader.handle])

    def until_back(self, name: str) -> int | None:
        return schedules.until_back(self._game, name)

    @property
    def until_deadline(self) -> int | None:
        """The nearest of those that the journal shows."""
        left = (timers.time_left(self._game, one) for one in self._game.authored.timetable.deadlines)
        return min((minutes for minutes in left if minutes is not None), default=None)

    def flame(self, light: Noun) -> str:
        """Such as "lit, 20 minutes left". Nothing for what is no light."""
        copy = self._game.state.copies.get(light.handle) if light.light else None
        return flames.in_words(self._game, copy) if copy else ""

    def description(self, feature: Noun) -> str:
        """What looking at a feature would show now."""
        found = sight.find_feature(self._game, feature.name)
        text = conditions.first_text(self._game, found.variants, found.description) if found else ""
        return links.unlinked(self._game.read(text))

    @property
    def indoors(self) -> bool:
        return self._game.here.indoors

    @property
    def is_open_ended(self) -> bool:
        """Whether there may be more here than the story has yet told."""
        return places.is_open_ended(self._game)

    @cached_property
    def stat_names(self) -> frozenset[Words]:
        """Enough to tell that a line is not about the sheet, without making the sheet."""
        return frozenset(words_of(stat.name) for stat in self._game.world.stats)

    @cached_property
    def journal(self) -> list[ObjectiveView]:
        return journal(self._game)

    @property
    def people(self) -> list[PersonView]:
        return self.view["people"]

    @cached_property
    def absent_people(self) -> list[Noun]:
        """Those who have been met, and are not here."""
        game = self._game
        actors = [(row["name"], game.state.actors[row["id"]]) for row in self.people if not row["here"]]
        return [
            Noun("person", one.id, name, tuple(game.index.entities[one.entity].aliases), called(game, one))
            for name, one in actors
        ]

    def last_seen(self, person: Noun) -> str:
        row = next(row for row in self.people if row["id"] == person.handle)
        if row["where"] == self._game.here.name:
            return f"You last saw {person.called} here."
        told = f"left {person.called} waiting" if row["companion"] else f"last saw {person.called}"
        return f"You {told} at {mid_sentence(row['where'])}."

    def pages(self) -> dict[Noun, str]:
        """What the Codex says of each subject, spoilers aside: its facts, or an author's summary."""
        return {
            Noun("feature", page.id, page.name, tuple(filter(None, page.aliases))): (
                page.text.replace("\n\n", " ")
                if page.type == FACTS
                else links.unlinked(self._game.read(page.summary)) or "The Codex has a page on it."
            )
            for page in codex.listed(self._game)
            if isinstance(page, CodexEntry) and not page.spoiler
        }

    def counted(self, name: str, count: int = 1) -> str:
        """So many of a thing, with its name in bold."""
        told = counted(self._game, name, count)
        lead = _COUNT.match(told) if not told.startswith(name) else None
        return f"{lead[0]}**{told[lead.end() :]}**" if lead else f"**{told}**"

    def discoveries(self) -> list[CodexRow]:
        """The Codex entries that play has found, spoilers aside."""
        found = self._game.state.all_marked("page")
        rows = codex_index(self._game)["rows"]
        learnt = [row for row in rows if row["id"] in found or row["type"] == FACTS]
        return [row for row in learnt if not row["icon"] and not row["spoiler"]]

    @cached_property
    def view(self) -> PlayerView:
        return player_view(self._game)

    def will_replace(self, command: Command) -> bool:
        """Whether a rule is about to answer for it, which the turn itself then shows."""
        return before_rules.will_replace(self._game, command)

    def after(self, commands: list[Command]) -> "ParserView":
        """How things will stand after these commands, so that "go north and take the lamp" finds the lamp.

        Rules are deterministic, so this shows nothing that the turn itself is not about to show.
        """
        rehearsal = self._game.fork()
        resolve(rehearsal, commands, stop=False)
        return ParserView(rehearsal)
