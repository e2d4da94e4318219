"""A change to a draft that is asked for in words, and comes back as edits to accept or decline.

Start at `asking`. The model is shown an `excerpt` of the draft in the world format, and answers in that
format with only what changes. `reading` cuts the answer into `changes`, and `weighing` tries them on the
draft as it then stands. Nothing here alters a draft.
"""
