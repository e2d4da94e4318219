"""The English that the parser knows, verbs aside."""

from typing import Final

from lanternfall.world.directions import SPELLINGS


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


def phrase_list(text: str) -> tuple[tuple[str, ...], ...]:
    """Phrases between commas, as words."""
    return tuple(tuple(phrase.split()) for phrase in text.split(","))


def _by_variant(groups: dict[str, str]) -> dict[str, str]:
    return {variant: word for word, variants in groups.items() for variant in variants.split()}


ARTICLES: Final = word_set(
    "the a an some my your our his her their its this that these those any another teh"
)
PREPOSITIONS: Final = word_set(
    "to at on onto upon in into inside within from with using for about of off out up down over under "
    "underneath beneath below behind through across along past by near beside towards toward around round "
    "against among between"
)
SMALL: Final = (
    ARTICLES | PREPOSITIONS | word_set("and or then is are was be it here there again aloud back away")
)
ASKING: Final = word_set(
    "what whats who whos where wheres why when how which is do does did have has can are should"
)
NEGATIONS: Final = word_set("not never")
TITLES: Final = word_set("mr mrs ms dr st prof capt sgt rev")
SELF: Final = word_set("me myself self yourself ourselves")
EVERYTHING: Final = word_set("all everything every both each")
EXCEPTING: Final = word_set("except but excluding besides apart not")
THIS_PLACE: Final = word_set("room place area surroundings scene location everywhere about scenery")
AMBIENT: Final = word_set("sky ground floor ceiling wall walls air sun moon stars clouds horizon distance")
PRONOUNS: Final = word_set("him them he she they")
ANYBODY: Final = word_set(
    "man woman person guy lady girl boy fellow stranger someone somebody anyone anybody everyone "
    "everybody people kid child sir madam mister mate friend"
)
FOES: Final = word_set("enemy enemies foe foes monster creature beast attacker opponent")
WAYS: Final = word_set("door doors doorway gate gates exit way path road track lane passage entrance archway")
STAIRS: Final = word_set("stairs stair steps staircase ladder")
VAGUE: Final = word_set(
    "old little small big large tiny huge strange odd nice shiny heavy other whole own nearest nearby more "
    "piece bit pair set slice sip bite swig cup spare new dusty mysterious"
)
"""Words that describe a thing without telling it from another."""

OPENINGS: Final = phrase_list(
    "i, we, please, pls, kindly, now, ok, okay, so, well, next, first, also, just, then, and, "
    "finally, maybe, "
    "um, hmm, oh, alright, let, lets, let us, let me, can i, can we, could i, could we, may i, shall we, "
    "can you, could you, would you, will, shall, would, am, are, im, ill, id, i should, we should, must, do, "
    "would like to, like to, want to, wanna, wish to, need to, have to, decide to, decided to, "
    "try to, try and, tries to, tried to, trying to, attempt to, attempted to, proceed to, "
    "begin to, start to, "
    "am going to, i going to, we going to, im going to, gonna, go ahead and, go and, think i, "
    "i can, we can, i could, i might, guess i, time to, after that, afterwards, you"
)
"""What people put before a command. All of it can go without changing the meaning."""
CLOSINGS: Final = phrase_list(
    "please, pls, now, too, as well, instead, thanks, thank you, first, for me, next"
)
MANNERS: Final = word_set(
    "carefully cautiously slowly quickly quietly gently politely firmly loudly softly closely thoroughly "
    "bravely boldly calmly nervously silently stealthily hastily briefly happily warmly angrily really very "
    "immediately casually eagerly"
)
YES: Final = phrase_list("yes, y, yeah, yep, yup, sure, ok, okay, aye, yes please, do it, do that, please")
NO: Final = phrase_list(
    "no, nope, nah, no thanks, never mind, nevermind, cancel, neither, nothing, forget it"
)
AGAIN: Final = phrase_list(
    "again, g, repeat, once more, do it again, do that again, try again, same again, retry"
)

EVERYDAY: Final = word_set(
    "what when where which while there their these those then than them they thing things think with will "
    "would could should shall have been were does done from some same such very well just like love live "
    "make made many more most much must never other over right still sure time want water world your about "
    "after again because before being every first good great know little might nothing people place really"
)
"""Words too common to be a slip for another: "think" is not "thank"."""

OPPOSITES: Final = (("on", "off"), ("up", "down"), ("in", "out"), ("into", "out"), ("over", "under"))

DIRECTIONS: Final = SPELLINGS

IRREGULAR: Final = _by_variant({
    "go": "went gone goes", "take": "took taken", "get": "got", "give": "gave given", "buy": "bought",
    "sell": "sold", "pay": "paid", "wear": "wore worn", "drink": "drank", "eat": "ate eaten", "light": "lit",
    "speak": "spoke spoken", "say": "said", "tell": "told", "sleep": "slept", "hide": "hid", "sneak": "snuck",
    "creep": "crept", "steal": "stole stolen", "fight": "fought", "flee": "fled", "run": "ran",
    "throw": "threw", "ring": "rang rung", "sing": "sang", "break": "broke", "dig": "dug", "swim": "swam",
    "hold": "held", "win": "won", "bring": "brought", "hang": "hung", "lay": "laid", "wind": "wound",
    "draw": "drew", "strike": "struck", "shoot": "shot", "blow": "blew", "sit": "sat", "stand": "stood",
    "feed": "fed", "leave": "left", "ride": "rode", "fly": "flew", "write": "wrote", "wake": "woke",
    "man": "men", "woman": "women", "child": "children", "mouse": "mice", "goose": "geese", "foot": "feet",
    "die": "dice", "staff": "staves", "ox": "oxen", "louse": "lice",
    "tooth": "teeth", "penny": "pence", "grey": "gray", "armour": "armor", "harbour": "harbor",
})  # fmt: skip

ORDINALS: Final = {"first": 0, "former": 0, "second": 1, "third": 2, "fourth": 3, "last": -1, "latter": -1}
