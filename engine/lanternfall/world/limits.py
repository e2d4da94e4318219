"""Every limit, in one place. Lengths count code points."""

from typing import Final

MEGABYTE: Final = 1024 * 1024

# Files
WORLD_TEXT_BYTES: Final = 20 * MEGABYTE
WORLD_VALUES: Final = 200_000
"""Texts, numbers, lists and mappings. A load takes time by these, and must end before the page gives up."""
YAML_TEXT_BYTES: Final = 2 * MEGABYTE
YAML_VALUES: Final = 100_000
"""YAML is read a hundred times more slowly than JSON, so it has limits of its own."""
ARCHIVE_BYTES: Final = 500 * MEGABYTE
ARCHIVE_FILES: Final = 10_000
NESTING: Final = 64
RECORDS_OF_A_KIND: Final = 5_000
YAML_ALIAS_NODES: Final = 100_000
PICTURE_BYTES: Final = 8 * MEGABYTE
PICTURE_PIXELS: Final = 1_536
"""The longer side that is enough. More earns a warning."""
LARGEST_PICTURE_PIXELS: Final = 8_192
SOUND_BYTES: Final = 50 * MEGABYTE
THINGS_AT_START: Final = 20_000
"""Entities, with their stats and rows, and stacks of items."""
STACKS_A_HOLDER: Final = 1_000
WAYS_A_PLACE: Final = 1_000
"""A turn takes time by the square of this and of the last."""

# Another tool's file
IMPORT_TEXT_BYTES: Final = 100 * MEGABYTE
"""More than a world's, since pictures travel inside the text."""
IMPORT_VALUES: Final = 1_000_000
IMPORT_STEPS: Final = 200_000
"""Entries read, macros settled and notes made."""

# A .journey file
JOURNEY_TURNS: Final = 50_000
JOURNEY_TEXT_BYTES: Final = 200 * MEGABYTE
JOURNEY_RECORD_BYTES: Final = 30 * MEGABYTE
"""One turn, or one revision of the world."""
JOURNEY_RECORD_VALUES: Final = 300_000
JOURNEY_WORK: Final = 1_000_000
"""Values and records that checking a file may get through, beyond what its turns earn."""
JOURNEY_WORK_A_TURN: Final = 2_000
JOURNEY_RECORDS_HELD: Final = 2_000_000
"""In all the states that a later turn of the file has yet to branch from."""

# Play
PLAYER_INPUT: Final = 8_000
REPLY_BYTES: Final = MEGABYTE
PARTY: Final = 6
GUESTS: Final = 24
"""On their own devices, those who watch included."""
COMMANDS_A_TURN: Final = 24
SUGGESTIONS: Final = 8
NUMBER: Final = 1_000_000_000
QUANTITY: Final = 1_000_000
SEPARATE_COPIES: Final = 100
"""Copies of an item that does not stack, made by one command."""
MINUTES: Final = 10 * 366 * 24 * 60
REST_MINUTES: Final = 30 * 24 * 60
CLOCK_STOPS: Final = 1_000
"""For timers and schedules, in one stretch of time. The rest of it then passes in a stride."""
SCHEDULE_STOPS: Final = 96
COIN_WORTH: Final = 1_000_000
CREATURE_CAP: Final = 50
CONTAINER_DEPTH: Final = 5
"""Containers and surfaces around one thing."""

# What the story adds to a world
ADDITIONS_A_TURN: Final = {"place": 4, "person": 8, "quest": 3, "fact": 6}
ADDITIONS: Final = {"place": 1_000, "person": 1_000, "item": 4_000, "slot": 100, "quest": 500, "fact": 1_000}
ADDITION_TEXT: Final = 500
ADDITION_ALIASES: Final = 6
OPEN_QUESTS: Final = 12
FACTS_A_SUBJECT: Final = 16
MADE_SHORT_CUTS: Final = 4
MADE_WARES: Final = 12
MADE_FOES: Final = 6
"""In one fight."""
COMPANIONS: Final = 4
REGARD: Final = 3
REGARD_A_TURN: Final = 2
KNOWN_OF_THE_PARTY: Final = 6
"""What one person remembers. The oldest gives way."""

# Text
NAME: Final = 120
ITEM_NAME: Final = 60
RARITY: Final = 40
ITEM_DESCRIPTION: Final = 400
ITEM_STATE: Final = 60
CODEX_TEXT: Final = 30_000
SLOT_NAME: Final = 24
SITUATION: Final = 140
AUTHOR_NOTES: Final = 1_000

# Formulas, and text that shows values
FORMULA: Final = 200
FORMULA_NESTING: Final = 16
FORMULA_DICE: Final = 100
DIE_SIDES: Final = 1_000
TEXT_NESTING: Final = 8

# What a journey remembers
MEMORY: Final = 400
SUMMARY: Final = 8_000
OWN_MEMORIES: Final = 100
PINNED_MEMORIES: Final = 20
SUBJECTS_A_TURN: Final = 24
PROMPT: Final = 8_000

# Looking for lore keys
PATTERN: Final = 1_000
PATTERN_NESTING: Final = 16
PATTERN_STEPS: Final = 20_000
"""For one regular expression, in one text."""
LORE_STEPS: Final = 500_000
"""For all regular expressions, and for all keys that are looked for in other entries."""

# Bonuses
BONUSES: Final = 4
BONUS_SIZE: Final = 10
INVENTED_BONUSES: Final = 2
INVENTED_BONUS_SIZE: Final = 2
SLOT_CAPACITY: Final = 50

# Chains of consequences
SETTLE_ROUNDS: Final = 10
SCRIPT_DEPTH: Final = 3
RULE_CHAIN: Final = 8
FIRINGS_A_TURN: Final = 200

# One run of a script
SCRIPT_TEXT: Final = 20_000
SCRIPT_NESTING: Final = 16
SCRIPT_STATEMENT: Final = 300
"""Tokens in one statement, commas aside."""
SCRIPT_STEPS: Final = 20_000
SCRIPT_WORK: Final = 500_000
"""Calls inside the interpreter and the rules."""
SCRIPT_BYTES: Final = MEGABYTE // 4
SCRIPT_VALUE: Final = 20_000
"""Characters in one text, or characters and members in one tuple."""
SCRIPT_NUMBER_BITS: Final = 1_024
SCRIPT_CHANGES: Final = 100

# Passing these only earns a warning.
ADVISED_ITEMS: Final = 80
ADVISED_CODEX_ENTRIES: Final = 100
ADVISED_STORYTELLER_TEXT: Final = 400
