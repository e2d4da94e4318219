"""The sheet as Markdown, for a player who asks for it in words or has only a terminal."""

from lanternfall.views.player.sheet.shapes import SheetMeter, SheetNumbers, SheetScore, SheetView
from lanternfall.views.wording.grammar import signed


def read_out(sheet: SheetView) -> str:
    """The sheet of whoever is acting, then the global stats."""
    lines: list[str] = []
    for one in (each for each in sheet["characters"] if each["active"]):
        traits = [trait["name"] for trait in one["traits"] if trait["state"] == "on"]
        lines += [*_numbers(one), *map(_score, one["skills"])]
        lines += [f"**Traits:** {', '.join(traits)}"] if traits else []
        lines += [f"**{text['name']}:** {text['text']}" for text in one["texts"] if text["text"]]
        lines += [
            f"**{table['name']}:** {'; '.join(', '.join(filter(None, row)) for row in table['rows'])}"
            for table in one["tables"]
            if table["rows"]
        ]
    return "\n".join(f"- {line}" for line in (*lines, *_numbers(sheet["shared"])))


def _numbers(numbers: SheetNumbers) -> list[str]:
    return [*map(_meter, numbers["levels"] + numbers["trackers"]), *map(_score, numbers["stats"])]


def _meter(meter: SheetMeter) -> str:
    goal = "" if meter["goal"] is None else f" of {meter['goal']}"
    return f"**{meter['name']}** {meter['value']}{goal}" + (f" ({meter['word']})" if meter["word"] else "")


def _score(score: SheetScore) -> str:
    gear = sum(line["amount"] for line in score["gear"])
    number = f"{score['value']} {signed(gear)}" if gear else score["value"]
    return f"**{score['name']}** {number}" + (f" ({score['note']})" if score["note"] else "")
