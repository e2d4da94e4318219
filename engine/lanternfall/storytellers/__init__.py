"""Who tells the story.

`roles` says what a storyteller does in a turn. `builtin` fills those roles with a parser and the world's own
text, and `model` by asking a language model, helped by `memory` and `words`.
"""
