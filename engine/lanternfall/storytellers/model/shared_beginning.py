"""One beginning for every call, for servers that keep only the last prompt that they read.

system     the standing instructions of every job     lasts for the journey
earlier    the summary and pinned memories            changes when the history is cut
history    whole turns since the summary              only grows
job        its name, and whatever is for it alone     new in every call

The first three hold only what the player may know: see `standing` and `history`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from lanternfall.providers.calls import Message, Purpose, estimate_tokens
from lanternfall.providers.settings import StorytellerSettings
from lanternfall.storytellers.model import standing
from lanternfall.storytellers.model.history import conversation, earlier_chips
from lanternfall.storytellers.model.templates import Templates, render, split
from lanternfall.storytellers.roles import PastTurn, TurnContext


@dataclass(frozen=True)
class SharedBeginning:
    context: TurnContext
    templates: Templates
    system: str
    told: Mapping[Purpose, Mapping[str, str]]
    """The jobs whose instructions are in the system message, each with the chips that it has there."""
    action_rules: str
    referee_tokens: int
    """How much of the system message is of no use to the narrator."""

    def heading(self, job: Purpose) -> str:
        return render(self.templates["shared.job"], {"Job": job})

    def untold(self, job: Purpose, chips: Mapping[str, str]) -> tuple[str, dict[str, str]]:
        """Give the template and chips of what a job's instructions say beyond the system message."""
        known = self.action_rules.split("\n")
        more = "\n".join(line for line in chips.get("Action rules", "").split("\n") if line not in known)
        rest = {**chips, "Action rules": render(self.templates["shared.more_actions"], {"Verbs": more})}
        if job not in self.told:
            return self.templates[job], rest
        same = []
        for name, told in self.told[job].items():
            if rest.get(name, "") == told:
                same.append(name)
            elif told in self.system:
                rest[name] = rest.get(name, "").removeprefix(told).lstrip(" ").removeprefix("\n\n")
        return split(self.templates[job], same)[1], rest

    def messages(self, turns: Sequence[PastTurn], last: str, tokens: int) -> tuple[Message, ...]:
        earlier = render(self.templates["narrate.earlier"], earlier_chips(self.context.notebook, tokens))
        return conversation(self.templates, turns, last, [(0, earlier)])


def shared_beginning(
    settings: StorytellerSettings, templates: Templates, context: TurnContext, tokens: int
) -> SharedBeginning | None:
    """Share as many instructions as leave room for the story. With none, each call begins in its own way."""
    if not settings.shares_one_prompt:
        return None
    narrating = standing.for_narrating(settings, templates, context)
    interpreting, recording = standing.for_refereeing(templates, context)
    rules = interpreting["Action rules"]
    once = {"Action rules": ""}  # They stand apart, for both of the jobs that use them.
    everything: dict[Purpose, Mapping[str, str]] = {
        "narrate": narrating,
        "interpret": interpreting | once,
        "record": recording | once,
    }
    least: dict[Purpose, Mapping[str, str]] = {"narrate": narrating}
    for told, room in ((everything, tokens // 3), (least, tokens * 2 // 5)):
        parts = {job.title(): render(split(templates[job], chips)[0], chips) for job, chips in told.items()}
        system = render(templates["shared"], parts | {"Action rules": rules})
        if estimate_tokens(system) <= room:
            others = estimate_tokens(system) - estimate_tokens(parts["Narrate"])
            return SharedBeginning(context, templates, system, told, rules, others)
    return None
