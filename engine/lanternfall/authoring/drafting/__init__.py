"""Writing a whole world: the engine lays out a skeleton that can be finished, and a model words it.

    job        what was asked for, and the answers so far. It is all that has to be stored.
    asking     `estimate`, `progress`, and `advance`, which makes one call
    finishing  `finish`, which builds and proves the world, and `template`, which needs no model

A skeleton is a world's data with a `<key>` wherever words belong, and a slot for each key (`slots`).
`shapes/` lays one out with `skeleton`, from the puzzles of `barriers` and `sources`. `vetting` decides which
answers are kept, and `texts` gives a stand-in for the others. No answer is ever anything but words.
"""
