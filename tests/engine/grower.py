"""Random additions, corrections, and play among them. Many names are the author's, or nearly so."""

from lanternfall.rules.growth import corrections, merging
from lanternfall.rules.items import prices
from lanternfall.rules.people import actors
from support import command

PLACES = ["Heath", "Old Quarry", "the Reed Beds", "Tarn", "a shepherd's hut", "north", "down"]
PEOPLE = ["Corin", "Corin Ashby", "Dana", "Old Ebb", "a pedlar", "the stranger"]
BEASTS = ["a wolf", "wolves", "Grask"]
THINGS = ["Gem", "turnip", "tin whistle"]
QUESTS = ["Find the goat", "Mend the dyke", "Carry a letter", "Clear the loft"]
TIERS = ["weak", "weak", "ordinary", "tough", "deadly"]


class Grower:
    def __init__(self, random):
        self.random, self.pick = random, random.choice

    def _name(self, own, authored):
        if not authored or self.random.random() < 0.6:
            return self.pick(own)
        name = self.pick(list(authored)).name
        return self.pick([name, name, name, f"beyond the {name}", f"a rival {name.lower()}"])

    def _short_cut(self, game):
        return command("hear_of", place=self.pick(list(game.index.locations)).name, minutes=1, direct=True)

    def _place(self, game):
        return self._name(PLACES, game.authored.locations)

    def _person(self, game):
        here = [actors.name_of(game, one) for one in actors.present(game, "story")]
        return self.pick([*here[:3], *(self._name(PEOPLE, game.authored.entities) for _ in range(3))])

    def _thing(self, game):
        return self.pick(
            [self._name(THINGS, game.authored.items), *sorted(game.authored.plain_items)[:1]]
        ).lstrip("+")

    def story(self, game):
        """One or two changes, which may be of any kind that adds to a world."""
        pick, who, quest = self.pick, self._person(game), self._name(QUESTS, game.authored.objectives)
        sums, thing = [1, 5, 40, 5000], self._thing(game)
        undertaking = command("undertake", quest=quest, giver=pick([who, ""]), reward=pick(sums))
        stocking = command("stock", who=who, item=thing, price=[{"amount": pick(sums)}])
        joining = command("join", who=who)
        return pick(
            [
                [command("hear_of", place=self._place(game), minutes=2, here=pick([True, False, False]))],
                [command("explore", to=self._place(game), minutes=2, description="Windy.")],
                [command("explore", to=pick(PLACES), minutes=1), self._short_cut(game)],
                [command("arrive", who=who, formerly=pick(["", "the stranger"]))],
                [command("depart", who=who)],
                [joining],
                [joining],
                [joining, command("explore", to=pick(PLACES), minutes=1)],
                [command("leave", who=who)],
                [command("regard", who=who, by=pick([-2, 1, 2]), learns=pick(["", "They snore."]))],
                [command("confront", who=pick([who, pick(BEASTS)]), tier=pick(TIERS), count=pick([1, 1, 2]))],
                [stocking],
                [stocking, command("transfer", item=pick(THINGS), taker="player")],
                [undertaking],
                [undertaking, command("conclude", quest=quest)],
                [command("conclude", quest=quest, outcome=pick(["complete", "failed"]))],
                [command("learn", subject=pick([who, thing]), fact=f"It is {pick(sums)} years old.")],
            ]
        )

    def correction(self, game):
        pick, made = self.pick, corrections.correctable(game)
        if not made or self.random.random() < 0.2:
            return command("amend", item=self._thing(game), quantity=pick([1, 3]))
        one = pick(made)
        into = pick([*merging.targets(game, one), pick(list(game.authored.locations)).id])
        name = pick([self._place, self._person, self._thing])(game)
        how = [
            {"name": name},
            {"text": "Changed."},
            {"change": "delete"},
            *[{"change": "merge", "into": into}] * 2,
        ]
        return command("correct", addition=one.id, **pick(how))

    def play(self, game):
        """What a player does who keeps to the story's own places, foes and traders."""
        pick, here = self.pick, actors.present(game)
        if game.state.fight:
            return pick([command("attack")] * 3 + [command("wait"), command("instruct", order="attack")])
        near = [way.to for way in game.index.exits[game.now.location] if _is_off_the_map(game, way.to)]
        options = [command("explore", to=pick(PLACES), minutes=2), command("collect")]
        options += [command("travel", to=to) for to in near[:2]]
        for one in self.random.sample(here, min(2, len(here))):
            if one.companion:
                order = pick(["wait", "follow", "hold_back", "leave"])
                options.append(command("instruct", who=one.id, order=order))
            else:
                options.append(command("plan", aim="recruit", target=one.id))
            if actors.is_made(game, one):
                held = game.state.copies.of(game.now.active) if one.companion else []
                lendable = [copy for copy in held if copy.item not in game.index.coins]
                options += [command("give", item=pick(lendable).id, to=one.id)] * 2 if lendable else []
                options += [command("buy", item=offer.name) for offer in prices.offers(game, one)[:1]]
        return pick(options)

    def turn(self, game):
        """The player's command, and what the story then records."""
        if self.random.random() < 0.2:
            return self.correction(game), []
        return self.play(game), self.story(game) + self.story(game)


def _is_off_the_map(game, place):
    return game.index.anchor(place) == game.index.anchor(game.now.location)
