"""The narrator's prompt, laid out so that a server need read as little of it as possible again.

system     instructions, premise, catalogue     lasts for the journey
earlier    the summary and pinned memories      changes when the history is cut
history    whole turns since the summary        only grows
  place    the location and its people          stands where the party arrived
turn       who has what, reminders, the facts   new on every turn

Where calls have a `shared_beginning`, the premise, catalogue and place follow the history instead.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from lanternfall.journey.reports import TAKEN_BACK, Report
from lanternfall.providers.calls import MESSAGE_TOKENS, Call, Message, estimate_tokens
from lanternfall.providers.settings import StorytellerSettings
from lanternfall.rules.setup import lacks_opening
from lanternfall.storytellers.model import chips as wording
from lanternfall.storytellers.model.budget import (
    PASSAGE_LENGTHS,
    clip,
    ending,
    fill,
    history_tokens,
    recent_turns,
    reminder_tokens,
)
from lanternfall.storytellers.model.history import conversation, earlier_chips, unsummarised
from lanternfall.storytellers.model.lore import Shortfall, fitted, lore_tokens, shortfall
from lanternfall.storytellers.model.remembering import reminders
from lanternfall.storytellers.model.shared_beginning import SharedBeginning, shared_beginning
from lanternfall.storytellers.model.standing import for_narrating
from lanternfall.storytellers.model.summarising import abridged
from lanternfall.storytellers.model.templates import Templates, chips_in, render
from lanternfall.storytellers.roles import PastTurn, TurnContext
from lanternfall.views.model.briefs import CatalogueLine
from lanternfall.views.model.known import brought_up
from lanternfall.views.model.lore import lore_for, opening_lore
from lanternfall.views.model.narrator import narrator_view
from lanternfall.views.model.referee import referee_view

_NAMED_ITEMS = 5
_NEARBY_ITEMS = 2
_LABEL_TOKENS = 30
_NEXT_FACTS_TOKENS = 120


@dataclass(frozen=True)
class _Layout:
    chips: dict[str, str]
    system: str
    notes: str
    """What follows a shared beginning. With none, it is all in the system message."""
    earlier: str
    place: str
    history_tokens: int
    turn_tokens: int
    reply_tokens: int
    shortfall: Shortfall | None


class NarratorPrompt:
    def __init__(
        self,
        settings: StorytellerSettings,
        templates: Templates,
        context: TurnContext,
        reports: Sequence[Report],
    ) -> None:
        self.view = narrator_view(context.game)
        self.known = referee_view(context.game)
        # One roll a turn. A passage written again then finds its roll among the facts, and keeps it.
        self.may_roll = bool(self.known.skills) and context.number > 0 and not any(r.roll for r in reports)
        self._words, self._reply_tokens = PASSAGE_LENGTHS[settings.reply_length]
        self._settings = settings
        self._templates = templates
        self._context = context
        self._opens = context.number == 0 and lacks_opening(context.game)
        self._chips = self._lasting_chips(settings) | self._turn_chips(reports)
        self._items = self._items_concerned()
        recent = [*(turn.text for turn in context.history[-2:]), context.input, self._chips["Facts"]]
        recent += [self.view.premise, self.view.scene.description] if context.number == 0 else []
        self._lore = self._wanted_lore = lore_for(context.game, "\n".join(recent))
        # An imported lore book has no opening to bring its entries up, and nothing else to tell of.
        world = context.game.world
        blank = len(world.locations) == 1 and not (world.intro or self.view.scene.description)
        unprompted = context.number <= 1 and all(entry.always for entry in self._lore)
        if self._opens or (unprompted and (blank or lacks_opening(context.game))):
            wanted = {entry.id for entry in self._lore}
            self._lore = [*self._lore, *(one for one in opening_lore(context.game) if one.id not in wanted)]
        self.shortfall: Shortfall | None = None
        """Of the lore in the latest call."""
        self.cuts_notes = False
        """Whether that call has only part of the world's premise, or of the place's notes."""

    def history_room(self, tokens: int) -> int:
        """Say how many tokens of whole turns the next prompt will hold, in a scene much like this one."""
        return self._layout(tokens, _NEXT_FACTS_TOKENS).history_tokens

    def call(self, tokens: int, asides: Sequence[Message]) -> Call:
        """Write the request. `asides` are what has been said since the passage began."""
        context = self._context
        asides = [Message(aside.role, ending(aside.text, tokens // 10)) for aside in asides]
        layout = self._layout(tokens, sum(estimate_tokens(each.text) + MESSAGE_TOKENS for each in asides))
        self.shortfall = layout.shortfall
        premise = self.view.premise.removeprefix(self.view.blurb)
        self.cuts_notes = any(
            chip in chips_in(self._templates[template]) and whole.strip() not in sent
            for chip, template, whole, sent in (
                ("Premise", "narrate", premise, layout.system + layout.notes),
                ("Location notes", "narrate.place", layout.chips["Location notes"], layout.place),
            )
        )
        kept, older = self._history(layout.history_tokens)
        chips = layout.chips | reminders(
            context, kept[0].number if kept else context.number, reminder_tokens(tokens)
        )
        turn = fill(self._templates["narrate.turn"], chips, layout.turn_tokens)
        # The place has secrets, so it cannot stand among turns that other calls share.
        arrival = len(kept) if layout.notes else self._arrival(kept, layout.place)
        blocks = ((0, layout.earlier), (0, older), (len(kept), layout.notes), (arrival, layout.place))
        messages = conversation(self._templates, kept, turn, blocks)
        return Call("narrate", layout.system, (*messages, *asides), layout.reply_tokens)

    def _history(self, tokens: int) -> tuple[Sequence[PastTurn], str]:
        """Give the turns to send whole and, if a summary is overdue, those before them abridged."""
        turns = unsummarised(self._context)
        if len(turns) < 2 or history_tokens(turns) <= tokens:
            return recent_turns(turns, tokens, 2 * self._words), ""
        room = min(tokens // 2, max(tokens // 4, tokens - history_tokens(turns[-1:])))
        kept = recent_turns(turns, tokens - room, 2 * self._words)
        older = abridged(turns[: len(turns) - len(kept)], room - _LABEL_TOKENS)
        return kept, render(self._templates["narrate.abridged"], {"Turns": older})

    def _arrival(self, kept: Sequence[PastTurn], place: str) -> int:
        """Say before which turn to describe the place.

        Where the party arrived, it is read once a visit, and the visit's turns once more on leaving.
        That is the cheaper way only if it is longer than a turn.
        """
        at = len(kept)
        if estimate_tokens(place) > 2 * self._words:
            while at and kept[at - 1].location == self._context.game.now.location:
                at -= 1
        return at

    def _layout(self, tokens: int, spoken: int) -> _Layout:
        templates = self._templates
        reply = min(self._reply_tokens, tokens // 4)
        shared = shared_beginning(self._settings, templates, self._context, tokens)
        # After a shared beginning it is read on every turn, so items are detailed only as they come up.
        catalogue, in_full = (
            (clip(wording.item_names(self.view), tokens // 10), False)
            if shared
            else wording.catalogue(self.view, tokens // 5)
        )
        book = self._context.game.world.lore
        lore = fitted(self._lore, lore_tokens(tokens), book)
        standing = self._lore_chip(lore, always=True)
        chips = self._chips | {"Catalogue": catalogue, "Standing lore": standing}
        chips["Lore"] = self._lore_chip(lore, always=False)
        chips["Item details"] = wording.bullets(
            item.line for item in self._items if item.found or not in_full
        )
        system, notes = self._instructions(shared, chips, tokens)
        room = tokens - reply - estimate_tokens(system + notes) - 3 * MESSAGE_TOKENS
        most = min(room * 3 // 4, room - spoken)
        # Lore that has come up takes what the scene leaves, though never less than a quarter.
        scene = estimate_tokens(
            render(templates["narrate.place"] + templates["narrate.turn"], chips | {"Lore": ""})
        )
        left = max(most // 4, most - scene - reminder_tokens(tokens) - _LABEL_TOKENS)
        if estimate_tokens(chips["Lore"]) > left:
            lore = {entry.id: lore[entry.id] for entry in self._lore if entry.always and entry.id in lore}
            lore |= fitted([entry for entry in self._lore if not entry.always], left, book)
            chips["Lore"] = self._lore_chip(lore, always=False)
        # Which turns to recall depends on which are in the prompt, so their room is set aside first.
        turn = (
            estimate_tokens(render(templates["narrate.turn"], chips))
            + reminder_tokens(tokens)
            + _LABEL_TOKENS
        )
        place = fill(templates["narrate.place"], chips, max(most * 2 // 5, most - turn))
        turn = min(turn, most - estimate_tokens(place))
        # History gets the same room however the scene varies, or its start would wander.
        past = room - max(estimate_tokens(place) + turn + spoken, min(room // 3, 2000))
        earlier = fill(
            templates["narrate.earlier"], earlier_chips(self._context.notebook, tokens), past * 2 // 3
        )
        history = past - estimate_tokens(earlier)
        wanted = {entry.id: lore[entry.id] for entry in self._wanted_lore if entry.id in lore}
        short = shortfall(self._wanted_lore, wanted, tokens)
        return _Layout(chips, system, notes, earlier, place, history, turn, reply, short)

    def _instructions(
        self, shared: SharedBeginning | None, chips: Mapping[str, str], tokens: int
    ) -> tuple[str, str]:
        """Give the system message and, if other calls share that, the notes that cannot go in it."""
        tokens -= shared.referee_tokens if shared else 0
        room = max(tokens * 2 // 5, tokens * 3 // 10 + estimate_tokens(chips["Standing lore"]))
        if not shared:
            return fill(self._templates["narrate"], chips, room), ""
        room -= estimate_tokens(shared.system) - shared.referee_tokens
        return (
            shared.system,
            f"{shared.heading('narrate')}\n\n{fill(*shared.untold('narrate', chips), room)}".strip(),
        )

    def _lasting_chips(self, settings: StorytellerSettings) -> dict[str, str]:
        view = self.view
        return for_narrating(settings, self._templates, self._context) | {
            "Premise": view.premise,
            "Stat meanings": wording.bullets(stat.line for stat in view.stat_meanings),
            "Plot items": wording.joined(
                item.name for item in view.catalogue if item.closed and not item.found
            ),
            "Cast": wording.cast(view.party),
            "Currencies": wording.joined(view.money) if view.inventory else "",
        }

    def _turn_chips(self, reports: Sequence[Report]) -> dict[str, str]:
        context = self._context
        chips = wording.narrator_chips(self.view, context.input)
        unheard = [_labelled(report) for report in context.unheard if report.fact]
        facts = "\n".join(filter(None, (*unheard, facts_of(reports))))
        rolled = bool(self.known.skills) and not self.may_roll
        cue = "begin" if context.number == 0 else "settled" if rolled else "next"
        scene, last = self.view.scene, [turn.text for turn in context.history[-1:]]
        rules = {"narrate.open_ended": scene.open_ended, "narrate.closed_place": scene.closed}
        return chips | {
            "Place rules": " ".join(self._templates[name] for name, holds in rules.items() if holds),
            "Known": wording.bullets(map(wording.quoted, brought_up(context.game, context.input, *last))),
            "Action": wording.quoted(context.input),
            "Facts": facts,
            "Situations": wording.numbered(self.known.situations) if self.may_roll else "",
            "Cue": self._templates["narrate.open" if self._opens else f"narrate.{cue}"],
        }

    def _items_concerned(self) -> list[CatalogueLine]:
        context, chips = self._context, self._chips
        named = wording.items_named(self.view, f"{context.input} {chips['Facts']}")[:_NAMED_ITEMS]
        arriving = not context.history or context.history[-1].location != context.game.now.location
        nearby = wording.items_named(self.view, chips["Things here"])[:_NEARBY_ITEMS] if arriving else []
        return list(dict.fromkeys((*named, *nearby)))

    def _lore_chip(self, lines: Mapping[str, str], *, always: bool) -> str:
        """The order is the author's, so that prompts change little."""
        return wording.bullets(lines.get(entry.id, "") for entry in self._lore if entry.always == always)


def _labelled(report: Report) -> str:
    corrects = report.tone == "refused" or report.kind == TAKEN_BACK
    label = "A correction, to keep to and not to tell" if corrects else "Not yet told, from the last turn"
    return f"{label}: {wording.quoted(report.fact)}"


def facts_of(reports: Sequence[Report]) -> str:
    return "\n".join(wording.quoted(report.fact) for report in reports if report.fact)
