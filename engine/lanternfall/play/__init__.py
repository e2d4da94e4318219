"""Playing a journey.

Start at `turn`, which runs the four steps. Anything that waits is a generator, as `tasks` explains.

    What a player asks for   playing, opening, revising, updating, roll_cards
    One turn                 turn, turn_context, recall, story_changes, unheard, costs, once_a_turn
    One journey              playthrough, branches, saves
    What the shell draws     screen, passages
    Trying a model out       bookkeeping
    For visitors             kiosk
    With friends             guests
    Trying a referee         bookkeeping
"""
