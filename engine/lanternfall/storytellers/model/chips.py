"""The views, worded as the values of chips. Whatever a world lacks comes out empty."""

import re
from collections.abc import Iterable, Sequence

from lanternfall.providers.calls import estimate_tokens
from lanternfall.storytellers.model.budget import clip
from lanternfall.storytellers.words import mentions
from lanternfall.views.model.briefs import CatalogueLine, NarratorView, PersonBrief
from lanternfall.world.names import fold_accents

_OUR_TAGS = re.compile(r"<(/?(?:player|facts|scene|passage|place|earlier|turns|summary|job))>", re.IGNORECASE)


def scene_chips(view: NarratorView) -> dict[str, str]:
    """Word the state of the game as the narrator sees it."""
    scene = view.scene
    return {
        "Location": joined((f"{scene.name}.", scene.description), " "),
        "Location notes": joined((scene.notes, scene.lore), " "),
        "Exits": joined(scene.exits),
        "Clues": joined(scene.clues, " "),
        "Things here": joined(scene.items) if view.inventory else "",
        "Objectives": bullets(view.objectives),
        "Quests": bullets(map(quoted, view.quests)),
        "Party": bullets(_details(m, {**_figures(m), "Traits": joined(m.traits)}) for m in view.party),
        "Inventory": bullets(
            f"{m.name}: {_belongings(m) or 'nothing'}" for m in view.party if view.inventory
        ),
        "Readings": bullets(view.readings) if view.inventory else "",
        "World stats": joined(view.global_stats),
        "Time": joined((scene.time, scene.weather, *scene.status)),
    }


def narrator_chips(view: NarratorView, typed: str) -> dict[str, str]:
    """Word the scene with what lasts for a whole visit apart from what may change on any turn."""
    features = [(line.partition(": ")[0], line) for line in view.scene.features]
    return scene_chips(view) | {
        "Location name": view.scene.name,
        "Features": joined(name for name, _ in features),
        "Feature details": bullets(line for name, line in features if line != name and mentions(typed, name)),
        "People": bullets(_portrait(person, view) for person in view.others),
        "Traits": bullets(
            f"{member.name}: {joined(member.traits)}" for member in view.party if member.traits
        ),
        "Found items": bullets(
            item.line for item in view.catalogue if item.found and item.id in view.at_hand
        ),
        "Plot items here": joined(view.plot_items),
        "Characters": bullets(_standing(person, view) for person in view.others),
        "Party": party_figures(view),
        "World stats": joined((*view.global_stats, *view.current)),
    }


def party_figures(view: NarratorView) -> str:
    return bullets(_details(member, _figures(member)) for member in view.party)


def roll_call(view: NarratorView) -> str:
    """Say who is present and what they have, with none of the storyteller's notes."""
    return bullets(
        _details(person, {"Stats": joined(person.stats), **_goods(person, view)}) for person in view.others
    )


def cast(party: Sequence[PersonBrief]) -> str:
    return "\n".join(
        _details(member, {"": member.description, "Notes": member.notes}, status=False) for member in party
    )


def catalogue(view: NarratorView, tokens: int) -> tuple[str, bool]:
    """Word the items known from the start as fully as fits, and say whether that is in full."""
    if not view.inventory:
        return "", True
    full = "\n".join(item.line for item in view.catalogue if not item.found)
    if estimate_tokens(full) <= tokens:
        return full, True
    short = "\n".join(item.short for item in view.catalogue if not item.found)
    return short if estimate_tokens(short) <= tokens else clip(item_names(view), tokens), False


def item_names(view: NarratorView) -> str:
    return joined(item.name for item in view.catalogue if not item.found) if view.inventory else ""


def items_named(view: NarratorView, *texts: str) -> list[CatalogueLine]:
    """Find the catalogue's items in some texts, those of the first text first."""
    found: dict[str, CatalogueLine] = {}
    for text in texts if view.inventory else ():
        # `fold_accents` keeps what it has seen, and is meant for names.
        folded = " ".join(map(fold_accents, text.split()))
        likely = (item for item in view.catalogue if fold_accents(item.name) in folded)
        found |= {item.id: item for item in likely if mentions(text, item.name)}
    return list(found.values())


def quoted(text: str) -> str:
    """Keep a player's or a model's words from closing the tag that they are quoted in."""
    return _OUR_TAGS.sub(r"(\1)", text).strip()


def numbered(lines: Sequence[str]) -> str:
    return "".join(f"\n{number}. {' '.join(line.split())}" for number, line in enumerate(lines, 1))


def joined(parts: Iterable[str], between: str = "; ") -> str:
    return between.join(" ".join(part.split()) for part in parts if part.strip())


def bullets(lines: Iterable[str]) -> str:
    """Word a list that follows a label: on the same line if it has one entry."""
    kept = [" ".join(line.split()) for line in lines if line.strip()]
    return kept[0] if len(kept) == 1 else "".join(f"\n- {line}" for line in kept)


def _portrait(person: PersonBrief, view: NarratorView) -> str:
    parts = {"": person.description, "Notes": person.notes, "Traits": joined(person.traits)}
    return _details(person, parts | {"Sells": _goods(person, view).get("Sells", "")})


def _standing(person: PersonBrief, view: NarratorView) -> str:
    return _details(
        person, _figures(person) | {"Has": _goods(person, view).get("Has", ""), "Knows": joined(person.knows)}
    )


def _figures(person: PersonBrief) -> dict[str, str]:
    return {"Stats": joined(person.stats), "Sheet": joined(person.sheet)}


def _goods(person: PersonBrief, view: NarratorView) -> dict[str, str]:
    return {"Has": _belongings(person), "Sells": joined(person.wares)} if view.inventory else {}


def _belongings(person: PersonBrief) -> str:
    return joined((*(f"{funds} in all" for funds in person.money), *person.items))


def _details(person: PersonBrief, parts: dict[str, str], *, status: bool = True) -> str:
    name = f"{person.name} ({joined(person.status, ', ')})" if status and person.status else person.name
    texts = [name, *(f"{label}: {text}" if label else text for label, text in parts.items() if text)]
    return joined((text if text.rstrip()[-1:] in '.!?…。”"' else f"{text}." for text in texts), " ")
