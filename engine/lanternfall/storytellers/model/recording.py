"""Step 4: what else the passage did, and what the player might do next.

This call must see concealed things to record that they were revealed. It is told no notes, lore or
clues, and any of its words that a player will read pass through `Secrets`.
"""

from collections.abc import Sequence
from typing import Any

from lanternfall.journey.commands import Act, Check, Command, OfItem, Plan, Reveal, Stock, Suggestion, Wait
from lanternfall.journey.reports import Report
from lanternfall.providers.structured import Unreadable
from lanternfall.rules.authority.plans.planning import stakes_of
from lanternfall.rules.refusals import Refused
from lanternfall.storytellers.builtin.parser import exact, interpret
from lanternfall.storytellers.builtin.parser_view import ParserView
from lanternfall.storytellers.model import chips as wording
from lanternfall.storytellers.model.actions import Menu, situations_numbered
from lanternfall.storytellers.model.changes import Changes
from lanternfall.storytellers.model.counts import is_known
from lanternfall.storytellers.model.fields import ARTICLE, ReplyObject, Unusable, shape_of
from lanternfall.storytellers.model.referee import Referee
from lanternfall.storytellers.model.replies import SUGGESTIONS, recording_schema
from lanternfall.storytellers.model.secrecy import Secrets
from lanternfall.storytellers.model.templates import render
from lanternfall.storytellers.roles import StoryChanges, TurnContext
from lanternfall.tasks import Task
from lanternfall.views.model.known import brought_up, places_named
from lanternfall.views.model.narrator import narrator_view
from lanternfall.views.model.referee import referee_view
from lanternfall.world import limits

_LONGEST_LABEL = 90
_REMEMBERED_TURNS = 12
_PRIVATE_CHIPS = ("Catalogue", "Characters", "Things here", "Party", "Inventory", "Events", "Stats")


class Recording:
    def __init__(
        self, referee: Referee, context: TurnContext, reports: Sequence[Report], passage: str
    ) -> None:
        self._referee = referee
        self._context = context
        view = narrator_view(context.game)
        self._known = known = referee_view(context.game)
        self._menu = Menu(context, view, known, typed=False, passage=passage)
        events = [report for report in reports if report.deed and report.fact]
        self._chips = wording.scene_chips(view) | {
            "Location": "not yet named" if view.scene.unnamed else view.scene.name,
            "Destinations": wording.joined(
                dict.fromkeys((*known.destinations, *places_named(context.game, passage)))
            ),
            "Known": wording.bullets(map(wording.quoted, brought_up(context.game, passage))),
            "New place": referee.templates["record.undescribed"] if view.scene.undescribed else "",
            "Characters": wording.roll_call(view),
            "Party": wording.party_figures(view),
            "Stats": wording.joined(known.stats),
            "Stat meanings": wording.bullets(stat.line for stat in view.stat_meanings if stat.changeable),
            "Currencies": wording.joined(view.money) if view.inventory else "",
            "Catalogue": wording.item_names(view),
            "Item details": wording.joined(item.name for item in wording.items_named(view, passage)),
            "Events": wording.numbered([report.fact for report in events]).strip(),
            "Situations": wording.numbered(known.situations) if self._menu.situational else "",
            "Action": wording.quoted(context.input),
            "Passage": wording.quoted(passage),
        }
        self._secrets = Secrets(
            names=[*(item.name for item in view.catalogue), *(person.name for person in view.others)],
            told=[
                *(self._chips[name] for name in _PRIVATE_CHIPS),
                *(stat.line for stat in view.stat_meanings if stat.changeable and stat.hidden),
            ],
            shown=[
                passage,
                context.input,
                *(self._chips[name] for name in ("Destinations", "Known", "Quests", "Location")),
                *(turn.text for turn in context.history[-_REMEMBERED_TURNS:]),
                *(text for report in reports for text in (report.chip, report.log)),
                *(name for noun in self._menu.nouns for name in (noun.name, *noun.aliases)),
                self._menu.rules(referee.templates),
            ],
        )
        deeds = [report.deed for report in events if report.deed]
        self._changes = Changes(context.game, view, known, self._secrets, deeds)

    def ask(self) -> Task[StoryChanges]:
        templates = self._referee.templates
        schema = recording_schema(self._menu, self._changes)
        inventions = render(
            templates["record.inventions"], {"Slots": wording.joined(self._known.slots) or "any"}
        )
        chips = self._chips | {
            "Shape": shape_of(schema),
            "Operations": self._changes.help(),
            "Invention rules": inventions if self._changes.inventing else "",
            "Action rules": self._menu.rules(templates),
            "Situation rules": templates["actions.situations"] if self._menu.situational else "",
        }
        return self._referee.ask("record", chips, schema, self._read)

    def _read(self, reply: dict[str, Any]) -> StoryChanges:
        root = ReplyObject(reply)
        rows = root.rows("changes", required=True)
        commands: list[Command] = []
        problems: list[Unreadable] = []
        unusable = len(rows[limits.COMMANDS_A_TURN - 1 :])  # The last command is the time that passed.
        for row in rows[: limits.COMMANDS_A_TURN - 1]:
            try:
                if command := self._changes.command(ReplyObject(row), root.rows("gear")):
                    commands.append(self._rightly_named(command))
            except Unreadable as problem:
                problems.append(problem)
            except Unusable:
                unusable += 1
        if problems and len(problems) == len(rows):
            raise problems[0]
        if (minutes := int(root.number("minutes"))) > 0:
            commands.append(Wait(minutes=min(minutes, limits.MINUTES)))
        offered = filter(None, map(self._suggestion, root.rows("suggestions")[: limits.SUGGESTIONS]))
        suggestions = list({suggestion.label.casefold(): suggestion for suggestion in offered}.values())
        return StoryChanges(commands, suggestions[:SUGGESTIONS], len(problems) + unusable)

    def _rightly_named(self, command: Command) -> Command:
        """The rules take a name to the letter, and would make “the lamp” a new thing beside the Lamp."""
        if not isinstance(command, OfItem | Stock) or isinstance(
            command, Reveal
        ):  # That may name a person or a way.
            return command
        game, bare = self._context.game, ARTICLE.sub("", command.item)
        names = (command.item, bare, f"the {bare}")
        known = (name for name in names if is_known(game, name))
        return command.model_copy(update={"item": next(known, bare)})

    def _suggestion(self, row: object) -> Suggestion | None:
        try:
            entry = ReplyObject({"label": row} if isinstance(row, str) else row)
            label = entry.text("label")
            held = situations_numbered(entry.rows("situations"), self._known)
            commands = self._menu.commands([entry], held) if entry.text("do") else []
            if self._secrets.betrayed_by(" | ".join(map(entry.text, ("label", "what", "who", "target")))):
                return None
            for plan in (command for command in commands if isinstance(command, Plan)):
                stakes_of(self._context.game, plan)  # A plan that would be refused is not worth offering.
        except (Unreadable, Refused):
            return None  # The engine's own suggestions are still there.
        if not label or len(label) > _LONGEST_LABEL or any(mark in label for mark in "{}<>"):
            return None
        if self._guesses(entry):
            return None
        # The model is not shown the authored actions, some of which are puzzles, but may hit on one.
        understood = exact(TurnContext(self._context.game, self._context.number + 1, label))
        if understood and any(isinstance(command, Act) for command in understood.commands):
            return Suggestion(label=label, commands=understood.commands)
        tagged = [c.model_copy(update={"origin": "action"}) if isinstance(c, Check) else c for c in commands]
        return Suggestion(label=label, commands=tagged)

    def _guesses(self, entry: ReplyObject) -> bool:
        """Whether a suggestion has an answer in it, or a guess at one, which are the player's to make."""
        game = self._context.game
        if not game.index.answers:
            return False
        from lanternfall.storytellers.builtin import guessing

        view = ParserView(game)
        read = interpret(TurnContext(game, self._context.number + 1, entry.text("label")))
        return any(isinstance(one, Act) and one.answer for one in read.commands) or any(
            guessing.shows_an_answer(view, entry.text(field)) for field in ("label", "what", "who", "target")
        )
