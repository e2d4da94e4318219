"""Reads clauses about a character's own powers: fighting, rolling, traits and whose turn it is."""

from dataclasses import replace

from lanternfall.journey.commands import Attack, Check, Command, Equip, PassTurn, SwitchTrait, Wait
from lanternfall.storytellers.builtin import namesakes
from lanternfall.storytellers.builtin.advice import at_a_loss, offering
from lanternfall.storytellers.builtin.clause import Clause, Meaning, Option, Readers, Unclear
from lanternfall.storytellers.builtin.exact_names import written
from lanternfall.storytellers.builtin.lexicon import FOES, word_set
from lanternfall.storytellers.builtin.scope import IN_SIGHT, PEOPLE, Fit, Kinds
from lanternfall.storytellers.builtin.verbs import Verb
from lanternfall.storytellers.builtin.words import Words, as_typed, content, cut, quoted, spelt_out, words_of
from lanternfall.views.player.nouns import Noun
from lanternfall.views.wording.grammar import listing

_ONE_OF_A_PACK = word_set("all both each one other first second third last next nearest remaining")
_ABOUT_DICE = word_set("check roll test dice die skill")
_ROLLED: Kinds = ("skill", "stat")
_ABOUT_TRAITS = word_set("trait ability mode")


def attack(clause: Clause) -> Meaning:
    phrase, means = cut(clause.rest, "with", "using")
    if "at" in phrase and clause.scope.find(cut(phrase, "at")[0], ("held",)):
        means, phrase = cut(phrase, "at")
    named = clause.scope.find(phrase, PEOPLE).fit >= Fit.HEAD
    marked = None if named else namesakes.foe_meant(clause.view, phrase)
    if not marked and (not clause.scope.find(phrase, PEOPLE) or clause.scope.find(phrase, PEOPLE).guessed):
        plain = tuple(word for word in phrase if word not in _ONE_OF_A_PACK)
        phrase, clause.guessed = plain, clause.guessed or plain != phrase
    if not content(phrase) and clause.scope.find(means, PEOPLE):
        phrase, means = means, ()
    weapon = clause.maybe(means, ("held",))
    clause.guessed |= bool(means) and weapon is None
    if marked:
        clause.mentioned.append(marked)
        return strike(marked, weapon)
    foes = [noun for noun in clause.scope.of("person") if noun.hostile]
    if set(content(phrase)) <= FOES and not clause.scope.find(phrase, PEOPLE):
        if not foes:
            raise Unclear(
                "Nobody here means you harm. To start a fight, say who with.", unfinished=("attack",)
            )
        last = [noun for noun in foes if noun.name == clause.listener]
        return strike((last or foes)[0], weapon)
    if not clause.scope.find(phrase, PEOPLE) and (
        thing := clause.maybe(phrase, ("lying", "feature", "held"))
    ):
        raise Unclear(f"You would gain nothing by attacking {thing.called}.")
    target = clause.settle(phrase, clause.scope.pick(phrase, foes)) or clause.person(phrase)
    return strike(target, weapon)


def strike(target: Noun, weapon: Noun | None) -> list[Command]:
    """The rules draw a weapon as it strikes. Other gear has to be taken up first."""
    if weapon and weapon.weapon:
        return [Attack(target=target.handle, weapon=weapon.handle)]
    draw = [Equip(item=weapon.handle)] if weapon and weapon.equippable and not weapon.equipped else []
    return [*draw, Attack(target=target.handle)]


def defend(clause: Clause) -> Meaning:
    if clause.scope.vocabulary.fighting:
        raise at_a_loss(clause.view, "You are already keeping out of harm\u2019s way as well as you can.")
    named = replace(clause, verb=Verb(("roll",), ("roll",), clause.words), mentioned=clause.mentioned)
    if names_skill(named):
        clause.guessed = True
        return roll(named)
    raise Unclear("Nothing is coming at you just now.")


def heal(clause: Clause) -> Meaning:
    """What a thing does may be a secret, so this offers whatever can be used."""
    usable = [f"Use {noun.called}" for noun in clause.scope.of("held") if noun.usable]
    rest = [] if clause.scope.vocabulary.fighting else ["Rest"]
    if not usable and not rest:
        raise at_a_loss(clause.view, "You have nothing to do that with.")
    raise offering("That would take a remedy, or time.", [*usable[:3], *rest])


def _skill_words(words: Words) -> Words:
    return tuple(word for word in words if word not in _ABOUT_DICE)


def names_skill(clause: Clause) -> bool:
    """Whether "check stealth" or "use my wits" is a roll, and not about a thing."""
    phrase = content(_skill_words(spelt_out(cut(clause.rest, "to")[0])))
    is_skill = any(phrase == content(words_of(skill.name)) for skill in clause.scope.of("skill"))
    return is_skill and "the" not in clause.rest and clause.scope.find(phrase, IN_SIGHT).fit < Fit.HEAD


def roll(clause: Clause) -> Meaning:
    phrase, purpose = cut(clause.rest, "to")
    named = phrase if clause.scope.find(phrase, _ROLLED).fit == Fit.NAME else _skill_words(phrase)
    skill = clause.maybe(named, _ROLLED)
    if skill is not None:
        return [
            Check(
                skill=skill.handle, origin="card", purpose=f"to {as_typed(purpose)}"[:500] if purpose else ""
            )
        ]
    skills = clause.scope.of("skill")
    if not skills or (content(_skill_words(phrase)) and clause.verb.phrase != ("roll",)):
        raise Unclear(f"You can see no way to {quoted(clause.words)}.")
    raise Unclear(
        f"You can roll {listing([f'**{noun.name}**' for noun in skills], 'or')}. Which is it to be?",
        options=[Option(noun.name, ("roll", *words_of(written(clause.scope, noun.name)))) for noun in skills],
    )


def trait_named(clause: Clause, *, on: bool) -> Meaning | None:
    """The switch, if the clause names a trait better than it names any thing."""
    whole = clause.scope.find(clause.rest, ("trait",)).fit == Fit.NAME
    phrase = tuple(word for word in clause.rest if whole or word not in _ABOUT_TRAITS)
    found = clause.scope.find(phrase, ("held", "lying", "feature", "trait"))
    if not found or found.nouns[0].kind != "trait" or not (trait := clause.settle(phrase, found)):
        return None
    return [SwitchTrait(trait=trait.handle, on=on)]


def pass_turn(clause: Clause) -> Meaning:
    if not content(clause.rest):
        return [PassTurn() if len(clause.scope.of("member")) > 1 else Wait()]
    if member := clause.maybe(clause.rest, ("member",)):
        return [PassTurn(to=member.handle)]
    if (switched := trait_named(clause, on=True)) is not None:
        return switched
    raise Unclear(f"Nobody in your party is called “{quoted(content(clause.rest))}”.")


READERS: Readers = {
    defend: "defend",
    heal: "heal",
    attack: "attack",
    roll: "roll",
    pass_turn: "pass",
}
