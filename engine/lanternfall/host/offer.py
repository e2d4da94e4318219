"""The offer to update a journey's world, as a terminal prints it."""

from lanternfall.views.player.edition import UpdateOffer
from lanternfall.world.text import without_controls


def describe(offer: UpdateOffer) -> str:
    lines = ["The world has changed since this journey began. /update carries on in the new version."]
    if offer["changes"]:
        lines += ["If you update:", *(f"  - {line}" for line in offer["changes"])]
    if offer["placings"]:
        lines += ["/update place does so too, and adds what is newly placed:"]
        lines += [f"  - {line}" for line in offer["placings"]]
    if offer["warning_without_placings"] != offer["warning"]:
        lines += [
            f"Without these: {offer['warning_without_placings']}",
            offer["warning"] and f"With them: {offer['warning']}",
        ]
    else:
        lines += [offer["warning"] and f"After the update: {offer['warning']}"]
    return without_controls("\n".join(filter(None, lines)))
