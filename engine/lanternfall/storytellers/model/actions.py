"""The actions that a model may choose for a player, in interpreting and in suggesting alike."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from lanternfall.journey import commands as c
from lanternfall.providers.calls import Schema
from lanternfall.providers.structured import Unreadable
from lanternfall.rules import dispatch
from lanternfall.rules.declaring import Offered
from lanternfall.rules.game import Game
from lanternfall.rules.growth.people import entity_called
from lanternfall.rules.places import travel
from lanternfall.rules.refusals import Refused
from lanternfall.storytellers.model.chips import joined
from lanternfall.storytellers.model.chosen_action import AIMS, ChosenAction, NamesAtHand, named_in, skill_in
from lanternfall.storytellers.model.counts import counted
from lanternfall.storytellers.model.fields import TEXT, WHOLE, ReplyObject, one_of
from lanternfall.storytellers.model.templates import Templates, render
from lanternfall.storytellers.roles import PastTurn, TurnContext
from lanternfall.storytellers.words import mentions
from lanternfall.views.model.briefs import NarratorView, RefereeView
from lanternfall.views.model.narrator import narrator_view
from lanternfall.views.model.referee import referee_view
from lanternfall.views.player.nouns import Noun

_REMEMBERED_TURNS = 6
_MOVES = ("go", "cannot_go", "flee")
_OF_A_THING = (
    "look", "handle", "take", "drop", "equip", "unequip", "use", "give", "steal", "buy", "sell",
    "put", "open", "close", "lock", "unlock", "light", "extinguish",
)  # fmt: skip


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
        self.view = view
        self.known = referee
        self._names = NamesAtHand(context.game, referee)
        self._turns = [*context.history[-_REMEMBERED_TURNS:]]
        if passage:
            self._turns.append(PastTurn(context.number, context.input, passage))
        has: dict[Offered, bool] = {
            "always": True,
            "typed": typed,
            "closed": not view.grows,
            "growing": view.grows,
            "typed trips": typed and view.grows,
            "rewards": typed and view.grows and referee.can_trade,
            "trade": view.inventory and referee.can_trade,
            "replies": typed and context.game.index.has_replies,
            "fight": referee.can_fight,
            "containers": bool(context.game.authored.containers),
            "lights": bool(context.game.authored.lights),
            "party": typed and len(view.party) > 1,
            "traits": typed and any(noun.kind == "trait" for noun in self.nouns),
        }
        # It depends on the world and not on what is equipped, as a changed prompt empties caches.
        conditional = (bonus.situation for item in context.game.world.items for bonus in item.bonuses)
        self.situational = (
            bool(referee.skills) and view.inventory and (referee.invent_bonuses or any(conditional))
        )
        self._typed, self._plans = typed, context.game.world.dice.plans
        # Only the call that reads typed text is shown the authored actions.
        self._aims = [aim for aim in AIMS if typed or aim != "act"]
        self._verbs = {
            verb.word: (each, verb)
            for each in dispatch.COMMANDS.values()
            for verb in each.verbs
            if has[verb.offered] and (view.inventory or not each.needs_inventory)
        }

    @property
    def nouns(self) -> list[Noun]:
        """What the player can refer to. Secret things are absent."""
        return self._names.nouns

    @property
    def game(self) -> Game:
        return self._context.game

    def at(self, game: Game) -> "Menu":
        """The same turn's menu in another position."""
        context = replace(self._context, game=game)
        return Menu(context, narrator_view(game), referee_view(game), typed=self._typed)

    def rules(self, templates: Templates) -> str:
        lines = groupby((verb for _, verb in self._verbs.values()), key=lambda verb: verb.help)
        verbs = "\n".join(f"- {', '.join(verb.word for verb in alike)}: {help_}" for help_, alike in lines)
        aims = {
            "Act aim": templates["actions.act_aim"] if self._typed else "",
            "Item aims": templates["actions.item_aims"] if self.view.inventory else "",
            "Price aim": templates["actions.price_aim"]
            if self.view.inventory and self.known.can_trade
            else "",
        }
        plans = render(templates["actions.plans"], aims) if self._plans else ""
        checks = render(templates["actions.dice"], dice_chips(self.known))
        return render(templates["actions"], {"Verbs": verbs, "Plan rules": plans, "Check rules": checks})

    def properties(self) -> dict[str, Schema]:
        fields = {"do": one_of(self._verbs), "what": TEXT, "who": TEXT, "count": WHOLE}
        fields |= {"aim": one_of(["", *self._aims]), "target": TEXT} if self._plans else {}
        return fields | ({"skill": TEXT, "difficulty": TEXT} if self.known.skills else {})

    def commands(
        self,
        entries: Sequence[ReplyObject],
        situations: list[str] | None,
        *,
        moved: bool = False,
        checked: bool = False,
    ) -> list[c.Command]:
        """Read actions, in order. One check at most is called for, before the action that needs it.

        `moved` and `checked` say that an earlier part of the line has left this place, or had that check.
        """
        commands: list[c.Command] = []
        for entry in entries:
            verb = entry.word("do")
            if verb not in self._verbs:
                raise Unreadable(f'"do" must be one of {", ".join(self._verbs)}')
            if self.aim(entry) == "act" and not self._typed:
                raise Unreadable('"aim" cannot be "act" here')
            if not moved and self._is_for_somebody_unlisted(verb, entry):
                verb, entry = "try", entry.but("aim", "")  # noqa: PLW2901
            skill = skill_in(entry.text("skill"), self.known)
            declaration, offered = self._verbs[verb]
            chosen = ChosenAction(entry, self._names, situations, moved=moved)
            if self._plans and (plan := chosen.plan):
                # An aim says more than its verb does. Only a payment or a gift is a step of its own.
                commands += [declaration.chosen(offered, chosen), plan] if verb in ("pay", "give") else [plan]
                moved |= plan.aim == "pass"
                continue
            if skill and not checked and offered.checkable and not declaration.check:
                checked = True
                what = entry.text("what").removeprefix("to ")
                check = c.Check(
                    skill=skill,
                    difficulty=named_in(entry.text("difficulty"), self.known.difficulties),
                    purpose=f"to {what}" if verb == "try" and what else "",
                    situations=situations,
                )
                commands.append(check)
            # After a move the names at hand are other ones, so only the rules can tell what is there.
            improvised = None if moved else self._improvised(verb, entry)
            if verb == "attack" and not moved and (foe := self._unlisted_foe(entry)):
                commands.append(c.Confront(who=foe))
            commands.append(improvised or declaration.chosen(offered, chosen))
            moved |= verb in _MOVES
        return commands

    def moves(self, entry: ReplyObject) -> bool:
        return self.aim(entry) == "pass" if self.aim(entry) else entry.word("do") in _MOVES

    def knows(self, entry: ReplyObject) -> bool:
        """Whether all that an entry names is at hand."""
        verb, aim, who = entry.word("do"), self.aim(entry), entry.text("who")
        what = entry.text("target") if aim else entry.text("what")
        if "act" in (verb, aim):
            return self._names.action(what or entry.text("what")) is not None
        if self.moves(entry):
            return not what or any(
                travel.destination(self.game, name) for name in (what, self._names.bare(what))
            )
        if self.view.scene.undescribed:
            return True  # There are no names to be told yet.
        if (who and not self._names.noun(who)) or self._may_be_listed(verb, what):
            return False
        if verb == "talk" and not (who or aim):
            return all(noun.kind != "person" for noun in self.nouns)
        if not what or aim == "take" or not (aim or verb in _OF_A_THING):
            return True
        names = (what, counted(self.game, what, 1)[0])
        return any(map(self._names.noun, names)) or self._improvised(verb, entry) is not None

    def _may_be_listed(self, verb: str, what: str) -> bool:
        """Whether a referee that had seen this place's actions might have chosen one in its stead."""
        listed = [one for one in self.known.actions if not one.is_topic]
        if verb == "talk" and what:
            subject = self._names.bare(what)
            return any(mentions(text, subject) for one in listed for text in (one.label, *one.phrases))
        return verb == "try" and bool(listed)

    def is_here(self, way: str) -> bool:
        return any(
            travel.destination(self.game, name) is self.game.here for name in (way, self._names.bare(way))
        )

    def is_nobody(self, name: str) -> bool:
        """Whether it is no name of anybody's, here or elsewhere."""
        bare = self._names.bare(name)
        personas = (actor.name for actor in self.game.party if actor.name)
        named = (
            *personas,
            *(known for one in self.game.index.entities for known in (one.name, *one.aliases)),
        )
        return not name or not (self._names.noun(name) or any(mentions(known, bare) for known in named))

    def by_label(self, entry: ReplyObject) -> ReplyObject:
        """An action's number means nothing in another place's list."""
        if "act" not in (entry.word("do"), self.aim(entry)):
            return entry
        field = "target" if self.aim(entry) and entry.text("target") else "what"
        written = entry.text(field)
        action = self._names.action(written)
        return entry.but(field, action.label if action else written.lstrip("0123456789. "))

    def aim(self, entry: ReplyObject) -> str:
        return entry.word("aim") if self._plans else ""

    def _improvised(self, verb: str, entry: ReplyObject) -> c.Command | None:
        """Leave to the narrator what concerns a detail of its own, which the rules would deny."""
        written = entry.text("who" if verb == "talk" else "what")
        name = self._names.bare(written)
        if (verb == "talk" and not name) or (verb == "attack" and self._has_nobody_to_attack(entry)):
            return c.Attempt(quiet=False)
        if verb not in ("look", "handle", "take", "use", "talk") or not name:
            return None
        if noun := self._names.noun(written):
            scenery = noun.kind == "feature" and verb == "use"
            return c.Attempt(quiet=False) if verb == "handle" or scenery else None
        game = self.game
        name, _ = counted(game, name, 1)
        may_be_there = (self.view.scene.open_ended and verb != "use") or self._in_story(name)
        if game.authored.items.find(name) or game.index.entities.find(name) or not may_be_there:
            return None
        return c.Attempt(quiet=verb in ("look", "take"))

    def _is_for_somebody_unlisted(self, verb: str, entry: ReplyObject) -> bool:
        """Where no author has said who is there, the narrator does, and the record keeps what follows."""
        aim = self.aim(entry)
        who = (entry.text("target") if aim in ("sway", "recruit") else "") or entry.text("who")
        dealing = verb in ("talk", "give", "pay", "buy", "sell") or aim in ("sway", "recruit", "price")
        if not (dealing and who and self.view.scene.open_ended) or self._names.noun(who):
            return False
        return self.game.authored.entities.find(self._names.bare(who)) is None

    def _has_nobody_to_attack(self, entry: ReplyObject) -> bool:
        """Where no author has said who is there, the narrator may yet bring a foe on."""
        named = any(self._names.noun(entry.text(field)) for field in ("who", "what") if entry.text(field))
        unopposed = not (named or any(noun.hostile for noun in self.nouns) or self._unlisted_foe(entry))
        return self.view.scene.open_ended and unopposed

    def _unlisted_foe(self, entry: ReplyObject) -> str:
        """Whom the player attacks, if the story has told of them and nobody has recorded it."""
        written = entry.text("who") or entry.text("what")
        name = self._names.bare(written)
        is_new = name and not self._names.noun(written) and not self._is_somebody_else(written)
        return written if is_new and self.view.grows and self._in_story(name) else ""

    def _is_somebody_else(self, name: str) -> bool:
        """Whether it names a person who is not here, or one of the author's creatures."""
        try:
            entity = entity_called(self.game, name)
        except Refused:
            return True
        return entity is not None and (entity.role != "creature" or entity.id in self.game.authored.entities)

    def _in_story(self, name: str) -> bool:
        if mentions(self.view.scene.description, name):
            return True
        for turn in self._turns:
            # "There is no chest here" answers the player, and does not make one.
            if mentions(turn.input, name):
                return False
            if mentions(turn.text, name):
                return True
        return False


def dice_chips(referee: RefereeView) -> dict[str, str]:
    if not referee.skills:
        return {}
    return {"Skills": joined(referee.skills, ", "), "Difficulties": joined(referee.difficulties, ", ")}


def situations_numbered(numbers: Sequence[object], referee: RefereeView) -> list[str]:
    given = {str(number).strip() for number in numbers}
    return [text for at, text in enumerate(referee.situations, 1) if str(at) in given or text in given]
