"""Step 3: the passage, streamed, with a pause for a roll if the narrator asks for one."""

import re
from collections.abc import Sequence

from lanternfall.journey.commands import Check
from lanternfall.journey.reports import Report
from lanternfall.story.model import chips as wording
from lanternfall.story.model.actions import dice_chips, named_in, situations_numbered
from lanternfall.story.model.budget import ending, fill, recent_turns
from lanternfall.story.model.passage import read_draft, to_last_sentence
from lanternfall.story.model.templates import Templates, labels_in, render
from lanternfall.story.providers.calls import MESSAGE_TOKENS, Call, Message, estimate_tokens
from lanternfall.story.providers.client import Client
from lanternfall.story.providers.failures import ProviderError
from lanternfall.story.tasks import Show, Stopped, StoppedError, Task
from lanternfall.story.teller import Moment, Roller
from lanternfall.views.lore import lore_for
from lanternfall.views.narrator import narrator_view
from lanternfall.views.referee import referee_view

# Words asked for, and the tokens allowed, which leave room for languages that cost more than English.
_LENGTHS = {"short": (70, 350), "medium": (140, 600), "long": (280, 1100)}
_LORE_CHARACTERS = 6000
_DETAIL_ITEMS = 6

_BAD_ROLL = "The narrator asked for a roll that could not be made, so the passage ends there."
_DATA_REMOVED = "The narrator wrote data or its own notes among the story, which were left out."


class Narration:
    """One passage in the writing. Afterwards, `notices` holds what the player should be told."""

    def __init__(
        self, client: Client, templates: Templates, moment: Moment, reports: Sequence[Report]
    ) -> None:
        self.notices: list[str] = []
        self._client = client
        self._templates = templates
        self._moment = moment
        self._reports = reports
        self._view = narrator_view(moment.game)
        self._known = referee_view(moment.game)
        # One roll a turn. A passage written again then finds its roll among the facts, and keeps it.
        self._may_roll = bool(self._known.skills) and moment.number > 0 and not any(r.roll for r in reports)
        self._labels = labels_in(templates["narrate.turn"])
        self._story = ""
        self._shown = ""
        self._asides: list[Message] = []
        self._chips = self._lasting_chips() | self._turn_chips()

    def write(self, roll: Roller) -> Task[str]:
        try:
            yield from self._write(roll)
        except StoppedError:
            raise StoppedError(self._shown) from None
        if not self._story:
            raise ProviderError(
                "unreadable", "The model's reply held no story. Try again, or choose another model."
            )
        return self._story

    def _write(self, roll: Roller) -> Task[None]:
        may_repair = True
        while True:
            reply = yield from self._client.ask(self._compose, self._watch)
            draft = read_draft(reply.text, finished=True, labels=self._labels)
            self._story = _continued(self._story, draft.story)
            if draft.had_data and draft.story and _DATA_REMOVED not in self.notices:
                self.notices.append(_DATA_REMOVED)
            if draft.roll is None and draft.story:
                self._story = to_last_sentence(self._story) if reply.cut_short else self._story
                return
            if check := self._check(draft.roll):
                self._may_roll = False
                answer = render(self._templates["narrate.rolled"], {"Facts": _facts(roll(check))})
            elif may_repair:
                may_repair = False
                answer = self._templates[
                    "narrate.bad_roll" if draft.roll and self._may_roll else "narrate.prose_only"
                ]
            else:
                self.notices.append(_BAD_ROLL if draft.roll else _DATA_REMOVED)
                return
            request = (draft.roll or "")[:200] if self._known.skills else ""
            self._asides += [
                Message("assistant", f"{draft.story} {request}".strip() or "…"),
                Message("user", answer),
            ]

    def _watch(self, text: str) -> Task[bool]:
        draft = read_draft(text, finished=False, labels=self._labels)
        story = _continued(self._story, draft.story)
        if story != self._shown:
            self._shown = story
            if isinstance((yield Show(story)), Stopped):
                raise StoppedError
        # What a model writes after asking is its own guess at the result.
        return draft.roll is not None

    def _check(self, request: str | None) -> Check | None:
        skill = named_in(request, self._known.skills) if request and self._may_roll else ""
        if not request or not skill:
            return None
        return Check(
            actor=named_in(request, [member.name for member in self._view.party]),
            skill=skill,
            difficulty=named_in(request, self._known.difficulties),
            origin="narrator",
            situations=situations_numbered(re.findall(r"(?<![+\-\w])\d+\b", request), self._known),
        )

    def _compose(self, tokens: int) -> Call:
        words, reply = _LENGTHS[self._client.settings.reply_length]
        reply = min(reply, tokens // 4)
        catalogue, in_full = wording.catalogue(self._view, tokens // 5)
        chips = self._chips | {"Catalogue": catalogue, "Lore": self._lore(tokens)}
        if in_full:
            chips["Item details"] = ""
        system = fill(self._templates["narrate"], chips, tokens * 2 // 5)
        asides = [Message(aside.role, ending(aside.text, tokens // 10)) for aside in self._asides]
        room = tokens - reply - estimate_tokens(system) - 2 * MESSAGE_TOKENS
        spoken = sum(estimate_tokens(aside.text) + MESSAGE_TOKENS for aside in asides)
        turn = fill(self._templates["narrate.turn"], chips, min(room * 2 // 3, room - spoken))
        # History gets the same room however the scene varies, or its start would wander.
        past = room - max(estimate_tokens(turn) + spoken, min(room // 3, 2000))
        history = recent_turns(self._moment.history, past, 2 * words, self._templates["narrate.begin"])
        return Call("narrate", system, (*history, Message("user", turn), *asides), reply)

    def _lasting_chips(self) -> dict[str, str]:
        view, settings, templates = self._view, self._client.settings, self._templates
        return {
            "Title": view.title,
            "Length": str(_LENGTHS[settings.reply_length][0]),
            "Inventory rules": templates["narrate.inventory"] if view.inventory else "",
            "Dice rules": render(templates["narrate.dice"], dice_chips(self._known)),
            "Content rules": "" if view.mature else templates["narrate.all_ages"],
            "Language": settings.language
            or f"the world's language ({view.language}), unless the player writes in another",
            "Style": settings.style_note,
            "Premise": view.premise,
            "Cast": wording.cast(view),
            "Currencies": wording.joined(view.money) if view.inventory else "",
        }

    def _turn_chips(self) -> dict[str, str]:
        moment = self._moment
        chips = wording.scene_chips(self._view)
        unheard = [f"Since the last passage: {report.fact}" for report in moment.unheard if report.fact]
        facts = "\n".join(filter(None, (*unheard, _facts(self._reports))))
        near = (chips["Things here"], chips["Inventory"], chips["Characters"])
        details = wording.items_named(self._view, f"{moment.input} {facts}", *near)[:_DETAIL_ITEMS]
        rolled = bool(self._known.skills) and not self._may_roll
        cue = "begin" if moment.number == 0 else "settled" if rolled else "next"
        return chips | {
            "Item details": wording.bullets(item.line for item in details),
            "Action": wording.quoted(moment.input),
            "Facts": facts,
            "Situations": wording.numbered(self._known.situations) if self._may_roll else "",
            "Cue": self._templates[f"narrate.{cue}"],
        }

    def _lore(self, tokens: int) -> str:
        recent = [
            *(turn.text for turn in self._moment.history[-2:]),
            self._moment.input,
            self._chips["Facts"],
        ]
        return wording.bullets(
            lore_for(self._moment.game, "\n".join(recent), min(tokens // 3, _LORE_CHARACTERS))
        )


def _facts(reports: Sequence[Report]) -> str:
    return "\n".join(wording.quoted(report.fact) for report in reports if report.fact)


def _continued(story: str, more: str) -> str:
    """Join the parts of a passage. Asked to go on, some models start again from the top."""
    if story.startswith(more):
        return story
    if more.startswith(story):
        return more
    return f"{story}\n\n{more}" if re.search(r"[.!?…。！？\"”»」*]$", story) else f"{story} {more}"
