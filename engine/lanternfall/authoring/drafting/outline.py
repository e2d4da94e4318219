"""Where a job stands: its skeleton, the words that are settled, and the slots of each call."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Final

from lanternfall.authoring.drafting.job import SHAPES, Job, Shape
from lanternfall.authoring.drafting.shapes import PLOTS, skeleton_of
from lanternfall.authoring.drafting.slots import GAP, Phase, Scene, SlotList, TextSlot
from lanternfall.authoring.drafting.texts import Texts
from lanternfall.authoring.drafting.vetting import BadAnswer, Register, vetted
from lanternfall.providers.calls import estimate_tokens
from lanternfall.world.names import fold

CONTEXT: Final = 4_096
"""Every call fits in so many tokens with its reply, however much room the model has."""
_ASKED_AND_ANSWERED = 2_500
_WITH_NOTES = 2_950
"""The rest of the context is for the instructions, the plan of the story and the names in use."""
_ROLE_TOKENS = 22
_UNDETERMINED = "und"
_ALONE = (Phase.CHOOSING, Phase.STORY)


class JobState:
    def __init__(self, job: Job) -> None:
        self.job = job
        first = _first_questions(job)
        chosen = Texts(first.slots, job.answers, job.given_up, english=True).words
        self.shape: Shape = job.shape or next(
            (one for one in SHAPES if one == chosen.get("shape")), SHAPES[0]
        )
        self.language = chosen.get("language", "en")
        self.english = self.language.lower().partition("-")[0] == "en"
        self.skeleton = skeleton_of(self.shape, job.size, job.seed, english=self.english)
        self.scenes = [*first.scenes, *self.skeleton.scenes]
        self.slots = [slot for scene in self.scenes for slot in scene.slots]
        self.texts = Texts(self.slots, {**self._cast(), **job.answers}, job.given_up, english=self.english)

    def in_hand(self, scenes: Sequence[Scene]) -> list[str]:
        """The gaps of the places, people and things that these scenes have to know about."""
        written = [scene for scene in scenes if scene.stage != Phase.HINTS]
        asked = [text for scene in written for text in (scene.heading, *(slot.ask for slot in scene.slots))]
        gaps = [gap[0] for gap in GAP.finditer(" ".join(asked))]
        if any(scene.stage == Phase.ENDINGS for scene in scenes):
            gaps += [person.name for person in self.skeleton.people]
        return [gap for gap in dict.fromkeys(gaps) if gap in self.skeleton.roles]

    def _notes_cost(self, scenes: Sequence[Scene]) -> int:
        """Of what earlier calls wrote and these scenes must be told."""
        own = {f"<{slot.key}>" for scene in scenes for slot in scene.slots}
        names = set(self.in_hand(scenes)) - own
        told = names.union(*(scene.recalls for scene in scenes)) - own
        words = sum(one.words for one in self.slots if one.about in names or f"<{one.key}>" in told)
        return _ROLE_TOKENS * len(told) + words * (3 if self.english else 4) // 2

    def reply_tokens(self, slot: TextSlot) -> int:
        """Other languages take more tokens to the word."""
        return (2 if self.english else 3) * slot.words + 12

    def _cost(self, heading: str, slots: list[TextSlot]) -> int:
        """Besides what a slot asks, its line has a key and a length, and names are longer than their gaps."""
        asked = " ".join((heading, *(slot.ask for slot in slots)))
        return (
            estimate_tokens(asked) + 5 * asked.count("<") + sum(14 + self.reply_tokens(one) for one in slots)
        )

    def _cast(self) -> dict[str, str]:
        """An imported character keeps their name, if it is one that a world can have."""
        source, lead = self.job.source, self.skeleton.lead
        if not (source and source.people and lead):
            return {}
        slot = next(slot for slot in self.slots if f"<{slot.key}>" == lead.name)
        try:
            return {slot.key: vetted(slot, source.people[0].name, Register(), {})}
        except BadAnswer:
            return {}

    def calls(self, *, left: bool, room: int = CONTEXT) -> list[list[Scene]]:
        """The scenes of each call: of all, or with `left` of those still to make. `room` is the context."""
        budget, in_all = (most * min(room, CONTEXT) // CONTEXT for most in (_ASKED_AND_ANSWERED, _WITH_NOTES))
        calls: list[list[Scene]] = []
        spent = 0
        for scene in self._pieces(budget, left=left):
            cost = self._cost(scene.heading, scene.slots)
            latest = calls[-1][-1].stage if calls else None
            apart = latest is None or (latest != scene.stage and latest in _ALONE)
            if apart or spent + cost > min(budget, in_all - self._notes_cost([*calls[-1], scene])):
                calls.append([])
                spent = 0
            calls[-1].append(scene)
            spent += cost
        return calls

    def _pieces(self, budget: int, *, left: bool) -> Iterator[Scene]:
        """The scenes, with any that is too long for one call in parts."""
        for scene in self.scenes:
            slots: list[TextSlot] = []
            for slot in scene.slots:
                if not slot.ask or (left and slot.key in self.texts.words):
                    continue
                if slots and self._cost(scene.heading, [*slots, slot]) > budget:
                    yield replace(scene, slots=slots)
                    slots = []
                slots.append(slot)
            if slots:
                yield replace(scene, slots=slots)


def _first_questions(job: Job) -> SlotList:
    """What has to be known before there can be a skeleton."""
    script = SlotList()
    script.scene(Phase.CHOOSING)
    try:
        tag = vetted(TextSlot("language", "tag", "", "en", 1), job.language, Register(), {})
    except BadAnswer:
        tag = ""
    wanted = f"this language: {job.language.replace('<', '')}" if job.language else "the language of the idea"
    plain = tag or ("en" if fold(job.language) in ("", "english") else _UNDETERMINED)
    script.name("language", "" if tag else f"The tag, such as en or pt-BR, of {wanted}", plain, "tag")
    if job.shape is None:
        plots = "".join(f"\n  {shape}: {plot}" for shape, plot in PLOTS.items())
        usual = SHAPES[job.seed % len(SHAPES)]
        script.choice(
            "shape", f"The kind of game that suits the idea best{plots}", usual, {s: s for s in SHAPES}
        )
    return script
