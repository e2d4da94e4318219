"""The actions that a model may choose for a player, in interpreting and in suggesting alike."""

from collections.abc import Sequence
from functools import cached_property

from lanternfall.journey import commands as c
from lanternfall.providers.calls import Schema
from lanternfall.providers.structured import Unreadable
from lanternfall.storytellers.model.chips import joined
from lanternfall.storytellers.model.counts import counted, priced
from lanternfall.storytellers.model.fields import ARTICLE, TEXT, WHOLE, ReplyObject, one_of
from lanternfall.storytellers.model.templates import Templates, render
from lanternfall.storytellers.roles import PastTurn, TurnContext
from lanternfall.storytellers.words import mentions
from lanternfall.views.model.briefs import NarratorView, RefereeView
from lanternfall.views.player.nouns import Noun, Vocabulary
from lanternfall.views.player.vocabulary import vocabulary
from lanternfall.world import limits
from lanternfall.world.directions import heading
from lanternfall.world.names import best_named

# Each line of the menu: the verbs that it offers, what a world must have for it, and its help.
_MENU = (
    (("act",), "typed", "a listed action that means the same, whenever there is one; what = its number"),
    (("go",), "", "travel to another place; what = the place"),
    (
        ("look", "handle"),
        "",
        'examine a thing or person ("" for all around), or open, move or touch it (what)',
    ),
    (("talk",), "", "speak to who; what = the subject"),
    (("search",), "", "hunt for something hidden; what = where they look"),
    (("wait",), "", "rest or wait; count = minutes"),
    (("sneak",), "", "hide, or move unseen"),
    (("take", "drop", "equip", "unequip", "use"), "inventory", "what = the item; count = how many"),
    (("give", "steal"), "inventory", "what = the item; who = to or from whom"),
    (("buy", "sell"), "trade", "what = the item; who = the trader; count = how many"),
    (("pay",), "trade", "count = the amount; what = the coin; who = to whom"),
    (("attack", "flee"), "fight", "attack who (what = the weapon, if one is named), or run from a fight"),
    (("pass",), "party", "let another of the party (who) act"),
    (("trait_on", "trait_off"), "traits", "switch a trait (what)"),
    (("hint",), "typed", "the player asks the game for help"),
    (("try",), "", 'anything else that others could notice; what = a few words, as in "leap the gap"'),
    (("think",), "", "anything else, done quietly"),
)

# The rules roll for these themselves, or there is nothing to roll for.
_OF_ITEMS = ("take", "drop", "give", "buy", "sell", "equip", "unequip", "use", "steal")
_NEVER_CHECKED = (
    "act",
    "search",
    "sneak",
    "steal",
    "attack",
    "flee",
    "pass",
    "hint",
    "trait_on",
    "trait_off",
)
_REMEMBERED_TURNS = 6


class Menu:
    """What can be done at this moment: how to tell a model, and how to read its choice."""

    def __init__(
        self,
        context: TurnContext,
        view: NarratorView,
        referee: RefereeView,
        *,
        typed: bool,
        passage: str = "",
    ) -> None:
        self._context = context
        self._view = view
        self._referee = referee
        self._turns = [*context.history[-_REMEMBERED_TURNS:]]
        if passage:
            self._turns.append(PastTurn(context.number, context.input, passage))
        has = {
            "": True,
            "typed": typed,
            "inventory": view.inventory,
            "trade": view.inventory and referee.can_trade,
            "fight": referee.can_fight,
            "party": typed and len(view.party) > 1,
            "traits": typed and any(noun.kind == "trait" for noun in self.nouns),
        }
        # It depends on the world and not on what is equipped, as a changed prompt empties caches.
        conditional = (bonus.situation for item in context.game.world.items for bonus in item.bonuses)
        self.situational = (
            bool(referee.skills) and view.inventory and (referee.invent_bonuses or any(conditional))
        )
        self._lines = [(verbs, help_) for verbs, needs, help_ in _MENU if has[needs]]
        self._verbs = [verb for verbs, _ in self._lines for verb in verbs]

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        return vocabulary(self._context.game)

    @property
    def nouns(self) -> list[Noun]:
        """What the player can refer to. Secret things are absent."""
        return self._vocabulary.nouns

    def rules(self, templates: Templates) -> str:
        verbs = "\n".join(f"- {', '.join(verbs)}: {help_}" for verbs, help_ in self._lines)
        checks = render(templates["actions.dice"], dice_chips(self._referee))
        return render(templates["actions"], {"Verbs": verbs, "Check rules": checks})

    def properties(self) -> dict[str, Schema]:
        fields = {"do": one_of(self._verbs), "what": TEXT, "who": TEXT, "count": WHOLE}
        return fields | ({"skill": TEXT, "difficulty": TEXT} if self._referee.skills else {})

    def commands(self, entries: Sequence[ReplyObject], situations: list[str] | None) -> list[c.Command]:
        """Read actions, in order. One check at most is called for, before the action that needs it."""
        commands: list[c.Command] = []
        checked = moved = False
        for entry in entries:
            verb = entry.word("do")
            if verb not in self._verbs:
                raise Unreadable(f'"do" must be one of {", ".join(self._verbs)}')
            skill = skill_in(entry.text("skill"), self._referee)
            if skill and not checked and verb not in _NEVER_CHECKED:
                checked = True
                what = entry.text("what").removeprefix("to ")
                check = c.Check(
                    skill=skill,
                    difficulty=named_in(entry.text("difficulty"), self._referee.difficulties),
                    purpose=f"to {what}" if verb == "try" and what else "",
                    situations=situations,
                )
                commands.append(check)
            # After a move the names at hand are other ones, so only the rules can tell what is there.
            improvised = None if moved else self._improvised(verb, entry)
            commands.append(improvised or self._command(verb, entry, situations, moved=moved))
            moved |= verb in ("go", "flee")
        return commands

    def _improvised(self, verb: str, entry: ReplyObject) -> c.Command | None:
        """Leave to the narrator what concerns a detail of its own, which the rules would deny."""
        written = entry.text("who" if verb == "talk" else "what")
        name = self._bare(written)
        if verb == "talk" and not name:
            return c.Attempt(quiet=False)
        if verb not in ("look", "handle", "take", "use", "talk") or not name:
            return None
        if noun := self._noun(written):
            scenery = noun.kind == "feature" and verb == "use"
            return c.Attempt(quiet=False) if verb == "handle" or scenery else None
        index = self._context.game.index
        name, _ = counted(self._context.game, name, 1)
        if index.items.find(name) or index.entities.find(name) or not self._in_story(name):
            return None
        return c.Attempt(quiet=verb in ("look", "take"))

    def _in_story(self, name: str) -> bool:
        if mentions(self._view.scene.description, name):
            return True
        for turn in self._turns:
            # "There is no chest here" answers the player, and does not make one.
            if mentions(turn.input, name):
                return False
            if mentions(turn.text, name):
                return True
        return False

    def _noun(self, name: str) -> Noun | None:
        wanted = ARTICLE.sub("", name)
        found = best_named(name, self.nouns, lambda noun: noun.name) or best_named(
            wanted,
            self.nouns,
            lambda noun: noun.name,
            lambda noun: (ARTICLE.sub("", known) for known in (noun.name, *noun.aliases)),
        )
        if found:
            return found[0]
        partly = {noun.name: noun for noun in self.nouns if mentions(noun.name, wanted)}
        return next(iter(partly.values())) if len(partly) == 1 else None

    def _name(self, typed: str) -> str:
        noun = self._noun(typed) if typed else None
        return noun.name if noun else self._bare(typed)

    def _bare(self, name: str) -> str:
        """Without its article, unless that is part of something's name."""
        index = self._context.game.index
        whole = index.items.find(name) or index.entities.find(name) or index.locations.find(name)
        return name if whole else ARTICLE.sub("", name)

    def _is_way(self, name: str) -> bool:
        """Whether the rules can be left to follow it as it stands."""
        headings = [heading(noun.direction) for noun in self.nouns if noun.direction]
        return name in self._referee.destinations or heading(name) in headings

    def _attack(self, what: str, who: str, situations: list[str] | None) -> c.Attack:
        if any(noun.name == what and noun.kind == "held" and noun.weapon for noun in self.nouns):
            return c.Attack(target=who, weapon=what, situations=situations)
        return c.Attack(target=who or what, situations=situations)

    def _command(
        self, verb: str, entry: ReplyObject, situations: list[str] | None, *, moved: bool
    ) -> c.Command:
        words = entry.text("what")
        count = 1
        if verb in _OF_ITEMS:
            count = entry.count("count")
            words, count = (words, count) if self._noun(words) else counted(self._context.game, words, count)
        what, who = (self._bare(n) if moved else self._name(n) for n in (words, entry.text("who")))
        if verb in _OF_ITEMS:
            if not what:
                raise Unreadable(f'"{verb}" needs a "what"')
            return _with_item(verb, what, count, who, situations)
        if verb in ("look", "handle"):
            return c.Attempt(quiet=False) if verb == "handle" and moved else c.Look(target=what or who)
        simple: dict[str, c.Command] = {
            "go": c.Travel(to=words if self._is_way(words) else what or who),
            "talk": (None if moved else self._topic(who, words)) or c.Talk(to=who, about=words),
            "search": c.Search(where=words, situations=situations),
            "sneak": c.Sneak(situations=situations),
            "attack": self._attack(what, who, situations),
            "flee": c.Flee(to=what, situations=situations),
            "pass": c.PassTurn(to=who or what),
            "trait_on": c.SwitchTrait(trait=what, on=True),
            "trait_off": c.SwitchTrait(trait=what, on=False),
            "hint": c.Hint(),
            "try": c.Attempt(quiet=False),
            "think": c.Attempt(quiet=True),
        }
        if verb == "wait":
            minutes = min(int(entry.number("count")), limits.MINUTES)
            return c.Wait(minutes=minutes) if minutes > 0 else c.Wait()
        if verb == "pay":
            price = priced(self._context.game, words, max(0, entry.number("count")))
            if not price.amount:
                raise Unreadable('"pay" needs a "count"')
            return c.Pay(to=who, price=[price])
        return self._act(words) if verb == "act" else simple[verb]

    def _topic(self, who: str, subject: str) -> c.Act | None:
        """A model may say "talk" of the very subject of a topic, which would otherwise get a shrug."""
        listener = self._noun(who) if who else None
        topics = [
            (each.key, phrase)
            for each in self._vocabulary.phrasings
            if listener and each.topic and each.available and each.about == listener.handle
            for phrase in each.phrases
        ]
        found = best_named(subject, topics, lambda topic: topic[1]) or best_named(
            ARTICLE.sub("", subject), topics, lambda topic: ARTICLE.sub("", topic[1])
        )
        return c.Act(action=found[0][0]) if found else None

    def _act(self, chosen: str) -> c.Act:
        actions = self._referee.actions
        numbered = [one for at, one in enumerate(actions, 1) if chosen.split(".", maxsplit=1)[0] == str(at)]
        labelled = [] if numbered and chosen.isdigit() else best_named(chosen, actions, lambda one: one.label)
        if found := labelled or numbered:
            return c.Act(action=found[0].key)
        raise Unreadable('"act" needs the number of a listed action as its "what"')


def _with_item(verb: str, item: str, count: int, who: str, situations: list[str] | None) -> c.Command:
    commands: dict[str, c.Command] = {
        "take": c.Take(item=item, quantity=count, holder=who),
        "drop": c.Drop(item=item, quantity=count),
        "give": c.Give(item=item, quantity=count, to=who),
        "buy": c.Buy(item=item, quantity=count, seller=who),
        "sell": c.Sell(item=item, quantity=count, buyer=who),
        "equip": c.Equip(item=item),
        "unequip": c.Unequip(item=item),
        "use": c.Use(item=item),
        "steal": c.Steal(item=item, holder=who, situations=situations),
    }
    return commands[verb]


def dice_chips(referee: RefereeView) -> dict[str, str]:
    if not referee.skills:
        return {}
    return {"Skills": joined(referee.skills, ", "), "Difficulties": joined(referee.difficulties, ", ")}


def named_in(text: str, names: Sequence[str]) -> str:
    """Find the longest of the names that a text holds, so that "Very hard" is not taken for "Hard"."""
    exact = best_named(text, names, str)
    return max(exact or (name for name in names if mentions(text, name)), key=len, default="")


def skill_in(text: str, referee: RefereeView) -> str:
    """What a text asks to roll. A skill comes before a stat that it only mentions."""
    exact = best_named(text, referee.rollable, str)
    return exact[0] if exact else named_in(text, referee.skills) or named_in(text, referee.rollable)


def situations_numbered(numbers: Sequence[object], referee: RefereeView) -> list[str]:
    given = {str(number).strip() for number in numbers}
    return [text for at, text in enumerate(referee.situations, 1) if str(at) in given or text in given]
