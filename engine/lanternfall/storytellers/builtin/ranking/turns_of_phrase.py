"""The turns of phrase that say how a part of a line is meant.

The patterns read words as `words.split` leaves them: "I'd" is "i", and "don't" and "can't" are "not".
"""

import re
from typing import Final

from lanternfall.storytellers.builtin.lexicon import word_set


def _any(*patterns: str) -> re.Pattern[str]:
    return re.compile(f"(?:{'|'.join(patterns)})(?= |$)")


GREETING: Final = _any(
    "(hello|hi|hey|hiya|heya|howdy|hullo|hallo|yo|oi|ahoy|greetings|hail|psst)( there| again)?$",
    "(hello|hi|hey|hiya|heya|howdy|hullo|hallo|yo|oi|ahoy|greetings|psst)( there| again)?",
    "good (morning|afternoon|evening|day)( to you)?|morning|evening|afternoon|well met",
    "(excuse|pardon|forgive) me|(i )?(am )?(so )?sorry to (bother|trouble|disturb|interrupt)( you)?",
)
FILLER: Final = _any(
    "u+[mh]+|e+r+m*|h+m+|m+h?m+|o+h+|o{2,}|a+h+a?|a+w+|wow|whoa|woah|ugh|yay|eek|yikes|phew|huh|lol|ha(ha)*",
    "argh|arr+|oops|yum|ew+|ok|okay|alright|all right|righto|yes|yeah|yep|sure|anyway|anyhow|please|pls|plz",
    "so|now|and|but|then|also|next|first(ly)?|finally|afterwards|after that|meanwhile|instead|just|still",
    "(right|well|fine|good|great|cool|nice)(?= (then|i|im|we|let|lets|time|what|where|who|how|so)\\b)",
    "of course|you know( what)?|i mean|by the way|in that case|for now|once more|once again|at last"
    "|as always",
    "(oh )?my (god|gosh|goodness)|oh (no|dear|well)|come on|here goes( nothing)?|screw it|what the hell",
    "without (hesitation|hesitating|a word|thinking|delay|further ado|warning|a second thought)",
    "no (time to (lose|waste)|problem|worries)|(on )?second thoughts?|maybe|perhaps|quick(?! look)",
)
INTERJECTION: Final = _any(
    "(wait|look|listen|see|say|hang on|hold on|right|well|fine|good|great|cool|nice|thanks|thank you|sorry|go"
    "|very well|help|there|here|quick|careful|why not|no|nope|nah|cheers)( then)?$"
)
"""Alone before a comma, these only clear the throat."""
SUBJECT: Final = _any(
    "i|im|ill|id|ive|imma|we|lets|let (me|us)|lemme",
    r"let(?! (go|out|the|it|him|her|them|myself|ourselves|time)\b)"
    r"(?! (?!go |just |all )\w+( \w+)? (have|keep) (my|the|this|these|some|it)\b)",
)
POLITE: Final = _any(
    "(can|could|may|might|shall) (i|we)|(is it|would it be) (possible|ok|okay|alright) (to|if i|for me to)",
    "(do you )?mind if i|(is there )?any chance (i (can|could)|of)|am i (able|allowed) to",
)
REQUEST: Final = _any(
    "(can|could|will|would) (you|u)( mind| be so kind as to| like to| be able to)?",
    "do you (want|care) to|i (want|need|would like|like) you to|why not you",
)
INTENT: Final = _any(
    "will|shall|should|must|might( as well)?|may as well|would|could|can|(had )?(better|best)|gonna|wanna",
    "gotta|(am|are|be)(?= [a-z]+ing\\b)|(am |are )?(going|about|ready|off|keen|eager|happy) to(?= VERB)",
    "(want|wish|need|have|got|ought|decide|choose|opt|plan|intend|mean|like|love|prefer|try|attempt|manage"
    "|proceed|begin|start|dare|offer|resolve|struggle|strain|remember)(s|d|ed|ing)? to(?= VERB)",
    "(tries|tried|do my best|make sure|be sure) to|(try|go|go ahead|come) and"
    "|have a (go|try|crack|stab) at(?= [a-z]+ing\\b)",
    "(try|start|begin|keep|continue|resume|carry on|get to work|set about)(s|ed)?(?= [a-z]{2,}ing\\b)",
    "(think|guess|reckon|suppose|figure|believe)( that)?(?= (i|we|ill|it time|its time)\\b)|feel like|fancy",
    "(it |its |it is )?(about |high )?time (to|for|i|we)|(how|what) about(?= (i|we|[a-z]+ing|a)\\b)",
    "(start|begin|make) (the|my|our)( [a-z]+)?(?= (climb|walk|hike|trek|journey|swim|crawl) [a-z])",
    "why not|why do not|see if (i|we) can|not (resist|help but|wait to)|not mind(?= [a-z]+ing\\b)",
    "(it )?(not|would not) hurt to|(there )?(is )?nothing for it but to|no (choice|option) but to",
    "go(?= (get|grab|fetch|talk|ask|buy|search|take|pick|open|read|say|tell)\\b)",
)
"""What stands between the subject and the verb. VERB is there to be replaced by a test of the next word."""

SUPPOSING: Final = _any(
    "^(what )?if (i|we)(?! (may|can|could|might)( |$)$)|^what if"
    "|^(suppose|supposing|imagine|say) (that )?(i|we)",
    "^(should|ought|must|dare) (i|we)|^do (i|we) (really )?(need|have|dare|want) to|^hypothetically",
    "^(what|who) (would|will|might|could) [a-z ]*(if|when)|what happens (if|when)",
    "^(is|would|will|might|could) (it|that) (really )?(be )?(a |an )?(safe|wise|worth|dangerous|risky|smart"
    "|good|bad|stupid|silly|rude|help|hurt|work|matter|mistake|wrong)",
    "^do you think (i|we) (should|ought)|^(i |we )?(am |was )?wonder(ing)? (if|whether) (i|we|to)",
    "^(i |we )?(am |was |were )?(think|thinking|thought) (about|of) [a-z]+ing|^i wish (i|we|there)",
    "^(i |we )?(am |was )?(consider|considering|contemplate|debate|debating|imagine) ([a-z]+ing|whether)",
    "^(i |we )?(am |was )?(tempted|almost|nearly)|^(i|we) (was|were) (going|about) to|^(i|we) used to",
    "^(i|we) (could|would|should|might) have( [a-z]+(ed|en|ne))"
    "|^(would|will|might|does|is) [a-z]{2,}(?<!th)ing",
    "^(i |we )?(hesitate|hope|fail|failed|forget|forgot|expect|used|dread|hate|fear) to",
    "yesterday|last (week|year|month|time)|ago$",
    "^remind me to|(?<!until )(?<!till )(?<!til )(?<!for )(?<!about )(tomorrow|next week)",
    "(later( on)?|someday|some day|one day|eventually|another time|some other time|next time|at some point)",
)
DENYING: Final = _any(
    "([a-z]+ )?not to|not|never|dont|no (way|chance|need|point|more)",
    "no [a-z]+ing|no [a-z]+s$|(refuse|decline)s? to|avoid|ignore|forget",
    "(decide|decided|vote) against|think better of|resist|refrain|abstain|skip [a-z]+ing"
    "|(stay|keep|steer)( well| far)? (away|clear)",
    "keep my (hands|distance)|hands off|rather not|hold off|(stop|quit) [a-z]+ing|instead of|rather than",
    "(leave|let) .*(alone|be|untouched|where (it|they)( is| are| lies)?|well alone)$|without",
    "(there|theres) (is )?no (way|chance|need|point)|under no circumstances|have no (intention|wish|desire)",
)
UNDONE_AIMS: Final = word_set("hesitate hope fail failed forget forgot expect used dread hate fear pretend")
"""What follows these and "to" is not what anything is done for."""
TRYING: Final = re.compile(
    r"(see|check|test|find out) (if|whether) (?P<thing>.+?)( will| can)? (fits?|opens?|unlocks?|works?)"
    r"( in| into| on| with)?(?P<target> .+|$)"
)
"""To see whether a key fits is to use it."""
RETRACTING: Final = _any(
    "((no|wait|actually) )*(never ?mind|just kidding|only joking|jk|scratch that|cancel( that)?|forget (it"
    "|that)"
    "|(maybe|better|perhaps|lets|let) not|or not|i (might|may) not|i changed? my mind|not yet|no wait"
    "|wait no|actually no)$"
)

AWAY: Final = re.compile(
    r"\b(brb|afk|gtg|g2g|bbl|irl|ooc|in real life|my real \w+|playing this"
    r"|(sorry|oops)( ,)? wrong (window|chat|tab))\b"
)
"""The player is speaking of their own life, and not of the story."""
PAUSING: Final = re.compile(
    r"\b((hang|hold) on|(one|a|two) (sec|secs|second|mo|moment|min|minute)|right back|sorry|oops|typo|lol)"
    r"( ,| \.|$)"
)
"""They may be."""

SPEECH_ACTS: Final = {
    sense: re.compile(rf"\b(?:{pattern})\b")
    for sense, pattern in {
        "invite": "(want|like|care|wanna)( to)? (come|join)|you (come|join)|come (to|along|with)"
        "|join (me|us)",
        "thank": "thanks|thank you|grateful|cheers",
        "apologise": "sorry|forgive me|my (fault|apologies|bad|mistake)",
        "accept": "count me in|^(it )?(is )?(a )?deal"
        "|^(i|we|ill)( will| can)? (do it|help|go|take the \\w+|will|find)"
        "|^(yes|yeah|yep|sure|aye|okay|ok|agreed|gladly|of course)|sounds good|you can count on"
        "|leave it to me",
        "refuse": "no (thanks|thank you|deal|way)|not interested|count me out|^(no|nope|nah)$"
        "|i not (do it|help)",
        "soothe": "not (cry|worry|panic|be (sad|scared|afraid|frightened|upset))|there there|calm down"
        "|cheer up"
        "|(it|everything)( will| is| going to)?( be)? (ok|okay|alright|all right|fine)|not hurt you"
        "|you (are )?safe",
        "charm": "(you|your \\w+)( are| is| look| looks| have)?( so| very| really| such)?( a"
        "| the)? (beautiful|lovely"
        "|pretty|handsome|wonderful|clever|brilliant|amazing|best|magnificent|wise|gorgeous|great)"
        "|what (a )?(lovely|beautiful|fine|nice)|i (love|like) your",
        "accuse": "you (did it|killed|murdered|stole|took|poisoned|lied|(are )?lying)|it was you|liar"
        "|you (are )?the (killer|murderer|thief|culprit)",
        "threaten": "or else|or (i|you)( will)? (regret|kill|hurt|be sorry)",
        "part": "goodbye|bye|farewell|see you|good night",
    }.items()
}
"""What some things that are said do."""

EXPLAINING: Final = _any(
    "because|cause|cos|coz|cuz|since|although|though|unless|while|whilst|in case|just in case|seeing as",
    "as (?:if|though)|if|(as|before|after|when|once|until)(?= (i|we|he|she|it|they|you|the|its|anyone"
    "|anybody|someone|somebody|anything|[a-z]+ing)\\b)|without|instead of|rather than|like(?= (i|a|an)\\b)",
)
"""What starts a reason, a condition or a comparison, in which nothing is done."""
AIMING: Final = _any(
    "in order to|so as to|(hoping|trying|meaning|intending|wanting|eager|ready) to"
    "|so (that )?(i|we) (can|could)"
)

BEING: Final = word_set(
    "is are was were am looks seems sounds smells feels needs has must might would will can could should"
)
SUBJECTS: Final = word_set(
    "here heres it its that thats this there theres he she they you your youre nobody somebody someone "
    "something "
    "nothing "
    "everyone everybody everything these those hes shes"
)
QUESTIONING: Final = word_set(
    "what whats wat who whos whose whom where wheres why when how hows which is are am was were does did has "
    "should can could will would may any anything anyone anybody"
)
DESCRIBING: Final = word_set(
    "nice lovely pretty good bad great cool poor stupid silly cute creepy weird interesting beautiful ugly "
    "awful happy sad scary dumb damn bloody such too very no another more holy dear sweet funny strange"
)
NO_ADVERBS: Final = word_set(
    "fly apply reply supply tally rally bully sally belly jelly telly holly lily family ally butterfly "
    "dragonfly firefly assembly anomaly dolly trolly brolly gully welly lolly silly ugly lovely lonely july"
)
ADVERBS: Final = word_set(
    "just also even always still again very quite rather straight right hard fast tight once twice soon now "
    "please too anyway first next instead nice"
)
