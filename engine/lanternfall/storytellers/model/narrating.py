"""Step 3: the passage, streamed, with a pause for a roll if the narrator asks for one."""

import re
from collections.abc import Sequence

from lanternfall.journey.commands import Check
from lanternfall.journey.reports import Report
from lanternfall.providers.calls import Call, Message
from lanternfall.providers.client import Client
from lanternfall.providers.failures import ProviderError
from lanternfall.storytellers.model.actions import situations_numbered
from lanternfall.storytellers.model.chosen_action import named_in, skill_in
from lanternfall.storytellers.model.narrator_prompt import NarratorPrompt, facts_of
from lanternfall.storytellers.model.passage import PartialPassage, read_draft, to_last_sentence
from lanternfall.storytellers.model.sentences import said_once
from lanternfall.storytellers.model.speakers import Speakers
from lanternfall.storytellers.model.templates import Templates, labels_in, render
from lanternfall.storytellers.roles import Roller, TurnContext
from lanternfall.tasks import Show, Stopped, StoppedError, Task

_BAD_ROLL = "The narrator asked for a roll that could not be made, so the passage ends there."
_DATA_REMOVED = "The narrator wrote data or its own notes among the story, which were left out."
_SPOKE_FOR_YOU = "The narrator went on to write a line for you, so the passage ends before it."
_CUT_NOTES = "model.cut_notes"
_SHORTFALL = "model.lore"


class Narration:
    """One passage in the writing. Afterwards, `notices` holds what the player should be told."""

    def __init__(
        self, client: Client, templates: Templates, context: TurnContext, reports: Sequence[Report]
    ) -> None:
        self.notices: list[str] = []
        self._client = client
        self._templates = templates
        self._memory = context.memory
        self._briefing = NarratorPrompt(client.settings, templates, context, reports)
        self._view, self._known = self._briefing.view, self._briefing.known
        self._may_roll = self._briefing.may_roll
        briefed = ("narrate.earlier", "narrate.place", "narrate.turn")
        self._labels = [label for name in briefed for label in labels_in(templates[name])]
        party, others = ([one.name for one in people] for people in (self._view.party, self._view.others))
        self._speakers = Speakers(party, others, context.input)
        self._story = ""
        self._shown = ""
        self._asides: list[Message] = []

    def write(self, roll: Roller) -> Task[str]:
        try:
            yield from self._write(roll)
        except StoppedError:
            raise StoppedError(self._shown) from None
        if not self._story:
            raise ProviderError(
                "unreadable", "The model's reply held no story. Try again, or choose another model."
            )
        self._note_shortfall()
        self._note_cut_notes()
        return self._story

    def _note_shortfall(self) -> None:
        """Tell of lore that did not fit once, and again only if the sizes in the notice have changed."""
        if not (short := self._briefing.shortfall):
            return
        match self._memory.get(_SHORTFALL):
            case {"context": short.context, "needed": int(needed)} if needed >= short.needed:
                return
        self._memory[_SHORTFALL] = {"context": short.context, "needed": short.needed}
        self.notices.append(short.notice)

    def _note_cut_notes(self) -> None:
        context = self._client.settings.context_tokens
        if self._briefing.cuts_notes and self._memory.get(_CUT_NOTES) != context:
            self._memory[_CUT_NOTES] = context
            self.notices.append(
                "This world's notes for the narrator were cut short. A larger context size sends more."
            )

    def _write(self, roll: Roller) -> Task[None]:
        may_repair = True
        while True:
            reply = yield from self._client.ask(self._compose, self._watch)
            draft, self._story = self._read(reply.text, finished=True)
            if draft.had_data and draft.story and _DATA_REMOVED not in self.notices:
                self.notices.append(_DATA_REMOVED)
            if draft.roll is None and draft.story:
                self.notices += [_SPOKE_FOR_YOU] * self._speakers.has_cut
                self._story = to_last_sentence(self._story) if reply.cut_short else self._story
                return
            if check := self._check(draft.roll):
                self._may_roll = False
                answer = render(self._templates["narrate.rolled"], {"Facts": facts_of(roll(check))})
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
        draft, story = self._read(text, finished=False)
        if story != self._shown:
            self._shown = story
            if isinstance((yield Show(story)), Stopped):
                raise StoppedError
        # What a model writes after asking is its own guess at the result.
        return draft.roll is not None

    def _read(self, text: str, *, finished: bool) -> tuple[PartialPassage, str]:
        """Give the latest reply as a draft, and the whole passage with it."""
        own = self._speakers.narrators_part(text, finished=finished)
        draft = read_draft(own, finished=finished, labels=self._labels)
        return draft, said_once(_continued(self._story, draft.story), finished=finished)

    def _check(self, request: str | None) -> Check | None:
        skill = skill_in(request, self._known) if request and self._may_roll else ""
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
        return self._briefing.call(tokens, self._asides)


def _continued(story: str, more: str) -> str:
    """Join the parts of a passage. Asked to go on, some models start again from the top."""
    if story.startswith(more):
        return story
    if more.startswith(story):
        return more
    return f"{story}\n\n{more}" if re.search(r"[.!?…。！？\"”»」*]$", story) else f"{story} {more}"
