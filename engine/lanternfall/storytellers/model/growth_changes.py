"""The changes by which a passage adds to the world: places, people, foes, quests and facts."""

from collections.abc import Callable
from typing import get_args

from lanternfall.journey import commands as c
from lanternfall.journey.records import Tier
from lanternfall.providers.structured import Unreadable
from lanternfall.rules.game import Game
from lanternfall.rules.people import actors
from lanternfall.storytellers.model.counts import counted
from lanternfall.storytellers.model.fields import ReplyObject, Unusable
from lanternfall.storytellers.model.secrecy import Secrets
from lanternfall.storytellers.words import mentions
from lanternfall.world import limits
from lanternfall.world.names import fold
from lanternfall.world.values import HERE

_QUESTS = (
    "the party accepts, achieves or fails a task (what, a title); detail = its goal and reward; "
    "other = who asked"
)
# Each line: the operations that it offers, what a world must have for it, and its help.
OPERATIONS = (
    (
        ("arrive", "depart"),
        "",
        (
            "who, if they speak or matter, enters or leaves the scene; detail = a newcomer's lasting look; "
            "what = what they are doing, or the listed place they leave for; "
            "other = their listed name, if the passage gives their real one"
        ),
    ),
    (("join", "leave"), "", "who starts or stops travelling with the party"),
    (
        ("regard",),
        "",
        "who has cause to like the party more or less (amount, -2 to 2); detail = what they now know of it",
    ),
    (("travel",), "closed", "the party itself reaches another listed place (what)"),
    (
        ("travel", "place"),
        "growing",
        (
            "the party itself reaches, or only hears of, a place to go (what); for a new one, detail = its "
            "lasting look, with no people or events, amount = the minutes to it, other = any compass point"
            '; for a known one, other = "direct" if a new way leads straight there from here'
        ),
    ),
    (
        ("foe",),
        "fights",
        (
            'a fight starts with who: a name, or "a wolf" for one of a kind; amount = how many; '
            "detail = weak, ordinary, tough or deadly; what = their look"
        ),
    ),
    (("sells",), "traders", "who offers an item (what) for sale, at a price (amount) in the smallest coin"),
    (("quest", "quest_done", "quest_failed"), "traders", f"{_QUESTS}; amount = any money promised"),
    (("quest", "quest_done", "quest_failed"), "unpaid", _QUESTS),
    (
        ("fact",),
        "growing",
        "rarely, news of a subject (what) that will still be true and matter in a week; detail = a sentence",
    ),
)
WORDS = frozenset(op for ops, _, _ in OPERATIONS for op in ops)


class GrowthChanges:
    def __init__(self, game: Game, secrets: Secrets) -> None:
        self._game, self._secrets = game, secrets
        holders = actors.scene_holders(game, "story")
        copies = (copy for holder in holders for copy in game.state.copies.of(holder))
        self._knows_secrets = (
            any(copy.concealment == "concealed" or not copy.identified for copy in copies)
            or any(actor.concealment != "visible" for actor in actors.present(game, "story"))
            or any(stat.hidden for stat in game.world.stats)
        )

    def command(self, op: str, entry: ReplyObject) -> c.Command:
        return self._readers()[op](entry)

    def _readers(self) -> dict[str, Callable[[ReplyObject], c.Command]]:
        return {
            "arrive": self._arrival,
            "depart": lambda it: c.Depart(who=_who(it), to=it.text("what") if it.text("who") else ""),
            "join": lambda it: c.Join(who=_who(it)),
            "leave": lambda it: c.Leave(who=_who(it)),
            "regard": lambda it: c.Regard(
                who=_who(it),
                by=_within(it, -limits.REGARD_A_TURN, limits.REGARD_A_TURN),
                learns=self._public(it.text("detail")),
            ),
            "travel": self._trip,
            "place": self._place,
            "foe": self._foe,
            "sells": self._ware,
            "quest": lambda it: c.Undertake(
                quest=self._title(it),
                description=self._public(it.text("detail")),
                giver=self._public(it.text("other") or it.text("who")),
                reward=_within(it, 0, limits.NUMBER),
            ),
            "quest_done": lambda it: c.Conclude(quest=self._title(it)),
            "quest_failed": lambda it: c.Conclude(quest=self._title(it), outcome="failed"),
            "fact": self._fact,
        }

    def _public(self, text: str) -> str:
        """Where the call was told nothing that the player cannot see, only a name can give anything away."""
        return "" if self._secrets.betrayed_by(text, whole_names_only=not self._knows_secrets) else text

    def _title(self, entry: ReplyObject) -> str:
        title = entry.text("what") or entry.text("other") or entry.text("who")
        if not title:
            raise Unreadable(f'"{entry.word("op")}" needs a "what"')
        if self._secrets.betrayed_by(title, whole_names_only=True):
            raise Unusable
        return title[: limits.NAME]

    def _arrival(self, entry: ReplyObject) -> c.Arrive:
        who, doing = _who(entry), entry.text("what")
        return c.Arrive(
            who=who,
            description=self._public(entry.text("detail")),
            doing="" if mentions(who, doing) else self._public(doing),
            formerly=entry.text("other"),
        )

    def _trip(self, entry: ReplyObject) -> c.Command:
        if not self._game.world.grows:
            return c.Travel(to=entry.text("what") or entry.text("other") or self._title(entry))
        minutes = _within(entry, 0, limits.MINUTES)
        return c.Explore(
            to=self._title(entry), minutes=minutes, description=self._public(entry.text("detail"))
        )

    def _place(self, entry: ReplyObject) -> c.HearOf:
        return c.HearOf(
            place=self._title(entry),
            description=self._public(entry.text("detail")),
            minutes=_within(entry, 0, limits.MINUTES),
            direction=entry.text("other"),
            here=fold(entry.text("other")) == HERE,
            direct=fold(entry.text("other")) == "direct",
        )

    def _foe(self, entry: ReplyObject) -> c.Confront:
        who, count = counted(self._game, _who(entry), _within(entry, 1, limits.QUANTITY))
        tiers: tuple[Tier, ...] = get_args(Tier)
        tier = next((one for one in tiers if one and mentions(entry.text("detail"), one)), tiers[0])
        look = "" if mentions(who, entry.text("what")) else self._public(entry.text("what"))
        return c.Confront(who=who, tier=tier, count=min(count, limits.MADE_FOES), description=look)

    def _ware(self, entry: ReplyObject) -> c.Stock:
        if not (entry.text("who") and (price := abs(entry.number("amount")))):
            raise Unusable
        return c.Stock(who=_who(entry), item=self._title(entry), price=[c.Sum(amount=price)])

    def _fact(self, entry: ReplyObject) -> c.Learn:
        if not (fact := self._public(entry.text("detail"))):
            raise Unusable
        return c.Learn(subject=self._title(entry), fact=fact)


def _who(entry: ReplyObject) -> str:
    """A model may give the player as the one who acts, and the person as `what` or `other`."""
    named = [name for name in map(entry.text, ("who", "what", "other")) if name]
    if not named:
        raise Unreadable(f'"{entry.word("op")}" needs a "who"')
    moves = entry.word("op") in ("arrive", "depart")
    return next((name for name in named if moves or not actors.means_oneself(name)), named[0])[: limits.NAME]


def _within(entry: ReplyObject, least: int, most: int) -> int:
    return max(least, min(most, round(entry.number("amount"))))
