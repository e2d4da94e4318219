"""The turn and its storytellers.

Start at `turn`, which runs the four steps. Anything that waits is a generator, as `tasks` explains.

    What a player asks for   playing, roll_cards, revising, updating, branches, transfer, transcript
    For the library          shelf, backup
    One turn                 turn, moments, aftermath
    One journey              playthrough, chronicle, storage
    What the shell draws     screen, passages
    Storytellers             teller (their roles), builtin, model
    For a model              providers (HTTP), memory, words
    For visitors             kiosk
"""
