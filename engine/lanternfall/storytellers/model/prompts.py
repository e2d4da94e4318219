"""The templates that a player may reword: what each is for, its chips, and what is wrong with a wording.

A prompt takes only its own call's chips, so no wording can show a call what it must not see.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from lanternfall.providers.calls import estimate_tokens
from lanternfall.storytellers.model.templates import TEMPLATES, chips_in
from lanternfall.world import limits
from lanternfall.world.names import fold, nearest


@dataclass(frozen=True)
class Prompt:
    label: str
    help: str
    required: tuple[str, ...] = ()
    """The chips without which its call cannot work."""
    borrows: tuple[str, ...] = ()
    """The other templates of the same call, whose chips it may use too."""


_NARRATOR = ("narrate", "narrate.place", "narrate.turn")
_LASTING = "It is sent first, and servers cache it, so chips that change every turn make it cost more."

PROMPTS: Mapping[str, Prompt] = {
    "narrate": Prompt("Narrator: instructions", f"How to tell the story. {_LASTING}", (), _NARRATOR),
    "narrate.place": Prompt("Narrator: this place", "What stays true for a whole visit.", (), _NARRATOR),
    "narrate.turn": Prompt(
        "Narrator: this turn",
        "The scene and what has just happened.",
        ("Action", "Facts"),
        ("narrate.place", "narrate"),
    ),
    "narrate.earlier": Prompt(
        "Narrator: the past", "What stands before the latest turns.", ("Summary", "Pinned")
    ),
    "narrate.inventory": Prompt("Narrator: items", "The chip Inventory rules, in worlds that have items."),
    "narrate.growing": Prompt("Narrator: adding to the world", "The chip Growth rules, in worlds that grow."),
    "narrate.dice": Prompt("Narrator: rolls", "The chip Dice rules, in worlds that have dice."),
    "interpret": Prompt(
        "Reading your action: instructions",
        f"How to turn what you type into actions. {_LASTING}",
        ("Shape", "Action rules"),
        ("interpret.turn",),
    ),
    "interpret.turn": Prompt(
        "Reading your action: this turn",
        "What you typed, and what it may refer to.",
        ("Action",),
        ("interpret",),
    ),
    "record": Prompt(
        "Recording changes: instructions",
        f"How to list what a passage changed, and to suggest actions. {_LASTING}",
        ("Shape", "Operations"),
        ("record.turn",),
    ),
    "record.turn": Prompt(
        "Recording changes: this turn", "The passage, and who has what.", ("Passage",), ("record",)
    ),
    "summarise": Prompt("Summaries: instructions", "What to keep of older turns.", ("Shape",)),
    "summarise.turn": Prompt(
        "Summaries: the turns", "The summary so far, and what to add.", ("Summary", "Turns")
    ),
    "search": Prompt("Judging a search: instructions", "Whether you looked where something is hidden."),
    "search.turn": Prompt(
        "Judging a search: this turn", "The hiding places, and your words.", ("Spots", "Where")
    ),
    "gate": Prompt("Judging a way in: instructions", "Whether you meet a place's condition of entry."),
    "gate.turn": Prompt("Judging a way in: this turn", "The condition, and how you stand.", ("Gate",)),
}

CHIP_HELP: Mapping[str, str] = {
    "Action": "What you typed, or the button that you pressed.",
    "Action rules": "The actions that the engine knows, and when to call for a roll.",
    "Actions": "The actions and topics that the author wrote for this scene.",
    "Cast": "Who you play.",
    "Catalogue": "The items that are known from the start, as fully as there is room for.",
    "Characters": "Who is here, with their stats and what they carry.",
    "Clues": "Hints at what is hidden here.",
    "Content rules": "Keeps the story fit for all ages, unless mature content is on.",
    "Cue": "The closing request for a passage.",
    "Currencies": "The world's money and coins.",
    "Destinations": "The places that you know the way to.",
    "Dice rules": "How the narrator may ask for a roll.",
    "Difficulties": "The names of the difficulties.",
    "Events": "What the rules have already done this turn, numbered.",
    "Exits": "The ways out of this place.",
    "Facts": "What the rules decided this turn.",
    "Feature details": "The description of any scenery that you have just named.",
    "Features": "The names of this place's scenery.",
    "Found items": "The items at hand that lay undiscovered at the start.",
    "Gate": "The place, and its condition of entry.",
    "Growth rules": "What the narrator may add to this world.",
    "Invention rules": "What bonuses a made-up item may have.",
    "Inventory": "What the party carries.",
    "Inventory rules": "How the narrator should treat items.",
    "Item details": "The items that this turn concerns.",
    "Item names": "The items and money that you can refer to.",
    "Known": "Facts, and people and places out of the scene, that this turn brings up.",
    "Language": "The story's language.",
    "Length": "How many words to write.",
    "Location": "This place and, for the narrator, its description.",
    "Location name": "This place's name alone.",
    "Location notes": "This place's lore, and the author's notes for the storyteller.",
    "Lore": "The lore that the latest turns have brought up.",
    "Memories": "The unpinned memories that bear on this turn.",
    "Names": "The people, scenery and ways out that you can refer to.",
    "New place": "Asks for the description of a place that has none yet.",
    "Objectives": "What you have still to do.",
    "Operations": "The kinds of change that can be recorded.",
    "Party": "The party's stats.",
    "Passage": "What the narrator has just written.",
    "People": "How the people here look, what they sell, and the author's notes on them.",
    "Pinned": "The pinned memories.",
    "Place rules": "Whether the story may say what is at this place, and lead on from it.",
    "Plot items": "The catalogue's items that the story may not hand over.",
    "Plot items here": "The items at hand that the story may not hand over.",
    "Premise": "The world's summary, and the author's notes for the storyteller.",
    "Quests": "The quests that the story has given, while they are open or a reward is owed.",
    "Readings": "The text of books and letters that you carry.",
    "Recalled": "What old turns said about who or what is in this one.",
    "Recent story": "The end of the story so far.",
    "Rewards": "The finished quests whose rewards you have yet to collect.",
    "Shape": "The form that the reply must take.",
    "Situation rules": "How to say which situations hold.",
    "Situations": "The situations in which your gear gives a bonus.",
    "Skills": "The skills that can be rolled.",
    "Spots": "The hiding places here.",
    "Standing lore": "The lore that is always in force.",
    "Stat meanings": "What each stat measures.",
    "Stats": "The stats that the story may change.",
    "Style": "Your style note.",
    "Summary": "The summary of older turns.",
    "Things here": "The items lying here.",
    "Time": "The time and the weather.",
    "Title": "The world's title.",
    "Traits": "The party's traits.",
    "Turns": "The turns to add to the summary.",
    "Where": "Where you say that you look.",
    "World stats": "The stats that belong to no one character.",
}

_BRACED = re.compile(r"\{\{([^{}]*)\}\}")


def chips_of(name: str) -> list[str]:
    """List the chips that a prompt may use, its own first."""
    borrowed = [chip for other in PROMPTS[name].borrows for chip in chips_in(TEMPLATES[other])]
    # These two are worked out last, from the room that the other templates leave.
    lent = [chip for chip in borrowed if chip not in ("Memories", "Recalled")]
    return list(dict.fromkeys((*chips_in(TEMPLATES[name]), *lent)))


def tidied(name: str, text: str) -> str:
    """Read a wording as people type and paste it: any line endings, and chips in any case or spacing."""
    known = {fold(chip): chip for chip in chips_of(name)}
    lines = "\n".join(line.rstrip() for line in text.lstrip("\ufeff").splitlines()).strip()
    return _BRACED.sub(lambda chip: f"{{{{{known.get(fold(chip[1]), chip[1])}}}}}", lines)


def problems_of(name: str, text: str, context_tokens: int) -> list[str]:
    """Say what keeps a wording from being used."""
    if len(text) > limits.PROMPT:
        return [f"A prompt may have {limits.PROMPT:,} characters at most, and this has {len(text):,}."]
    wording, chips = tidied(name, text), chips_of(name)
    if not wording:
        return ["A prompt cannot be empty."]
    used = _BRACED.findall(wording)
    problems = [_unknown(chip, chips) for chip in dict.fromkeys(used) if chip not in chips]
    if "{{" in _BRACED.sub("", wording):
        problems.append("A chip starts with {{ but does not end with }}.")
    problems += [
        f"This prompt needs the chip {{{{{chip}}}}}." for chip in PROMPTS[name].required if chip not in used
    ]
    if estimate_tokens(wording) > max(context_tokens // 4, estimate_tokens(TEMPLATES[name])):
        problems.append(
            f"This is too long for a context of {context_tokens:,} tokens. Shorten it, or raise that."
        )
    return problems


def usable(prompts: Mapping[str, str], context_tokens: int) -> dict[str, str]:
    """Keep the wordings that are sound. One saved for an older release may have ceased to be."""
    return {
        name: tidied(name, text)
        for name, text in prompts.items()
        if name in PROMPTS and not problems_of(name, text, context_tokens)
    }


def _unknown(chip: str, chips: list[str]) -> str:
    guess = nearest(chip, chips)
    return f"This prompt has no chip {{{{{chip[:40]}}}}}." + (
        f" Did you mean {{{{{guess}}}}}?" if guess else ""
    )
