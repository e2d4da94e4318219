"""Attempts that no author wrote. Their stakes are fixed before the dice, and success always delivers them.

`planning` is the rule, and `stakes` what it rolls for. Each aim's stakes are in `stand_ins`, `people` or
`goods`. `lines` finds the plans that a line of commands implies.
"""
