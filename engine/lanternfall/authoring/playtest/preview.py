"""What the narrator is sent. A real first turn is played, and stopped as its request is about to leave."""

from collections import Counter
from collections.abc import Iterator
from typing import TypeVar

from lanternfall.authoring.playtest.staging import Staged
from lanternfall.play import playing
from lanternfall.play.playthrough import Worlds
from lanternfall.play.saves.storage import Load
from lanternfall.play.turn import PlayOptions
from lanternfall.providers.calls import Call, Reply, estimate_tokens
from lanternfall.providers.client import Client, Compose, Watch
from lanternfall.providers.failures import ProviderError
from lanternfall.providers.settings import StorytellerSettings
from lanternfall.storytellers.model.storyteller import ModelStoryteller
from lanternfall.storytellers.model.templates import TEMPLATES, chips_in
from lanternfall.tasks import StoppedError, Task, run
from lanternfall.views.bench_shapes import PromptMessage, PromptPiece, PromptPreview
from lanternfall.world.errors import LanternfallError

T = TypeVar("T")

_INSTRUCTIONS = "Instructions"
_HISTORY = "The story so far"
_PLACE = "<place>"
_IN_INSTRUCTIONS = ("Title", "Length", "Language", "Style", "Cue", "Situations")
_PART_NAMES = {
    "Cast": "Player characters",
    "Catalogue": "Item catalogue",
    "Characters": "Characters here",
    "People": "Descriptions of characters",
    "Features": "Scenery",
    "Feature details": "Scenery",
    "Standing lore": "Lore",
    "Exits": "Connections",
    "Readings": "Carried texts",
    "Action": "What the player typed",
    "Facts": "What just happened",
}


class _Listener(Client):
    """Keeps the narrator's request, and leaves the referee's questions to the built-in rules."""

    heard: Call | None = None

    def ask(self, compose: Compose, watch: Watch | None = None, *, referee: bool = False) -> Task[Reply]:
        call = compose(self.settings.context_tokens)
        if call.purpose != "narrate":
            raise ProviderError("unreadable")
        self.heard = call
        raise StoppedError


def preview(staged: Staged, line: str, context_tokens: int) -> PromptPreview:
    """The request for the passage that answers `line`, as the first thing that a player types."""
    worlds = Worlds()
    play = _unsaved(playing.begin("preview", worlds, worlds.keep(staged.revision).id, staged.setup))
    listener = _Listener(StorytellerSettings(preset="custom", context_tokens=context_tokens))
    _unsaved(playing.act(play, PlayOptions(ModelStoryteller(listener), stop_for_rolls=False), line))
    call = listener.heard
    if call is None:
        raise LanternfallError(play.pending.problem if play.pending else "The narrator is not asked here.")
    *history, turn = call.messages
    messages: list[PromptMessage] = [{"role": "system", "pieces": _pieces(call.system, TEMPLATES["narrate"])}]
    messages += [{"role": past.role, "pieces": _past_pieces(past.text)} for past in history]
    described = f"{TEMPLATES['narrate.place']}\n" if turn.text.startswith(_PLACE) else ""
    messages.append({"role": turn.role, "pieces": _pieces(turn.text, described + TEMPLATES["narrate.turn"])})
    costs = Counter[str]()
    for piece in (piece for message in messages for piece in message["pieces"]):
        costs[piece["part"]] += estimate_tokens(piece["text"])
    # Rounding, and what each message costs besides its text.
    costs[_INSTRUCTIONS] += call.prompt_tokens - costs.total()
    return {
        "messages": messages,
        "costs": [{"part": part, "tokens": tokens} for part, tokens in costs.most_common()],
        "tokens": call.prompt_tokens,
        "reply_tokens": call.reply_tokens,
    }


def _unsaved(task: Task[T]) -> T:
    """Runs a task with storage that is empty, and takes every write."""
    return run(task, lambda need: [None] * len(need.keys) if isinstance(need, Load) else None)


def _past_pieces(text: str) -> list[PromptPiece]:
    """A long description of the place stands before the turn on which the party arrived."""
    if not text.startswith(_PLACE):
        return [{"part": _HISTORY, "text": text}]
    place, end, line = text.partition("</place>\n")
    return [*_pieces(place + end, TEMPLATES["narrate.place"]), {"part": _HISTORY, "text": line}]


def _pieces(text: str, template: str) -> list[PromptPiece]:
    """Cuts a message wherever a line begins as one of its template's later lines does."""
    ahead = list(_landmarks(template))
    pieces: list[PromptPiece] = []
    part = _INSTRUCTIONS
    for line in text.splitlines(keepends=True):
        at = next((at for at, (start, _) in enumerate(ahead) if line.startswith(start)), None)
        if at is not None:
            part, ahead = ahead[at][1], ahead[at + 1 :]
        if pieces and pieces[-1]["part"] == part:
            pieces[-1]["text"] += line
        else:
            pieces.append({"part": part, "text": line})
    return pieces


def _landmarks(template: str) -> Iterator[tuple[str, str]]:
    """How each line begins, and its part. A heading belongs with the chip on the line below it."""
    lines = template.split("\n")
    for line, below in zip(lines, [*lines[1:], ""], strict=True):
        chip = next(iter(chips_in(line) or chips_in(below if below.startswith("{{") else "")), "")
        is_ours = not chip or chip in _IN_INSTRUCTIONS or chip.endswith(" rules")
        if start := line.partition("{{")[0]:
            yield start, _INSTRUCTIONS if is_ours else _PART_NAMES.get(chip, chip)
