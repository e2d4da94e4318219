"""The second half of the connection test: five small cases, put to the referee as a turn would put them.

The cases are model-labelled. They tell a useless referee from a usable one, and `lanternfall eval` does more.
"""

from collections import Counter
from dataclasses import dataclass

from lanternfall.journey.commands import Setup
from lanternfall.providers.client import Client
from lanternfall.providers.failures import ProviderError
from lanternfall.providers.settings import BookkeepingReport, StorytellerSettings, Surroundings
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue
from lanternfall.rules.recording import record
from lanternfall.rules.resolution import resolve
from lanternfall.rules.setup import begin
from lanternfall.storytellers.model.prompts import usable
from lanternfall.storytellers.model.referee import BAD_ANSWERS
from lanternfall.storytellers.model.storyteller import ModelStoryteller
from lanternfall.storytellers.roles import PastTurn, TurnContext
from lanternfall.tasks import Task
from lanternfall.world.reading.loading import build_world

_WORLD = {
    "title": "The Toll House",
    "intro": "You come in out of the rain.",
    "currencies": [{"name": "Money", "coins": {"Penny": 1}}],
    "items": ["Penny", "Umbrella", "Whistle", "Compass", {"name": "Pie", "value": 3}],
    "player_items": [{"item": "Penny", "quantity": 20}],
    "entities": [
        {"name": "Hesper", "home": "Toll House", "wares": ["Pie"], "items": ["Compass"]},
        {"name": "Colm", "home": "Toll House", "items": ["Whistle"]},
    ],
    "locations": [{"name": "Toll House", "description": "A counter and a stove.", "items": ["Umbrella"]}],
}


@dataclass(frozen=True)
class KnownCase:
    name: str
    gains: dict[str, int]
    """All that must change of what the player carries."""
    says: str = "I warm my hands."
    story: str = ""
    """The passage to record. With none, it is the line that is to be interpreted."""


CASES = (
    KnownCase(
        "picking something up", {"Umbrella": 1}, says="Nobody seems to want that umbrella, so I take it."
    ),
    KnownCase(
        "a purchase", {"Pie": 2, "Penny": -6}, says="“Two of your pies, Hesper.” I count out the coins."
    ),
    KnownCase(
        "a gift",
        {"Whistle": 1},
        story="Colm presses his whistle into your hand. “Keep it,” he says, and you put it in your pocket.",
    ),
    KnownCase(
        "a payment",
        {"Penny": -4},
        story="“Fourpence for the bridge,” says Hesper. You hand her four pennies, and she pockets them.",
    ),
    KnownCase(
        "a mere promise",
        {},
        story="Hesper taps her compass. “Come back in spring with ten pennies, and this might be yours.”",
    ),
)


def check_bookkeeping(settings: StorytellerSettings, around: Surroundings) -> Task[BookkeepingReport]:
    client = Client(settings, around)
    teller = ModelStoryteller(client, usable(settings.prompts, settings.context_tokens), fall_back=False)
    start = begin(build_world(_WORLD).revision, Setup(seed=1))
    wrong: list[str] = []
    unread = 0
    for case in CASES:
        try:
            if (yield from _gains(teller, start.fork(), case)) != case.gains:
                wrong.append(case.name)
        except ProviderError as error:
            if error.cause not in BAD_ANSWERS:
                message = f"The bookkeeping could not be tried. {error.summary}"
                return BookkeepingReport(grade="untried", message=message, advice=error.advice)
            unread += 1
    return _report(client, wrong, unread)


def _gains(teller: ModelStoryteller, game: Game, case: KnownCase) -> Task[dict[str, int]]:
    before = _carried(game)
    context = TurnContext(game, 1, case.says, [PastTurn(0, "", game.world.intro)])
    if case.story:
        record(game, (yield from teller.record(context, (), case.story)).commands, [], case.story)
    else:
        resolve(game, (yield from teller.interpret(context)).commands, stop=False)
    after = _carried(game)
    return {name: after[name] - before[name] for name in before | after if after[name] != before[name]}


def _carried(game: Game) -> Counter[str]:
    carried = Counter[str]()
    for copy in game.state.copies.where(lambda copy: copy.holder == game.now.active):
        carried[catalogue.item_of(game, copy.item).name] += copy.quantity
    return carried


def _report(client: Client, wrong: list[str], unread: int) -> BookkeepingReport:
    missed = len(wrong) + unread
    model = "The referee" if client.settings.referee or client.settings.referee_model else "This model"
    score = f"It got {len(CASES) - missed} of {len(CASES)} small cases right."
    listed = " and ".join(filter(None, (", ".join(wrong[:-1]), *wrong[-1:])))
    advice = [f"It was wrong about {listed}."] if wrong else []
    if unread:
        advice.append(f"{unread} of its answers could not be read, even when it was asked again.")
    if missed and any("schema" in quirks.refused for quirks in client.referee.quirks.values()):
        advice.append("The server does not hold it to the form of an answer (a JSON schema).")
    if missed == 0:
        grade, verdict = "good", "should keep the books well"
    elif missed == 1:
        grade, verdict = "fair", "should keep the books with some slips"
        advice.append("If it records what did not happen, press the arrow on that chip to take it back.")
    else:
        grade, verdict = "poor", "will often get your actions, items and money wrong"
        advice.append("Choose a larger model, or another referee under “Style and tuning”.")
    return BookkeepingReport.model_validate(
        {"grade": grade, "message": f"{model} {verdict}. {score}", "advice": advice, "usage": client.usage}
    )
