"""Starting from an idea: `surprises` has some, and `improvising` makes a world that can grow from one.

A whole world is written by `authoring.drafting`.
"""
