"""What the editor does to a draft: a world as plain data, which may be invalid between edits.

Drafts are never changed in place. An edit copies the path to what it changes and shares the rest,
so an undo step is one reference, and what changed is found by identity without comparing values.
"""
