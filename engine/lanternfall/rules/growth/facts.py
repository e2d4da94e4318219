"""What the story has established, kept by subject as pages of the Codex."""

from dataclasses import replace

from lanternfall.journey.commands import Learn
from lanternfall.rules.declaring import STORY_ONLY, Declaration
from lanternfall.rules.events import Added
from lanternfall.rules.game import Game
from lanternfall.rules.growth import making, names, people
from lanternfall.rules.people import actors
from lanternfall.rules.refusals import Refused
from lanternfall.world import limits
from lanternfall.world.names import best_named, fold_letters


def learn(game: Game, command: Learn) -> None:
    making.need_growth(game)
    fact, person = " ".join(command.fact.split()), people.met(game, command.subject)
    subject = actors.name_of(game, person) if person and person.concealment == "visible" else command.subject
    if not (fact and names.words(subject)):
        raise Refused("no_name")
    entity = person and actors.entity_of(game, person)
    pages = game.state.additions.group("fact")
    called = (subject, *(entity.aliases if entity else ()))
    found = [
        page
        for name in called
        for page in best_named(name, pages, lambda one: one.name, lambda one: one.aliases)
    ]
    if not found:
        making.make(game, "fact", subject[:1].upper() + subject[1:], text=fact)
        return
    page, known = found[0], found[0].text.splitlines()
    if fold_letters(fact).rstrip(".") in (fold_letters(line).rstrip(".") for line in known):
        return
    making.need_room_this_turn(game, "fact", page.name)
    if len(known) >= limits.FACTS_A_SUBJECT:
        raise Refused("journey_full", page.name, other=f"{limits.FACTS_A_SUBJECT} facts about one subject")
    game.state.additions.put(replace(page, text="\n".join([*known, fact])))
    game.emit(Added("fact", page.name, new=False))


COMMANDS = [Declaration(Learn, learn, STORY_ONLY)]
