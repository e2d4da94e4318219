"""Commands in, events out. A command is checked, then applied; a refusal changes nothing.

Start at `resolution` (step 2 of a turn) or `recording` (step 4). Both look a command up in `dispatch`, and
then let `consequences` follow. `setup` begins a journey.

    The machinery      game, events, refusals, attempts, declaring, before_rules, timeline, looking_ahead
    The game           items, sheet, dice, places, people, plot, scripts
    The story's part   authority, growth
    Another revision   editions
"""
