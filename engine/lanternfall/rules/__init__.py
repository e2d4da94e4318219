"""Commands in, events out. A command is checked, then applied; a refusal changes nothing.

Start at `resolution` (step 2 of a turn) or `recording` (step 4). Both look a command up in `dispatch`, and
then let `consequences` follow. There is one module for each concept:

    The machinery     game, events, refusals, attempts, chance
    A whole journey   setup, casting, party, integrity, links
    A new edition     relinking, additions
    The story's caps  deeds, retelling, allowance, new_wealth
    The plot          conditions, effects, triggers, actions, goals, loot, scripts
    Items             catalogue, copies, possessions, equipment, uses, secrecy
    Money             money, coins, wares, trade
    The sheet         meters, traits, influence, grants, tables, rows
    Dice              checks, bonuses, boosts, odds
    Places and time   travel, news, sight, search, clock, timekeeping
    People            actors, population, encounters, stealth, unseen, combat
    What is known     codex, lore, lore_keys, pattern_search, mentions
    What can be done  ways, reach, prospects

Where two names are close, the first reads and the second changes things: `clock` and `timekeeping`, `tables`
and `rows`, `actors` and `population`, `wares` and `trade`.
"""
