"""Verbs by sense. Phrases of one sense are synonyms, for commands and for authored actions alike."""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Final

from lanternfall.storytellers.builtin.lexicon import phrase_list, word_set
from lanternfall.storytellers.builtin.words import Words, is_slip, roots

# A phrase may have several senses. The first listed here is the one that it has as a command.
SENSES: Final = {
    "look": "look, l, x, ex, examine, inspect, study, observe, view, check, check out, describe, watch, see, "
    "peer, gaze, glance, stare, admire, survey, investigate, take a look, have a look, take a closer look, "
    "look closer, look over, turn around, turn round, exam, sneak a look, "
    "sneak a peek, steal a look, steal a glance",
    "read": "read, peruse, skim, leaf through, flip through, consult, decipher",
    "listen": "listen, hear, eavesdrop",
    "smell": "smell, sniff",
    "touch": "touch, feel, poke, prod, tap, rub",
    "search": "search, rummage, hunt, seek, find, explore, scour, forage, comb, rifle, dig through, "
    "look for, "
    "look under, look underneath, look beneath, look below, look behind, look in, look inside, look into, "
    "look through, look among, peer under, peer behind, peer into, peer in, peer inside, peer through, peek, "
    "check under, check behind, check inside, check in, check for, feel under, feel behind, feel inside, "
    "reach, grope, poke around, root around, "
    "look around for",
    "go": "go, walk, head, travel, run, proceed, visit, wander, stroll, hurry, continue, follow, approach, "
    "cross, step, journey, march, come, crawl, ride, fly, sail, drift, move to, make my way, make for, "
    "get to, set off, set out, carry on, goto, keep going, keep walking, keep moving, press on, move along",
    "return": "return, back, go back, head back, walk back, turn back, come back, get back, backtrack",
    "enter": "enter, board, get in, get into, get on, get inside, embark, go aboard, come aboard, "
    "climb aboard, go on board",
    "leave": "leave, exit, get out, get off, depart, disembark",
    "climb": "climb, ascend, scale, clamber, scramble, mount",
    "descend": "descend, climb down, get down, rope down, abseil, rappel, lower myself",
    "take": "take, get, grab, pick up, pick, collect, gather, fetch, pocket, snatch, retrieve, loot, carry, "
    "take out, pluck, seize, scoop up, pickup, borrow, accept, want, like",
    "drop": "drop, put down, set down, lay down, discard, dump, throw away, get rid of, leave behind, ditch",
    "put": "put, place, set, insert, lay, fit, slot, hang, hang up, put back, stick, attach, stash, tuck",
    "throw": "throw, toss, hurl, fling, chuck, cast",
    "give": "give, hand, hand over, offer, pass, deliver, donate, give back, present, lend, bring, "
    "feed, return",
    "show": "show, display, present, hold up",
    "equip": "equip, wear, wield, put on, don, hold, ready, draw, brandish, try on, strap on, "
    "pin on, slip on",
    "unequip": "unequip, remove, take off, doff, sheathe, unwield, put away, stow, holster",
    "use": "use, apply, activate, operate, employ, try, work",
    "consume": "eat, drink, have a, have an, have some, consume, quaff, sip, swallow, "
    "taste, devour, munch, gulp, bite, nibble",
    "light": "light, ignite, kindle, turn on, switch on, light up, relight, burn, set fire to, set light to",
    "douse": "extinguish, douse, snuff, put out, blow out, turn off, switch off, deactivate, disable, quench",
    "enable": "enable, toggle, switch",
    "buy": "buy, purchase, order, pay for",
    "sell": "sell, pawn",
    "bribe": "bribe, buy off",
    "pay": "pay, tip, bribe, spend",
    "trade": "trade, shop, barter, browse",
    "haggle": "haggle, bargain, negotiate, lower the price, lower your price",
    "talk": "talk, speak, chat, converse, address, interview",
    "greet": "greet, hello, hi, hey, hail, good morning, good evening, good afternoon, good day, greetings, "
    "introduce myself",
    "thank": "thank, thanks, thank you, cheers",
    "part": "goodbye, bye, farewell, good night, say goodbye",
    "ask": "ask, question, enquire, inquire, query, quiz, interrogate, request, beg, discuss",
    "tell": "tell, inform, mention, explain, warn",
    "say": "say, shout, whisper, yell, answer, reply, call, call out, cry, recite, utter, speak, "
    "think, believe, reckon",
    "wait": "wait, z, pause, linger, stay, do nothing, pass time, pass the time",
    "rest": "rest, nap, relax, doze, take a rest, take a nap, take a break, have a rest, "
    "have a nap, lie down",
    "sleep": "sleep, go to sleep, go back to sleep, go back to bed, fall asleep, go to bed, camp, "
    "make camp, get some sleep",
    "sneak": "sneak, hide, creep, tiptoe, slink, slip, skulk, lurk, take cover, stay hidden, stealth",
    "steal": "steal, pickpocket, pilfer, filch, nick, swipe, rob, pinch",
    "attack": "attack, fight, hit, kill, strike, stab, slash, punch, kick, shoot, slay, swing, charge, bash",
    "flee": "flee, escape, run away, retreat, run for it, run off, withdraw, get away",
    "defend": "defend, block, parry, dodge, duck",
    "heal": "heal, bandage, recover",
    "roll": "roll, make a, make an, test",
    "pass": "pass turn, pass the turn, pass my turn, end turn, end my turn, next player, switch to, swap to, "
    "play as, hand over to, pass to, become",
    "open": "open, unlock, unbar, unbolt, unlatch, unseal, unfasten, unwrap",
    "force": "force, pry, prise, lever, jemmy, force open, break open, pry open, prise open, break down, "
    "kick down, kick in, pick the lock, pick lock",
    "close": "close, shut, lock, bolt, seal",
    "push": "push, press, shove, nudge, barge",
    "pull": "pull, tug, yank, haul, drag, heave",
    "move": "move, shift, slide, lift, raise",
    "turn": "turn, rotate, twist, spin, crank, wind, wind up",
    "ring": "ring, sound, toll, chime, strike",
    "knock": "knock, rap, bang, tap",
    "mend": "mend, fix, repair, patch, restore",
    "break": "break, smash, shatter, destroy, crack, bash",
    "cut": "cut, slice, chop, sever, snip, saw",
    "tie": "tie, fasten, bind, knot, lash, attach, secure",
    "free": "untie, free, release, loosen, undo, rescue, unhook, let go, let out",
    "fill": "fill, refill, top up",
    "pour": "pour, empty, spill, sprinkle, drain",
    "clean": "clean, wipe, polish, wash, scrub, dust, sweep, rub, brush",
    "oil": "oil, grease, lubricate",
    "dig": "dig, excavate, unearth",
    "jump": "jump, leap, hop, vault",
    "swim": "swim, wade, dive, paddle",
    "pet": "pet, stroke, pat, cuddle, hug, scratch, tickle, kiss",
    "soothe": "soothe, calm, comfort, reassure, console, pacify, placate, appease, tame",
    "persuade": "persuade, convince, coax, plead, urge",
    "charm": "charm, flatter, compliment, cajole, wheedle, sweet talk, butter up, flirt",
    "trick": "trick, lie to, deceive, fool, bluff, con, hoodwink",
    "win": "win over, win round, befriend",
    "scare": "scare, frighten, shoo, drive off, drive away, chase off, chase away",
    "hurt": "hurt, harm, wound, injure, tackle, ram, headbutt, topple",
    "hinder": "hinder, distract, divert, trip, blind, dazzle, stun, slow down",
    "snare": "lasso, snare, entangle, restrain, pin down",
    "wrest": "wrest, wrench",
    "recruit": "recruit, enlist",
    "dismiss": "dismiss, send away, send home",
    "serve": "serve",
    "squeeze": "squeeze, wriggle, squirm",
    "accuse": "accuse, blame, confront, denounce, suspect",
    "threaten": "threaten, intimidate, bully, blackmail, insult, arrest, mock, taunt",
    "apologise": "apologise, apologize, sorry, say sorry",
    "write": "write, sign, scribble",
    "help": "help, assist, aid",
    "wake": "wake, rouse, awaken",
    "make": "make, build, craft, brew, cook, bake, prepare, mix, combine",
    "sing": "sing, hum, whistle, chant",
    "play": "play, blow, strum",
    "sit": "sit, take a seat, kneel",
    "gesture": "dance, wave, smile, laugh, nod, bow, shrug, sigh, clap, pray, scream, stand, "
    "get up, stretch, "
    "yawn, grin, wink, frown, cough, sneeze, blink, get out of bed",
}

NEAR: Final = {
    "look": ("read", "search"), "read": ("look",), "search": ("look", "open", "dig", "move"),
    "go": ("enter", "climb", "descend", "leave", "swim"), "enter": ("go", "climb"), "climb": ("go", "enter"),
    "descend": ("go", "climb"), "leave": ("go",), "return": ("go",), "take": ("pull", "free", "steal"),
    "put": ("give", "use", "drop", "tie"), "drop": ("put", "throw"), "give": ("show", "put", "pay"),
    "show": ("give",), "pay": ("give", "buy"), "open": ("force",), "force": ("open", "break"),
    "push": ("move", "ring"), "pull": ("move", "ring", "take"), "move": ("push", "pull"),
    "touch": ("pet", "push"), "pet": ("touch", "soothe"), "attack": ("break", "knock"),
    "talk": ("greet", "ask", "tell", "say"), "greet": ("talk",), "ask": ("talk", "persuade", "tell"),
    "tell": ("say", "talk"), "say": ("tell",), "rest": ("sleep", "sit"), "sleep": ("rest",),
    "unequip": ("take", "pull"), "help": ("free",), "consume": ("buy",),
}  # fmt: skip
"""What a typed verb may be taken for, when nothing fits it better."""

INTRANSITIVE: Final = word_set("gesture sing sit jump knock dig swim listen smell")
"""Senses that are complete without an object."""


@dataclass(frozen=True)
class Verb:
    phrase: Words
    """As the table has it."""
    senses: tuple[str, ...]
    rest: Words
    """The words of the clause that are not the verb."""

    @property
    def sense(self) -> str:
        return self.senses[0] if self.senses else ""


@cache
def _by_first_word() -> dict[str, dict[Words, tuple[str, ...]]]:
    table: dict[str, dict[Words, tuple[str, ...]]] = {}
    for sense, phrases in SENSES.items():
        for phrase in phrase_list(phrases):
            known = table.setdefault(phrase[0], {})
            known[phrase] = (*known.get(phrase, ()), sense)
    return table


def leading_verb(words: Words) -> Verb | None:
    """The verb that a clause starts with, in any tense, with its particle even if that comes last."""
    for root in _roots(words[0]) if words else ():
        if verb := _read(root, words[1:]):
            return verb
    return None


@lru_cache(maxsize=4_096)
def _roots(word: str) -> Words:
    return roots(word, _by_first_word())


def mistyped_verb(words: Words) -> Verb | None:
    """The verb that the first word is a slip for."""
    return next(filter(None, (_read(root, words[1:]) for root in _slips(words[0]))), None) if words else None


@lru_cache(maxsize=64)
def _slips(word: str) -> Words:
    return tuple(root for root in _by_first_word() if is_slip(word, root))


def _read(root: str, rest: Words) -> Verb | None:
    known = _by_first_word().get(root, {})
    for length in (3, 2, 1):
        if len(rest) >= length and (phrase := (root, *rest[:length])) in known:
            return Verb(phrase, known[phrase], rest[length:])
    if rest and (phrase := (root, rest[-1])) in known:
        return Verb(phrase, known[phrase], rest[:-1])
    return Verb((root,), known[root,], rest) if (root,) in known else None
