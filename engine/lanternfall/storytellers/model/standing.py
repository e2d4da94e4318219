"""The chips of the standing instructions that last for a journey and hold no secret.

Only these can enter the beginning that all calls share. A chip that is not here is sent later, to its own
call alone, so leaving one out costs time and never a secret.
"""

from dataclasses import replace

from lanternfall.providers.settings import StorytellerSettings
from lanternfall.storytellers.model import chips as wording
from lanternfall.storytellers.model.actions import Menu, dice_chips
from lanternfall.storytellers.model.budget import PASSAGE_LENGTHS
from lanternfall.storytellers.model.changes import Changes
from lanternfall.storytellers.model.fields import shape_of
from lanternfall.storytellers.model.replies import interpreting_schema, recording_schema
from lanternfall.storytellers.model.secrecy import Secrets
from lanternfall.storytellers.model.templates import Templates, render
from lanternfall.storytellers.roles import TurnContext
from lanternfall.views.model.narrator import narrator_view
from lanternfall.views.model.referee import referee_view


def for_narrating(
    settings: StorytellerSettings, templates: Templates, context: TurnContext
) -> dict[str, str]:
    view, known = narrator_view(context.game), referee_view(context.game)
    growth = (
        ["closed"] if not view.grows else ["growing"] if context.game.now.story_only else ["growing", "foes"]
    )
    return {
        "Title": view.title,
        "Length": str(PASSAGE_LENGTHS[settings.reply_length][0]),
        "Inventory rules": templates["narrate.inventory"] if view.inventory else "",
        "Dice rules": render(templates["narrate.dice"], dice_chips(known))
        if known.skills
        else templates["narrate.story_only"] * context.game.now.story_only,
        "Growth rules": " ".join(templates[f"narrate.{name}"] for name in growth),
        "Content rules": "" if view.mature else templates["narrate.all_ages"],
        "Language": settings.language
        or f"the world's language ({view.language}), unless the player writes in another",
        "Style": settings.style_note,
        "Premise": view.blurb,
        "Cast": wording.cast([replace(member, notes="") for member in view.party]),
        "Stat meanings": wording.bullets(stat.line for stat in view.stat_meanings if stat.on_sheet),
    }


def for_refereeing(templates: Templates, context: TurnContext) -> tuple[dict[str, str], dict[str, str]]:
    """Give those of interpreting, and those of recording."""
    view, known = narrator_view(context.game), referee_view(context.game)
    # In a closed world foes come and go, so the verbs for fights are left to the calls that offer them.
    known = replace(known, can_fight=known.can_fight and view.grows)
    menu = Menu(context, view, known, typed=True)
    changes = Changes(context.game, view, known, Secrets(names=(), told=(), shown=()), ())
    inventions = render(templates["record.inventions"], {"Slots": wording.joined(known.slots) or "any"})
    both = {
        "Action rules": menu.rules(templates),
        "Situation rules": templates["actions.situations"] if menu.situational else "",
    }
    interpreting = both | {"Shape": shape_of(interpreting_schema(menu))}
    recording = both | {
        "Shape": shape_of(recording_schema(menu, changes)),
        "Operations": changes.help(),
        "Invention rules": inventions if changes.inventing else "",
        "Stat meanings": wording.bullets(
            stat.line for stat in view.stat_meanings if stat.changeable and stat.on_sheet
        ),
    }
    return interpreting, recording
