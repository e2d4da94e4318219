"""Keeps a draft's conversations whole as their replies come and go."""

from collections.abc import Iterator

from lanternfall.authoring.editing.data import Data, replaced, row_at, value_at
from lanternfall.world.problems import Steps, quoted

_NAMED = 3


def _below(part: Data) -> Iterator[Data]:
    yield part
    for reply in part.get("replies") or ():
        yield from _below(reply)


def conversation(world: Data, path: Steps) -> list[Data]:
    """Whatever starts the conversation that a path leads into, and all of its replies."""
    return list(_below(value_at(world, path[: path.index("replies")]) or {}))


def without_reply(world: Data, path: Steps) -> tuple[Data, list[str]]:
    """The draft with a reply and all that follows it gone, and a sentence for each further change."""
    rows, at = row_at(world, path)
    gone = list(_below(rows[at]))
    world = replaced(world, path[:-1], [*rows[:at], *rows[at + 1 :]])
    lost = {one.get("id") for one in gone} - {one.get("id") for one in conversation(world, path)} - {None}
    stranded: list[str] = []

    def mended(part: Data) -> Data:
        if part.get("back_to") in lost:
            stranded.append(quoted(part.get("name", "")))
            part = {name: value for name, value in part.items() if name != "back_to"}
        return {**part, "replies": [mended(one) for one in part["replies"]]} if part.get("replies") else part

    start = path[: path.index("replies")]
    tree = mended(value_at(world, start))
    changes = []
    if following := len(gone) - 1:
        changes.append(
            f"The {following} replies that follow it go too."
            if following > 1
            else "The reply that follows it goes too."
        )
    if stranded:
        world = replaced(world, start, tree)
        others = " and others" * (len(stranded) > _NAMED)
        changes.append(f"These no longer lead back to it: {', '.join(stranded[:_NAMED])}{others}.")
    return world, changes
