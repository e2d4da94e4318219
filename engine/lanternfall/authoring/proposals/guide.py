"""What a model is told of the world format. A small context gets the common words, and a large one all."""

from functools import cache
from typing import Literal, get_args, get_origin

from lanternfall.authoring.editing.shapes import shapes
from lanternfall.authoring.proposals.naming import PRIVATE
from lanternfall.world.base import Part
from lanternfall.world.conditions import TESTS
from lanternfall.world.effects import EFFECTS
from lanternfall.world.model import World
from lanternfall.world.references import unfolded

EXAMPLE = (
    '{"note":"Brann trades his key for a pie.","items":[{"name":"Shed Key","description":"Bent."}],'
    '"entities":[{"name":"Brann","home":"Yard","description":"A thin, hungry carter.",'
    '"topics":[{"name":"the shed","text":"\\"Bring me a pie and the key is yours.\\""}],'
    '"actions":[{"name":"Give Brann the pie","when":[{"has":"Pie"}],"once":true,"text":"He pays up.",'
    '"effects":[{"take":"Pie"},{"give":"Shed Key"}]}]}],'
    '"locations":[{"name":"Yard","items":[{"item":"Pie"}],"features":[{"remove":"cart"}]}]}'
)

_CORE = f"""\
You help the author of a text adventure to change its world. Reply with one JSON object and nothing else: \
the part of the world that changes, and a "note" of one sentence to the author. For example:
{EXAMPLE}

Records go by name. A new name adds a record. For one that exists, give its name and only the fields that \
change, at any depth. "rename" renames it, and {{"remove":"Name"}} in a list deletes that entry. Lists of \
records, exits, items, aliases and phrases are added to. Any other list is replaced whole. Name only what \
exists or what you add. To read records first, reply only {{"show":["Name"]}}.
Do all that is asked and no more, in the world's language and voice. Keep every ending within reach.

locations: name, description, exits [{{to, direction, when, locked_text}}], items [{{item}}], actions, \
features [{{name, aliases, description}}] (scenery to look at)
entities (people and creatures): name, aliases, home, description, greetings [text], topics, actions, items
items: name, aliases, description, value, actions. Somebody must hold or give it, or it must lie somewhere.
actions, topics: name, phrases (other ways to type it), when, otherwise (if too soon), once, text, effects
objectives: name, description, starts_open, complete_when, hints [{{text, when}}]
endings: name, text
effects: give, take (an item), set, clear (a flag), open, complete (an objective), end, go, say
when: a list of tests that must all hold: has, flag, at, visited, present, objective, or {{"not":test}}"""

_MORE = """\
An exit leads both ways, so write a new one at one end. A feature that is a way out, such as a stair, \
names where it leads. A place's description leaves out its people and loose items. A topic's name is its \
subject, and an action's is a command. Text speaks to the player as "you". "narrator" on a place, person \
or item is a secret for the storyteller. A flag needs no declaring, but something must set it.
To hide an item, place it as {item, "concealment":"undiscovered", placement (where to search), clue}.
A container is an item with "holds":"in" (or "on"), fixed, key, placed as {item, contents [{item}]}.
A place may be "dark":true, and an item "light":true. An action may need an answer ["417"]. A safe is \
a fixed container with "state":"locked" and such an action, whose effect is {alter: item, "state":"open"}.
A topic may have replies, which are actions. One with no replies or "back_to":"start" ends the talk.
A spell is an action with "target":"foe" and effects with "who":"target".
A seller has wares [{item, price}]. variants [{text, when}] replace a description.
rules, or a place's events: name, trigger (turn, start, enter, leave, gain, use), when, text, effects
codex (pages for players): name, text. lore (for the storyteller): name, keys, text.
More effects: {change: stat, by}, {pay: 5}, {earn: 5}, {regard: person, by}, join, dismiss, reveal
More tests: {stat, at_least}, {money: 5}, {time: "night"}. {"any":[[tests],[tests]]} is either."""

# Written out, since the browser does not have the models' own help for their fields.
_MEANINGS = """\
What some of them mean:
Action.suggested: false offers no button, so the player has to think of it.
Action.quiet: a party that is sneaking stays unseen.
Action.check: a roll. The text and effects are those of a success, and "failure" has the others.
Action.question: what is read on trying it with no answer. "wrong" is what a wrong one does.
Action.back_to: for a reply with none of its own, the reply whose replies come next.
Rule.repeat: it can happen more than once.
Rule.instead: with the trigger "before", it happens in place of the command.
Item.secret: left out of the Codex until it is found. This does not hide the item.
Item.bound: the player cannot drop, give or sell it, but an action's effects can take it.
Item.fixed: it cannot be taken.
Entity.shrug: what they say when asked about something that is no topic.
Entity.plans: what comes of a player's own attempt on them. "allowed":false rules out that aim.
Entity.buys_at: what a trader pays, in percent of an item's value.
Entity.fighter: without it, a character who never attacks cannot be attacked.
Location.scenery: the backdrop that is drawn. Things to look at are features.
Exit.secret: nobody knows of it while its "when" fails.
Stat.locks: what a model's story may not do to it. Effects still can.
Clock.start: a time of day. One that is shown as a number is in minutes after midnight."""

_ROOM_FOR_MORE = 3_500
_ROOM_FOR_ALL = 7_500
_ROOM_FOR_MEANINGS = 14_000
_PLAIN = ((bool, "bool"), (int, "number"), (float, "number"))
_WIDGETS = {"duration": "minutes", "time": "HH:MM"}
_NOT_FOR_MODELS = ("id", "format", "negated", "position", "boxes", *PRIVATE)
_FILES = ("picture", "sound")


def guide(context_tokens: int) -> str:
    more = _MORE if context_tokens >= _ROOM_FOR_MORE else ""
    fields = _every_field() if context_tokens >= _ROOM_FOR_ALL else ""
    meanings = _MEANINGS if context_tokens >= _ROOM_FOR_MEANINGS else ""
    return "\n\n".join(filter(None, (_CORE, more, fields, meanings)))


@cache
def _every_field() -> str:
    """Drawn from the models, so that it knows every word that they do."""
    lines: dict[type[Part], str] = {}
    pending: list[type[Part]] = [World]
    while pending:
        model = pending.pop(0)
        if model in lines:
            continue
        words = []
        for name in _writable(model):
            shape = shapes(model)[name]
            inner = shape.held if isinstance(shape.held, type) and shape.widget != "condition" else None
            words.append(name + _type_of(model, name))
            pending += [inner] if inner else []
        lines[model] = f"{model.__name__}: {' '.join(words)}"
    kinds = [
        f"{title}: " + ", ".join(_tagged(tag, model) for tag, model in table.items())
        for title, table in (("Effects, each of which may have a when", EFFECTS), ("Tests", TESTS))
    ]
    heading = "Every field, for when those do not suffice. It is text if it has no type, and [] is a list:"
    return "\n".join([heading, *lines.values(), *kinds])


def _type_of(model: type[Part], name: str) -> str:
    shape, annotation = shapes(model)[name], model.model_fields[name].annotation
    inner = [annotation, *unfolded(annotation)]
    choices = [word for one in inner if get_origin(one) is Literal for word in get_args(one)]
    if shape.widget == "condition":
        return ":tests"
    if shape.held:
        word = shape.held.__name__ if isinstance(shape.held, type) else "effect"
    elif choices:
        word = "|".join(map(str, dict.fromkeys(choices)))
    elif shape.ref:
        word = "|".join((*shape.ref.kinds, *shape.ref.words))
    else:
        plain = next((word for kind, word in _PLAIN if any(one is kind for one in inner)), "")
        word = _WIDGETS.get(shape.widget, plain)
    return (f":{word}" if word not in ("", name) else "") + "[]" * shape.is_list


def _writable(model: type[Part]) -> list[str]:
    def is_file(name: str) -> bool:
        shape = shapes(model)[name]
        held = shape.held if isinstance(shape.held, type) else None
        ref = shapes(held)[held.short_form].ref if held and held.short_form else shape.ref
        return bool(ref and ref.kinds[0] in _FILES and not ref.words)

    return [name for name in shapes(model) if name not in _NOT_FOR_MODELS and not is_file(name)]


def _tagged(tag: str, model: type[Part]) -> str:
    rest = [name for name in _writable(model) if name not in (tag, "when")]
    return f"{tag}({' '.join(rest)})" if rest else tag
