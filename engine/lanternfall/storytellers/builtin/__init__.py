"""The built-in storyteller: a parser for what is typed, and prose from the world's own text.

`storyteller` fills the roles. It writes with `prose`, and reads with `parser`, which cuts a line into
`sentences` and has `grammar` try each clause as one of the `authored` actions, one of the `questions`, or
a verb.

    A verb's readers      looking, going, belongings, containers, trade, talking, character
    With no verb          fragments
    To another player     table_talk
    Answers and replies   responding, which tries guessing and replying before the grammar
    Shops that are shut   opening_hours
    Stairs and doors      scenery_ways
    Aimed actions         targeting; namesakes, for which of two rats
    What the story adds   company, quests, recalling
    Readers of plans      plans, obstacles, bargaining; the aims that they choose
    What they are given   clause, scope, name_index, parser_view, exact_names, prospects
    English               verbs, lexicon, words, amounts
    Between turns         parser_memory
    In a model's stead    shortcuts
    A second opinion      ranking; handing, for gifts that are actions
    When all else fails   in_vain, advice
"""
