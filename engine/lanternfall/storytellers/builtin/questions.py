"""Answers questions about the game. They take no time."""

import re
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Final

from lanternfall.journey.commands import Hint, Look
from lanternfall.storytellers.builtin import going, opening_hours
from lanternfall.storytellers.builtin.advice import ideas
from lanternfall.storytellers.builtin.clause import Meaning
from lanternfall.storytellers.builtin.parser_view import ParserView
from lanternfall.storytellers.builtin.scope import IN_SIGHT, Fit
from lanternfall.storytellers.builtin.verbs import leading_verb
from lanternfall.storytellers.builtin.words import Words, bare, words_of
from lanternfall.views.player.journal import ObjectiveView
from lanternfall.views.player.nouns import Noun
from lanternfall.views.player.sheet.reading import read_out
from lanternfall.views.wording.grammar import capital, listing

KEPT: Final = "Your journey is kept after every turn, so you can stop whenever you like."
_HELP: Final = """Say what you do in a few plain words. You can join steps with *and* or *then*.

- **Look:** *look around*, *examine the door*, *search under the bed*
- **Move:** *north*, *go to* a place, *go back*, *sneak north*, *wait until dusk*
- **Things:** *take*, *drop*, *wear*, *use*, *give*, *buy*, *sell*, *open*, *close*, *lock*, *unlock*, \
*put* one *in* or *on* another, *light*, *put out*
- **Riddles and codes:** *say* the answer, or *enter* the number
- **People:** *talk to* somebody, *ask* them *about* something, *ask* them *along*
- **Plans of your own:** *bribe*, *flatter*, *distract* or *calm* somebody, *haggle for* something, \
*climb over* what is in the way
- **Yourself:** *inventory*, *exits*, *goals*, *time*, *again*{party}

If you are stuck, ask for a *hint*."""
_PARTY_HELP: Final = """
- **The party:** *pass*, *switch to* somebody, *give* them something, or start with their name and a comma \
to speak to them"""


def _help(view: ParserView) -> Meaning:
    party = _PARTY_HELP if view.game.now.party[1:] else ""
    return f"{_HELP.format(party=party)} {ideas(view)}".strip()


def _carried(view: ParserView, nouns: list[Noun]) -> list[str]:
    counts: Counter[tuple[str, str]] = Counter()
    for noun in nouns:
        counts[noun.name, view.flame(noun)] += noun.quantity
    return [view.counted(name, count) + f" ({how})" * bool(how) for (name, how), count in counts.items()]


def _inventory(view: ParserView) -> Meaning:
    held = [noun for noun in view.scope.of("held") if not view.scope.is_money(noun)]
    ready, stowed = (_carried(view, [one for one in held if one.equipped == on]) for on in (True, False))
    parts = [f"You have {listing(ready)} equipped." if ready else ""]
    parts.append(f"You are {'also ' * bool(ready)}carrying {listing(stowed)}." if stowed else "")
    packed = [noun for noun in view.scope.of("lying") if noun.packed]
    parts += [
        f"{box.holds.title()} {box.called} you have {listing(inside)}."
        for box in (*held, *packed)
        if box.holds and (inside := _carried(view, [one for one in packed if one.inside == box.handle]))
    ]
    if sums := _sums(view):
        parts.append(f"Your money comes to {listing(sums)}.")
    return " ".join(filter(None, parts if held else ["You are carrying nothing.", *parts]))


def _sums(view: ParserView) -> list[str]:
    inventory = view.view["inventory"]
    return [f"**{purse['amount']}**" for purse in inventory["money"]] if inventory else []


def _money(view: ParserView) -> Meaning:
    sums = _sums(view)
    if not sums:
        return "Money does not come into it."
    some = [amount for amount in sums if not amount.startswith("**0 ")]
    return f"You have {listing(some) or 'no money'}."


def _equipment(view: ParserView) -> Meaning:
    worn = _carried(view, [noun for noun in view.scope.of("held") if noun.equipped])
    return f"You have {listing(worn) or 'nothing'} equipped."


def _company(view: ParserView) -> Meaning:
    counts = Counter((noun.name, noun.called) for noun in view.scope.of("person"))
    people = [called if count == 1 else view.counted(name, count) for (name, called), count in counts.items()]
    people += [noun.called for noun in view.scope.of("member") if noun.handle != view.game.now.active]
    return f"You can see {listing(people)}." if people else "There is nobody else here."


def _companions(view: ParserView) -> Meaning:
    players = [member["name"] for member in view.view["party"] if not member["active"]]
    near = [noun.called for noun in view.scope.of("person") if noun.companion or noun.follows]
    left = {row["id"] for row in view.people if row["companion"]}
    waiting = [view.last_seen(noun) for noun in view.absent_people if noun.handle in left]
    names = [*players, *near]
    with_you = f"{capital(listing(names)) or 'Nobody'} {'are' if names[1:] else 'is'} with you."
    return " ".join([with_you, *waiting])


def _travels(view: ParserView) -> Meaning:
    places = [f"**{noun.called}**" for noun in view.scope.of("exit", "place")]
    return f"You know the way to {listing(places)}." if places else going.ways(view.scope)


def _so_far(view: ParserView) -> Meaning:
    done = [f"- {goal['name']}" for goal in view.view["objectives"] if goal["status"] == "complete"]
    learnt = [
        f"- **{row['name']}**" + (f": {row['summary']}" if row["summary"] else "")
        for row in view.discoveries()
    ]
    lists = [
        "\n".join([f"{title}:\n", *lines])
        for title, lines in (("Done", done), ("You have learnt", learnt))
        if lines
    ]
    return "\n\n".join([*lists, _goals(view)])


def _time(view: ParserView) -> Meaning:
    scene = view.view["scene"]
    return " ".join(f"{part}." for part in (scene["time"], scene["weather"]) if part)


def journal_line(goal: ObjectiveView) -> str:
    giver, reward, owed = goal.get("giver"), goal.get("reward"), goal.get("owed")
    if owed:
        return f"- **{goal['name']}** is done. Collect {owed}{f' from {giver}' if giver else ''}."
    terms = ", ".join(
        filter(None, [giver and f"for {giver}", reward and f"reward: {reward}", goal.get("time_left")])
    )
    line = f"- **{goal['name']}**" + (f" ({terms})" if terms else "")
    return line + (f": {goal['description']}" if goal["description"] else "")


def _goals(view: ParserView) -> str:
    lines = [journal_line(goal) for goal in view.journal if goal["status"] == "open" or goal.get("owed")]
    return (
        "\n".join(["On your mind:\n", *lines]) if lines else f"Nothing presses on you just now. {ideas(view)}"
    )


def _sheet(view: ParserView) -> Meaning:
    sheet = view.view["sheet"]
    return (read_out(sheet) if sheet else "") or "There are no numbers to keep track of in this story."


def _score(view: ParserView) -> Meaning:
    """The stat of that name, if the world has one."""
    sheet = view.view["sheet"]
    lines = read_out(sheet).splitlines() if sheet else []
    return next((line[2:] for line in lines if line.lower().startswith("- **score**")), "") or _goals(view)


def _health(view: ParserView) -> Meaning:
    health = next((member["health"] for member in view.view["party"] if member["active"]), None)
    if health is None:
        return _sheet(view)
    return f"{health['name']}: **{health['reading']}**" + (f" ({health['word']})." if health["word"] else ".")


def _exits(view: ParserView) -> Meaning:
    return going.ways(view.scope)


def _fixed(meaning: Meaning) -> Callable[[ParserView], Meaning]:
    return lambda _: meaning[:]


WHERE_AM_I: Final = re.compile(
    r"\bwhere( \w+){0,3} (am i|are we|i am|we are)(?! (going|supposed|meant|headed|heading))\b"
    r"|\b(what|which) (place|room|area|location) (is this|am i|are we)|\bwhere( is)? this$"
    r"|\bwhat\b.*\b(this (place|room)|my (current )?location)\b|^(my |current )*location$"
)
_MY = r"((check|show|view|open|list|see|look at|look in|take|read|x|whats? (is )?in) )?(me )?(my |the |our )?"
_WHAT = r"whats?( is| are| am)?"
_ANSWERS: Final[dict[tuple[str, ...], Callable[[ParserView], Meaning]]] = {
    ("help( me)?|h|commands|verbs|instructions", "how (do i|to) play( this)?", "how does this work"): _help,
    ("what( else)? can (i|we) (do|type|try)( here| now)?", "options|actions"): ideas,
    (
        "((give me|get|need|ask for|want|have) )?(a |another )?(hint|clue)s?",
        "think|stuck|lost|bored|confused|give up|now what|not know what to do",
        "(find|work|figure) out .+|solve (it|this|the .+)",
        "what( should i do| do i do)? (now|next)",
        "what (should|do|shall) (i|we) do",
        "where (should|do|shall) (i|we) (go|start|begin)( now| next)?",
    ): _fixed([Hint()]),
    (
        f"i|inv|{_MY}(inventory|items|pockets|belongings|possessions|stuff|bag|pack|backpack|satchel|gear)",
        "what (am i|are we|i) (carrying|holding)",
        "what (do i have|have i got)( on me| with me| in my pockets)?",
    ): _inventory,
    (
        f"(count )?{_MY}(money|purse|wallet|funds|cash|coins)",
        "how (much|many)( money| cash| coins)? (do i have|have i got)",
    ): _money,
    (f"{_MY}equipment", "what am i (wearing|wielding)"): _equipment,
    (
        "where (am i|are we)|what (do|can) i see",
        f"{_WHAT} (here|this|that|this place|around( me| here)?)",
    ): _fixed([Look()]),
    ("who am i|whoami|what do i look like",): _fixed([Look(target="player")]),
    ("whos?( else)?( is)? (here|there|around)", "is (anyone|anybody) (here|there)"): _company,
    (
        f"{_MY}(exits|ways out|directions|map)|{_WHAT} the exits|which way",
        "where( else)? can (i|we) go( from here| now)?",
    ): _exits,
    (
        "whos?( is)?( travell?ing)? (with (me|us)|in (my|our|the) party|following (me|us))",
        f"({_MY}|(whos?|wheres?)( is| are)? (my|our) )(party|companions?)",
    ): _companions,
    ("where have (i|we) been|(list |known )?places",): _travels,
    (
        f"recap|summary|story so far|{_MY}(notes|notebook|evidence|codex)|(list|review|my) (the |my )?clues",
        "what (do (i|we) know|have (i|we) (done|found|found out|learnt|learned))( so far)?",
        "what clues (do (i|we) have|have (i|we) got)",
    ): _so_far,
    (f"{_MY}(time|weather)|what (time|day) is it|{_WHAT} the (time|weather)( like)?",): _time,
    (f"({_MY}|{_WHAT} (my|the|our) )score",): _score,
    ("how (long|much time) (do (i|we) have|have (i|we) got|is)( left)?|time left|deadline",): _goals,
    (
        f"({_MY}|{_WHAT} (my|the|our) )(goals?|objectives?|quests?|tasks?|mission|journal|progress)",
        "what am i (supposed to do|doing( here)?)|why am i here",
    ): _goals,
    (
        f"({_MY}|{_WHAT} my )(stats|status|sheet|character sheet|skills|health|hp|traits)",
        "how am i( doing)?",
    ): _sheet,
    ("how (hurt|healthy) am i|am i (hurt|injured|wounded)",): _health,
    ("undo|oops|restart|rewind",): _fixed("To take a turn back, use the **Undo** button."),
    ("save( game| the game)?|load|restore|quit|q",): _fixed(KEPT),
}


_OWN = re.compile(
    rf"{_WHAT} (my|our) (current )?(?P<named>.+)"
    r"|how (much|many) (?P<counted>.+) (do i have|have i got|have i|(is|are)(?= left))( left)?"
    r"|((check|show|see|view)( me)? )?(?P<my>my )?(?P<bare>.+)"
)


def answer(view: ParserView, words: Words) -> Meaning | None:
    """The answer, if the words are one of the questions that any game can be asked."""
    reply = _answerer(view, words)
    return reply(view) if reply else None


def is_on_record(view: ParserView, words: Words) -> bool:
    """Whether it is a question whose answer the engine keeps, so that a narrator could add nothing."""
    reply = _answerer(view, words)
    if reply in (_inventory, _equipment):
        return bool(view.view["inventory"])
    if reply in (_sheet, _health) or isinstance(reply, partial):
        return bool(view.view["sheet"])
    if reply in (_company, _exits) and view.is_open_ended:
        others = [noun for noun in view.scope.of("person") if not noun.companion]
        return bool(others if reply is _company else view.scope.of("exit"))
    return bool(_sums(view) if reply is _money else reply and reply(view))


def _answerer(view: ParserView, words: Words) -> Callable[[ParserView], Meaning] | None:
    text = " ".join(bare(words))
    if opening_hours.is_asked(view, text):
        return opening_hours.told
    if own := _OWN.fullmatch(text):
        subject = words_of(own["named"] or own["counted"] or own["bare"])
        if _may_be_a_number(view, subject, own) and (line := _on_sheet(view, subject)):
            return partial(_told, line)
        held = view.scope.find(subject if own["counted"] else (), ("currency", "held"))
        if held.fit >= Fit.HEAD:
            return _money if view.scope.is_money(held.nouns[0]) else _inventory
    for patterns, reply in _ANSWERS.items():
        if re.fullmatch("|".join(patterns), text):
            # "Read the map" is about the map in hand, when there is one.
            is_thing = view.scope.find(bare(words)[-1:], ("held", "lying", "feature")).fit >= Fit.HEAD
            return None if is_thing and leading_verb(words) and len(words) > 1 else reply
    return None


def _may_be_a_number(view: ParserView, name: Words, asked: re.Match[str]) -> bool:
    """A bare name is a stat's only if it is no thing's and no verb. A skill's is a roll."""
    if not asked["bare"]:
        return True
    if name not in view.stat_names:
        return False
    return bool(asked["my"]) or not (view.scope.exactly(name, view.scope.of(*IN_SIGHT)) or leading_verb(name))


def _on_sheet(view: ParserView, name: Words) -> str:
    return next((line for own, line in sheet_lines(view).items() if words_of(own) == name), "")


def _told(line: str, _: ParserView) -> Meaning:
    return line


def sheet_lines(view: ParserView) -> dict[str, str]:
    """Each line of the sheet, by the name that it starts with."""
    sheet = view.view["sheet"]
    lines = re.findall(r"^- (\*\*(.+?):?\*\*.*)", read_out(sheet) if sheet else "", re.MULTILINE)
    return {name: line for line, name in lines}
